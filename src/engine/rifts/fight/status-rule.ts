// What a status definition can say in the Rifts, beyond what combat/status-hooks.ts provides.
import type { StatusRule } from "../../combat/status-hooks.ts";
import { COMBAT_MOMENTS, COMBAT_QUANTITIES } from "../../combat/statuses.ts";
import type { Effect, Perks, PerkTotals, RiftsStatus, TraitTrigger } from "../effect-types.ts";
import type { Draft, DraftUnit } from "./draft-types.ts";
import type { FightEvent } from "./state.ts";

/** A status can hook into any moment that a relic can, and into these. */
export const STATUS_MOMENTS = [
  ...COMBAT_MOMENTS,
  /** An attack is about to hit the bearer. Preventing this cancels all its hits. */
  "targeted",
  /** The bearer, a hero, has had its energy refilled; is about to be dealt a hand; or plays a card. */
  "refill",
  "deal",
  "play",
  /** The bearer's whole side has acted. */
  "turnEnd",
  /** At "enemyTurnStart", `other` is the hero whose turn it is. */
  "enemyTurnStart",
  "enemyTurnEnd",
] as const;
export type StatusMoment = TraitTrigger | (typeof STATUS_MOMENTS)[number];

export const QUANTITIES = [
  ...COMBAT_QUANTITIES,
  /** The printed damage of an attack on the bearer, before the attacker's might and statuses. */
  "printedDamageTaken",
  /** The Block that does not expire as the bearer's turn starts. */
  "keptBlock",
  /** A hero's energy and cards for a turn. Energy below zero costs HP. */
  "energy",
  "handSize",
  /** How many times a card's effects happen. */
  "plays",
  /** Estimates for the score: the bearer's next attack, the attacks it will avoid, and the damage it will return. */
  "expectedDamage",
  "expectedDodges",
  "expectedRetaliation",
] as const;
export type Quantity = (typeof QUANTITIES)[number];

/** effects/triggers.ts passes its own functions in, since importing them would make a cycle. */
export interface HookContext {
  draft: Draft;
  events: FightEvent[];
  fire(draft: Draft, owner: DraftUnit | undefined, moment: TraitTrigger, other?: DraftUnit): void;
  /** Carries out effects as a triggered ability would. `target` is whom "target" means in them. */
  perform(draft: Draft, actor: DraftUnit, target: DraftUnit | undefined, effects: readonly Effect[]): void;
}

interface RiftsStatusTypes {
  id: RiftsStatus;
  fighter: DraftUnit;
  context: HookContext;
  moment: StatusMoment;
  quantity: Quantity;
}

/**
 * Where a status enters the score. "hp" is counted in the bearer's HP, and the rest in points. "defence" and "resources"
 * count only for heroes.
 */
type WorthTerm = "hp" | "immediate" | "lasting" | "defence" | "resources";

export interface RiftsStatusRule extends StatusRule<RiftsStatusTypes> {
  /** The total after an effect applies `amount` to a unit that has `held`. By default they add up. */
  stack?(held: number, amount: number): number;
  /** No effect can apply it to a unit that has this other status. */
  resistedBy?: RiftsStatus;
  /** With this perk, its bearer keeps it when it is released. */
  keptOnRelease?: keyof Perks;
  /** The moment that fires for a unit that applies it to itself, applies it to a foe, or releases it. */
  fires?: { onSelf?: TraitTrigger; onFoe?: TraitTrigger; onRelease?: TraitTrigger };
  /** Picks a new target for the bearer's attack on a single target. */
  retarget?(draft: Draft, bearer: DraftUnit, aimed: DraftUnit): DraftUnit | undefined;
  /** Whether the bearer takes a single-target attack that is aimed at its side. Asked only if nothing retargets it. */
  takesAttack?(draft: Draft, bearer: DraftUnit, aimed: DraftUnit): boolean;
  /** What bots and rivals think it is worth to its bearer. `turns` estimates how long the fight will last, and `perks` are the player's. */
  worth?: { [Term in WorthTerm]?: (stacks: number, bearer: DraftUnit, turns: number, perks: PerkTotals) => number };
}
