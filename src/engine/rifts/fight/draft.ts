// An action in progress.
import { copyDice } from "../../core/dice.ts";
import type { Seat } from "../../core/game.ts";
import type { Library } from "../content-types.ts";
import { type Effect, NO_PERKS, type PerkTotals } from "../effect-types.ts";
import { perksWith } from "./boon-index.ts";
import type { DraftUnit } from "./draft-unit.ts";
import type { FightIndex } from "./fight-index.ts";
import type { Fight, FightDice, FightEvent, Unit } from "./state.ts";

/** The context of one card, move or trigger while its effects resolve. */
export interface EffectContext {
  actor: DraftUnit;
  target: DraftUnit | undefined;
  released: number;
  felled: boolean;
  /** The target's statuses as the card was played, since its first hit may use one up. */
  targetHad?: Unit["statuses"];
}

export const effectContextOf = (actor: DraftUnit, target?: DraftUnit, targetHad?: Unit["statuses"]): EffectContext => ({
  actor,
  target,
  released: 0,
  felled: false,
  targetHad,
});

export interface DraftFight extends Fight {
  units: DraftUnit[];
}

/** A mutable copy of the fight, and the events so far. */
export interface Draft {
  library: Library;
  index: FightIndex;
  fight: DraftFight;
  events: FightEvent[];
  /** The HP of the fettered foe as the action began. */
  fetteredHp: number;
  /** The dice that other states hold too. */
  sharedDice: FightDice;
  /** Whether the player has learned anything that was hidden. */
  revealed: boolean;
  /** How many triggers deep the present effect is. */
  depth: number;
  /** The key of the card in play, and the energy that it counts as paid. */
  playedKey: number;
  paid: number;
  /** Effects set off other effects. They do so through this, since importing apply-effects.ts would make a cycle. */
  applyEffects(draft: Draft, context: EffectContext, effects: readonly Effect[]): void;
}

/** The rules that a side's boons and powers have changed. */
export function perksOf({ library, index, fight }: Draft, team: Seat): PerkTotals {
  if (team === 0) return perksWith(library, index.boons, fight.piles);
  return fight.rival ? perksWith(library, index.rivalBoons, fight.rival.piles) : NO_PERKS;
}

export const opposingPerks = (draft: Draft, { team }: DraftUnit): PerkTotals => perksOf(draft, team === 0 ? 1 : 0);

/** The draft's own dice, which are copied when they are first needed. */
export function diceOf({ fight, sharedDice }: Draft): FightDice {
  if (fight.dice === sharedDice) {
    const { shuffle, foe, effects } = fight.dice;
    fight.dice = { shuffle: copyDice(shuffle), foe: copyDice(foe), effects: copyDice(effects) };
  }
  return fight.dice;
}
