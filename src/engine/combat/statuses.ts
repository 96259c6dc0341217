// The rules of the statuses that the duel and the Rifts share. Their text is in content/glossary.ts.

import type { EventSink } from "./events.ts";
import type { Fighter, Side, Status, Vitals } from "./fighter.ts";
import { restoreHp, wound } from "./fighter-changes.ts";
import { type StatusRule, statusHooks } from "./status-hooks.ts";

export const STATUSES = ["burn", "rent", "weak", "stun", "ward", "thorns", "fury", "regrow", "windup"] as const;

declare module "./fighter.ts" {
  interface StatusIds extends Record<(typeof STATUSES)[number], true> {}
}

export const RENT_PERCENT = 150;
export const WEAK_PERCENT = 50;

export const COMBAT_MOMENTS = [
  /** The bearer's turn starts, just after its Block has expired. */
  "turnStart",
  /** Once a round: before the foe's turn in a duel, and after "turnStart" in the Rifts. */
  "upkeep",
  /** The bearer is about to act. Can be prevented. */
  "act",
  /** A foe or an ally reaches its move. That includes a move that is prevented. */
  "move",
  /** One hit is about to land on the bearer. Can be prevented. "afterHit" follows either way. */
  "hit",
  "afterHit",
  /** All the hits of an attack by the bearer are over; or of an attack on the bearer. */
  "afterAttack",
  "afterAttacked",
] as const;
export type CombatMoment = (typeof COMBAT_MOMENTS)[number];

/** The steps of one hit's damage, in order. The first two are the attacker's, and the last is the target's. */
export const COMBAT_QUANTITIES = ["baseDamage", "damageDealt", "damageTaken"] as const;
export type CombatQuantity = (typeof COMBAT_QUANTITIES)[number];

export interface CombatTypes<Who, F extends Vitals<Who> = Fighter<Who>> {
  id: Status;
  fighter: F;
  context: { events: EventSink<Who> };
  moment: CombatMoment;
  quantity: CombatQuantity;
}

interface SharedRule<Who> extends StatusRule<CombatTypes<Who, Vitals<Who>>> {
  /** What a duel bot thinks that one stack is worth to its bearer, in the hero's HP. */
  duelWorth: Record<Side, number>;
}

export const percentOf = (value: number, percent: number): number => Math.floor((value * percent) / 100);

/** A function only so that each mode can supply its own type of fighter id. */
export const sharedStatusRules = <Who>(): Record<Status, SharedRule<Who>> => ({
  burn: {
    ailment: true,
    on: { upkeep: ({ events }, { bearer, stacks }) => wound(events, bearer, "burn", stacks) },
    loses: { upkeep: "one" },
    duelWorth: { hero: -2.5, foe: -1.4 },
  },
  rent: {
    ailment: true,
    modifies: { damageTaken: (damage) => percentOf(damage, RENT_PERCENT) },
    loses: { afterAttacked: "one" },
    duelWorth: { hero: -4, foe: -3.5 },
  },
  weak: {
    ailment: true,
    modifies: { damageDealt: (damage) => percentOf(damage, WEAK_PERCENT) },
    loses: { afterAttack: "one" },
    duelWorth: { hero: -3, foe: -4.5 },
  },
  stun: {
    prevents: "act",
    on: { act: ({ events }, { bearer }) => events.push({ kind: "stunned", target: bearer.side }) },
    loses: { act: "one" },
    duelWorth: { hero: 0, foe: -10 },
  },
  ward: {
    prevents: "hit",
    on: { hit: ({ events }, { bearer }) => events.push({ kind: "warded", target: bearer.side }) },
    loses: { hit: "one" },
    duelWorth: { hero: 7, foe: 3 },
  },
  thorns: {
    // The wound is not a hit, so it never triggers the attacker's own Thorns.
    on: { afterHit: ({ events }, { other, stacks }) => other && wound(events, other, "thorns", stacks) },
    loses: { turnStart: "all" },
    duelWorth: { hero: 0, foe: 0.5 },
  },
  fury: {
    modifies: { baseDamage: (damage, stacks) => damage + stacks },
    duelWorth: { hero: 2.5, foe: 2.5 },
  },
  regrow: {
    on: { upkeep: ({ events }, { bearer, stacks }) => restoreHp(events, bearer, stacks) },
    blockedBy: "burn",
    loses: { upkeep: "one" },
    duelWorth: { hero: 2.5, foe: 1 },
  },
  windup: {
    loses: { move: "all" },
    duelWorth: { hero: 0, foe: 10 },
  },
});

export const DUEL_STATUS_RULES = sharedStatusRules<Side>();
export const DUEL_HOOKS = statusHooks<CombatTypes<Side>>(DUEL_STATUS_RULES);
