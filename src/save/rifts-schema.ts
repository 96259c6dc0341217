// The shape of a stored run.
import * as v from "valibot";
import { STACK_LIMIT } from "../engine/combat/fighter.ts";
import { CARD_OPERATIONS, DECK_EDITS, type RunEffect } from "../engine/rifts/effect-types.ts";
import {
  FETTER_KINDS,
  type Fight,
  type FightAction,
  type FightSetup,
  HERO,
  PILE_NAMES,
  type Piles,
  type Unit,
} from "../engine/rifts/fight/state.ts";
import { RIFTS_STATUSES } from "../engine/rifts/fight/statuses.ts";
import { COLUMNS } from "../engine/rifts/run/map.ts";
import { RIFT_KINDS, type Run, type RunPlan, TALLIES } from "../engine/rifts/run/state.ts";
import {
  cappedAt,
  countsOf,
  DiceSchema,
  IdsSchema,
  listOf,
  OutcomeSchema,
  SeedSchema,
  statusesOf,
  wholeNumber,
} from "./record-schema.ts";
import { NameSchema } from "./soul-schema.ts";

const id = v.string();
const stack = cappedAt(STACK_LIMIT);

export const FightSetupSchema: v.GenericSchema<unknown, FightSetup> = v.object({
  realm: id,
  heroClass: id,
  hp: wholeNumber(1),
  maxHp: wholeNumber(1),
  deck: IdsSchema,
  boons: IdsSchema,
  foes: v.pipe(IdsSchema, v.minLength(1)),
  foeHp: wholeNumber(1),
  foeMight: wholeNumber(1),
  charge: v.optional(v.object({ id, hp: wholeNumber(1), vital: v.boolean() })),
  act: v.optional(wholeNumber(1)),
  flasks: v.optional(IdsSchema),
  fetter: v.optional(
    v.object({ foe: wholeNumber(), kind: v.picklist(FETTER_KINDS), amount: wholeNumber(), lastTurn: wholeNumber(1) }),
  ),
  firstCard: v.optional(wholeNumber()),
});

/** Format 2 kept only the counters in use, by position. */
const CountsSchema = v.union([
  v.array(wholeNumber()),
  v.pipe(
    v.record(v.pipe(v.string(), v.regex(/^\d{1,3}$/)), wholeNumber()),
    v.transform((counts) =>
      Array.from({ length: Math.max(-1, ...Object.keys(counts).map(Number)) + 1 }, (_, place) => counts[place] ?? 0),
    ),
  ),
]);

const StoredUnitSchema = v.object({
  side: wholeNumber(),
  hp: wholeNumber(),
  maxHp: wholeNumber(1),
  block: stack,
  might: wholeNumber(1),
  statuses: statusesOf(RIFTS_STATUSES),
  kind: v.string(),
  role: v.picklist(["hero", "foe", "ally", "charge"]),
  team: v.picklist([0, 1]),
  /** Format 2 kept the statuses that only the Rifts have here. */
  marks: v.optional(statusesOf(RIFTS_STATUSES)),
  counts: CountsSchema,
  move: wholeNumber(),
  aim: wholeNumber(),
  phase: v.optional(wholeNumber(0, 2), 0),
});

const UnitSchema: v.GenericSchema<unknown, Unit> = v.pipe(
  StoredUnitSchema,
  v.transform(({ marks, ...unit }) => ({ ...unit, statuses: { ...unit.statuses, ...marks } })),
);

const NO_KEY = -1;

/** Format 2 stored only a card's id. */
const CardSchema = v.union([
  v.object({ key: wholeNumber(), id }),
  v.pipe(
    id,
    v.transform((id) => ({ key: NO_KEY, id })),
  ),
]);

const PilesSchema = v.object({
  ...v.entriesFromList(PILE_NAMES, listOf(CardSchema)),
  energy: stack,
  played: wholeNumber(),
  playedEver: wholeNumber(),
  grown: v.optional(listOf(wholeNumber()), []),
});

const FightActionSchema: v.GenericSchema<unknown, FightAction> = v.variant("kind", [
  v.object({ kind: v.literal("play"), card: wholeNumber(), at: v.optional(wholeNumber()) }),
  v.object({ kind: v.literal("drink"), flask: wholeNumber(), at: v.optional(wholeNumber()) }),
  v.object({ kind: v.literal("choose"), card: wholeNumber() }),
  v.object({ kind: v.literal("pass") }),
]);

const position = {
  setup: FightSetupSchema,
  seed: SeedSchema,
  turn: wholeNumber(1),
  outcome: OutcomeSchema,
  units: v.pipe(
    listOf(UnitSchema),
    v.check(([first]) => first?.side === HERO && first.role === "hero" && first.team === 0, "its fight has no hero"),
  ),
  nextKey: wholeNumber(),
  nextCardKey: v.optional(wholeNumber(), 0),
  piles: PilesSchema,
  rival: v.nullable(v.object({ piles: PilesSchema, plan: IdsSchema })),
  asks: v.array(v.picklist(CARD_OPERATIONS)),
  fled: wholeNumber(),
  flasks: v.optional(IdsSchema, []),
  fetter: v.nullish(v.picklist(["open", "met", "lost"]), null),
  dice: v.object(v.entriesFromList(["shuffle", "foe", "effects"], DiceSchema)),
};

