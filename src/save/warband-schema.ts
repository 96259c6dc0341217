// What a stored Warband battle must look like.
import * as v from "valibot";
import { ABILITIES } from "../content/warband/abilities.ts";
import type { Contest, ContestSetup } from "../engine/warband/contest.ts";
import { DECK_SIZE, LANES } from "../engine/warband/rules.ts";
import type { Host } from "../engine/warband/state.ts";
import { STYLES } from "../engine/warband/styles.ts";
import { OutcomeSchema, SeedSchema, whole } from "./slot.ts";
import { BuildEntries, NameSchema, SpeciesSchema } from "./soul-schema.ts";

const card = whole(0, DECK_SIZE - 1);
const boost = whole(Number.MIN_SAFE_INTEGER);

const RecruitSchema = v.object({
  ...BuildEntries,
  nickname: v.optional(NameSchema),
  soul: v.optional(whole(1)),
});
const DeckSchema = v.pipe(v.array(RecruitSchema), v.length(DECK_SIZE));

const ChampionSchema = v.object({
  species: SpeciesSchema,
  name: NameSchema,
  cost: whole(1),
  attack: whole(),
  health: whole(1),
  speed: whole(),
  guard: whole(),
  abilities: v.array(v.picklist([...ABILITIES.keys()])),
});

const UnitSchema = v.object({
  card,
  hp: whole(1),
  stood: whole(),
  poison: whole(),
  warded: v.boolean(),
  returned: v.boolean(),
  attack: boost,
  guard: boost,
  speed: boost,
});

function cardsAddUp({ deck, hand, lanes, plan }: Host): boolean {
  const cards = [...deck, ...hand, ...lanes.flatMap((unit) => unit?.card ?? [])];
  const planFits = plan.every((placed) => hand.includes(placed.card) && !lanes[placed.lane]);
  const planApart =
    new Set(plan.flatMap((placed) => [`card ${placed.card}`, `lane ${placed.lane}`])).size === plan.length * 2;
  return cards.length === DECK_SIZE && new Set(cards).size === DECK_SIZE && planFits && planApart;
}

const HostShape: v.GenericSchema<unknown, Host> = v.object({
  roster: v.pipe(v.array(ChampionSchema), v.length(DECK_SIZE)),
  nexus: whole(),
  deck: v.array(card),
  hand: v.array(card),
  plan: v.array(v.object({ card, lane: whole(0, LANES - 1) })),
  lanes: v.pipe(v.array(v.nullable(UnitSchema)), v.length(LANES)),
  fought: v.pipe(v.array(card), v.maxLength(DECK_SIZE)),
});
const HostSchema = v.pipe(HostShape, v.check(cardsAddUp, "a creature is missing, or is in two places"));

const rival = { name: NameSchema, style: v.picklist(STYLES), rung: v.optional(whole(1)) };

export const ContestSetupSchema: v.GenericSchema<unknown, ContestSetup> = v.object({
  deck: DeckSchema,
  rival: v.object({ ...rival, deck: DeckSchema }),
});

export const ContestSchema: v.GenericSchema<unknown, Contest> = v.object({
  rival: v.object(rival),
  battle: v.object({
    seed: SeedSchema,
    decks: v.tuple([DeckSchema, DeckSchema]),
    round: whole(1),
    // The rival answers within the player's own action, so a stored battle is always at the player's turn.
    planner: v.literal(0),
    awaited: v.literal(false),
    hosts: v.tuple([HostSchema, HostSchema]),
    outcome: OutcomeSchema,
  }),
  offer: v.array(SpeciesSchema),
});
