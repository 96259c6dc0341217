import fc from "fast-check";
import alea from "seedrandom/lib/alea.js";
import { expect, test } from "vitest";
import { firstRoll, fraction, pickWeighted, roll, sample, stream } from "../../src/engine/core/dice.ts";
import { lookUp, tableOf } from "../../src/engine/core/id-table.ts";
import { readSeed } from "../../src/engine/core/seed.ts";

test("dice that are saved and restored at every roll are still the library's Alea", () => {
  const reference = alea("ash/foe", { state: true });
  let dice = stream("ash", "foe");
  for (let rolls = 0; rolls < 5000; rolls++) {
    dice = JSON.parse(JSON.stringify(dice));
    expect(fraction(dice)).toBe(reference());
  }
});

test("`firstRoll` is the first roll of the same stream", () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), fc.nat(), (seed, name, max) => {
      expect(firstRoll(seed, name, 1, max + 1)).toBe(roll(stream(seed, name), 1, max + 1));
    }),
    { seed: 1 },
  );
});

test("any name seeds a stream as the library does", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 300 }), (name) => {
      expect(stream("ash", name)).toEqual(alea(`ash/${name}`, { state: true }).state());
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ["low", 8],
  ["high", 16],
])("dice loaded %s always roll %i of 8 to 16", (luck, face) => {
  const dice = stream("any", "foe", luck);
  expect(new Set(Array.from({ length: 1000 }, () => roll(dice, 8, 16)))).toEqual(new Set([face]));
});

test.each([
  ["  Ash Vale ", "ash vale"],
  ["STRASSE", "straße"],
  ["ΟΔΟΣ", "οδοσ"],
])("the seeds %j and %j are one", (first, second) => {
  expect(stream(first, "deal")).toEqual(stream(second, "deal"));
});

test("streams of one seed differ", () => {
  expect(stream("ash", "deal")).not.toEqual(stream("ash", "foe"));
});

test.each([
  ["", { refused: "A seed cannot be empty." }],
  [" \t\u00a0", { refused: "A seed cannot be empty." }],
  ["x".repeat(64), { seed: "x".repeat(64) }],
  ["🔥".repeat(64), { seed: "🔥".repeat(64) }],
  ["x".repeat(65), { refused: "That seed is too long: it has 65 characters, and the limit is 64." }],
  [" cafe\u0301\r\n", { seed: "café" }],
])("reading the seed %j", (text, result) => {
  expect(readSeed(text)).toEqual(result);
});

test("a sample has no repeats, and a short pool gives a short one", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer()), fc.nat(6), fc.string(), (pool, count, seed) => {
      const drawn = sample(stream(seed, "offer"), pool, count);
      expect(new Set(drawn).size).toBe(Math.min(count, pool.length));
      expect(pool).toEqual(expect.arrayContaining(drawn));
    }),
  );
});

test("a weighted pick follows its weights, and never takes a zero", () => {
  const dice = stream("weights", "foe");
  const picks = Array.from({ length: 8000 }, () => pickWeighted(dice, [0, 1, 3], (weight) => weight));
  expect(picks).not.toContain(0);
  expect(picks.filter((weight) => weight === 3).length / 8000).toBeCloseTo(0.75, 1);
});

test("a table refuses a duplicate id and an unknown one", () => {
  expect(() => tableOf([{ id: "a" }, { id: "a" }])).toThrow('share the id "a"');
  expect(() => lookUp(tableOf([]), "constructor")).toThrow('"constructor"');
});
