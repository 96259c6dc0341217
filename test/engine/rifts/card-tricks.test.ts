// X costs, repeats, doubling, and the effects that reach into the piles.
import { expect, test } from "vitest";
import * as v from "../../../src/content/rifts/effect-builders.ts";
import { RIFTS } from "../../../src/content/rifts/library.ts";
import { STACK_LIMIT } from "../../../src/engine/combat/fighter.ts";
import { play } from "../../../src/engine/core/game.ts";
import { fightGame } from "../../../src/engine/rifts/fight/game.ts";
import { PLAY_LIMIT, REPEAT_LIMIT } from "../../../src/engine/rifts/rules.ts";
import { withPiles } from "./piles.ts";
import { after, cast, eventsOf, given, pickCard } from "./table.ts";

test.each([
  [0, 0],
  [4, 4],
  [STACK_LIMIT, REPEAT_LIMIT],
])("an X card takes all of %i energy, and repeats %i times", (energy, hits) => {
  const table = after(given({ energy, hand: [{ cost: "X", does: [v.forEach("paid", v.damage(1))] }] }), 0);
  expect([table.energy, eventsOf(table, "attack").length]).toEqual([0, hits]);
});

test("a repeat is counted once, however its effects change the count", () => {
  expect(cast([v.forEach("evade", v.gain("evade"))], { hero: { evade: 2 } }).hero.evade).toBe(4);
});

test("doubling is each unit's own, and stops at the limit", () => {
  const table = cast([v.double("block"), v.double("fury", "allies")], {
    hero: { block: 60 },
    allies: [{ fury: 3 }, "post"],
  });
  expect(table).toMatchObject({ hero: { block: STACK_LIMIT }, allies: [{ fury: 6 }, { fury: 0 }] });
});

test("a Window that is opened outright sets off what any other does", () => {
  const table = cast([v.openWindow(), v.damage(10)], { traits: [v.on("window", v.block(1))] });
  expect(table).toMatchObject({ hero: { block: 1 }, foe: { hp: 85 } });
});

test("a card is taken from the deck or from the Spent ones, by choice or by its kind", () => {
  expect(after(cast([v.choose("fetch")], { draw: ["guard", "strike"] }), pickCard(1))).toMatchObject({
    hand: ["strike"],
    draw: ["guard"],
  });
  expect(cast([v.atRandom("fetch", 3, "attack")], { draw: ["guard", "strike"] }).hand).toEqual(["strike"]);
  const spent = [[v.atRandom("reclaim")], "guard"];
  expect(cast([v.atRandom("reclaim", 2)], { spent }).hand).toEqual(["guard"]);
});

test("a card acts when it is Spent, and not when it is played or discarded", () => {
  const hand = [{ whenSpent: [v.block(5)] }];
  const tables = [
    cast([v.wholeHand("spend")], { hand }),
    cast([v.wholeHand("discard")], { hand }),
    after(given({ hand }), 0),
  ];
  expect(tables.map(({ hero }) => hero.block)).toEqual([5, 0, 0]);
});

test("a real deck that pays for itself stops at the turn's limit, with every number within its own", () => {
  const setup = {
    realm: "caldera",
    heroClass: "anchor",
    hp: 70,
    maxHp: 70,
    deck: [],
    boons: [],
    foeHp: 9999,
    foeMight: 100,
  };
  const game = fightGame(RIFTS);
  const opened = game.start({ ...setup, foes: ["sporecap"] }, "elm");
  const piles = {
    hand: ["pressure+"],
    draw: ["pressure+"],
    powers: ["volcano", "aftershock+", "bricklayer+", "caltrops+"],
  };
  let ended = withPiles(opened, piles);
  for (let played = 0; played < PLAY_LIMIT; played++) ended = play(game, ended, game.actions(ended)[0]).state;
  expect([ended.turn, ended.piles.energy, ended.units[0].block]).toEqual([1, STACK_LIMIT, STACK_LIMIT]);
  expect(game.actions(ended)).toEqual([{ kind: "end" }]);
});
