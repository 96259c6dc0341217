import type { CombatEvent } from "../../combat/events.ts";
import { type Fighter, fighter } from "../../combat/fighter.ts";
import { type Dice, stream } from "../../core/dice.ts";
import type { Luck, Outcome, Seat } from "../../core/game.ts";
import { emptyList } from "../../core/lists.ts";
import type { UnitKind } from "../content-types.ts";
import type { CardOperation, RiftsStatus } from "../effect-types.ts";

export const HERO = 0;

export const FETTER_KINDS = ["blow", "exact", "swift", "first", "timed", "indirect", "combo"] as const;
export type FetterKind = (typeof FETTER_KINDS)[number];

/** The way that an ordinary foe must be felled to leave its soul. */
export interface Fetter {
  /** The foe's index in the setup's `foes`. */
  foe: number;
  kind: FetterKind;
  /** The damage of a "blow", the cards of a "combo", or the index of the "timed" move. Otherwise zero. */
  amount: number;
  /** It lapses when the turn after this one opens. */
  lastTurn: number;
}

export interface FightSetup {
  realm: string;
  heroClass: string;
  hp: number;
  maxHp: number;
  deck: readonly string[];
  boons: readonly string[];
  /** Kinds of foe, or one Rival Hero. */
  foes: readonly string[];
  /** The foes' HP and damage, in percent. */
  foeHp: number;
  foeMight: number;
  /** A unit to protect. If it is `vital`, the fight is lost when it falls. */
  charge?: { id: string; hp: number; vital: boolean };
  /** From 1, which is the default. Foes have more moves in later acts. */
  act?: number;
  flasks?: readonly string[];
  fetter?: Fetter;
  /** The deck index of a card that the hero is certain to draw first. */
  firstCard?: number;
}

export interface Unit extends Fighter<number, RiftsStatus> {
  /** The id of its kind, or for a hero of its class or rival entry. */
  kind: string;
  role: UnitKind["role"] | "hero";
  team: Seat;
  /** The counters of its `every` and `once` traits, by each trait's position from 1. Replaced rather than changed. */
  counts: readonly number[];
  /** The index of its next move, and the key of that move's target. */
  move: number;
  aim: number;
  /** 1 or 2 for a boss, and 0 for a unit that has no phases. */
  phase: number;
}

/** What a unit and a draft's copy of it have in common. */
export type UnitFields = Omit<Unit, "statuses">;

/** One card in a fight. `key` is unique in the fight and never changes; `id` changes when it is honed or mutated. */
export interface CardInstance {
  readonly key: number;
  readonly id: string;
}

export const PILE_NAMES = ["hand", "draw", "discard", "spent", "powers"] as const;
export type PileName = (typeof PILE_NAMES)[number];

/** A hero's cards. The draw pile has no order: each draw takes a random card, so the state reveals nothing. */
export interface Piles {
  /** The piles are replaced rather than changed, so states share them. */
  hand: readonly CardInstance[];
  discard: readonly CardInstance[];
  draw: readonly CardInstance[];
  spent: readonly CardInstance[];
  powers: readonly CardInstance[];
  energy: number;
  /** Cards played this turn, and in the whole fight. */
  played: number;
  playedEver: number;
  /** The keys of the cards that will grow if the fight is won, once for each time. Replaced rather than changed. */
  grown: readonly number[];
}

export interface FightDice {
  shuffle: Dice;
  foe: Dice;
  effects: Dice;
}

export type FightAction =
  | { kind: "play"; card: number; at?: number }
  | { kind: "drink"; flask: number; at?: number }
  | { kind: "choose"; card: number }
  | { kind: "pass" }
  | { kind: "end" }
  | { kind: "undo" };

export interface FightOf<U extends UnitFields> {
  setup: FightSetup;
  seed: string;
  turn: number;
  outcome: Outcome;
  /** The living units, with the hero first. A hero stays in the list at 0 HP. */
  units: U[];
  /** The keys that the next unit and the next card will get. */
  nextKey: number;
  nextCardKey: number;
  piles: Piles;
  rival: { piles: Piles; plan: readonly string[] } | null;
  /** Pending card choices, which the player must make before any other action. */
  asks: readonly CardOperation[];
  /** The HP of the protected unit when it escaped, or 0. */
  fled: number;
  flasks: readonly string[];
  /** Null if the setup has no fetter. */
  fetter: "open" | "met" | "lost" | null;
  /** States share them. Roll through `diceOf`, which copies them first. */
  dice: FightDice;
  /** The last position in which something hidden was revealed, and what has been done since. */
  undo: { from: Fight; since: readonly FightAction[] } | null;
}

export type Fight = FightOf<Unit>;

/** A pile, or "play": where a card is while its effects resolve. No card is left in play when a step ends. */
export type CardZone = PileName | "play";

