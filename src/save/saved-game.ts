// A mode's saved game, and the transaction that stores each of its steps.
import * as v from "valibot";
import type { Narrator } from "../content/narrator-types.ts";
import type { Game, GameTypes, Step } from "../engine/core/game.ts";
import { type ActionLog, ActionLogSchema, logged, replayCodeOf, replayTo } from "./action-log.ts";
import { FIGHT_RESTARTED } from "./content-migration.ts";
import { addToHistory, countFight, type PastFight } from "./history.ts";
import type { Edit } from "./profile.ts";
import type { Slot } from "./record-schema.ts";

export const LOG_LENGTH = 200;

export interface SavedGame<State> {
  state: State;
  /** Whether anything has been played, and the game is not yet over. */
  underWay: boolean;
  /** The actions of the fight under way. Null once there are too many to replay. */
  actionLog: ActionLog | null;
  /** Set if this fight began under other rules, so that its actions would not replay as they were played. */
  rulesChanged?: true;
  /** The code of the link to a fight that has ended, for as long as that fight is on show. */
  replayCode?: string;
  log: string[];
  /** Whether the coach has given a hint in this game. */
  assisted?: boolean;
}

export function savedGameSlot<State>(
  mode: string,
  label: string,
  { schema: state, fit: fitState }: Pick<Slot<State>, "schema" | "fit">,
): Slot<SavedGame<State>> {
  const schema = v.object({
    state,
    underWay: v.boolean(),
    actionLog: v.nullable(ActionLogSchema),
    rulesChanged: v.optional(v.literal(true)),
    replayCode: v.optional(v.string()),
    log: v.pipe(
      v.array(v.string()),
      v.transform((lines) => lines.slice(-LOG_LENGTH)),
    ),
    assisted: v.optional(v.boolean()),
  });
  return {
    key: `game:${mode}`,
    label,
    schema: schema as v.GenericSchema<unknown, SavedGame<State>>,
    fit(saved, fitter) {
      const fitted = { ...saved, state: fitState ? fitState(saved.state, fitter) : saved.state };
      return fitter.notes.has(FIGHT_RESTARTED)
        ? {
            ...fitted,
            actionLog: [],
            rulesChanged: undefined,
            log: [...saved.log, "The fight starts again."].slice(-LOG_LENGTH),
          }
        : fitted;
    },
  };
}

/** What the save needs to know of a mode. */
export interface SavedMode<G extends GameTypes> {
  id: string;
  game: Game<G>;
  slot: Slot<SavedGame<G["state"]>>;
  /** Whether replacing this state would lose progress, even though it has just begun or has ended. */
  carriesProgress?(state: G["state"]): boolean;
  /** How a finished fight is listed in history. */
  listing(state: G["state"]): Pick<PastFight, "opponent" | "emblem" | "caption" | "escape">;
  /** Stores whatever lasting reward a step has earned. `actions` are those of its fight so far. */
  pay(edit: Edit, step: Step<G>, occasion: { at: number; actions: ActionLog; assisted: boolean }): void;
}

/** Stores a new game in place of any that the mode had. */
export function beginSavedGame<G extends GameTypes>(
  edit: Edit,
  mode: SavedMode<G> & Narrator<G>,
  setup: G["setup"],
  seed: string,
): SavedGame<G["state"]> {
  const state = mode.game.start(setup, seed);
  const saved = {
    state,
    underWay: mode.carriesProgress?.(state) ?? false,
    actionLog: [],
    log: mode.openingLines(state),
  };
  edit.set(mode.slot, saved);
  return saved;
}

/** Prepares a stored game for play. Sets `rulesChanged` if its fight no longer replays under today's rules. */
export function resumed<G extends GameTypes>(
  mode: SavedMode<G> & Narrator<G>,
  saved: SavedGame<G["state"]>,
): SavedGame<G["state"]> {
  const { state, actionLog } = saved;
  const isUnderWay = actionLog?.length && mode.game.fight(state).outcome === "playing";
  return isUnderWay && !replayTo(mode, state, actionLog) ? { ...saved, rulesChanged: true } : saved;
}

export interface Move<G extends GameTypes> {
  action: G["action"];
  step: Step<G>;
  lines: readonly string[];
  at: number;
}

/** Stores a step with all that follows from it: the log, the history and any reward. */
export function storeMove<G extends GameTypes>(
  edit: Edit,
  mode: SavedMode<G> & Narrator<G>,
  before: SavedGame<G["state"]>,
  { action, step, lines, at }: Move<G>,
): SavedGame<G["state"]> {
  const { game } = mode;
  const { seed, outcome } = game.fight(step.state);
  const last = game.fight(before.state);
  const { assisted = false } = before;
  const mark = assisted && { assisted };
  const actions = last.outcome === "playing" ? logged(before.actionLog, action) : [];
  let replayCode = outcome === last.outcome && seed === last.seed ? before.replayCode : undefined;

  if (last.outcome === "playing" && outcome !== "playing" && outcome !== "none") {
    replayCode = actions && !before.rulesChanged ? replayCodeOf(mode, step.state, actions, assisted) : undefined;
    const entry = { ...mode.listing(step.state), mode: mode.id, seed, outcome, endedAt: at, pinned: false, ...mark };
    if (!entry.escape) countFight(edit, mode.id, outcome);
    if (replayCode) addToHistory(edit, { ...entry, code: replayCode });
  }

  const saved = {
    state: step.state,
    underWay: game.outcome(step.state) === "playing" || (mode.carriesProgress?.(step.state) ?? false),
    actionLog: outcome === "playing" ? actions : [],
    ...(outcome === "playing" && before.rulesChanged && { rulesChanged: before.rulesChanged }),
    ...(replayCode && { replayCode }),
    log: [...before.log, ...lines].slice(-LOG_LENGTH),
    ...mark,
  };
  edit.set(mode.slot, saved);
  mode.pay(edit, step, { at, actions: actions ?? [], assisted });
  return saved;
}
