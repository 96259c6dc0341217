import type { Game, Refusal, Shape } from "./game.ts";

export const REPLAY_ACTION_LIMIT = 20_000;

/** One fight, whole. */
export interface Replay<G extends Shape> {
  setup: G["setup"];
  seed: string;
  actions: readonly G["action"][];
}

export function runReplay<G extends Shape>(game: Game<G>, replay: Replay<G>): { state: G["state"] } | Refusal {
  if (replay.actions.length > REPLAY_ACTION_LIMIT) {
    return { refused: `A replay may hold at most ${REPLAY_ACTION_LIMIT} actions.` };
  }
  let state = game.start(replay.setup, replay.seed);
  for (const action of replay.actions) {
    const result = game.apply(state, action);
    if ("refused" in result) return result;
    state = result.state;
  }
  return { state };
}
