// Goes over a finished fight: how the odds ran, which choices cost most, and where the dice were to blame.
import type { Shape } from "../engine/kernel/game.ts";
import type { Recording } from "../engine/kernel/replay.ts";
import { bestAction, mean, type Player, playOut, pointsFor, standardError } from "./odds.ts";

export const WORLDS = { glance: 4, chart: 48, suspicion: 32, verdict: 160 };
/** Of a very long fight, only the last choices are gone over. */
const MOST_CHOICES = 80;
const SUSPECTS = 6;
const MOST_POINTS = 3;
/** A difference is told only if it is this large, and this many standard errors from nothing. */
export const NOISE = { least: 0.08, errors: 3 };
const LEAST_MISFORTUNE = 0.2;

export interface TurningPoint<G extends Shape> {
  /** The number of actions before it. */
  at: number;
  turn: number;
  better: G["action"];
  /** The chance of winning after the move that was made, and after the better one. */
  made: number;
  missed: number;
}

/** The chance that a move had, and the chance that was left once its dice had fallen. */
export interface Misfortune {
  at: number;
  turn: number;
  expected: number;
  dealt: number;
}

export interface Report<G extends Shape> {
  /** From 0 to 1. The findings are empty until it is 1. */
  progress: number;
  /** As each turn opened, and at the end. */
  chances: { at: number; turn: number; chance: number }[];
  /** The costliest first. */
  turningPoints: TurningPoint<G>[];
  misfortune?: Misfortune;
}

const toChance = (results: readonly number[]): number => Math.round(mean(results) * 1000) / 1000;

/** Yields a fuller report after each piece of work. The same fight always gets the same reports. */
export function* coach<G extends Shape>(
  player: Player<G>,
  { states, actions }: Pick<Recording<G>, "states" | "actions">,
): Generator<Report<G>> {
  const { game } = player;
  const turnAt = (at: number): number => game.turns(states[at]) - game.turns(states[0]) + 1;
  const playing = (at: number): boolean => game.fight(states[at]).outcome === "playing";
  const ours = [...actions.keys()].filter((at) => playing(at) && game.toMove(states[at]) === 0).slice(-MOST_CHOICES);
  const openings = ours.filter((at, place) => place === 0 || turnAt(at) !== turnAt(ours[place - 1] ?? 0));
  // What was taken back was no choice, and there is no telling which moves before that in its turn still stand.
  const undone = (at: number): boolean =>
    ours.some(
      (later) => later >= at && turnAt(later) === turnAt(at) && game.takesBack?.(actions[later] as G["action"]),
    );
  const choices = ours.filter((at) => !undone(at));

  const last = {
    at: actions.length,
    turn: turnAt(openings.at(-1) ?? 0) + 1,
    chance: pointsFor(game.fight(states.at(-1)).outcome),
  };
  const reading = (at: number, worlds: number): Report<G>["chances"][number] => ({
    at,
    turn: turnAt(at),
    chance: toChance(playOut(player, states[at], undefined, "chart", worlds)),
  });
  const chances = [...openings.map((at) => reading(at, WORLDS.glance)), last];
  const work = openings.length + choices.length + SUSPECTS + 2;
  let done = 0;
  const soFar = (): Report<G> => ({ progress: ++done / work, chances: [...chances], turningPoints: [] });
  yield soFar();
  for (const [place, at] of openings.entries()) {
    chances[place] = reading(at, WORLDS.chart);
    yield soFar();
  }

  const suspects: { at: number; better: G["action"]; gap: number }[] = [];
  for (const at of choices) {
    const made = mean(playOut(player, states[at], actions[at], "suspicion", WORLDS.suspicion));
    const better = made < 1 - NOISE.least / 2 && bestAction(player, states[at], "search", actions[at]);
    if (better)
      suspects.push({
        at,
        better,
        gap: mean(playOut(player, states[at], better, "suspicion", WORLDS.suspicion)) - made,
      });
    yield soFar();
  }

  // The best of many guesses flatters itself, so each suspect is tried again in worlds that had no part in choosing it.
  const found: TurningPoint<G>[] = [];
  for (const { at, better } of suspects.sort((a, b) => b.gap - a.gap).slice(0, SUSPECTS)) {
    const [made = [], missed = []] = [actions[at], better].map((action) =>
      playOut(player, states[at], action, "verdict", WORLDS.verdict),
    );
    const gaps = missed.map((result, world) => result - (made[world] ?? 0));
    if (mean(gaps) >= Math.max(NOISE.least, NOISE.errors * standardError(gaps)))
      found.push({ at, turn: turnAt(at), better, made: toChance(made), missed: toChance(missed) });
    yield soFar();
  }
  found.sort((a, b) => b.missed - b.made - (a.missed - a.made));
  const turningPoints = found
    .filter((point) => found.find(({ turn }) => turn === point.turn) === point)
    .slice(0, MOST_POINTS);

  const misfortune = chances
    .flatMap(({ at, chance }, place) => {
      const fell = (chances[place - 1]?.chance ?? 0) - chance;
      const move = ours.findLast((own) => own < at);
      return move !== undefined && fell >= LEAST_MISFORTUNE / 2 ? { move, next: at, fell } : [];
    })
    .sort((a, b) => b.fell - a.fell)
    .slice(0, MOST_POINTS)
    .flatMap(({ move, next }): Misfortune | [] => {
      const expected = playOut(player, states[move], actions[move], "luck", WORLDS.verdict);
      const dealt = playOut(player, states[next], undefined, "dealt", WORLDS.verdict);
      const noise = NOISE.errors * Math.hypot(standardError(expected), standardError(dealt));
      const real = mean(expected) - mean(dealt) >= Math.max(LEAST_MISFORTUNE, noise);
      return real ? { at: move, turn: turnAt(move), expected: toChance(expected), dealt: toChance(dealt) } : [];
    })
    .at(0);
  yield { progress: 1, chances, turningPoints, ...(misfortune && { misfortune }) };
}
