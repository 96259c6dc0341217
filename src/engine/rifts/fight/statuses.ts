// The rules of every status in the Rifts. Their text is in content/rifts/statuses.ts.

import { STACK_LIMIT, type Status } from "../../combat/fighter.ts";
import { wound } from "../../combat/fighter-changes.ts";
import { percentOf, STATUSES, sharedStatusRules } from "../../combat/statuses.ts";
import type { Perks, RiftsStatus } from "../effect-types.ts";
import { BACKLASH, BLOCK_PER_DENSITY, ENERGY, WINDOW_PERCENT } from "../rules.ts";
import { opposingPerks, perksOf } from "./draft.ts";
import type { Draft, DraftUnit } from "./draft-types.ts";
import { shiftStatus, stacksOf } from "./draft-unit.ts";
import { HERO } from "./state.ts";
import type { HookContext, RiftsStatusRule } from "./status-rule.ts";
import { alliesOf, masterOf, weakestOf } from "./unit-queries.ts";

// biome-ignore format: a list
const RIFTS_ONLY = [
  "density", "intercept", "taunted", "evade", "lock", "window", "lure", "overload", "redirected", "wary", "surge",
  "insight", "twin",
] as const;

/** In the order of their badges. */
export const RIFTS_STATUSES = [...RIFTS_ONLY, ...STATUSES] as const;

declare module "../effect-types.ts" {
  interface RiftsStatusIds extends Record<(typeof RIFTS_STATUSES)[number], true> {}
}

/** Replaces a Stun or a Redirect that has taken effect with Wary, so that no unit loses two turns in a row. */
function becomeWary(draft: Draft, unit: DraftUnit, spent: RiftsStatus): void {
  shiftStatus(draft.events, unit, spent, -STACK_LIMIT);
  if (!opposingPerks(draft, unit).foesNeverWary) shiftStatus(draft.events, unit, "wary", 2);
}

/** A hook that removes all of a status, unless its bearer is a hero with this perk. */
const fadesWithout =
  (perk: keyof Perks, status: RiftsStatus) =>
  ({ draft, events }: HookContext, { bearer }: { bearer: DraftUnit }): void => {
    if (bearer.role !== "hero" || !perksOf(draft, bearer.team)[perk]) shiftStatus(events, bearer, status, -STACK_LIMIT);
  };

/** Brings an Echo-Lock one turn nearer. At zero its Window opens, which fires the traits of `hunter`. */
export function tickLock({ draft, events, fire }: HookContext, unit: DraftUnit, hunter: DraftUnit | undefined): void {
  if (stacksOf(unit, "lock") === 0) return;
  shiftStatus(events, unit, "lock", -1);
  if (stacksOf(unit, "lock") > 0) return;
  shiftStatus(events, unit, "window", 1 - stacksOf(unit, "window"));
  fire(draft, hunter, "window", unit);
}

const plusStacks = (value: number, stacks: number): number => value + stacks;
const noneUnlessHero = (damage: number, _stacks: number, { role }: DraftUnit): number => (role === "hero" ? damage : 0);

function burnDamageOver(turns: number, stacks: number): number {
  const ticks = Math.min(stacks, turns);
  return stacks * ticks - (ticks * (ticks - 1)) / 2;
}

const shared = sharedStatusRules<number>();

/**
 * Order matters: hooks run, attacks are diverted and the score is summed from top to bottom. A shared status is listed
 * only for what the Rifts add to it.
 */
