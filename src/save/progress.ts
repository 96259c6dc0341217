// What lasts beyond one game.
import * as v from "valibot";
import { including } from "../engine/kernel/table.ts";
import type { Edit } from "./profile.ts";
import { type Slot, whole } from "./slot.ts";

const ProgressSchema = v.object({
  /** Kinds of creature, in the order first captured. */
  captured: v.array(v.string()),
  /** Those of them whose copy has joined the collection. */
  welcomed: v.array(v.string()),
  /** Kinds of creature that have been fought to the end of a fight. */
  met: v.array(v.string()),
  /** The highest rung of the Warband ladder that has been won. */
  rungWon: whole(),
  /** The highest Arena rank that has been won. */
  rankWon: whole(),
  /** Lessons that have been shown or skipped. */
  taught: v.array(v.string()),
  /** Every finished fight, by mode, including those that history has let go. */
  totals: v.record(v.string(), v.object({ won: whole(), lost: whole(), drawn: whole() })),
});
export type Progress = v.InferOutput<typeof ProgressSchema>;

const NO_PROGRESS: Progress = { captured: [], welcomed: [], met: [], rungWon: 0, rankWon: 0, taught: [], totals: {} };

export const PROGRESS: Slot<Progress> = { key: "progress", label: "progress", schema: ProgressSchema };

export function advance(edit: Edit, change: (progress: Progress) => Partial<Progress>): void {
  const progress = edit.get(PROGRESS) ?? NO_PROGRESS;
  edit.set(PROGRESS, { ...progress, ...change(progress) });
}

export function noteMet(edit: Edit, species: readonly string[]): void {
  advance(edit, ({ met }) => ({ met: including(met, ...species) }));
}

export function noteCaptured(edit: Edit, species: string): void {
  advance(edit, ({ captured }) => ({ captured: including(captured, species) }));
}
