import type { Side, Status } from "./fighter.ts";

export type WoundCause = "attack" | "harm" | "burn" | "thorns";

/** Each event carries the value that it left behind, so that a view can follow a turn without knowing a rule. */
export type CombatEvent =
  /** `amount` is what got past block, even where the target had less HP than that to lose. */
  | { kind: "wound"; target: Side; cause: WoundCause; amount: number; blocked: number; hp: number; block: number }
  | { kind: "warded"; target: Side }
  | { kind: "heal"; target: Side; amount: number; hp: number }
  | { kind: "block"; target: Side; change: number; block: number }
  | { kind: "status"; target: Side; status: Status; change: number; total: number }
  | { kind: "broken"; target: Side };

export interface Chronicle {
  push(event: CombatEvent): void;
}
