// Measures how fast a mode's engine is.
import { pick, stream } from "../engine/core/dice.ts";
import { type Game, type GameTypes, play } from "../engine/core/game.ts";
import { inTurn } from "./balance/job-lists.ts";
import { LAB_MODES } from "./modes/all-modes.ts";

/** The same as the peer gets. */
const WARM_UP_SECONDS = 6;
const SAMPLE_SECONDS = 1.5;
const SAMPLES = 5;
const GAMES_BETWEEN_CLOCK_READS = 200;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The median rate of random legal actions through the contract, with their events, over whole games of each setup in turn. */
function actionsPerCpuSecond<G extends GameTypes>(game: Game<G>, ...setups: G["setup"][]): number {
  const dice = stream("bench", "whim");
  let games = 0;

  function playOne(): number {
    let state = game.start(inTurn(setups, games), String(games++));
    let taken = 0;
    for (let actions = game.actions(state); actions.length > 0; actions = game.actions(state)) {
      state = play(game, state, pick(dice, actions)).state;
      taken++;
    }
    return taken;
  }

  function rateOver(seconds: number): number {
    const start = cpuSeconds();
    let actions = 0;
    while (cpuSeconds() - start < seconds) {
      for (let played = 0; played < GAMES_BETWEEN_CLOCK_READS; played++) actions += playOne();
    }
    return Math.round(actions / (cpuSeconds() - start));
  }

  rateOver(WARM_UP_SECONDS);
  const rates = Array.from({ length: SAMPLES }, () => rateOver(SAMPLE_SECONDS)).sort((a, b) => a - b);
  return rates[SAMPLES >> 1] ?? 0;
}

export function engineRate(mode: string): number {
  const benchmark = LAB_MODES.find(({ id }) => id === mode)?.benchmark;
  if (!benchmark) throw new Error(`There is no mode "${mode}".`);
  return actionsPerCpuSecond(benchmark.game, ...benchmark.setups);
}
