/** A table of text, for a terminal or a page. */
export interface Grid {
  headings: readonly string[];
  body: readonly (readonly string[])[];
}

const GUTTER = 3;

/** A column with nothing in it is left out. */
export function inColumns({ headings, body }: Grid): string {
  const widths = headings.map((heading, column) => {
    const widest = Math.max(...body.map((cells) => cells[column]?.length ?? 0));
    return widest === 0 ? 0 : Math.max(widest, heading.length) + GUTTER;
  });
  const line = (cells: readonly string[]): string =>
    widths.map((width, column) => (width === 0 ? "" : cells[column]?.padEnd(width))).join("");
  return [headings, ...body].map((cells) => line(cells).trimEnd()).join("\n");
}

export function inMarkdown({ headings, body }: Grid): string {
  return [headings, headings.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
