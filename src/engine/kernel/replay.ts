import { checkOf } from "./code.ts";
import { type Game, play, type Shape } from "./game.ts";

export const REPLAY_ACTION_LIMIT = 20_000;

/** One fight, whole. */
export interface Replay<G extends Shape> {
  setup: G["setup"];
  seed: string;
  actions: readonly G["action"][];
}

/** JSON with its keys in order, so that two equal values always read the same. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** Every position of a game, with what led from each to the next. */
export interface Recording<G extends Shape> extends Replay<G> {
  /** One more than there are actions. */
  states: G["state"][];
  events: G["event"][][];
  /** A character for each action: its place among those that were legal, counted from "0". */
  line: string;
}

const FIRST_PLACE = "0".charCodeAt(0);

function playThrough<G extends Shape>(
  game: Game<G>,
  { setup, seed }: Pick<Replay<G>, "setup" | "seed">,
  moves: string | Replay<G>["actions"],
): Recording<G> | undefined {
  const actions: G["action"][] = [];
  const recording: Recording<G> = { setup, seed, actions, states: [game.start(setup, seed)], events: [], line: "" };
  for (const move of moves) {
    const before = recording.states[actions.length];
    const legal = game.actions(before);
    const place =
      typeof move === "string" ? move.charCodeAt(0) - FIRST_PLACE : legal.map(canonical).indexOf(canonical(move));
    const action = legal[place];
    if (!action) return undefined;
    const { state, events } = play(game, before, action);
    actions.push(action);
    recording.states.push(state);
    recording.events.push(events);
    recording.line += String.fromCharCode(FIRST_PLACE + place);
  }
  return recording;
}

/**
 * Plays a list of actions, or a line, to the end of a fight. Gives nothing unless these rules can: what is handed in
 * may have been played under others, or made up.
 */
export function record<G extends Shape>(
  game: Game<G>,
  start: Pick<Replay<G>, "setup" | "seed">,
  moves: string | Replay<G>["actions"],
): Recording<G> | undefined {
  try {
    const recording = playThrough(game, start, moves);
    return recording?.line && game.fight(recording.states.at(-1)).outcome !== "playing" ? recording : undefined;
  } catch {
    // A setup can be well formed and still be one that the rules will not start, such as an illegal deck.
    return undefined;
  }
}

/** Of all that happened, so that rules which have changed in any way that matters are found out. */
export const fingerprintOf = ({ actions, events }: Recording<Shape>): string =>
  checkOf("events", canonical([actions, events]));
