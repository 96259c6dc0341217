// Reactions, acts, phases, flasks and the rules that boss relics rewrite.
import { describe, expect, test } from "vitest";
import * as v from "../../../src/content/rifts/effect-builders.ts";
import { fromAct, move } from "../../../src/content/rifts/entry-builders.ts";
import { boonCounters } from "../../../src/engine/rifts/fight/boon-counters.ts";
import { after, at, cast, END, ended, eventsOf, given, intentsAt, refusalOf, times, UNDO } from "./table.ts";

test("a foe's reaction fires at the player's moment, aims at the player, and shows in its intent at once", () => {
  const foes = [{ does: [v.damage(4)], traits: [v.reaction(v.on("skill", v.gain("fury", 2), v.harm(1)))] }];
  const table = after(given({ foes, hand: ["strike", "guard"] }), 0, 0);
  expect([table.hero.hp, intentsAt(table).of.get(1).blows[0].damage]).toEqual([49, 6]);
});

test("a move of a later act is skipped until then", () => {
  const entry = { moves: [move("", v.damage(1)), fromAct(2, move("", v.damage(10)))] };
  expect([1, 2].map((act) => ended({ foes: [{ entry }], setup: { act } }, 2).hero.hp)).toEqual([48, 39]);
});

describe("a boss", () => {
  const boss = (second, laid) => ({
    does: [v.damage(1)],
    entry: {
      rank: "boss",
      second: { does: [v.block(7)], traits: [], moves: [move("", v.damage(9)), move("")], ...second },
    },
    ...laid,
  });

  test("changes once, at half its HP", () => {
    const [short, changed] = [49, 50].map((amount) => cast([v.damage(amount)], { foes: [boss()], hand: ["strike"] }));
    expect([short.foe.phase, changed.foe.phase, changed.foe.block]).toEqual([1, 2, 7]);
    const later = after(changed, 0, END);
    expect([eventsOf(later, "phase"), later.hero.hp]).toEqual([[], 41]);
  });

  test("that Burn will change shows the move that it will then make", () => {
    const table = given({ foes: [boss({}, { hp: 51, burn: 1 })] });
    expect(intentsAt(table).of.get(1)).toMatchObject({ move: { phase: 2, move: 0 }, blows: [{ damage: 9 }] });
  });

  test("that revives must be felled twice", () => {
    const risen = cast([v.damage(500)], { foes: [boss({ revives: 60 })], hand: [[v.damage(500)]] });
    expect([risen.outcome, risen.foe.hp, after(risen, 0).outcome]).toEqual(["playing", 60, "won"]);
  });

  test("takes what it summoned with it, and leaves its soul", () => {
    const table = after(
      given({ foes: [boss({}, { does: [v.deploy("imp")] })], hand: [{ does: [v.damage(500)], keep: true }] }),
      END,
      at(1),
    );
    expect([table.outcome, eventsOf(table, "fell").length, eventsOf(table, "captured").length]).toEqual(["won", 2, 1]);
  });
});

describe("a flask", () => {
  const table = given({ foes: [{}, {}], setup: { flasks: ["iron-tonic", "dragons-spit"] } });

  test("is used once, for no energy, and can be undone", () => {
    const used = after(table, { kind: "drink", flask: 1, at: 2 });
    expect([used.foes[1].hp, used.energy, used.fight.flasks]).toEqual([78, 3, ["iron-tonic"]]);
    expect(after(used, UNDO).fight).toEqual(table.fight);
  });

  test.each([{ flask: 2 }, { flask: 1 }, { flask: 1, at: 0 }, { flask: 0, at: 1 }])("is refused as %j", (use) => {
    expect(refusalOf(table, { kind: "drink", ...use })).toBe("That flask cannot be used there.");
  });
});

test.each([
  [
    "keepsHand",
    { hand: ["strike", "ash"], draw: times(5, "guard") },
    [END],
    { hand: ["strike", ...times(5, "guard")] },
  ],
  ["keepsBlock", { hero: { block: 9 } }, [END], { hero: { block: 9 } }],
  ["keepsEnergy", { energy: 2 }, [END], { energy: 5 }],
  ["freeSouls", { hand: ["wraith", "strike"] }, [0, 0], { energy: 2 }],
  ["freePowers", { hand: [{ cost: 3, traits: [v.on("fall")] }, "strike"] }, [0, 0], { energy: 2 }],
  ["flatCost", { hand: ["wraith", { cost: 0 }] }, [0, 0], { energy: 1 }],
  ["doubleFlasks", { setup: { flasks: ["iron-tonic"] } }, [{ kind: "drink", flask: 0 }], { hero: { block: 32 } }],
])("the perk %s rewrites its rule", (perk, table, actions, result) => {
  expect(after(given({ ...table, perks: { [perk]: 1 } }), ...actions)).toMatchObject(result);
});

test("a relic's counter shows how far it has counted, or that it has been used", () => {
  const counterAfter = (trait, ...actions) =>
    boonCounters(after(given({ traits: [trait], hand: times(3, "strike") }), ...actions)).get("ours");
  const third = v.every(3, "card", v.block(1));
  expect([counterAfter(third, 0, 0), counterAfter(third, 0, 0, 0)]).toEqual([
    { count: 2, of: 3 },
    { count: 0, of: 3 },
  ]);
  const once = v.onceA("turn", "card", v.block(1));
  expect([counterAfter(once), counterAfter(once, 0), counterAfter(once, 0, END)]).toEqual([
    undefined,
    "used",
    undefined,
  ]);
});
