import { expect, test } from "vitest";
import { CLASSIC } from "../../src/content/duel/classic.ts";
import { duelGame } from "../../src/engine/duel/game.ts";
import { firstSetup, soulsCaptured } from "../../src/engine/duel/hunt.ts";
import { preview } from "../../src/engine/duel/preview.ts";
import { after, refusalOf } from "../table.ts";

const game = duelGame(CLASSIC);

function classic({ seed = "ash", heroHp = 100, foeHp = 100, hand } = {}) {
  const duel = game.start(firstSetup(CLASSIC), seed);
  const hero = { ...duel.hero, hp: heroHp };
  return { game, duel: { ...duel, hero, foe: { ...duel.foe, hp: foeHp }, hand: hand ?? duel.hand } };
}

const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);

test("both start on 100 HP, with three skulls, no souls and round 1", () => {
  const duel = game.start(firstSetup(CLASSIC), "ash");
  expect(duel).toMatchObject({ hero: { hp: 100 }, foe: { hp: 100 }, skulls: 3, setup: { rift: 1 } });
  expect(soulsCaptured(duel)).toBe(0);
  expect(game.actions(duel).map(({ kind }) => kind)).toEqual(["cast", "cast", "cast", "strike", "draw"]);
});

test("a hand is three different abilities, in any of the 24 orders", () => {
  const hands = seeds(600).map((seed) => classic({ seed }).duel.hand);
  for (const hand of hands) expect(new Set(hand).size).toBe(3);
  expect(new Set(hands.map(String)).size).toBe(24);
});

test.each([
  ["bladestorm", 18],
  ["tearing-claws", 22],
  ["fire-uppercut", 28],
  ["fiery-rain", 15],
  ["strike", 12],
])("%s deals %i", (name, damage) => {
  expect(after(classic({ hand: [name] }), name).duel.foe.hp).toBe(100 - damage);
});

test("the foe answers with each number from 8 to 16 equally often", () => {
  const counts = new Map();
  for (const seed of seeds(9000)) {
    const blow = 100 - after(classic({ seed }), "strike").duel.hero.hp;
    counts.set(blow, (counts.get(blow) ?? 0) + 1);
  }
  expect([...counts.keys()].sort((a, b) => a - b)).toEqual([8, 9, 10, 11, 12, 13, 14, 15, 16]);
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(chiSquared).toBeLessThan(26.1); // The 99.9th percentile, with 8 degrees of freedom.
});

test("a draw is free, deals a new three, and never changes what the foe rolls", () => {
  const table = classic();
  const drawn = after(table, "draw");
  expect(drawn.duel).toMatchObject({ hero: { hp: 100 }, foe: { hp: 100 }, turn: 0 });
  expect(new Set([...table.duel.hand, ...drawn.duel.hand]).size).toBe(4);
  expect(after(table, "draw", "strike", "draw", "draw", "strike").duel.hero).toEqual(
    after(table, "strike", "strike").duel.hero,
  );
});

test("a foe left on 1 HP answers, and one at 0 does not", () => {
  expect(after(classic({ foeHp: 13 }), "strike").duel.hero.hp).toBeLessThan(100);
  expect(after(classic({ foeHp: 12 }), "strike").duel.hero.hp).toBe(100);
});

test("victory stops at 0 HP, dims one skull and brings one soul", () => {
  const { duel } = after(classic({ foeHp: 5 }), "strike");
  expect(duel).toMatchObject({ foe: { hp: 0 }, skulls: 2 });
  expect([soulsCaptured(duel), game.fight(duel).outcome, game.actions(duel)]).toEqual([
    1,
    "won",
    [{ kind: "capture" }],
  ]);
});

test.each([
  [50, 68],
  [82, 100],
  [95, 100],
])("the next rift heals %i HP to %i, and restores the foe", (heroHp, healed) => {
  const { duel } = after(classic({ heroHp, foeHp: 1 }), "strike", "capture", "next");
  expect(duel).toMatchObject({ hero: { hp: healed }, foe: { hp: 100 }, skulls: 3, setup: { rift: 2 } });
  expect(soulsCaptured(duel)).toBe(1);
});

test("defeat stops at 0 HP, and ends the game", () => {
  const { duel } = after(classic({ heroHp: 3 }), "strike");
  expect([duel.hero.hp, game.outcome(duel), game.actions(duel)]).toEqual([0, "lost", []]);
});

test("what cannot be done is refused, with its reason", () => {
  const fighting = classic({ hand: ["bladestorm"] });
  const won = after(classic({ foeHp: 1 }), "strike");
  expect(refusalOf(fighting, "fiery-rain")).toBe("That card is not in your hand.");
  expect(refusalOf(fighting, "guard")).toBe("These rules have no Guard.");
  expect(refusalOf(fighting, "capture")).toBe("There is no fallen soul to capture.");
  expect(refusalOf(fighting, "dance")).toBe("There is no such action.");
  expect(refusalOf(won, "strike")).toBe("This fight is over.");
  expect(refusalOf(won, "draw")).toBe("This fight is over.");
  expect(refusalOf(won, "next")).toBe("The next rift opens only after a capture.");
  expect(refusalOf(after(won, "capture"), "capture")).toBe("There is no fallen soul to capture.");
});

test("a preview is exact for the blow, and a range for the answer", () => {
  expect(preview(game, classic().duel, { kind: "strike" })).toMatchObject({
    damage: { low: 12, high: 12 },
    hp: { foe: { low: 88, high: 88 }, hero: { low: 84, high: 92 } },
  });
});
