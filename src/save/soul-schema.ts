// What a stored soul must look like, and the parts of one that other records hold too.
import * as v from "valibot";
import { BESTIARY } from "../content/bestiary.ts";
import { lookUp } from "../engine/kernel/table.ts";
import { buildFault, REACH, STATS, type Stats } from "../engine/souls/growth.ts";
import { NAME_LIMIT, readName, type Soul, tidyName } from "../engine/souls/soul.ts";
import { whole } from "./slot.ts";

export const SpeciesSchema = v.picklist([...BESTIARY.keys()]);
const StatsSchema: v.GenericSchema<Stats> = v.object(v.entriesFromList(STATS, whole()));
export const BuildEntries = { species: SpeciesSchema, level: whole(1), points: StatsSchema };
export const NameSchema = v.pipe(
  v.string(),
  v.check((name) => "name" in readName(name), `a name is over the limit of ${NAME_LIMIT} characters`),
  v.transform(tidyName),
);

function grewFairly({ species: id, levels }: Soul): boolean {
  const species = lookUp(BESTIARY, id);
  const fair = (points: Stats): boolean => buildFault(species, { species: id, level: 2, points }) === undefined;
  return levels.length < REACH[species.rarity].topLevel && levels.every(fair);
}

const SoulShape: v.GenericSchema<unknown, Soul> = v.object({
  id: whole(1),
  species: SpeciesSchema,
  nickname: v.optional(NameSchema),
  xp: whole(),
  levels: v.array(StatsSchema),
  record: v.object({ won: whole(), lost: whole(), drawn: whole() }),
  earnings: v.optional(
    v.array(v.object({ result: v.picklist(["won", "lost", "drawn"]), xp: whole(), against: NameSchema })),
  ),
});
export const SoulSchema = v.pipe(
  SoulShape,
  v.check(grewFairly, "it has levels or points that it could not have earned"),
);
