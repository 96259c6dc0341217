// Fetters, souls and binding.
import { describe, expect, test } from "vitest";
import * as v from "../../../src/content/rifts/effect-builders.ts";
import { boon } from "../../../src/content/rifts/entry-builders.ts";
import { carelessBot } from "../../../src/engine/core/bots.ts";
import { play } from "../../../src/engine/core/game.ts";
import { capturedIn, fetteredKey } from "../../../src/engine/rifts/fight/capture.ts";
import { fightGame } from "../../../src/engine/rifts/fight/game.ts";
import { obviousPlayOf } from "../../../src/engine/rifts/fight/obvious-play.ts";
import { FETTER_KINDS } from "../../../src/engine/rifts/fight/state.ts";
import { runGame } from "../../../src/engine/rifts/run/game.ts";
import { spoils } from "../../../src/engine/rifts/run/offers.ts";
import { riftOf } from "../../../src/engine/rifts/run/state.ts";
import {
  after as afterRun,
  amended,
  game,
  isFighting,
  LEAVE,
  LIBRARY,
  reach,
  setOut,
  take,
  walk,
  won,
} from "./road.ts";
import { after, at, END, eventsOf, given, times, UNDO, upTo } from "./table.ts";

/** The first foe has 10 HP and the fetter. A second keeps the fight going. */
const fettered = (kind, amount, { foe, other, ...table } = {}) =>
  given({
    ...table,
    foes: [{ hp: 10, ...foe }, { ...other }],
    setup: { fetter: { foe: 0, kind, amount, lastTurn: 2 } },
  });
const hit = (...does) => ({ hand: [does] });

describe("a fetter", () => {
  test.each([
    ["blow", 15, hit(v.damage(15)), hit(v.flurry(8, 2))],
    ["blow", 15, hit(v.damage(15)), { ...hit(v.damage(15)), foe: { block: 1 } }],
    ["exact", 0, hit(v.flurry(5, 2)), hit(v.flurry(6, 2))],
    ["exact", 0, { ...hit(v.damage(13)), foe: { block: 3 } }, hit(v.damage(13))],
    [
      "first",
      0,
      { ...hit(v.damage(10, "foes"), v.harm(0)), other: { hp: 1 } },
      { ...hit(v.damage(1, "foes"), v.damage(9)), other: { hp: 1 } },
    ],
    ["indirect", 0, hit(v.damage(9), v.harm(1)), hit(v.harm(9), v.damage(1))],
    [
      "indirect",
      0,
      { ...hit(v.damage(9), v.activate("allies")), allies: ["gun"] },
      { ...hit(v.activate("allies"), v.damage(9)), allies: ["gun"] },
    ],
    ["combo", 4, { ...hit(v.damage(10)), played: 3 }, { ...hit(v.damage(10)), played: 2 }],
  ])("of the kind %s is met by one play, and lost by its near miss", (kind, amount, ...tables) => {
    expect(tables.map((table) => after(fettered(kind, amount, table), at(1)).fight.fetter)).toEqual(["met", "lost"]);
  });

  test("of the kind exact counts from the HP that earlier cards have left", () => {
    const table = fettered("exact", 0, { hand: [[v.damage(4)], [v.damage(6)]] });
    expect(after(table, at(1), at(1)).fight.fetter).toBe("met");
  });

  test("of the kind timed is met only on the turn of that move", () => {
    const table = fettered("timed", 1, {
      foe: { moves: [[], [v.damage(1)]] },
      hand: [{ does: [v.damage(10)], keep: true }],
    });
    expect([after(table, at(1)), after(table, END, at(1))].map(({ fight }) => fight.fetter)).toEqual(["lost", "met"]);
  });

  test("lapses after its last turn, unless the foe falls as that turn ends", () => {
    expect([1, 2].map((turns) => after(fettered("swift", 0), ...times(turns, END)).fight.fetter)).toEqual([
      "open",
      "lost",
    ]);
    expect(after(fettered("swift", 0, { foe: { burn: 6 } }), END, END).fight.fetter).toBe("met");
  });

  test("that was lost by a slip comes back with Undo", () => {
    expect(after(fettered("exact", 0, hit(v.damage(11))), at(1), UNDO).fight.fetter).toBe("open");
  });

  test("yields its soul only once the fight is won", () => {
    const met = after(fettered("swift", 0, { hand: [[v.damage(10)], [v.damage(100)]] }), at(1));
    expect(eventsOf(met, "captured")).toEqual([{ kind: "captured", target: 1 }]);
    expect([met, after(met, 0)].map(({ library, fight }) => capturedIn(library, fight))).toEqual([undefined, "foe-0"]);
  });
});

