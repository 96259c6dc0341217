// What a stored run must look like.
import * as v from "valibot";
import { RIFTS } from "../content/rifts/library.ts";
import { STACK_LIMIT, STATUSES } from "../engine/combat/fighter.ts";
import { type Fight, type FightAction, type FightSetup, HERO, type Unit } from "../engine/rifts/fight/state.ts";
import { ALLY_LIMIT, DECK_LIMITS, FOE_LIMIT, GOLD_LIMIT, HAND_LIMIT, HP_LIMIT } from "../engine/rifts/rules.ts";
import { COLUMNS } from "../engine/rifts/run/map.ts";
import { type Expedition, RIFT_KINDS, type Run, SITES } from "../engine/rifts/run/state.ts";
import { DECK_WORKS, type Fortune, HANDLINGS, MARKS } from "../engine/rifts/vocabulary.ts";
import { DiceSchema, idIn, OutcomeSchema, SeedSchema, whole } from "./slot.ts";
import { NameSchema } from "./soul-schema.ts";

const upTo = <T>(most: number, item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> =>
  v.pipe(v.array(item), v.maxLength(most));

const card = idIn(RIFTS.cards);
const cards = v.array(card);
const boons = upTo(RIFTS.boons.size, idIn(RIFTS.boons));
const stack = whole(0, STACK_LIMIT);
const chargeId = v.picklist(RIFTS.charges);
const foeIds = [...RIFTS.kinds.values()].filter(({ role }) => role === "foe").map(({ id }) => id);

export const FightSetupSchema: v.GenericSchema<unknown, FightSetup> = v.object({
  realm: idIn(RIFTS.realms),
  calling: idIn(RIFTS.callings),
  hp: whole(1, HP_LIMIT),
  maxHp: whole(1, HP_LIMIT),
  deck: upTo(DECK_LIMITS.most, card),
  boons,
  foes: v.union([v.strictTuple([idIn(RIFTS.rivals)]), v.pipe(upTo(FOE_LIMIT, v.picklist(foeIds)), v.minLength(1))]),
  foeHp: whole(1, 99_999),
  foeMight: whole(1, 99_999),
  charge: v.optional(v.object({ id: chargeId, hp: whole(1, HP_LIMIT), vital: v.boolean() })),
});

function isKnown({ kind, role, team }: Unit): boolean {
  return role === "hero"
    ? (team === 0 ? RIFTS.callings : RIFTS.rivals).has(kind)
    : RIFTS.kinds.get(kind)?.role === role;
}

const UnitShape: v.GenericSchema<unknown, Unit> = v.object({
  side: whole(),
  hp: whole(),
  maxHp: whole(1),
  block: stack,
  might: whole(1),
  statuses: v.object(v.entriesFromList(STATUSES, stack)),
  kind: v.string(),
  role: v.picklist(["hero", "foe", "ally", "charge"]),
  team: v.picklist([0, 1]),
  marks: v.object(v.entriesFromList(MARKS, stack)),
  counts: v.record(v.string(), whole()),
  move: whole(),
  aim: whole(),
});

const PilesSchema = v.object({
  hand: upTo(HAND_LIMIT, card),
  ...v.entriesFromList(["draw", "discard", "spent", "powers"], cards),
  energy: stack,
  played: whole(),
  playedEver: whole(),
});

const FightActionSchema: v.GenericSchema<unknown, FightAction> = v.variant("kind", [
  v.object({ kind: v.literal("play"), card: whole(), at: v.optional(whole()) }),
  v.object({ kind: v.literal("choose"), card: whole() }),
  v.object({ kind: v.literal("pass") }),
]);

const position = {
  setup: FightSetupSchema,
  seed: SeedSchema,
  turn: whole(1),
  outcome: OutcomeSchema,
  units: v.pipe(
    upTo(1 + ALLY_LIMIT + FOE_LIMIT, v.pipe(UnitShape, v.check(isKnown, "it names a fighter that does not exist"))),
    v.check(([first]) => first?.side === HERO && first.role === "hero" && first.team === 0, "its fight has no hero"),
  ),
  nextKey: whole(),
  piles: PilesSchema,
  rival: v.nullable(v.object({ piles: PilesSchema, plan: cards })),
  asks: v.array(v.picklist(HANDLINGS)),
  fled: whole(),
  dice: v.object(v.entriesFromList(["shuffle", "foe", "whim"], DiceSchema)),
};

const FightSchema: v.GenericSchema<unknown, Fight> = v.object({
  ...position,
  undo: v.nullable(v.object({ from: v.object({ ...position, undo: v.null() }), since: v.array(FightActionSchema) })),
});

const certainties = [
  v.object({ kind: v.picklist(["gold", "hp", "maxHp", "hone"]), amount: whole(-GOLD_LIMIT, GOLD_LIMIT) }),
  v.object({ kind: v.literal("card"), id: card }),
  v.object({ kind: v.literal("relic"), id: idIn(RIFTS.boons) }),
  v.object({ kind: v.literal("vow"), id: v.string() }),
  v.object({ kind: v.literal("work"), work: v.picklist(DECK_WORKS) }),
  v.object({ kind: v.picklist(["rest", "reveal", "ambush"]) }),
] as const;
const stakes = v.array(v.variant("kind", certainties));
const fortunes: v.GenericSchema<unknown, Fortune[]> = v.array(
  v.variant("kind", [
    ...certainties,
    v.object({ kind: v.literal("gamble"), percent: whole(0, 100), win: stakes, lose: stakes }),
  ]),
);

const ExpeditionSchema: v.GenericSchema<unknown, Expedition> = v.object({
  calling: idIn(RIFTS.callings),
  faction: idIn(RIFTS.factions),
  quest: idIn(RIFTS.quests),
  boons,
  hero: v.optional(v.object({ id: whole(1), name: NameSchema })),
});

const places = v.array(whole());
const TALLIES = ["relics", "events", "anomalies", "rifts", "elites", "anchors", "saved", "removed", "turns"] as const;

const RunShape: v.GenericSchema<unknown, Run> = v.object({
  setup: ExpeditionSchema,
  seed: SeedSchema,
  outcome: OutcomeSchema,
  realm: idIn(RIFTS.realms),
  floor: whole(1),
  map: v.array(v.object({ row: whole(), column: whole(0, COLUMNS - 1), kind: v.picklist(RIFT_KINDS), next: places })),
  path: places,
  pulse: v.array(whole(0, HP_LIMIT)),
  seen: places,
  hp: whole(0, HP_LIMIT),
  maxHp: whole(1, HP_LIMIT),
  gold: whole(0, GOLD_LIMIT),
  deck: upTo(DECK_LIMITS.most, card),
  relics: boons,
  escort: v.nullable(v.object({ id: chargeId, hp: whole(1, HP_LIMIT), left: v.nullable(whole()) })),
  vow: v.nullable(v.string()),
  tallies: v.object(v.entriesFromList(TALLIES, whole())),
  fight: v.nullable(FightSchema),
  site: v.nullable(
    v.object({
      id: v.picklist([...SITES, ...RIFTS.tales.keys()]),
      gifts: fortunes,
      offers: v.array(v.object({ label: v.string(), gives: fortunes, taken: v.optional(v.literal(true)) })),
      picking: v.nullable(whole()),
    }),
  ),
  ahead: v.array(v.picklist(["rift", "anomaly", "ambush", "arrival", "floor", "end", ...RIFTS.tales.keys()])),
});

function hasAWayOn({ map, path, seen, outcome, fight, site }: Run): boolean {
  const charted = [...path, ...seen, ...map.flatMap(({ next }) => next)].every((place) => place < map.length);
  const onMap = outcome === "playing" && !site && fight?.outcome !== "playing";
  return charted && (!onMap || (!fight && (path.length === 0 ? map[0] : map[path.at(-1) ?? 0])?.next[0] !== undefined));
}

export const RunSchema = v.pipe(RunShape, v.check(hasAWayOn, "its map leads nowhere"));
