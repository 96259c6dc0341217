// What a stored duel must look like. It checks names and sense but no tuned number, so rebalancing breaks no save.
import * as v from "valibot";
import { type Fighter, type Side, STACK_LIMIT, STATUSES, type Statuses } from "../engine/combat/fighter.ts";
import { HAND_SIZE, type Rules, SKULLS } from "../engine/duel/rules.ts";
import { type Duel, PHASES, type Setup } from "../engine/duel/state.ts";
import { DiceSchema, idIn, SeedSchema, whole } from "./slot.ts";

const StatusesSchema: v.GenericSchema<Statuses> = v.object(v.entriesFromList(STATUSES, whole(0, STACK_LIMIT)));

function distinct(id: v.GenericSchema<string>): v.GenericSchema<string[]> {
  return v.pipe(
    v.array(id),
    v.check((ids) => new Set(ids).size === ids.length, "a list names the same thing twice"),
  );
}

function fighterSchema(side: Side): v.GenericSchema<Fighter> {
  return v.pipe(
    v.object({
      side: v.literal(side),
      hp: whole(),
      maxHp: whole(1),
      block: whole(0, STACK_LIMIT),
      might: whole(),
      statuses: StatusesSchema,
    }),
    v.check(({ hp, maxHp }) => hp <= maxHp, `the ${side} has more than full HP`),
  );
}

function phaseFits({ phase, hero, foe, offer, skulls }: Duel): boolean {
  const foeStands = phase === "fight" || phase === "lost";
  const offerFits = offer.length === 0 || phase === "captured";
  return (hero.hp === 0) === (phase === "lost") && foe.hp > 0 === foeStands && (skulls > 0 || !foeStands) && offerFits;
}

const itemsIn = (rules: Rules): v.GenericSchema<string[]> =>
  v.pipe(v.array(idIn(rules.items)), v.maxLength(rules.itemSlots));

export function duelSetupSchema(rules: Rules): v.GenericSchema<unknown, Setup> {
  return v.object({
    rank: whole(1, rules.ranks.length),
    rift: whole(1),
    hp: whole(1),
    cards: distinct(idIn(rules.cards)),
    items: itemsIn(rules),
    boons: distinct(idIn(rules.boons)),
    met: v.pipe(v.array(v.string()), v.maxLength(rules.hunt?.rifts ?? 0)),
    turns: whole(),
  });
}

export function duelSchema(rules: Rules): v.GenericSchema<unknown, Duel> {
  const card = idIn(rules.cards);
  const shape: v.GenericSchema<unknown, Duel> = v.object({
    seed: SeedSchema,
    setup: duelSetupSchema(rules),
    phase: v.picklist(PHASES),
    turn: whole(),
    hero: fighterSchema("hero"),
    foe: fighterSchema("foe"),
    foeId: idIn(rules.foes),
    skulls: whole(0, SKULLS),
    intent: v.string(),
    ember: whole(0, STACK_LIMIT),
    hand: v.pipe(distinct(card), v.maxLength(HAND_SIZE)),
    readyOn: v.record(card, whole()),
    items: itemsIn(rules),
    usedItem: v.boolean(),
    attackedLastTurn: v.boolean(),
    offer: v.array(
      v.variant("kind", [
        v.object({ kind: v.literal("soul"), id: card }),
        v.object({ kind: v.literal("boon"), id: idIn(rules.boons) }),
        v.object({ kind: v.literal("item"), id: idIn(rules.items) }),
      ]),
    ),
    dealDice: DiceSchema,
    foeDice: DiceSchema,
  });
  const knowsIntent = ({ foeId, intent }: Duel): boolean =>
    rules.foes.get(foeId)?.moves.some(({ id }) => id === intent) ?? false;
  return v.pipe(
    shape,
    v.check(knowsIntent, "the foe intends a move that it does not have"),
    v.check(
      ({ hand, setup }) => hand.every((id) => setup.cards.includes(id)),
      "the hand holds a card that is not in the deck",
    ),
    v.check(phaseFits, "the fighters' HP does not fit the state of the fight"),
  );
}
