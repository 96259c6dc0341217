import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { inMarkdown } from "../grid.ts";
import { gridOf } from "../rows.ts";
import { barChart } from "./chart.ts";
import { scatterChart } from "./scatter.ts";
import type { Chart, Findings, Plot } from "./study.ts";

export async function writeReport(folder: string, family: string, modes: readonly Findings[]): Promise<void> {
  const files = new Map<string, string>();
  const shown = (file: string, title: string, svg: string): string => {
    files.set(`charts/${file}.svg`, svg);
    return `![${title}](charts/${file}.svg)`;
  };
  const chart: Chart = (file, title, bars, format) => shown(file, title, barChart(title, bars, format));
  const plot: Plot = (file, scatter) => shown(file, scatter.title, scatterChart(scatter));

  const blocks = [
    "# Balance",
    `\`npm run balance -- --report docs\` writes this page. The figures are for the seed family \`${family}\`, and do not
depend on the machine. Classic has no targets: its best move is always the biggest number.`,
  ];
  for (const { title, rows, chapter } of modes) {
    blocks.push(`## ${title}`, inMarkdown(gridOf(rows)), await chapter(chart, plot));
  }
  files.set("balance.md", `${blocks.join("\n\n")}\n`);

  await mkdir(join(folder, "charts"), { recursive: true });
  for (const [path, text] of files) await writeFile(join(folder, path), text);
}