describe("the fetters that runs deal", () => {
  const fights = upTo(25).flatMap((seed) => [...walk(setOut(seed))].filter(isFighting));
  const ordinary = fights.filter(({ fight }) => LIBRARY.kinds.get(fight.setup.foes[0])?.size);
  const dealt = ordinary.filter(({ fight }) => fight.setup.fetter);
  const strict = dealt.filter(({ relics }) => !relics.includes("skeleton-key"));

  test("are of every kind, in most ordinary fights and in no other", () => {
    expect(new Set(dealt.map(({ fight }) => fight.setup.fetter.kind))).toEqual(new Set(FETTER_KINDS));
    expect(dealt.length / ordinary.length).toBeGreaterThan(0.7);
    expect(fights.filter(({ fight }) => fight.setup.fetter)).toEqual(dealt);
  });

  test("are never met by playing the first card on the first target", () => {
    const bot = carelessBot(game);
    for (const from of strict) {
      let run = from;
      while (isFighting(run)) run = afterRun(run, bot(run));
      expect(run.fight.fetter).not.toBe("met");
    }
  });

  test("are turned down exactly when that play would meet them, whichever is asked about first", () => {
    const fights = fightGame(LIBRARY);
    const bot = carelessBot(fights);
    const verdicts = strict.slice(0, 30).flatMap(({ fight: { setup, seed } }) => {
      const isMet = obviousPlayOf(LIBRARY, fights.start({ ...setup, fetter: undefined }, seed));
      return FETTER_KINDS.flatMap((kind, place) =>
        setup.foes.map((_, foe) => {
          const fetter = { foe, kind, amount: kind === "blow" ? 9 : 1 + (place % 2), lastTurn: 6 - (place % 4) };
          let fight = fights.start({ ...setup, fetter }, seed);
          while (fight.outcome === "playing") fight = play(fights, fight, bot(fight)).state;
          expect(isMet(fetter), JSON.stringify([seed, fetter])).toBe(fight.fetter === "met");
          return fight.fetter;
        }),
      );
    });
    expect(verdicts.filter((verdict) => verdict === "met").length).toBeGreaterThan(20);
  });

  test("are never on a foe that fell as the fight opened", () => {
    const traits = [v.on("open", v.harm(999, "weakest"))];
    const runs = runGame(amended(LIBRARY, { boons: [boon("first-blood", "First Blood", "", { traits })] }));
    const opened = upTo(60).map((seed) => {
      const map = { ...afterRun(setOut(seed), LEAVE, LEAVE), relics: ["first-blood"] };
      return play(runs, map, runs.actions(map)[0]).state.fight;
    });
    const fettered = opened.filter((fight) => fight?.setup.fetter);
    expect(fettered.length).toBeGreaterThan(5);
    for (const fight of fettered) expect(fight.units.map(({ side }) => side)).toContain(fetteredKey(fight));
  });

  test("are never on a soul that the deck holds", () => {
    for (const { deck, fight } of dealt)
      expect(deck.join()).not.toContain(`soul-${fight.setup.foes[fight.setup.fetter.foe]}`);
  });

  test("ask nothing of a deck that cannot attack", () => {
    const map = afterRun(setOut(0), LEAVE, LEAVE);
    expect(afterRun({ ...map, deck: times(20, "brace") }, game.actions(map)[0]).fight.fetter).toBeNull();
  });
});

describe("a captured soul", () => {
  const elite = reach((run) => isFighting(run) && riftOf(run).kind === "elite" && run.ahead.length === 0);
  const [species] = elite.fight.setup.foes;
  const reward = won({ ...elite, deck: ["brace", "ash", "kick"], relics: [] });
  const bind = take(reward.site.offers.findIndex(({ gives }) => gives[0].kind === "bind"));

  test("is a fourth choice, and replaces the card that it is bound over, never a curse", () => {
    expect([bind.offer, reward.souls.at(-1)]).toEqual([3, species]);
    expect(game.actions(afterRun(reward, bind)).flatMap(({ card }) => card ?? [])).toEqual([0, 2]);
    expect(afterRun(reward, bind, { kind: "pick", card: 2 }).deck).toEqual(["brace", "ash", `soul-${species}`]);
  });

  test("is not offered to a deck that holds it, and cannot be copied", () => {
    const holder = { ...reward, deck: ["brace", `soul-${species}+`] };
    expect(spoils(LIBRARY, holder, "elite", true, species).offers.map(({ gives }) => gives[0].kind)).not.toContain(
      "bind",
    );
    const copying = {
      ...holder,
      site: { ...holder.site, offers: [{ label: "", gives: [v.work("copy")] }], picking: 0 },
    };
    expect(game.actions(copying).flatMap(({ card }) => card ?? [])).toEqual([0]);
  });

  test("from the collection is one of three opening gifts", () => {
    const kindsOf = (plan) =>
      afterRun(setOut(0, "quick", plan), LEAVE).site.offers.map(({ gives }) => gives[0].kind === "bind");
    expect([kindsOf({ soul: "soul-arc-bat+" }), kindsOf({})]).toEqual([
      [true, false, false],
      [false, false, false],
    ]);
  });
});
