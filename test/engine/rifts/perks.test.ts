// The rules that powers and relics rewrite. Each is held as a relic, and again as a power that has just been played.
import { describe, expect, test } from "vitest";
import * as v from "../../../src/content/rifts/effect-builders.ts";
import { powersInPlay } from "../../../src/engine/rifts/fight/boon-counters.ts";
import { after, END, eventsOf, given, hpOf, times } from "./table.ts";

const BITES = { does: [v.damage(8)] };
const costing = (cost, ...does) => ({ cost, does });

// biome-ignore format: the perks, the table, the actions, and the result
const CASES = [
  [{ keepsDensity: 1 }, { hero: { density: 4 }, hand: [[v.vent(), v.damage(v.per("released", 3))]] }, [0], { hero: { density: 4 }, foe: { hp: 88 } }],
  [{ keepsThorns: 1 }, { hero: { thorns: 3 }, foes: [{ ...BITES, thorns: 2 }] }, [END, END], { hero: { thorns: 3 }, foe: { hp: 94, thorns: 0 } }],
  [{ keepsEvade: 1 }, { hero: { evade: 3 }, foes: [BITES] }, [END, END], { hero: { evade: 1, hp: 50 } }],
  [{ keepsOverload: 1 }, { hero: { overload: 5 } }, [END], { hero: { overload: 5, hp: 50 }, energy: 3 }],
  [{ keptBlock: 10 }, { hero: { block: 30, density: 1 }, allies: [{ block: 4 }] }, [END], { hero: { block: 12 }, allies: [{ block: 0 }] }],
  [{ alliesKeepBlock: 1 }, { hero: { block: 5 }, allies: [{ block: 4 }] }, [END], { hero: { block: 0 }, allies: [{ block: 4 }] }],
  [{ keepsAttacks: 1, draw: -5 }, { hand: ["strike", "guard"] }, [END], { hand: ["strike"], discard: ["guard"] }],
  [{ foesKeepBurn: 1 }, { hero: { burn: 3 }, foes: [{ burn: 3 }] }, [END, END], { hero: { burn: 1 }, foe: { burn: 3, hp: 94 } }],
  [{ foesKeepWindows: 1 }, { foes: [{ window: 1 }] }, [END, END], { foe: { window: 1 } }],
  [{ foesNeverWary: 1 }, { foes: [{ ...BITES, stun: 1 }], hand: [[v.inflict("stun")]] }, [END, 0, END], { hero: { hp: 50 } }],
  [{ infighting: 200 }, { foes: [{ ...BITES, redirected: 1 }, {}] }, [END], { foes: [{ hp: 100 }, { hp: 76 }] }],
  [{ infighting: 200 }, { foes: [{ ...BITES, redirected: 1 }] }, [END], { foe: { hp: 88 } }],
  [{ hitsAll: 1 }, { foes: [{}, {}], hand: ["strike"] }, [0], { foes: [{ hp: 94 }, { hp: 94 }] }],
  [{ pierces: 1 }, { foes: [{ block: 9 }], hand: ["strike"] }, [0], { foe: { hp: 94, block: 9 } }],
  [{ leastHit: 5 }, { hero: { fury: 1 }, hand: [[v.flurry(2, 3)], "strike"] }, [0, 0], { foe: { hp: 75 } }],
  [{ hitBurn: 1 }, { foes: [{}, { evade: 1 }], hand: [[v.flurry(2, 3, "foes")]] }, [0], { foes: [{ burn: 3 }, { burn: 0 }] }],
  [{ allyHp: 100 }, { hand: [[v.deploy("gun")]] }, [0], { allies: [{ hp: 20 }] }],
  [{ allyFury: 1 }, { allies: ["gun", "post"] }, [END, END], { foe: { hp: 93 }, allies: [{ fury: 2 }, { fury: 0 }] }],
  [{ xBonus: 2 }, { hand: [costing("X", v.block(v.per("paid", 1)))] }, [0], { hero: { block: 5 }, energy: 0 }],
  [{ cheapHeavy: 1 }, { hand: [costing(2), "strike"] }, [0, 0], { energy: 1 }],
  [{ freeFirst: 1 }, { hand: [costing(3), "strike"] }, [0, 0], { energy: 2 }],
  [{ freeAnomalies: 1 }, { hand: ["fang", "strike"] }, [0, 0], { energy: 2 }],
  [{ burnsAttacks: 1 }, { hand: ["strike", "guard"] }, [0, 0], { energy: 2, spent: ["strike"], discard: ["guard"] }],
  [{ twinSouls: 1 }, { hand: ["wraith", "strike"] }, [0, 0], { foe: { hp: 92 } }],
  [{ twinPowers: 1 }, { hand: [{ traits: [v.on("end", v.harm(1, "foes"))] }] }, [0, END], { foe: { hp: 98 } }],
  [{ twinFreeAttacks: 1 }, { hand: [[v.damage(1)], "strike", [v.block(1)]] }, [0, 0, 0], { foe: { hp: 92 }, hero: { block: 1 } }],
];

describe.each(CASES)("with %j", (perks, table, actions, result) => {
  test("from a relic", () => {
    expect(after(given({ ...table, perks }), ...actions)).toMatchObject(result);
  });

  test("from a power", () => {
    expect(after(given({ ...table, powers: [{ perks }] }), ...actions)).toMatchObject(result);
  });
});

test("a power's rule begins when it is played, and Undo ends it", () => {
  const table = given({ hand: [{ perks: { hitsAll: 1 } }, "strike"], foes: [{}, {}] });
  expect(hpOf(after(table, 0, 0).foes)).toEqual([94, 94]);
  expect(hpOf(after(table, 0, { kind: "undo" }, 1).foes)).toEqual([94, 100]);
});

test("nothing changes a cost of X", () => {
  const perks = { freeFirst: 1, flatCost: 1, burnsAttacks: 1 };
  const table = after(given({ perks, hand: [costing("X", v.forEach("paid", v.damage(1)))] }), 0);
  expect([table.energy, eventsOf(table, "attack").length]).toEqual([0, 3]);
});

test("each power in play shows its own count", () => {
  const counting = (nth) => ({ traits: [v.every(nth, "attack", v.block(1))] });
  const powers = [counting(3), { perks: { pierces: 1 } }, counting(2)];
  const table = given({ traits: [v.every(5, "card", v.block(1))], powers, hand: times(2, "strike") });
  const { library, fight } = after(table, 0, 0);
  expect(powersInPlay(library, fight).map(({ counter }) => counter)).toEqual([
    { count: 2, of: 3 },
    undefined,
    { count: 0, of: 2 },
  ]);
});
