import * as v from "valibot";
import type { Edit } from "./profile.ts";
import { updateProgress } from "./progress.ts";
import { type Slot, timestamp } from "./record-schema.ts";

export const HISTORY_LENGTH = 200;
export const FIGHT_PREFIX = "fight:";

const FightSchema = v.object({
  mode: v.string(),
  seed: v.string(),
  /** The code of its link, which holds the whole fight and opens in every later release. */
  code: v.string(),
  outcome: v.picklist(["won", "lost", "drawn"]),
  /** Why a drawn fight was not fought out: the player fled, or the creature bolted. The totals leave it out. */
  escape: v.optional(v.picklist(["fled", "bolted"])),
  /** The opponent's name, the id of its portrait, and a short caption. */
  opponent: v.string(),
  emblem: v.string(),
  caption: v.string(),
  endedAt: timestamp,
  pinned: v.boolean(),
  assisted: v.optional(v.boolean()),
});
export type PastFight = v.InferOutput<typeof FightSchema>;

export const fightSlot = (key: string): Slot<PastFight> => ({ key, label: "past fight", schema: FightSchema });

const numberOf = (key: string): number => Number(key.slice(FIGHT_PREFIX.length)) || 0;

/** Newest first. */
export const fightKeys = (edit: Edit): string[] => edit.keys(FIGHT_PREFIX).sort((a, b) => numberOf(b) - numberOf(a));

export function countFight(edit: Edit, mode: string, outcome: PastFight["outcome"]): void {
  updateProgress(edit, ({ totals }) => {
    const tally = totals[mode] ?? { won: 0, lost: 0, drawn: 0 };
    return { totals: { ...totals, [mode]: { ...tally, [outcome]: tally[outcome] + 1 } } };
  });
}

/** Adds a fight, and deletes the unpinned ones that are no longer among the latest 200. */
export function addToHistory(edit: Edit, fight: PastFight): void {
  const keys = fightKeys(edit);
  edit.set(fightSlot(`${FIGHT_PREFIX}${numberOf(keys[0] ?? "") + 1}`), fight);
  for (const key of keys.slice(HISTORY_LENGTH - 1)) {
    if (!edit.get(fightSlot(key))?.pinned) edit.remove(key);
  }
}
