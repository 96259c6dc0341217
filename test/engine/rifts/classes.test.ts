// The mechanic of each class, and its way to protect.
import { describe, expect, test } from "vitest";
import * as v from "../../../src/content/rifts/effect-builders.ts";
import { BACKLASH, BLOCK_PER_DENSITY, STUN_ENERGY, WINDOW_PERCENT } from "../../../src/engine/rifts/rules.ts";
import { after, at, cast, END, ended, eventsOf, given, hpOf, times } from "./table.ts";

const BITES = { does: [v.damage(4)] };
const RAIDS = { ...BITES, aim: 1 };
const SWEEPS = { does: [v.damage(4, "foes")] };
const struck = (table) => eventsOf(table, "attack").map(({ target }) => target);

describe("the Anchor", () => {
  test("Density keeps Block from fading, and never adds any", () => {
    const kept = (block) => ended({ hero: { density: 3, block } }).hero;
    expect([kept(40), kept(1)]).toMatchObject([{ block: 3 * BLOCK_PER_DENSITY, density: 3 }, { block: 1 }]);
  });

  test("Vent spends all of it", () => {
    const table = cast([v.vent(), v.damage(v.per("released", 3, 5))], { hero: { density: 4, block: 7 } });
    expect(table).toMatchObject({ hero: { density: 0, block: 7 }, foe: { hp: 83 } });
  });

  test("Taunt turns one attack on the hero, even from a Lure", () => {
    const table = ended({ charge: { lure: 1 }, foes: [{ ...RAIDS, taunted: 1 }] }, 2);
    expect(struck(table)).toEqual([0, 1]);
  });

  test("Taunt waits out a sweep", () => {
    const table = ended({ charge: {}, foes: [{ ...SWEEPS, taunted: 1 }] });
    expect([struck(table), table.foe.taunted]).toEqual([[0, 1], 1]);
  });

  test("each Intercept takes one attack that was meant for an ally", () => {
    expect(struck(ended({ hero: { intercept: 2 }, charge: {}, foes: [BITES, RAIDS, RAIDS, RAIDS] }))).toEqual([
      0, 0, 0, 1,
    ]);
  });

  test("lent Block lasts through the foes' turn", () => {
    expect(after(cast([v.block(3, "allies")], { charge: {}, foes: [RAIDS] }), END).charge.hp).toBe(29);
  });
});

describe("the Drifter", () => {
  test("a Window opens on exactly the turn that its Echo-Lock names, for that turn only", () => {
    const locked = cast([v.lock(2)]);
    expect([0, 1, 2, 3].map((turns) => after(locked, ...times(turns, END)).foe.window)).toEqual([0, 0, 1, 0]);
  });

  test("every lock that is due opens, even if the first Window fells the bearer of the second", () => {
    const foes = [{ lock: 1 }, { lock: 1, hp: 1 }];
    const table = ended({ foes, traits: [v.on("window", v.harm(1, "foes"))] });
    expect(
      eventsOf(table, "status")
        .filter(({ status }) => status === "window")
        .map(({ target }) => target),
    ).toEqual([1, 2]);
  });

  test("of two locks, the sooner holds", () => {
    expect([cast([v.lock(3), v.lock(2)]).foe.lock, cast([v.lock(2), v.lock(3)]).foe.lock]).toEqual([2, 2]);
  });

  test("a Window strengthens every attack of the turn, a Construct's too, but not Harm", () => {
    const table = after(cast([v.damage(10), v.damage(10), v.harm(1)], { foes: [{ window: 1 }], allies: ["gun"] }), END);
    expect(100 - table.foe.hp).toBe(WINDOW_PERCENT / 5 + 1 + Math.floor((3 * WINDOW_PERCENT) / 100));
  });

  test("Hasten brings a lock nearer, opens one of 1, and does nothing without", () => {
    const { foes } = cast([v.hasten("foes")], { foes: [{ lock: 2 }, { lock: 1 }, {}] });
    expect(foes.map(({ lock, window }) => [lock, window])).toEqual([
      [1, 0],
      [0, 1],
      [0, 0],
    ]);
  });

  test("each Evade dodges one attack", () => {
    expect(ended({ hero: { evade: 1 }, foes: [{ does: [v.flurry(9, 3)] }, BITES] }).hero.hp).toBe(46);
  });

  test("a decoy draws attacks until it falls, but not a sweep", () => {
    expect(struck(after(cast([v.deploy("decoy")], { foes: [BITES, BITES] }), END))).toEqual([3, 0]);
    expect(struck(after(cast([v.deploy("decoy")], { foes: [SWEEPS] }), END))).toEqual([0, 2]);
  });

  test("a foe's Lure draws the hero's attack, but no skill, sweep, or blow at another Lure", () => {
    const table = (does) => given({ hand: [does], foes: [{ lure: 1 }, {}, { lure: 1 }] });
    expect(struck(after(table([v.damage(5)]), at(2)))).toEqual([1]);
    expect(struck(after(table([v.damage(5)]), at(3)))).toEqual([3]);
    expect(hpOf(after(table([v.harm(5), v.damage(1, "foes")]), at(2)).foes)).toEqual([99, 94, 99]);
  });

  test("a foe whose target has fallen turns on the hero", () => {
    expect(struck(ended({ charge: { hp: 1 }, foes: [RAIDS, RAIDS] }))).toEqual([1, 0]);
  });
});

