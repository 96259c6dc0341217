// One Arena seed for each day, and a line that wins it. `soulfall daily` writes the table.
import table from "./daily-hunts.json" with { type: "json" };

/** Each seed, with the solver's line. */
export const DAILY_HUNTS = Object.entries(table.hunts as Record<string, string>);

/** `day` counts from the first of January 1970. */
export function huntOn(day: number): { seed: string; line: string } {
  const [seed = "", line = ""] = DAILY_HUNTS.at(day % DAILY_HUNTS.length) ?? [];
  return { seed, line };
}
