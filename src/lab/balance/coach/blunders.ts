// Plants one blunder in a fight that is otherwise played well, and then asks the coach about that fight.
import { waysOn } from "../../../engine/kernel/bots.ts";
import { type Dice, pick, sample, stream } from "../../../engine/kernel/dice.ts";
import { play, type Shape } from "../../../engine/kernel/game.ts";
import { best } from "../../../engine/kernel/numbers.ts";
import { type Recording, record } from "../../../engine/kernel/replay.ts";
import { coach } from "../../../review/coach.ts";
import { GROUNDS, type Ground, type Mode, type Opening } from "./grounds.ts";
import { chanceAfter, gainOf } from "./measure.ts";

export const LEAST_COST = 0.3;
/** A fight is worth playing if the stand-in neither always nor hardly ever wins it. */
const OPEN = { worlds: 12, least: 0.2 };
/** Moves that are looked at in one fight, other actions for each, and the worlds of a first and a second look. */
const LOOK = { moves: 5, others: 4, first: 8, second: 32 };
const MOST_TRIES = 2000;

type Action = Shape["action"];

interface Blunder {
  fight: Recording<Shape>;
  at: number;
  cost: number;
}

export interface BlunderOrder {
  mode: Mode;
  seed: string;
}

export interface BlunderRecord {
  mode: Mode;
  cost: number;
  /** The coach's turning points in its order, each with what its better move was measured to gain. */
  named: { planted: boolean; gain: number }[];
}

/** Plays the given actions, and leaves the rest of the fight to the good player. */
function fightOut(ground: Ground, opening: Opening, first: readonly Action[], whim: Dice): Recording<Shape> {
  const { game } = ground.subject;
  const choose = ground.player();
  const actions: Action[] = [];
  for (let state = game.start(opening.setup, opening.seed); game.fight(state).outcome === "playing"; ) {
    const action = first[actions.length] ?? choose(state, whim);
    actions.push(action);
    state = play(game, state, action).state;
  }
  const fight = record(game, opening, actions);
  if (!fight) throw new Error(`The fight with the seed "${opening.seed}" did not replay.`);
  return fight;
}

/** Any one of the actions that look costly enough, and not the worst of them, with the best that was seen. */
function slipAt(
  { subject }: Ground,
  { states, actions, seed }: Recording<Shape>,
  at: number,
  dice: Dice,
): { slip: Action; better: Action } | undefined {
  const chance = (action: Action, count: number): number =>
    chanceAfter(subject, states[at], [action], { name: `${seed} look ${count}`, count });
  const chosen = actions[at] as Action;
  const looks = [chosen, ...sample(dice, waysOn(subject.game, states[at]), LOOK.others)].map((action) => ({
    action,
    chance: chance(action, LOOK.first),
  }));
  const soundest = best(looks, (look) => look.chance);
  const slips = looks.slice(1).filter((look) => soundest.chance - look.chance >= LEAST_COST);
  if (slips.length === 0) return undefined;
  const slip = pick(dice, slips).action;
  const costly = chance(soundest.action, LOOK.second) - chance(slip, LOOK.second) >= LEAST_COST;
  return costly ? { slip, better: soundest.action } : undefined;
}

function blunderIn(ground: Ground, opening: Opening, seed: string): Blunder | undefined {
  const { subject } = ground;
  const start = subject.game.start(opening.setup, opening.seed);
  const chance = chanceAfter(subject, start, [], { name: `${seed} open`, count: OPEN.worlds });
  if (chance < OPEN.least || chance === 1) return undefined;

  const dice = stream(seed, "planting");
  const sound = fightOut(ground, opening, [], dice);
  for (const at of sample(dice, [...sound.actions.keys()], LOOK.moves)) {
    const found = slipAt(ground, sound, at, dice);
    if (!found) continue;
    const fight = fightOut(ground, opening, [...sound.actions.slice(0, at), found.slip], dice);
    const cost = gainOf(subject, fight, { at, better: found.better }, `${seed} cost`);
    if (cost >= LEAST_COST) return { fight, at, cost };
  }
  return undefined;
}

/** The coach has no say in which fight this is. */
export function plantBlunder({ mode, seed }: BlunderOrder): Blunder {
  for (let attempt = 0; attempt < MOST_TRIES; attempt++) {
    for (const opening of GROUNDS[mode].openings(`${seed}/${attempt}`)) {
      const blunder = blunderIn(GROUNDS[mode], opening, `${seed}/${attempt}`);
      if (blunder) return blunder;
    }
  }
  throw new Error(`In ${MOST_TRIES} games of ${mode}, no move cost enough to plant.`);
}

export function playBlunder(order: BlunderOrder): BlunderRecord {
  const { subject } = GROUNDS[order.mode];
  const { fight, at, cost } = plantBlunder(order);
  const named = ([...coach(subject, fight)].at(-1)?.turningPoints ?? []).map((point) => ({
    planted: point.at === at,
    gain: gainOf(subject, fight, point, `${order.seed} audit`),
  }));
  return { mode: order.mode, cost, named };
}
