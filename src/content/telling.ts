import type { Shape, Step } from "../engine/kernel/game.ts";

/** How a mode puts a game into words, for its log and for a printed replay. */
export interface Telling<G extends Shape> {
  openingLines(state: G["state"]): string[];
  /** The lines for each of a step's events. */
  narrate(before: G["state"], step: Step<G>): string[][];
}
