import { BESTIARY } from "../../content/bestiary.ts";
import { capitalised } from "../../content/words.ts";
import { lookUp } from "../../engine/kernel/table.ts";
import { type Build, buildAt, printed, REACH, STATS, standingOf } from "../../engine/souls/growth.ts";
import { WHELPS } from "../balance/warband/decks.ts";
import { inColumns } from "../grid.ts";
import { FIGURES, figuresOf } from "./figures.ts";
import type { Tour } from "./part.ts";

const WHELP = lookUp(BESTIARY, "ember-whelp");

function cellsOf(name: string, build: Build): string[] {
  const spent = STATS.filter((stat) => build.points[stat] > 0);
  const points = spent.map((stat) => `${build.points[stat]} ${capitalised(stat)}`).join(", ");
  return [`${name}, level ${build.level}`, points || "none", ...figuresOf(build)];
}

function levelByLevel(): string {
  const levels = Array.from({ length: REACH[WHELP.rarity].topLevel }, (_, index) => index + 1);
  const body = levels.map((level) => {
    const standings = Object.values(WHELPS).map(({ points }) => standingOf(WHELP, buildAt(WHELP, level, points)));
    return [String(level), ...standings.map(({ score, tier }) => `${score} ${tier.name}`)];
  });
  return inColumns({ headings: ["Level", ...Object.keys(WHELPS)], body });
}

export function divergence({ verbose }: Tour): string[] {
  const builds = Object.entries({ "as printed": printed(WHELP.id), ...WHELPS });
  return [
    "Every copy starts the same. These three end with one score and one cost, and fight nothing alike.",
    inColumns({
      headings: [WHELP.name, "Points", ...FIGURES],
      body: builds.map(([name, build]) => cellsOf(name, build)),
    }),
    ...(verbose ? [levelByLevel()] : []),
  ];
}
