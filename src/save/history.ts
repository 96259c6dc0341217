import * as v from "valibot";
import { REPLAY_ACTION_LIMIT } from "../engine/kernel/replay.ts";
import type { Edit } from "./profile.ts";
import { advance } from "./progress.ts";
import { moment, type Slot, whole } from "./slot.ts";

export const HISTORY_LENGTH = 200;
export const FIGHT_PREFIX = "fight:";

/** A fight may come from other rules than today's, so only the outline of its replay is checked. */
export const ActionsSchema = v.pipe(
  v.array(v.looseObject({ kind: v.string() })),
  v.check(
    (actions) => actions.length <= REPLAY_ACTION_LIMIT,
    `a replay is over the limit of ${REPLAY_ACTION_LIMIT} actions`,
  ),
);

const FightSchema = v.object({
  mode: v.string(),
  rulesVersion: whole(),
  setup: v.looseObject({}) as v.GenericSchema<object>,
  seed: v.string(),
  actions: ActionsSchema,
  outcome: v.picklist(["won", "lost", "drawn"]),
  /** Who was fought, a creature whose portrait stands for them, and a few words on where and how. */
  opponent: v.string(),
  emblem: v.string(),
  caption: v.string(),
  endedAt: moment,
  pinned: v.boolean(),
  assisted: v.optional(v.boolean()),
  /** Of the fight as it was played, so that later rules cannot pass off another as it. */
  fingerprint: v.optional(v.string()),
});
export type PastFight = v.InferOutput<typeof FightSchema>;

export const fightSlot = (key: string): Slot<PastFight> => ({ key, label: "past fight", schema: FightSchema });

const numberOf = (key: string): number => Number(key.slice(FIGHT_PREFIX.length)) || 0;

/** Newest first. */
export const fightKeys = (edit: Edit): string[] => edit.keys(FIGHT_PREFIX).sort((a, b) => numberOf(b) - numberOf(a));

export function countFight(edit: Edit, mode: string, outcome: PastFight["outcome"]): void {
  advance(edit, ({ totals }) => {
    const tally = totals[mode] ?? { won: 0, lost: 0, drawn: 0 };
    return { totals: { ...totals, [mode]: { ...tally, [outcome]: tally[outcome] + 1 } } };
  });
}

/** Adds a fight, and lets go of the unpinned ones that it pushes out of the latest 200. */
export function keepFight(edit: Edit, fight: PastFight): void {
  const keys = fightKeys(edit);
  edit.set(fightSlot(`${FIGHT_PREFIX}${numberOf(keys[0] ?? "") + 1}`), fight);
  for (const key of keys.slice(HISTORY_LENGTH - 1)) {
    if (!edit.get(fightSlot(key))?.pinned) edit.remove(key);
  }
}