/** Gives a new key to each card whose key is missing, repeated or not yet issued, here and in the undo position. */
function withCardKeys(fight: Fight): Fight {
  const { rival, undo } = fight;
  let { nextCardKey } = fight;
  const seen = new Set([NO_KEY]);
  function keyed(piles: Piles): Piles {
    const result = { ...piles };
    for (const name of PILE_NAMES)
      result[name] = piles[name].map(({ key, id }) => {
        const isValid = key < fight.nextCardKey && !seen.has(key);
        seen.add(key);
        return { key: isValid ? key : nextCardKey++, id };
      });
    return result;
  }
  return {
    ...fight,
    piles: keyed(fight.piles),
    rival: rival && { ...rival, piles: keyed(rival.piles) },
    nextCardKey,
    undo: undo && { ...undo, from: withCardKeys(undo.from) },
  };
}

const StoredFightSchema: v.GenericSchema<unknown, Fight> = v.object({
  ...position,
  undo: v.nullable(v.object({ from: v.object({ ...position, undo: v.null() }), since: v.array(FightActionSchema) })),
});

const FightSchema = v.pipe(StoredFightSchema, v.transform(withCardKeys));

const plainRunEffects = [
  v.object({ kind: v.picklist(["gold", "hp", "maxHp", "hone"]), amount: wholeNumber(Number.MIN_SAFE_INTEGER) }),
  v.object({ kind: v.picklist(["card", "relic", "flask", "vow", "soul", "bind"]), id }),
  v.object({ kind: v.literal("sequel"), id, rifts: wholeNumber() }),
  v.object({ kind: v.literal("work"), work: v.picklist(DECK_EDITS) }),
  v.object({ kind: v.picklist(["rest", "reveal", "ambush"]) }),
] as const;
const gambleResults = v.array(v.variant("kind", plainRunEffects));
const runEffects: v.GenericSchema<unknown, RunEffect[]> = v.array(
  v.variant("kind", [
    ...plainRunEffects,
    v.object({ kind: v.literal("gamble"), percent: wholeNumber(0, 100), win: gambleResults, lose: gambleResults }),
  ]),
);

const RunPlanSchema: v.GenericSchema<unknown, RunPlan> = v.object({
  heroClass: id,
  faction: id,
  quest: id,
  boons: IdsSchema,
  hero: v.optional(v.object({ id: wholeNumber(1), name: NameSchema })),
  depth: v.optional(wholeNumber()),
  soul: v.optional(id),
  scoreToBeat: v.optional(wholeNumber()),
  startsInFight: v.optional(v.boolean()),
});

const places = listOf(wholeNumber());

/** The defaults are those of a run from 0.3.0, which has one realm. Fitting names its boss. */
const RunShape: v.GenericSchema<unknown, Run> = v.object({
  setup: RunPlanSchema,
  seed: SeedSchema,
  outcome: OutcomeSchema,
  realm: id,
  boss: v.optional(id, ""),
  floor: wholeNumber(1),
  floors: v.optional(wholeNumber(1), 1),
  map: listOf(
    v.object({ row: wholeNumber(), column: cappedAt(COLUMNS - 1), kind: v.picklist(RIFT_KINDS), next: places }),
  ),
  path: places,
  pulse: listOf(wholeNumber()),
  seen: places,
  hp: wholeNumber(),
  maxHp: wholeNumber(1),
  gold: wholeNumber(),
  deck: IdsSchema,
  relics: IdsSchema,
  flasks: v.optional(IdsSchema, []),
  souls: v.optional(IdsSchema, []),
  fought: v.optional(IdsSchema, []),
  abandoned: v.optional(v.boolean(), false),
  escort: v.nullable(v.object({ id, hp: wholeNumber(1), left: v.nullable(wholeNumber()) })),
  vow: v.nullable(v.string()),
  sequels: v.optional(listOf(v.object({ id, rift: wholeNumber() })), []),
  tallies: countsOf(TALLIES),
  fight: v.nullable(FightSchema),
  site: v.nullable(
    v.object({
      id,
      gifts: runEffects,
      offers: v.array(
        v.object({
          label: v.string(),
          gives: runEffects,
          taken: v.optional(v.literal(true)),
          extra: v.optional(v.literal(true)),
        }),
      ),
      picking: v.nullable(wholeNumber()),
    }),
  ),
  ahead: IdsSchema,
});

function hasNextStep({ map, path, seen, outcome, fight, site }: Run): boolean {
  const indexesAreValid = [...path, ...seen, ...map.flatMap(({ next }) => next)].every((place) => place < map.length);
  const onMap = outcome === "playing" && !site && fight?.outcome !== "playing";
  return (
    indexesAreValid &&
    (!onMap || (!fight && (path.length === 0 ? map[0] : map[path.at(-1) ?? 0])?.next[0] !== undefined))
  );
}

export const RunSchema = v.pipe(RunShape, v.check(hasNextStep, "its map leads nowhere"));
