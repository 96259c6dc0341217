import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ARENA } from "../../content/arena/arena.ts";
import { cellsOf, HEADINGS } from "../rows.ts";
import { arenaRows, byFoe, type Named, optionShares, type Sweep, winShare } from "./arena-rows.ts";
import { barChart } from "./chart.ts";
import { type HuntRecord, SEARCH_BUDGET } from "./hunts.ts";

const percent = (value: number): string => `${(value * 100).toFixed(1)}%`;
const tenths = (value: number): string => value.toFixed(1);
const tableRow = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;

export async function writeReport(folder: string, family: string, sweep: Sweep, ranks: HuntRecord[][]): Promise<void> {
  await mkdir(join(folder, "charts"), { recursive: true });

  async function chart(file: string, title: string, bars: Named[], format: (value: number) => string): Promise<string> {
    await writeFile(join(folder, "charts", `${file}.svg`), barChart(title, bars, format));
    return `![${title}](charts/${file}.svg)`;
  }

  const bots = Object.entries(sweep).map(([name, hunts]) => ({ name, ...winShare(hunts) }));
  const byRank = ranks.map((hunts, index) => ({
    name: `${index + 1} ${ARENA.ranks[index]?.name}`,
    ...winShare(hunts),
  }));
  const page = `# Balance

\`npm run balance -- --report docs\` writes this page. The figures are for Arena's rules version ${ARENA.version} and the
seed family \`${family}\`, and do not depend on the machine. Classic has no targets: its best move is always the
biggest number.

${[HEADINGS, HEADINGS.map(() => "---"), ...arenaRows(sweep).map(cellsOf)].map(tableRow).join("\n")}

## Method

| Bot | Hunts | How it chooses |
| --- | --- | --- |
| random | ${sweep.random.length} | Any legal action. |
| greedy | ${sweep.greedy.length} | The most damage now, healing when low. |
| search | ${sweep.search.length} | Plays each action on for ${SEARCH_BUDGET.horizon} turns in redealt worlds, until it has tried ${SEARCH_BUDGET.steps} actions. |

\`win.*\` is the share of first-rank hunts won, with Wilson's interval. The other rows are the search bot's.
\`use.least\` is its least chosen card, item or basic action, as a share of the turns on which that was legal.
\`use.most\` is its most chosen, as a share of all turns. \`turns.fight\` is the mean length of a rift. Their intervals
come from the spread between hunts.

## Skill and rank

${await chart("bots", "Hunts won, by bot", bots, percent)}

${await chart("ranks", "Hunts won by the search bot, by rank", byRank, percent)}

## Choices

${await chart("choices", "How often the search bot takes an option when it can", optionShares(sweep.search, "legal"), percent)}

## Foes

${await chart("foe-toll", "Net HP that a fight costs the search bot", byFoe(sweep.search, "hpLost"), tenths)}

${await chart("foe-turns", "Turns that a fight takes the search bot", byFoe(sweep.search, "turns"), tenths)}
`;
  await writeFile(join(folder, "balance.md"), page);
}
