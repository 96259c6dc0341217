// What an action in progress reads from its draft.
import { copyDice, type Dice } from "../../core/dice.ts";
import type { Seat } from "../../core/game.ts";
import type { PerkTotals } from "../effect-types.ts";
import type { CompiledCard, Draft, DraftUnit, EffectContext, FightIndex, Loadout } from "./draft-types.ts";
import type { CardInstance, FightDice } from "./state.ts";
import type { StatusSet } from "./status-set.ts";

export const effectContextOf = (actor: DraftUnit, target?: DraftUnit, targetHad?: StatusSet): EffectContext => ({
  actor,
  target,
  released: 0,
  felled: false,
  targetHad,
});

export const loadoutOf = (draft: Draft, team: Seat): Loadout => (team === 0 ? draft.player : draft.rival);

/** The rules that a side's boons and powers have changed. */
export const perksOf = (draft: Draft, team: Seat): PerkTotals => loadoutOf(draft, team).perks;

export const opposingPerks = (draft: Draft, { team }: DraftUnit): PerkTotals => perksOf(draft, team === 0 ? 1 : 0);

/** Most cards are still the objects that the fight opened with, and need no search by id. */
export const cardOf = ({ deck, cards, content }: FightIndex, card: CardInstance): CompiledCard =>
  card.key < deck.length && deck[card.key] === card ? (cards[card.key] as CompiledCard) : content.card(card.id);

/** One of the draft's streams, which is copied when it is first needed. */
export function diceOf({ fight, sharedDice }: Draft, name: keyof FightDice): Dice {
  const { shuffle, foe, effects } = fight.dice;
  const dice = name === "shuffle" ? shuffle : name === "foe" ? foe : effects;
  if (dice !== sharedDice.shuffle && dice !== sharedDice.foe && dice !== sharedDice.effects) return dice;
  const copy = copyDice(dice);
  fight.dice = {
    shuffle: name === "shuffle" ? copy : shuffle,
    foe: name === "foe" ? copy : foe,
    effects: name === "effects" ? copy : effects,
  };
  return copy;
}
