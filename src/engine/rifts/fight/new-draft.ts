import type { Library } from "../content-types.ts";
import type { Draft, DraftFight, DraftUnit, FightIndex } from "./draft-types.ts";
import { draftUnitOf, plainUnitOf } from "./draft-unit.ts";
import { fightIndexOf } from "./fight-index.ts";
import { updateLoadouts } from "./loadout.ts";
import { takeDraftOf } from "./recent-work.ts";
import { copyFight, type Fight, type Piles, type Unit, type UnitFields } from "./state.ts";

/** A draft that changes `fight` itself, but not its dice. */
export function newDraft(index: FightIndex, fight: DraftFight): Draft {
  // biome-ignore format: in the order of the type
  const draft: Draft = {
    index, fight, events: [], player: index.player.bare, rival: index.rival.bare, reactionBits: 0,
    sharedDice: fight.dice, lookahead: undefined, revealed: false, depth: 0, playedKey: 0, paid: 0,
  };
  updateLoadouts(draft);
  return draft;
}

function copyPiles({ hand, draw, discard, spent, powers, energy, played, playedEver, grown }: Piles): Piles {
  return { hand, draw, discard, spent, powers, energy, played, playedEver, grown };
}

// Both conversions fill a slice. In optimised code, `map` gives a second kind of array, which slows all its readers.
export function draftUnitsOf({ content, recent }: FightIndex, units: readonly Unit[]): DraftUnit[] {
  const like = recent.units;
  const copies = units.slice() as UnitFields[] as DraftUnit[];
  for (let place = 0; place < units.length; place++)
    copies[place] = draftUnitOf(content, units[place] as Unit, place < like.length ? like[place] : undefined);
  recent.units = copies;
  return copies;
}

/** Forgets the last action's events, for a draft that goes on to another. */
export function beginAction(draft: Draft): void {
  for (const unit of draft.fight.units) unit.hpBefore = unit.hp;
  draft.events = [];
}

function resumeDraft(draft: Draft): void {
  beginAction(draft);
  draft.sharedDice = draft.fight.dice;
  draft.revealed = false;
  draft.playedKey = draft.paid = 0;
}

/** A draft that changes a copy of `from`. Every action needs one, so it copies only what most actions change. */
export function draftOf(library: Library, from: Fight): Draft {
  const index = fightIndexOf(library, from.setup);
  let draft = takeDraftOf(index.recent, from);
  if (draft) resumeDraft(draft);
  else draft = newDraft(index, copyFight(from, draftUnitsOf(index, from.units)));
  const { fight } = draft;
  fight.piles = copyPiles(from.piles);
  if (from.rival) fight.rival = { piles: copyPiles(from.rival.piles), plan: from.rival.plan };
  fight.undo = null;
  return draft;
}

/** The draft's fight as a state. The two share their `piles`, which `draftOf` replaces before a draft goes on. */
export function stateOf({ index, fight }: Draft): Fight {
  index.recent.units = fight.units;
  const units = fight.units.slice() as UnitFields[] as Unit[];
  for (let place = 0; place < units.length; place++) units[place] = plainUnitOf(fight.units[place] as DraftUnit);
  return copyFight(fight, units);
}
