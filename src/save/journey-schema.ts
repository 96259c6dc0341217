// What a stored journey, and a stored battle between friends, must look like.
import * as v from "valibot";
import { WORLD } from "../content/journey/world.ts";
import type { Bout } from "../engine/journey/bout.ts";
import { HABITS } from "../engine/journey/habits.ts";
import { CATEGORIES, FULL_HP, MOST_FATIGUE, PICKS_REMEMBERED, TEAM_SIZE } from "../engine/journey/rules.ts";
import type { Clash } from "../engine/journey/state.ts";
import type { Journey } from "../engine/journey/world.ts";
import { ELEMENTS } from "../engine/souls/elements.ts";
import { DiceSchema, idIn, OutcomeSchema, SeedSchema, whole } from "./slot.ts";
import { BuildEntries, NameSchema, SpeciesSchema } from "./soul-schema.ts";

const hp = whole(0, FULL_HP);
const place = whole(0, TEAM_SIZE - 1);
const category = v.picklist(CATEGORIES);
const gym = whole(0, WORLD.gyms.length - 1);

function teamOf<T>(member: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  return v.pipe(v.array(member), v.minLength(1), v.maxLength(TEAM_SIZE));
}

const entrant = { ...BuildEntries, nickname: v.optional(NameSchema) };
const TeamSchema = teamOf(v.object({ ...entrant, hp: v.optional(hp) }));

const CornerSchema = v.object({
  team: teamOf(
    v.object({
      species: SpeciesSchema,
      name: NameSchema,
      level: whole(1),
      element: v.picklist(ELEMENTS),
      ratings: v.object(v.entriesFromList(CATEGORIES, whole(1))),
      hp,
      fatigue: v.object(v.entriesFromList(CATEGORIES, whole(0, MOST_FATIGUE))),
      spent: whole(),
      rounds: whole(),
    }),
  ),
  active: place,
  picks: v.pipe(v.array(category), v.maxLength(PICKS_REMEMBERED)),
});

const ReckoningSchema = v.object({
  category,
  terms: v.array(
    v.object({
      kind: v.picklist(["rating", "steal", "fatigue", "counter", "element", "ability"]),
      percent: v.optional(whole()),
      value: whole(),
    }),
  ),
  value: whole(),
});

const terms = { teams: v.tuple([TeamSchema, TeamSchema]), ceiling: whole(1), wild: v.boolean() };
const opponent = v.object({ name: NameSchema, habit: v.nullable(v.picklist(HABITS)) });

export const BoutSetupSchema = v.object({ ...terms, opponent });

const ClashShape: v.GenericSchema<unknown, Clash> = v.object({
  seed: SeedSchema,
  setup: v.object(terms),
  round: whole(),
  pairRounds: whole(),
  corners: v.tuple([CornerSchema, CornerSchema]),
  chooser: v.picklist([0, 1]),
  sealed: v.nullable(
    v.variant("kind", [
      v.object({ kind: v.literal("pick"), category, armed: v.boolean() }),
      v.object({ kind: v.literal("switch"), to: place }),
    ]),
  ),
  reckonings: v.nullable(v.tuple([ReckoningSchema, ReckoningSchema])),
  outcome: OutcomeSchema,
  ending: v.nullable(v.picklist(["caught", "fled"])),
  dice: DiceSchema,
});

function canGoOn({ opponent, clash: { corners, outcome, chooser, sealed } }: Bout): boolean {
  const standing = corners.every(({ team, active }) => (team[active]?.hp ?? -1) >= (outcome === "playing" ? 1 : 0));
  const sealFits = sealed?.kind !== "switch" || Boolean(corners[0].team[sealed.to]?.hp);
  return standing && sealFits && (chooser === 1) === (sealed !== null) && (chooser === 0 || opponent.habit === null);
}

const BoutShape: v.GenericSchema<unknown, Bout> = v.object({
  opponent,
  clash: ClashShape,
});
export const BoutSchema = v.pipe(BoutShape, v.check(canGoOn, "the battle has nobody who can move"));

const StakeSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["wild", "final"]) }),
  v.object({ kind: v.literal("trainer"), id: idIn(WORLD.trainers) }),
  v.object({ kind: v.literal("gym"), gym }),
]);

const placeId = idIn(WORLD.places);

const JourneyShape: v.GenericSchema<unknown, Journey> = v.object({
  seed: SeedSchema,
  scene: v.variant("kind", [
    v.object({ kind: v.picklist(["starter", "map", "credits"]) }),
    v.object({ kind: v.literal("bout"), bout: BoutSchema, stake: StakeSchema, firstWin: v.boolean() }),
    v.object({ kind: v.literal("swap"), gym }),
  ]),
  at: placeId,
  lastTown: placeId,
  explored: v.array(placeId),
  beaten: v.array(v.string()),
  sighted: v.array(v.string()),
  companions: v.array(v.object({ ...entrant, hp, key: whole(1) })),
  nextKey: whole(1),
  badges: whole(0, WORLD.gyms.length),
  swaps: v.array(v.object({ gym, place, given: v.object(BuildEntries) })),
  battles: whole(),
  wins: whole(),
  turns: whole(),
  ended: v.boolean(),
});

function canTravel({ scene, companions, explored, at, lastTown }: Journey): boolean {
  const reached = new Set([WORLD.home]);
  for (const id of reached)
    for (const link of WORLD.places.get(id)?.links ?? []) if (explored.includes(link)) reached.add(link);
  const fit = companions.slice(0, TEAM_SIZE).some((companion) => companion.hp > 0);
  const ground = [...explored, lastTown].every((id) => reached.has(id)) && explored.includes(WORLD.home);
  return (
    ground && (scene.kind === "bout" ? companions.length > 0 : reached.has(at) && (fit || scene.kind === "starter"))
  );
}

export const JourneySchema = v.pipe(
  JourneyShape,
  v.check(canTravel, "the trainer is stranded, or has no creature that can fight"),
);
