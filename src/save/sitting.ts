// A mode's game under way, and the one transaction that stores each of its steps.
import * as v from "valibot";
import type { Telling } from "../content/telling.ts";
import type { Game, Shape, Step } from "../engine/kernel/game.ts";
import { fingerprintOf, REPLAY_ACTION_LIMIT, record } from "../engine/kernel/replay.ts";
import { ActionsSchema, countFight, keepFight, type PastFight } from "./history.ts";
import type { Edit } from "./profile.ts";
import { type Slot, whole } from "./slot.ts";

export const LOG_LENGTH = 200;

export interface Sitting<State> {
  state: State;
  /** Whether anything has been played, and the game is not yet over. */
  underWay: boolean;
  /** The current fight's actions, and the rules that it began under. Null once they would not make a true replay. */
  trail: { rulesVersion: number; actions: PastFight["actions"] } | null;
  log: string[];
  /** Whether the coach has given a hint in this game. */
  assisted?: boolean;
}

export function sittingSlot<State>(
  mode: string,
  label: string,
  state: v.GenericSchema<unknown, State>,
): Slot<Sitting<State>> {
  const schema = v.object({
    state,
    underWay: v.boolean(),
    trail: v.nullable(v.object({ rulesVersion: whole(), actions: ActionsSchema })),
    log: v.pipe(v.array(v.string()), v.maxLength(LOG_LENGTH)),
    assisted: v.optional(v.boolean()),
  });
  return { key: `game:${mode}`, label, schema: schema as v.GenericSchema<unknown, Sitting<State>> };
}

/** What the save needs to know of a mode. */
export interface SavedMode<G extends Shape> {
  id: string;
  rulesVersion: number;
  game: Game<G>;
  slot: Slot<Sitting<G["state"]>>;
  /** Whether a state that is just begun, or just over, still holds something to lose. */
  carriesProgress?(state: G["state"]): boolean;
  /** How a finished fight is listed in history. */
  listing(state: G["state"]): Pick<PastFight, "opponent" | "emblem" | "caption">;
  /** Stores whatever lasting reward a step has earned. `actions` are those of its fight so far. */
  pay(edit: Edit, step: Step<G>, occasion: { at: number; actions: PastFight["actions"]; assisted: boolean }): void;
}

/** Stores a new game in place of any that the mode had. */
export function beginSitting<G extends Shape>(
  edit: Edit,
  mode: SavedMode<G> & Telling<G>,
  setup: G["setup"],
  seed: string,
): Sitting<G["state"]> {
  const state = mode.game.start(setup, seed);
  const sitting = {
    state,
    underWay: mode.carriesProgress?.(state) ?? false,
    trail: { rulesVersion: mode.rulesVersion, actions: [] },
    log: mode.openingLines(state),
  };
  edit.set(mode.slot, sitting);
  return sitting;
}

export interface Move<G extends Shape> {
  action: G["action"];
  step: Step<G>;
  lines: readonly string[];
  at: number;
}

/** Stores a step with all that follows from it: the log, the history and any reward. */
export function storeMove<G extends Shape>(
  edit: Edit,
  mode: SavedMode<G>,
  before: Sitting<G["state"]>,
  { action, step, lines, at }: Move<G>,
): Sitting<G["state"]> {
  const { game, rulesVersion } = mode;
  const { setup, seed, outcome } = game.fight(step.state);
  const { assisted = false } = before;
  const mark = assisted && { assisted };
  let { trail } = before;

  const last = game.fight(before.state);
  if (last.outcome !== "playing") {
    // A finished fight keeps its trail for as long as it is on show.
    if (outcome !== last.outcome || seed !== last.seed) trail = { rulesVersion, actions: [] };
  } else {
    const replayable = trail?.rulesVersion === rulesVersion && trail.actions.length < REPLAY_ACTION_LIMIT;
    trail = trail && replayable ? { rulesVersion, actions: [...trail.actions, action] } : null;
    if (outcome !== "playing") {
      countFight(edit, mode.id, outcome);
      const entry = { ...mode.listing(step.state), mode: mode.id, seed, outcome, endedAt: at, pinned: false };
      const recording = trail && record(game, { setup, seed }, trail.actions);
      if (trail)
        keepFight(edit, {
          ...entry,
          ...trail,
          setup,
          ...mark,
          ...(recording && { fingerprint: fingerprintOf(recording) }),
        });
    }
  }

  const log = [...before.log, ...lines].slice(-LOG_LENGTH);
  const underWay = game.outcome(step.state) === "playing" || (mode.carriesProgress?.(step.state) ?? false);
  const sitting = { state: step.state, underWay, trail, log, ...mark };
  edit.set(mode.slot, sitting);
  mode.pay(edit, step, { at, actions: trail?.actions ?? [], assisted });
  return sitting;
}
