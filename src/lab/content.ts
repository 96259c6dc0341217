import { existsSync } from "node:fs";
import { join } from "node:path";
import { ARENA } from "../content/arena/arena.ts";
import { BESTIARY } from "../content/bestiary.ts";
import { CLASSIC } from "../content/duel/classic.ts";
import { HERO, paintingsOf } from "../content/duel/ruleset.ts";
import { paintingPath, portraitPath } from "../content/looks.ts";
import { LIBRARY } from "../content/warband/library.ts";
import { LADDER } from "../content/warband/rivals.ts";
import { type Command, readArguments } from "./command.ts";
import { misses, printRows, type Row } from "./rows.ts";

export function missingPictures(root: string): string[] {
  const creatures = [HERO.id, ...BESTIARY.keys()];
  const paintings = new Set([...creatures, ...paintingsOf(CLASSIC), ...paintingsOf(ARENA)]);
  const paths = [...[...paintings].map(paintingPath), ...creatures.map(portraitPath)];
  return paths.filter((path) => !existsSync(join(root, path)));
}

export function contentRows(): Row[] {
  const bosses = [...ARENA.foes.values()].filter((foe) => foe.boss).length;
  return [
    { name: "duel.cards", value: CLASSIC.cards.size },
    { name: "arena.cards", value: ARENA.cards.size },
    { name: "arena.foes", value: ARENA.foes.size, target: { min: 10 }, note: `${bosses} of them bosses` },
    { name: "arena.items", value: ARENA.items.size, target: { min: 6 } },
    { name: "arena.boons", value: ARENA.boons.size, target: { min: 15 } },
    { name: "warband.creatures", value: LIBRARY.species.size, target: { min: 35 } },
    { name: "warband.abilities", value: LIBRARY.abilities.size, target: { min: 18 } },
    { name: "warband.rivals", value: LADDER.length, target: { min: 20 } },
    { name: "bestiary.creatures", value: BESTIARY.size, target: { min: 35 } },
  ];
}

export const content = (root: string): Command => ({
  usage: "content [--json]",
  summary: "Check the libraries, and count what is in them.",
  options: ["--json   print one JSON object"],
  async run(args) {
    const { values } = readArguments(args, { json: { type: "boolean" } });
    const rows = contentRows();
    const missing = missingPictures(root);
    printRows(rows, values.json);
    for (const path of missing) console.error(`Missing: ${path}`);
    return missing.length > 0 || rows.some(misses) ? 1 : 0;
  },
});
