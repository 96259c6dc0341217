// The player's souls. Each is a record of its own, so a battle writes only those that fought.
import * as v from "valibot";
import { BESTIARY } from "../content/bestiary.ts";
import { STARTER } from "../content/warband/starter.ts";
import type { Refusal } from "../engine/kernel/game.ts";
import { including, lookUp } from "../engine/kernel/table.ts";
import { buildFault, REACH, STATS, type Stats } from "../engine/souls/growth.ts";
import {
  afterBattle,
  type Earning,
  levelOf,
  levelUp,
  NAME_LIMIT,
  newSoul,
  readName,
  type Soul,
  suggestPoints,
  tidyName,
} from "../engine/souls/soul.ts";
import type { Edit } from "./profile.ts";
import { advance, PROGRESS } from "./progress.ts";
import { type Slot, whole } from "./slot.ts";

export const SOUL_PREFIX = "soul:";
const EARNINGS_KEPT = 12;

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
const SoulSchema = v.pipe(SoulShape, v.check(grewFairly, "it has levels or points that it could not have earned"));

export function soulSlotAt(key: string): Slot<Soul> {
  const filed = v.check(({ id }: Soul) => key === `${SOUL_PREFIX}${id}`, "it is filed under another soul's number");
  return { key, label: "soul", schema: v.pipe(SoulSchema, filed) };
}

export const soulSlot = (id: number): Slot<Soul> => soulSlotAt(`${SOUL_PREFIX}${id}`);

/** Oldest first. */
export function allSouls(edit: Edit): Soul[] {
  return edit
    .keys(SOUL_PREFIX)
    .flatMap((key) => edit.get(soulSlotAt(key)) ?? [])
    .sort((a, b) => a.id - b.id);
}

/** Returns its number. */
export function addSoul(edit: Edit, species: string, levels: Soul["levels"] = []): number {
  const soul = { ...newSoul(edit.nextNumber(SOUL_PREFIX), species), levels };
  edit.set(soulSlot(soul.id), soul);
  return soul.id;
}

export function suggestedLevels(species: string, level: number): Soul["levels"] {
  const soul = newSoul(0, species);
  while (levelOf(soul) < level) soul.levels = [...soul.levels, suggestPoints(lookUp(BESTIARY, species), soul)];
  return soul.levels;
}

export function payXp(edit: Edit, id: number, earning: Earning): void {
  const soul = edit.get(soulSlot(id));
  if (!soul) return;
  const earnings = [...(soul.earnings ?? []), earning].slice(-EARNINGS_KEPT);
  edit.set(soulSlot(id), { ...afterBattle(soul, earning.result, earning.xp), earnings });
}

/** Gives a new player the starting souls, and anyone a copy of each kind captured in a duel since the last visit. */
export function welcomeSouls(edit: Edit): void {
  if (edit.keys(SOUL_PREFIX).length === 0)
    for (const [species, level] of STARTER) addSoul(edit, species, suggestedLevels(species, level));
  const { captured = [], welcomed = [] } = edit.get(PROGRESS) ?? {};
  const arrivals = captured.filter((species) => !welcomed.includes(species) && BESTIARY.has(species));
  for (const species of arrivals) addSoul(edit, species);
  if (arrivals.length > 0) advance(edit, () => ({ welcomed: including(welcomed, ...arrivals) }));
}

/** Takes levels for the soul as the player saw it. A second tap, or another tab's, finds it changed and is refused. */
export function takeLevels(edit: Edit, seen: Soul, levels: readonly Stats[]): Soul | Refusal {
  let soul = edit.get(soulSlot(seen.id));
  if (soul?.species !== seen.species || levelOf(soul) !== levelOf(seen))
    return { refused: "That level has already been taken." };
  for (const points of levels) {
    const grown = levelUp(lookUp(BESTIARY, soul.species), soul, points);
    if ("refused" in grown) return grown;
    soul = grown;
  }
  edit.set(soulSlot(soul.id), soul);
  return soul;
}

export function nickname(edit: Edit, id: number, name: string): void {
  const soul = edit.get(soulSlot(id));
  if (soul) edit.set(soulSlot(id), { ...soul, nickname: name || undefined });
}
