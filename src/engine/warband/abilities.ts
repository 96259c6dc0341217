// What a Warband ability is made of. Tools can read all of it without running a battle.

import type { Table } from "../kernel/table.ts";
import type { Gift, Species } from "../souls/growth.ts";

export type Trigger = "deploy" | "strike" | "struck" | "kill" | "death" | "roundEnd" | "aura";

export type Aim =
  | "self"
  | "neighbours"
  /** The enemy in its own lane. */
  | "opposite"
  /** The enemies in the lanes on either side. */
  | "flanks"
  /** The enemy with the least health; the leftmost of equals. */
  | "weakest"
  | "enemies";

export type Edge = "attack" | "guard" | "speed";

/** Creatures differ twentyfold in size, so most amounts are a percentage, rounded up, of the bearer's own figures. */
export type Power =
  /** Of its attack, past any Guard. */
  | { kind: "damage"; aim: Aim; percent: number }
  /** Of its attack, lost at the end of every round. It does not stack: the stronger dose holds. */
  | { kind: "poison"; aim: Aim; percent: number }
  /** Of its full health. */
  | { kind: "heal"; aim: Aim; percent: number }
  /** Of its attack, as health for itself. */
  | { kind: "drain"; percent: number }
  /** Of its attack, for as long as the target stands; on an aura, for as long as the bearer does. Negative weakens. */
  | { kind: "boost"; aim: Aim; edge: Edge; percent: number }
  /** Cancels the next strike on the target. */
  | { kind: "ward"; aim: Aim }
  /** Whole points: positive mends its own nexus, negative harms the enemy's. */
  | { kind: "nexus"; amount: number }
  | { kind: "draw" }
  /** From a contested lane to the nearest that is empty on both sides. */
  | { kind: "leap" }
  /** Stands again with this much of its health, once each time that it is deployed. */
  | { kind: "return"; percent: number };

export interface Ability extends Gift {
  name: string;
  on: Trigger;
  does: Power;
}

export interface Library {
  species: Table<Species<Ability>>;
  abilities: Table<Ability>;
}
