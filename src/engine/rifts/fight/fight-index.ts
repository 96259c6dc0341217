// What follows from a fight's setup alone. It is worked out once, and shared by all of the fight's states.

import { lookUp } from "../../core/id-table.ts";
import { memoizeLast } from "../../core/memoize.ts";
import type { Card, Form, Library, UnitKind } from "../content-types.ts";
import { TRAIT_TRIGGERS } from "../effect-types.ts";
import { cardsIn } from "../library-index.ts";
import { type BoonIndex, boonIndexOf, indexBoons, NO_BOONS } from "./boon-index.ts";
import type { CardInstance, FightSetup } from "./state.ts";
import { keyOfFoe } from "./unit-queries.ts";

export interface FightIndex {
  library: Library;
  /** The player's, and those of a Rival Hero. */
  boons: BoonIndex;
  rivalBoons: BoonIndex;
  act: number;
  /** The ids of the player's deck and their cards, both by the cards' keys. */
  deck: readonly string[];
  cards: readonly Card[];
  /** The first foe's. */
  rank: UnitKind["rank"];
  hasPhases: boolean;
  /** The sum of the foes' HP, before scaling. */
  printedHp: number;
  /** The player's moments that the opening foes react to in any phase, as a bit for each moment's number. */
  reactionBits: number;
  /** The key of the first unit that arrives after those. */
  firstArrival: number;
}

function reactionBitsOf({ traits }: Form): number {
  let bits = 0;
  for (const { on, reacts } of traits) if (reacts) bits |= 1 << TRAIT_TRIGGERS.indexOf(on);
  return bits;
}

function buildIndex(library: Library, setup: FightSetup): FightIndex {
  const { deck, foes, act = 1 } = setup;
  let reactionBits = 0;
  let printedHp = 0;
  for (const id of foes) {
    const kind = library.kinds.get(id);
    printedHp += (kind ?? library.rivals.get(id))?.hp ?? 0;
    if (kind) reactionBits |= reactionBitsOf(kind) | (kind.second ? reactionBitsOf(kind.second) : 0);
  }
  const first = library.kinds.get(foes[0] as string);
  const rival = library.rivals.get(foes[0] as string);
  return {
    library,
    boons: boonIndexOf(library, setup.boons),
    rivalBoons: rival ? indexBoons(library, rival.boons) : NO_BOONS,
    act,
    deck,
    cards: cardsIn(library, deck),
    rank: first?.rank,
    hasPhases: first?.second !== undefined,
    printedHp,
    reactionBits,
    firstArrival: keyOfFoe(setup, foes.length),
  };
}

export const fightIndexOf = memoizeLast(buildIndex);

/** Most cards are still as the deck had them, and need no search by id. */
export const cardOf = ({ library, deck, cards }: FightIndex, { key, id }: CardInstance): Card =>
  key < deck.length && deck[key] === id ? (cards[key] as Card) : lookUp(library.cards, id);
