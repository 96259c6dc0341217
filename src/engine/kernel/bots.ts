import { type Dice, fraction, pick } from "./dice.ts";
import { type Game, play, type Seat, type Shape, type Step } from "./game.ts";
import { best } from "./numbers.ts";

/** Chooses a legal action. `whim` is the bot's own dice: it sees the game's only through `redeal`. */
export type Bot<G extends Shape> = (state: G["state"], whim: Dice) => G["action"];

/** How good a step looks at once, to the seat that took it. */
export type Appetite<G extends Shape> = (before: G["state"], step: Step<G>, seat: Seat) => number;

export interface SearchBudget {
  /** Actions that may be tried for one choice. */
  steps: number;
  /** Turns that each imagined future lasts. */
  horizon: number;
}

/** One of the worlds that the seat to move might be in. */
export function imagine<G extends Shape>(game: Game<G>, state: G["state"], whim: Dice): G["state"] {
  return game.redeal(state, game.toMove(state), String(fraction(whim)));
}

/** Every legal action that does more than take another back. */
export function waysOn<G extends Shape>(game: Game<G>, state: G["state"]): G["action"][] {
  return game.actions(state).filter((action) => !game.takesBack?.(action));
}

/** An action that costs nothing and gains nothing, such as a free redraw. Taking those on score would never end. */
function stalls<G extends Shape>(game: Game<G>, before: G["state"], after: G["state"]): boolean {
  const seat = game.toMove(before);
  const samePlace = game.turns(after) === game.turns(before) && game.toMove(after) === seat;
  return samePlace && game.score(after, seat) === game.score(before, seat);
}

export function randomBot<G extends Shape>(game: Game<G>): Bot<G> {
  return (state, whim) => pick(whim, game.actions(state));
}

export function greedyBot<G extends Shape>(
  game: Game<G>,
  appetite: Appetite<G> = (_before, step, seat) => game.score(step.state, seat),
): Bot<G> {
  return (state, whim) => {
    const world = imagine(game, state, whim);
    return best(waysOn(game, state), (action) => {
      const step = play(game, world, action);
      return stalls(game, world, step.state) ? -Infinity : appetite(world, step, game.toMove(state));
    });
  };
}

/**
 * Tries every action in the same imagined worlds, plays each on by score for a few turns, and takes the best total.
 * Sharing the worlds cancels most of the luck between actions, so a small budget is enough.
 */
export function searchBot<G extends Shape>(game: Game<G>, budget: SearchBudget): Bot<G> {
  return (state, whim) => {
    const seat = game.toMove(state);
    const lastTurn = game.turns(state) + budget.horizon;
    const tallies = waysOn(game, state).map((action) => ({ action, total: 0 }));
    let steps = 0;

    function advance(from: G["state"], action: G["action"]): G["state"] {
      steps++;
      return play(game, from, action).state;
    }

    function playOn(from: G["state"]): G["state"] {
      if (game.turns(from) >= lastTurn) return from;
      const futures = waysOn(game, from).map((action) => advance(from, action));
      if (futures.length === 0) return from;
      return playOn(
        best(futures, (future) => (stalls(game, from, future) ? -Infinity : game.score(future, game.toMove(from)))),
      );
    }

    while (tallies.length > 1 && steps < budget.steps) {
      const world = imagine(game, state, whim);
      for (const tally of tallies) tally.total += game.score(playOn(advance(world, tally.action)), seat);
    }
    return best(tallies, (tally) => tally.total).action;
  };
}