/**
 * Why a card moved:
 *
 * | cause   | from    | to                       |
 * | ------- | ------- | ------------------------ |
 * | draw    | draw    | hand                     |
 * | play    | hand    | play                     |
 * | resolve | play    | discard, spent or powers |
 * | endTurn | hand    | discard                  |
 * | shuffle | discard | draw                     |
 * | discard | hand    | discard                  |
 * | spend   | hand    | spent                    |
 * | recall  | discard | hand                     |
 * | fetch   | draw    | hand                     |
 * | reclaim | spent   | hand                     |
 * | add     | null    | hand, draw or discard    |
 * | copy    | null    | hand or powers           |
 */
// biome-ignore format: one row
export type MoveCause =
  "draw" | "play" | "resolve" | "endTurn" | "shuffle" | "discard" | "spend" | "recall" | "fetch" | "reclaim" | "add" | "copy";

/**
 * Applying these two in order to the piles before a step gives the piles after it, in the same order. The exception is
 * undo, which emits only "undone". `by` is the key of the hero who owns the piles: `HERO`, or a rival. When a fight
 * opens, every card starts in the draw pile.
 */
export type CardEvent =
  /** The card leaves `from` and joins the end of `to`. A new card comes from null; a copy names its `original`'s key. */
  | {
      kind: "moved";
      by: number;
      card: CardInstance;
      from: CardZone | null;
      to: CardZone;
      cause: MoveCause;
      original?: number;
    }
  /** A card in the hand keeps its key and its place, and gets the id `into`. */
  | { kind: "changed"; by: number; card: CardInstance; into: string; cause: "hone" | "mutate" };

export type FightEvent =
  | CombatEvent<number, RiftsStatus>
  | CardEvent
  /** The card in play starts its effects. An echoed or twinned card emits this again. */
  | { kind: "card"; by: number; card: string }
  | { kind: "move"; by: number; move: number; phase: number }
  | { kind: "drank"; flask: string }
  /** `source` is a boon, a power card or the unit's own kind. */
  | { kind: "trait"; by: number; source: string }
  /** `damage` is that of each hit, before Evade, Ward and Block. */
  | { kind: "attack"; by: number; target: number; damage: number; hits: number }
  | { kind: "evaded" | "resisted" | "scrambled" | "fell" | "fled"; target: number }
  /** A boss's second phase begins; a fallen foe leaves its soul; or its fetter can no longer be met. */
  | { kind: "phase" | "captured" | "fetterLost"; target: number }
  | { kind: "arrived"; unit: Unit }
  /** Follows the "moved" events of one draw, and counts them. "shuffled" likewise follows those of a shuffle. */
  | { kind: "drew"; by: number; count: number }
  | { kind: "energy"; by: number; change: number; total: number }
  | { kind: "turn"; team: Seat }
  | { kind: "backlash" | "shuffled"; by: number }
  | { kind: "collapse" | "clung" | "undone" }
  | { kind: "ended"; outcome: "won" | "lost" };

export interface FightShape {
  setup: FightSetup;
  state: Fight;
  action: FightAction;
  event: FightEvent;
}

/** A shallow copy with these units. Spreading would also give it a new shape, which slows all the code that reads it. */
export function copyFight<U extends UnitFields>(fight: FightOf<UnitFields>, units: U[]): FightOf<U> {
  const { setup, seed, turn, outcome, nextKey, nextCardKey, piles, rival, asks, fled, flasks, fetter, dice, undo } =
    fight;
  // biome-ignore format: the same names as above
  return {
    setup, seed, turn, outcome, units, nextKey, nextCardKey, piles, rival, asks, fled, flasks, fetter, dice, undo,
  };
}

export function newUnit(key: number, who: Pick<Unit, "kind" | "role" | "team">, maxHp: number, might = 100): Unit {
  const { side, hp, block, statuses } = fighter(key, maxHp, maxHp);
  const { kind, role, team } = who;
  return { side, hp, maxHp, block, might, statuses, kind, role, team, counts: [], move: 0, aim: HERO, phase: 0 };
}

/** The choice that the player must make next, if there is one. */
export const askIn = ({ asks }: FightOf<UnitFields>): CardOperation | undefined =>
  asks.length > 0 ? asks[0] : undefined;

export const idsOf = (cards: readonly CardInstance[]): string[] => cards.map(({ id }) => id);

/** The cards get consecutive keys from `firstKey`. */
export function cardInstances(ids: readonly string[], firstKey: number): CardInstance[] {
  const cards: CardInstance[] = [];
  for (const id of ids) cards.push({ key: firstKey + cards.length, id });
  return cards;
}

export function newPiles(draw: readonly CardInstance[]): Piles {
  return {
    hand: emptyList(),
    draw,
    discard: emptyList(),
    spent: emptyList(),
    powers: emptyList(),
    energy: 0,
    played: 0,
    playedEver: 0,
    grown: [],
  };
}

export function fightDice(seed: string, luck?: Luck): FightDice {
  return {
    shuffle: stream(seed, "shuffle", luck),
    foe: stream(seed, "foe", luck),
    effects: stream(seed, "whim", luck),
  };
}
