// What a deck can do, estimated from its cards' text.

import { lookUp } from "../../core/id-table.ts";
import { memoize } from "../../core/memoize.ts";
import { sum } from "../../core/numbers.ts";
import type { Card, Library } from "../content-types.ts";
import { type Amount, type Effect, everyEffect } from "../effect-types.ts";
import type { FightSetup } from "../fight/state.ts";
import { cardsIn } from "../library-index.ts";
import { CARDS_A_TURN, ENERGY } from "../rules.ts";

/** A scaling amount is estimated as if this many were counted. */
const TYPICAL_COUNT = 3;
/** What relics and powers are assumed to add to a deck's damage, for each boon. */
const DAMAGE_A_BOON = 0.025;
/** A fetter needs this many of the deck's cards to help with it, so that one is likely to be drawn in time. */
export const LEAST_HELPERS = 2;

export interface DeckStrength {
  /** In a turn spent only on attacks. */
  damage: number;
  /** The largest hit that at least two cards reach. */
  blow: number;
  hitSizes: number;
  freeCards: number;
  indirectCards: number;
}

interface CardStrength {
  /** For an attack: all of its damage, and its largest hit. */
  attack: { damage: number; hit: number } | undefined;
  cost: number | null;
  isIndirect: boolean;
}

const typical = (amount: Amount): number =>
  typeof amount === "number" ? amount : amount.base + amount.each * Math.floor(TYPICAL_COUNT / amount.every);

const isIndirect = (library: Library, effect: Effect): boolean =>
  (effect.kind === "harm" && effect.to !== "self" && effect.to !== "allies") ||
  (effect.kind === "apply" && (effect.condition === "burn" || effect.condition === "thorns")) ||
  (effect.kind === "deploy" && lookUp(library.kinds, effect.unit).moves.some(({ force }) => force > 0));

/** An X card is measured as if 1 were paid. */
function measureCard(library: Library, { sort, cost, does, traits }: Card): CardStrength {
  const attacks = everyEffect(does).filter((effect) => effect.kind === "damage");
  const damage = sum(attacks.map(({ amount, hits }) => typical(amount) * typical(hits)));
  const hit = Math.max(...attacks.map(({ amount }) => typical(amount)));
  const effects = everyEffect([...does, ...traits.flatMap((trait) => trait.does)]);
  return {
    attack: sort === "attack" ? { damage, hit } : undefined,
    cost: cost === "X" ? 1 : cost,
    isIndirect: effects.some((effect) => isIndirect(library, effect)),
  };
}

const measurerFor = memoize((library: Library) => memoize((card: Card) => measureCard(library, card)));

export function strengthOf(library: Library, { deck, boons }: FightSetup): DeckStrength {
  const measure = measurerFor(library);
  const hitSizes: number[] = [];
  let [largest, blow] = [0, 0];
  let [dealt, spent, freeCards, indirectCards] = [0, 0, 0, 0];
  for (const card of cardsIn(library, deck)) {
    const { attack, cost, isIndirect } = measure(card);
    if (cost === 0) freeCards++;
    if (isIndirect) indirectCards++;
    if (!attack) continue;
    dealt += attack.damage;
    spent += cost ?? 0;
    if (!hitSizes.includes(attack.hit)) hitSizes.push(attack.hit);
    blow = Math.max(blow, Math.min(largest, attack.hit));
    largest = Math.max(largest, attack.hit);
  }
  const share = CARDS_A_TURN / deck.length;
  return {
    damage: dealt * share * Math.min(1, ENERGY / (spent * share)) * (1 + DAMAGE_A_BOON * boons.length),
    blow,
    hitSizes: hitSizes.length,
    freeCards,
    indirectCards,
  };
}
