import type { Side, Status } from "./fighter.ts";

export type WoundCause = "attack" | "harm" | "burn" | "thorns";

/** Each event carries the value that it left behind, so that a view can follow a turn without knowing a rule. */
export type CombatEvent<Who = Side> =
  /** `amount` is what got past block, even where the target had less HP than that to lose. */
  | { kind: "wound"; target: Who; cause: WoundCause; amount: number; blocked: number; hp: number; block: number }
  | { kind: "warded"; target: Who }
  | { kind: "heal"; target: Who; amount: number; hp: number }
  | { kind: "block"; target: Who; change: number; block: number }
  | { kind: "status"; target: Who; status: Status; change: number; total: number }
  | { kind: "broken"; target: Who };

export interface Chronicle<Who> {
  push(event: CombatEvent<Who>): void;
}
