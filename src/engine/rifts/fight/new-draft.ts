import type { Library } from "../content-types.ts";
import { fetteredHpIn } from "./capture.ts";
import type { Draft, DraftFight } from "./draft.ts";
import { draftUnitOf, plainUnitOf } from "./draft-unit.ts";
import { applyEffects } from "./effects/apply-effects.ts";
import { fightIndexOf } from "./fight-index.ts";
import type { Fight, Piles } from "./state.ts";

/** A draft that changes `fight` itself, but not its dice. */
export function newDraft(library: Library, fight: DraftFight): Draft {
  const index = fightIndexOf(library, fight.setup);
  // biome-ignore format: in the order of the type
  return {
    library, index, fight, events: [], fetteredHp: fetteredHpIn(fight), sharedDice: fight.dice, revealed: false,
    depth: 0, playedKey: 0, paid: 0, applyEffects,
  };
}

function copyPiles({ hand, draw, discard, spent, powers, energy, played, playedEver, grown }: Piles): Piles {
  return { hand, draw, discard, spent, powers, energy, played, playedEver, grown };
}

/** A draft that changes a copy of `from`. Every action makes one, so it copies only what most actions change. */
export function draftOf(library: Library, from: Fight): Draft {
  const { setup, seed, turn, outcome, nextKey, nextCardKey, asks, fled, flasks, fetter, dice } = from;
  const units = from.units.map((unit) => draftUnitOf(library, unit));
  const piles = copyPiles(from.piles);
  const rival = from.rival && { piles: copyPiles(from.rival.piles), plan: from.rival.plan };
  // biome-ignore format: in the order of the type
  const fight = {
    setup, seed, turn, outcome, units, nextKey, nextCardKey, piles, rival, asks, fled, flasks, fetter, dice, undo: null,
  };
  return newDraft(library, fight);
}

/** Ends a draft, and returns its fight as a state. */
export function finishDraft(draft: Draft): Fight {
  const fight: Fight = draft.fight;
  fight.units = draft.fight.units.map(plainUnitOf);
  return fight;
}
