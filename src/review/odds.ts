// The chance of winning from a position, found by playing it out in imagined worlds.
import { stream } from "../engine/kernel/dice.ts";
import { play, type Shape } from "../engine/kernel/game.ts";
import { canonical } from "../engine/kernel/replay.ts";
import type { Subject } from "./subjects.ts";

/** A fight that the stand-in has not finished by now counts as drawn. */
const LONGEST_FIGHT = 400;
const POINTS = { won: 1, drawn: 0.5, playing: 0.5, lost: 0 };
/** Among wins, and among losses, the better score is preferred by a hair. */
const TIE_BREAK = 1e-7;
/** Worlds for each contender in the first heat. Each later heat has half as many contenders, and twice the worlds. */
const FIRST_HEAT = 6;

export type Player<G extends Shape> = Pick<Subject<G>, "game" | "standIn">;

/**
 * The result in each of `count` worlds, after `action` if one is given. The position is seen only through `redeal`.
 * A world depends on `name` and its number alone, so two actions can be compared in the same ones.
 */
export function playOut<G extends Shape>(
  { game, standIn }: Player<G>,
  from: G["state"],
  action: G["action"] | undefined,
  name: string,
  count: number,
): number[] {
  return Array.from({ length: count }, (_, world) => {
    const seed = `${name} ${world}`;
    const whim = stream(seed, "stand-in");
    let state = game.redeal(from, 0, seed);
    if (action) state = play(game, state, action).state;
    for (let steps = 0; steps < LONGEST_FIGHT && game.fight(state).outcome === "playing"; steps++)
      state = play(game, state, standIn(state, whim)).state;
    return POINTS[game.fight(state).outcome] + game.score(state, 0) * TIE_BREAK;
  });
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Of the mean. */
export function standardError(values: readonly number[]): number {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
}

export const pointsFor = (outcome: keyof typeof POINTS): number => POINTS[outcome];

/** The most promising action but for `except`, by heats that each drop the worse half. */
export function bestAction<G extends Shape>(
  player: Player<G>,
  state: G["state"],
  name: string,
  except?: G["action"],
): G["action"] | undefined {
  const { game } = player;
  let field = game
    .actions(state)
    .filter((action) => !game.takesBack?.(action) && canonical(action) !== canonical(except))
    .map((action) => ({ action, total: 0 }));
  for (let worlds = FIRST_HEAT; field.length > 1; worlds *= 2) {
    for (const entry of field)
      entry.total += mean(playOut(player, state, entry.action, `${name} heat ${worlds}`, worlds)) * worlds;
    field = field.sort((a, b) => b.total - a.total).slice(0, Math.floor(field.length / 2));
  }
  return field[0]?.action;
}