const RULES: Record<(typeof RIFTS_ONLY)[number], RiftsStatusRule> & Partial<Record<Status, RiftsStatusRule>> = {
  burn: {
    ailment: true,
    on: {
      upkeep({ draft, events }, { bearer, stacks }) {
        wound(events, bearer, "burn", stacks);
        if (!opposingPerks(draft, bearer).foesKeepBurn) shiftStatus(events, bearer, "burn", -1);
      },
    },
    fires: { onFoe: "burn" },
    worth: {
      hp: (stacks, { hp, team }, turns, { foesKeepBurn }) =>
        -Math.min(hp, foesKeepBurn && team === 1 ? stacks * turns : burnDamageOver(turns, stacks)) * 0.85,
    },
  },
  regrow: { ...shared.regrow, worth: { hp: (stacks) => stacks * 1.5 } },
  fury: {
    ...shared.fury,
    modifies: { ...shared.fury.modifies, expectedDamage: plusStacks },
    worth: { lasting: (stacks, { role }, turns) => stacks * turns * (role === "hero" ? 1.8 : 0.9) },
  },
  ward: { ...shared.ward, modifies: { expectedDodges: plusStacks }, worth: { immediate: (stacks) => stacks * 4 } },
  rent: { ...shared.rent, worth: { immediate: (stacks) => stacks * -3 } },
  weak: {
    ...shared.weak,
    modifies: { ...shared.weak.modifies, expectedDamage: (damage) => damage * 0.5 },
    fires: { onFoe: "suppress" },
    worth: { immediate: (stacks) => stacks * -1.5 },
  },
  stun: {
    prevents: "act",
    stack: () => 1,
    resistedBy: "wary",
    on: {
      act({ draft, events }, { bearer }) {
        events.push({ kind: "stunned", target: bearer.side });
        becomeWary(draft, bearer, "stun");
      },
    },
    modifies: { expectedDamage: noneUnlessHero },
    fires: { onFoe: "suppress" },
    worth: { immediate: (stacks) => stacks * -3 },
  },
  thorns: {
    on: { ...shared.thorns.on, turnStart: fadesWithout("keepsThorns", "thorns") },
    modifies: { expectedRetaliation: (damage, stacks) => damage + stacks / 2 },
    worth: {
      defence: (stacks, { side }, turns, { keepsThorns }) => (keepsThorns && side === HERO ? stacks * turns : 0),
    },
  },
  density: {
    modifies: { keptBlock: (block, stacks) => block + stacks * BLOCK_PER_DENSITY },
    keptOnRelease: "keepsDensity",
    fires: { onSelf: "density", onRelease: "vent" },
    worth: {
      defence: (stacks, { block }, turns) =>
        stacks * (1.5 + turns / 4) + Math.min(block, stacks * BLOCK_PER_DENSITY) * 0.7,
    },
  },
  redirected: {
    stack: () => 1,
    resistedBy: "wary",
    retarget(draft, bearer) {
      becomeWary(draft, bearer, "redirected");
      return weakestOf(alliesOf(draft.fight, bearer)) ?? bearer;
    },
    modifies: { expectedDamage: noneUnlessHero },
    fires: { onFoe: "meddle" },
    // A foe's lost attack is counted in its expected damage, but a hero's is not.
    worth: { resources: () => -7 },
  },
  taunted: {
    retarget({ fight, events }, bearer, aimed) {
      const hero = masterOf(fight, aimed.team);
      if (hero) shiftStatus(events, bearer, "taunted", -1);
      return hero;
    },
  },
  lure: { takesAttack: (_draft, bearer, aimed) => bearer === aimed || bearer.hp > 0 },
  evade: {
    prevents: "targeted",
    on: {
      targeted({ draft, events, fire }, { bearer, other }) {
        events.push({ kind: "evaded", target: bearer.side });
        shiftStatus(events, bearer, "evade", -1);
        fire(draft, bearer, "evade", other);
      },
      turnStart: fadesWithout("keepsEvade", "evade"),
    },
    modifies: { expectedDodges: plusStacks },
    worth: { defence: (stacks, { side }, _turns, { keepsEvade }) => (keepsEvade && side === HERO ? stacks * 9 : 0) },
  },
  intercept: {
    takesAttack({ events }, bearer, aimed) {
      if (bearer.role !== "hero" || bearer === aimed) return false;
      shiftStatus(events, bearer, "intercept", -1);
      return true;
    },
    loses: { turnStart: "all" },
  },
  lock: {
    // The stacks are a countdown, and of two locks the sooner holds.
    stack: (held, amount) => Math.min(amount, held || amount),
    on: { enemyTurnStart: (context, { bearer, other }) => tickLock(context, bearer, other) },
    fires: { onFoe: "lock" },
    worth: { lasting: () => -6 },
  },
  window: {
    modifies: { printedDamageTaken: (damage) => percentOf(damage, WINDOW_PERCENT) },
    stack: () => 1,
    on: {
      enemyTurnEnd({ draft, events }, { bearer }) {
        if (!opposingPerks(draft, bearer).foesKeepWindows) shiftStatus(events, bearer, "window", -STACK_LIMIT);
      },
    },
    fires: { onFoe: "window" },
    worth: { lasting: (stacks) => stacks * -7 },
  },
  overload: {
    modifies: { energy: (energy, stacks) => energy - stacks },
    on: { refill: fadesWithout("keepsOverload", "overload") },
    fires: { onSelf: "overload", onRelease: "ground" },
    worth: {
      resources: (stacks, { side }, _turns, { keepsOverload }) =>
        keepsOverload && side === HERO ? stacks : stacks * -3 - Math.max(0, stacks - ENERGY) * BACKLASH,
    },
  },
  wary: { loses: { turnEnd: "one" } },
  surge: { modifies: { energy: plusStacks }, loses: { refill: "all" }, worth: { resources: (stacks) => stacks * 4 } },
  insight: { modifies: { handSize: plusStacks }, loses: { deal: "all" }, worth: { resources: (stacks) => stacks * 2 } },
  twin: {
    modifies: { plays: (plays) => plays + 1 },
    loses: { play: "one" },
    worth: { resources: (stacks) => stacks * 5 },
  },
};

/** The first spread fixes the order of the keys, and the last lets the Rifts' version of a shared status win. */
export const STATUS_RULES: Record<RiftsStatus, RiftsStatusRule> = { ...(RULES as object), ...shared, ...RULES };
