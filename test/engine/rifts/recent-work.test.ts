// The engine reuses work between one action and the next. A copy of a state shares nothing with that work.
import { expect, test } from "vitest";
import { RIFTS } from "../../../src/content/rifts/library.ts";
import { pick, roll, sample, stream } from "../../../src/engine/core/dice.ts";
import { play } from "../../../src/engine/core/game.ts";
import { compiledContentOf } from "../../../src/engine/rifts/fight/compile-content.ts";
import { draftUnitOf, plainUnitOf } from "../../../src/engine/rifts/fight/draft-unit.ts";
import { fightGame } from "../../../src/engine/rifts/fight/game.ts";
import { intentsOf } from "../../../src/engine/rifts/fight/intents.ts";
import { newUnit } from "../../../src/engine/rifts/fight/state.ts";
import { upTo } from "./table.ts";

const game = fightGame(RIFTS);
const RELICS = [...RIFTS.boons.values()].filter(({ family }) => family).map(({ id }) => id);
const FOES = [...RIFTS.kinds.values()].filter(({ role }) => role === "foe").map(({ id }) => id);

const someSetup = (dice, seed) => ({
  ...{ realm: "caldera", heroClass: "anchor", hp: 300, maxHp: 300, foeHp: 200, foeMight: 100 },
  deck: sample(dice, [...RIFTS.cards.keys()], 15),
  boons: sample(dice, RELICS, 6),
  flasks: sample(dice, [...RIFTS.flasks.keys()], 2),
  foes: seed % 5 === 0 ? [pick(dice, [...RIFTS.rivals.keys()])] : sample(dice, FOES, 2),
});

/** Mostly goes on from the last state, but also undoes, goes back to earlier states, and looks at the intents. */
function someSteps(seed) {
  const dice = stream(`${seed}`, "steps");
  const states = [game.start(someSetup(dice, seed), `${seed}`)];
  return upTo(60).map(() => {
    const playing = states.filter(({ outcome }) => outcome === "playing");
    const from = roll(dice, 1, 6) === 1 ? pick(dice, playing.slice(-5)) : playing.at(-1);
    if (roll(dice, 1, 10) === 1) intentsOf(RIFTS, from);
    const before = JSON.stringify(from);
    const action = pick(dice, game.actions(from));
    const step = play(game, from, action);
    states.push(step.state);
    return { from, before, action, step };
  });
}

test("a step is the same from a state as from its copy, and no later step changes it", () => {
  const steps = upTo(40).flatMap(someSteps);
  for (const { from, before, action, step } of steps) {
    expect(JSON.stringify(from)).toBe(before);
    expect(play(game, JSON.parse(before), action)).toEqual(step);
  }
  const deepUndos = steps.filter(({ from, action }) => action.kind === "undo" && from.undo.since.length > 1);
  expect(deepUndos.length).toBeGreaterThan(20);
});

test("a unit is shared with the last state only if none of its fields has changed", () => {
  const unit = newUnit(1, { kind: FOES[0], role: "foe", team: 1 }, 10);
  const draftUnit = () => draftUnitOf(compiledContentOf(RIFTS), unit);
  expect(plainUnitOf(draftUnit())).toBe(unit);
  const fixed = ["side", "kind", "role", "team", "statuses"];
  for (const field of Object.keys(unit).filter((name) => !fixed.includes(name)))
    expect(plainUnitOf({ ...draftUnit(), [field]: 7 })).toEqual({ ...unit, [field]: 7 });
});
