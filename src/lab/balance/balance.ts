import { ARENA } from "../../content/arena/arena.ts";
import { readSeed } from "../../engine/kernel/seed.ts";
import { type Command, readArguments, UsageError, wholeNumber } from "../command.ts";
import { misses, printRows } from "../rows.ts";
import { arenaRows } from "./arena-rows.ts";
import type { BotName, HuntRecord } from "./hunts.ts";
import { playHunts } from "./pool.ts";
import { writeReport } from "./report.ts";

const DEFAULT_FAMILY = "soulfall";
const HUNTS: Record<BotName, number> = { random: 1000, greedy: 1000, search: 200 };
const MOST_GAMES = 100_000;

const OPTIONS = {
  seed: { type: "string", default: DEFAULT_FAMILY },
  games: { type: "string" },
  json: { type: "boolean" },
  report: { type: "string" },
} as const;

export const balance: Command = {
  usage: "balance [arena] [--seed S] [--games N] [--json] [--report DIR]",
  summary: "Let the bots play, and hold each row against its target. Exits 1 if an interval misses.",
  options: [
    `--seed S       the family of seeds (default: ${DEFAULT_FAMILY})`,
    `--games N      hunts for each bot (default: ${HUNTS.greedy}, and ${HUNTS.search} for the search bot)`,
    "--json         print one JSON object",
    "--report DIR   also play every rank, and write balance.md and its charts into DIR",
  ],
  async run(args) {
    const { values, positionals } = readArguments(args, OPTIONS, 1);
    const [mode = "arena"] = positionals;
    if (mode !== "arena") throw new UsageError(`There are no balance targets for '${mode}'; try arena`);
    const family = readSeed(values.seed);
    if ("refused" in family) throw new UsageError(`--seed: ${family.refused}`);
    const games = values.games === undefined ? undefined : wholeNumber("--games", values.games, 1, MOST_GAMES);

    const hunt = (bot: BotName, rank = 1): Promise<HuntRecord[]> =>
      playHunts(
        `${bot}, rank ${rank}`,
        Array.from({ length: games ?? HUNTS[bot] }, (_, index) => ({ bot, rank, seed: `${family.seed}#${index}` })),
      );

    const sweep = { random: await hunt("random"), greedy: await hunt("greedy"), search: await hunt("search") };
    const rows = arenaRows(sweep);
    printRows(rows, values.json);

    if (values.report !== undefined) {
      const ranks = [sweep.search];
      while (ranks.length < ARENA.ranks.length) ranks.push(await hunt("search", ranks.length + 1));
      await writeReport(values.report, family.seed, sweep, ranks);
    }
    return rows.some(misses) ? 1 : 0;
  },
};