describe("the Conduit", () => {
  test.each([
    [{ overload: 2 }, 1, 0],
    [{ overload: 3 }, 0, 0],
    [{ overload: 5, block: 20 }, 0, 2],
    [{ overload: 5, surge: 3 }, 1, 0],
  ])("%j leaves %i energy, and %i unpaid", (hero, energy, unpaid) => {
    expect(ended({ hero })).toMatchObject({ energy, hero: { hp: 50 - unpaid * BACKLASH, overload: 0 } });
  });

  test("backlash can kill", () => {
    expect(ended({ hero: { hp: 1, overload: 4 } }).outcome).toBe("lost");
  });

  test("Ground cancels the debt", () => {
    const table = cast([v.ground(), v.block(v.per("released", 2))], { hero: { overload: 4 } });
    expect([table.hero.block, after(table, END).energy]).toEqual([8, 3]);
  });

  test("a Stun costs a foe one move, however often it is given", () => {
    const foes = [{ moves: [[v.damage(1)], [v.damage(10)]] }];
    expect(after(cast([v.inflict("stun", 3), v.inflict("stun")], { foes }), END, END).hero.hp).toBe(40);
  });

  test("a foe that is stunned every turn still acts every other one", () => {
    const table = ended({ traits: [v.on("turn", v.inflict("stun", 1, "foes"))], foes: [BITES] }, 4);
    expect([eventsOf(table, "stunned").length, eventsOf(table, "resisted").length, table.hero.hp]).toEqual([2, 2, 42]);
  });

  test("a stunned hero loses energy, and not two turns running", () => {
    const energies = [1, 2, 3].map((turns) => ended({ foes: [{ does: [v.inflict("stun")] }] }, turns).energy);
    expect(energies).toEqual([3 - STUN_ENERGY, 3, 3 - STUN_ENERGY]);
  });

  test("breaking a wind-up stuns, unless the foe is Wary", () => {
    const { foes } = cast([v.breakWindUp("foes")], { foes: [{ windup: 1 }, {}, { windup: 1, wary: 1 }] });
    expect(foes.map(({ windup, stun }) => [windup, stun])).toEqual([
      [0, 1],
      [0, 0],
      [1, 0],
    ]);
  });
});

describe("the Machinist", () => {
  test("a Construct acts as the turn ends, at the weakest foe", () => {
    expect(hpOf(after(cast([v.deploy("gun")], { foes: [{}, { hp: 20 }] }), END).foes)).toEqual([100, 17]);
  });

  test("a fourth ally replaces the oldest, and never the charge", () => {
    const kinds = (table) =>
      cast([v.deploy("decoy")], table)
        .fight.units.map(({ kind }) => kind)
        .slice(1);
    expect(kinds({ allies: ["gun", "post", "post"] })).toEqual(["foe-0", "post", "post", "decoy"]);
    expect(kinds({ charge: {}, allies: ["gun", "post"] })).toEqual(["cart", "foe-0", "post", "decoy"]);
  });

  test("foes call in vain for a fifth, and one just called waits a turn", () => {
    const table = ended({ foes: times(3, { does: [v.deploy("imp")] }) });
    expect([table.foes.length, table.hero.hp]).toEqual([4, 50]);
  });

  test("an ally made to act now acts again as the turn ends", () => {
    expect(after(cast([v.gain("fury", 2, "ally"), v.activate("ally")], { allies: ["gun"] }), END).foe.hp).toBe(90);
  });

  test("a Construct with no foe left holds its fire", () => {
    const table = cast([v.activate("allies")], { allies: ["gun", "gun"], foes: [{ hp: 3 }] });
    expect([table.outcome, table.hero.hp]).toEqual(["won", 50]);
  });

  test("Scrap counts what it destroys, and spares the charge", () => {
    const table = cast([v.scrap("allies"), v.damage(v.per("released", 10))], { charge: {}, allies: ["gun", "post"] });
    expect(table).toMatchObject({ foe: { hp: 80 }, allies: [], charge: { hp: 30 } });
  });
});

describe("the Catalyst", () => {
  test("Scramble trades a move for another, never for one that needs a wind-up", () => {
    const moves = [[v.damage(1)], [v.gain("windup")], [v.damage(40)]];
    const table = cast(times(20, v.scramble()).concat(v.scramble()), { foes: [{ moves, windup: 1 }] });
    expect(table.foe).toMatchObject({ move: 1, windup: 0, stun: 0 });
  });

  test("a foe with one move keeps it", () => {
    expect(after(cast([v.scramble()], { foes: [BITES] }), END).hero.hp).toBe(46);
  });

  test("Redirect turns an attack, and what comes with it, on the foe's weakest ally", () => {
    const foes = [{ does: [v.damage(8), v.inflict("weak")], taunted: 1 }, {}, { hp: 50 }];
    const table = after(cast([v.redirect()], { foes }), END);
    expect(table).toMatchObject({
      hero: { hp: 50 },
      foes: [{ redirected: 0, wary: 1 }, { hp: 100 }, { hp: 42, weak: 1 }],
    });
  });

  test("a foe alone strikes itself at half force, and then cannot be Redirected for a turn", () => {
    const table = after(cast([v.redirect()], { foes: [{ does: [v.damage(9)] }] }), END, 0, END);
    expect([table.foe.hp, table.hero.hp, eventsOf(table, "resisted").length]).toEqual([95, 41, 1]);
  });

  test("Redirect waits out a sweep", () => {
    expect(ended({ foes: [{ ...SWEEPS, redirected: 1 }] })).toMatchObject({ hero: { hp: 46 }, foe: { redirected: 1 } });
  });
});

test("a foe that is Stunned out of its wind-up makes it again before the blow", () => {
  const { hero, foe } = ended({ foes: [{ stun: 1, moves: [[v.gain("windup")], [v.damage(30)]] }] }, 2);
  expect([hero.hp, foe.windup]).toEqual([50, 1]);
});
