// What a deck can do, estimated from its cards' text.

import type { FightIndex } from "../fight/draft-types.ts";
import { CARDS_A_TURN, ENERGY } from "../rules.ts";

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

export function strengthOf({ cards, setup: { deck, boons } }: FightIndex): DeckStrength {
  const hitSizes: number[] = [];
  let largest = 0;
  let blow = 0;
  let dealt = 0;
  let spent = 0;
  let freeCards = 0;
  let indirectCards = 0;
  for (const card of cards) {
    const { damage, hit, cost, isIndirect } = card.strength;
    if (cost === 0) freeCards++;
    if (isIndirect) indirectCards++;
    if (card.sort !== "attack") continue;
    dealt += damage;
    spent += cost ?? 0;
    if (!hitSizes.includes(hit)) hitSizes.push(hit);
    blow = Math.max(blow, Math.min(largest, hit));
    largest = Math.max(largest, hit);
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
