// The road between fights: what is offered, what it costs, and what a fight leaves behind.
import { describe, expect, test } from "vitest";
import * as v from "../../../src/content/rifts/effect-builders.ts";
import { boon, offer, storyEvent } from "../../../src/content/rifts/entry-builders.ts";
import { stream } from "../../../src/engine/core/dice.ts";
import {
  DECK_LIMITS,
  ESCORT_RIFTS,
  FORFEIT,
  GOLD_LIMIT,
  HP_LIMIT,
  REST_PERCENT,
} from "../../../src/engine/rifts/rules.ts";
import { fightSetup } from "../../../src/engine/rifts/run/encounters.ts";
import { abandon, runGame } from "../../../src/engine/rifts/run/game.ts";
import { eventSite, peacefulSite, someCards, spoils } from "../../../src/engine/rifts/run/offers.ts";
import { floorRules, runPerks } from "../../../src/engine/rifts/run/quest.ts";
import { restAmount } from "../../../src/engine/rifts/run/run-effects.ts";
import { riftOf } from "../../../src/engine/rifts/run/state.ts";
import { withPiles } from "./piles.ts";
import {
  after,
  amended,
  anyAction,
  game,
  isFighting,
  LEAVE,
  LIBRARY,
  leftWith,
  reach,
  routed,
  setOut,
  take,
  walk,
  won,
} from "./road.ts";
import { END, times, upTo } from "./table.ts";

const CANCEL = { kind: "cancel" };
const pickCard = (card) => ({ kind: "pick", card });
const refusalOf = (run, action) => game.apply(run, action).refused;
const [CARD] = setOut(0).deck;

/** A hero of 30 HP out of 60, with 100 gold, who is made one offer in an event. */
function offered(gives, changes) {
  const site = { id: "waylaid", gifts: [], offers: [offer("", ...gives)], picking: null };
  return { ...setOut(0), hp: 30, maxHp: 60, gold: 100, deck: times(12, CARD), site, ...changes };
}

describe("an offer", () => {
  test.each([
    [[v.gold(-100), v.hp(-29)], { gold: 0, hp: 1 }],
    [[v.gold(1e9), v.hp(99)], { gold: GOLD_LIMIT, hp: 60 }],
    [[v.maxHp(5)], { hp: 35, maxHp: 65 }],
    [[v.maxHp(-40)], { hp: 20, maxHp: 20 }],
    [[v.maxHp(1e9)], { maxHp: HP_LIMIT }],
    [[v.gift("ash")], { deck: [...times(12, CARD), "ash"] }],
    [[v.hone(99)], { deck: times(12, `${CARD}+`) }],
    [[{ kind: "vow", id: "peace" }], { vow: "peace" }],
    [[v.gamble(100, [v.gold(1)], [v.gold(2)])], { gold: 101 }],
    [[v.gamble(0, [], [v.hp(-99), v.gold(-999)])], { hp: 1, gold: 0 }],
  ])("of %j leaves %j", (gives, result) => {
    expect(after(offered(gives), take(0))).toMatchObject(result);
  });

  test.each([
    ["upgrade", [`${CARD}+`]],
    ["remove", []],
    ["copy", [CARD, CARD]],
  ])("to %s a card is paid for only once one is picked", (work, into) => {
    const run = offered([v.gold(-10), v.work(work)]);
    expect(after(run, take(0), CANCEL)).toEqual(run);
    expect(after(run, take(0), pickCard(0))).toMatchObject({ gold: 90, deck: [...into, ...times(11, CARD)] });
  });

  test("to transform a card never gives the same one back, upgraded or not", () => {
    const { id } = LIBRARY.stock.get(setOut(0).setup.heroClass)[0];
    for (const seed of upTo(300)) {
      const run = offered([v.work("transform")], { seed: `${seed}`, deck: times(12, `${id}+`) });
      expect([id, `${id}+`]).not.toContain(after(run, take(0), pickCard(0)).deck[0]);
    }
  });

  test.each([
    ["Not enough gold.", v.gold(-101), {}],
    ["That would kill you.", v.hp(-30), {}],
    ["Every card is upgraded already.", v.work("upgrade"), { deck: times(12, `${CARD}+`) }],
    ["A deck needs at least", v.work("remove"), { deck: times(DECK_LIMITS.least, CARD) }],
    ["A deck holds at most", v.work("copy"), { deck: times(DECK_LIMITS.most, CARD) }],
    ["A deck holds at most", v.gift(CARD), { deck: times(DECK_LIMITS.most, CARD) }],
  ])("that is refused with “%s” leaves a way on", (reason, runEffect, changes) => {
    expect(refusalOf(offered([runEffect], changes), take(0))).toContain(reason);
    expect(game.actions(offered([runEffect], changes))).toEqual([LEAVE]);
  });

  test("in an event must be answered if it can be", () => {
    expect(refusalOf(offered([]), LEAVE)).toBe("Choose first.");
  });

  test("in a shop is sold once, and the shop stays open", () => {
    const shop = { ...reach(({ site }) => site?.id === "shop"), gold: 999 };
    const [price, ware] = shop.site.offers[0].gives;
    const bought = after(shop, take(0));
    expect(bought).toMatchObject({ gold: 999 + price.amount, deck: [...shop.deck, ware.id], site: { id: "shop" } });
    expect(refusalOf(bought, take(0))).toBe("Already taken.");
  });

  test("of a relic is a rare card once the relics have run out", () => {
    const run = setOut(0);
    const drained = { ...run, tallies: { ...run.tallies, relics: 999 } };
    const [{ gives }] = eventSite(
      LIBRARY,
      drained,
      storyEvent("event", "", "", "", "", offer("", v.someRelic())),
    ).offers;
    expect(gives.map(({ id }) => LIBRARY.cards.get(id).rarity)).toEqual(["rare"]);
  });

  test("never repeats a card, in 1,000 rewards and shops", () => {
    const run = setOut(0);
    const repeats = upTo(500)
      .flatMap((seed) => [
        spoils(LIBRARY, { ...run, seed: `${seed}` }, "elite", true),
        peacefulSite(LIBRARY, { ...run, seed: `${seed}` }, "shop"),
      ])
      .map(({ offers }) => offers.map(({ gives }) => gives.at(-1).id?.replace("+", "")))
      .filter((ids) => new Set(ids).size < ids.length);
    expect(repeats).toEqual([]);
  });

  test("from a pool of two is an offer of two", () => {
    const stock = new Map(
      [...LIBRARY.stock].map(([family, cards]) => [family, family === "neutral" ? cards.slice(0, 2) : []]),
    );
    expect(someCards({ ...LIBRARY, stock }, setOut(0), stream("", ""), 3)).toHaveLength(2);
  });

  test("of a relic or an event is never made twice in a run", () => {
    for (const seed of upTo(50)) {
      const sites = new Set([...walk(setOut(seed))].flatMap(({ site }) => (site?.picking === null ? site : [])));
      const relics = JSON.stringify([...sites]).match(/"kind":"relic","id":"[^"]+"/g) ?? [];
      const events = [...sites].flatMap(({ id }) => (LIBRARY.storyEvents.get(id)?.sort === "event" ? id : []));
      expect([...new Set([...relics, ...events])]).toEqual([...relics, ...events]);
    }
  });
});

describe("a perk of the road", () => {
  const PERKS = { rest: 10, gold: 100, prices: 100, choices: 2, honed: 100, anomalies: 100, foeHp: 50, foeMight: 20 };
  const bare = amended(LIBRARY, { boons: [...LIBRARY.boons.values()].map((held) => ({ ...held, perks: {} })) });
  const library = amended(bare, { boons: [boon("perks", "Perks", "", { perks: PERKS })] });
  const first = { ...after(setOut(0), LEAVE, LEAVE, { kind: "travel", to: 0 }), hp: 1, maxHp: 100 };
  const both = (measure) => [[], ["perks"]].map((relics) => measure({ ...first, relics }));

  test("adds to a rest, a purse, a price and the foes, in percent", () => {
    expect(both((run) => restAmount(library, run))).toEqual([REST_PERCENT, REST_PERCENT + 10]);
    const [purse, fatter] = both((run) => spoils(library, run, "fight", true).gifts[0].amount);
    const [price, dearer] = both((run) => peacefulSite(library, run, "shop").offers[0].gives[0].amount);
    expect([fatter, Math.abs(dearer - 2 * price) <= 1]).toEqual([2 * purse, true]);
    const [foes, harder] = both((run) => fightSetup(library, run, "fight"));
    expect(harder).toMatchObject({ foeHp: Math.round(foes.foeHp * 1.5), foeMight: Math.round(foes.foeMight * 1.2) });
  });

  test("widens a reward and upgrades it", () => {
    const [usual, wider] = both((run) => spoils(library, run, "fight", true).offers);
    expect(wider.map(({ gives }) => gives[0].id.at(-1))).toEqual(times(usual.length + 2, "+"));
  });

  test("makes an anomaly certain, and the rift still follows it", () => {
    const onward = { ...first, fight: null, relics: ["perks"] };
    const { state } = runGame(library).apply(onward, game.actions(onward)[0]);
    expect([LIBRARY.storyEvents.get(state.site.id).sort, state.ahead]).toEqual(["anomaly", ["rift"]]);
  });
});

describe("a fight's outcome", () => {
  const guarding = (id) => (run) => isFighting(run) && run.fight.setup.charge?.id === id;
  const kindsOf = ({ site }) => site.gifts.map(({ kind }) => kind).filter((kind) => kind !== "flask");

  test("leaves the hero's wounds, and none of what happened to the cards", () => {
    const run = reach(isFighting);
    const mutated = { ...run, fight: withPiles(run.fight, { hand: ["ash"] }) };
    expect(won(leftWith(mutated, "hero", 7))).toMatchObject({ hp: 7, deck: run.deck, site: { id: "spoils" } });
  });

  test("earns a protection rift's relic only if the charge lives", () => {
    const run = reach(guarding("artifact"));
    expect([kindsOf(won(run)), kindsOf(won(leftWith(run, "charge", 0)))]).toEqual([["gold", "relic"], ["gold"]]);
  });

  test("an escort travels on with its wounds, and gives thanks where it arrives", () => {
    const found = won(
      leftWith(
        reach((run) => guarding("escort")(run) && run.path.length < 9),
        "charge",
        5,
      ),
    );
    const road = [...walk(found)];
    const arrival = road.findIndex(({ site }) => site?.id === "arrival");
    expect(road[arrival]).toMatchObject({ escort: null, path: { length: found.path.length + ESCORT_RIFTS } });
    for (const run of road.slice(0, arrival).filter(isFighting))
      expect(run.fight.setup.charge).toEqual({ id: "escort", hp: 5, vital: false });
  });

  test("a quest's escort is in every fight with its wounds, and the run is lost with it", () => {
    const fights = [...walk(won(leftWith(reach(isFighting, "escorted"), "charge", 5)))].filter(isFighting);
    expect(fights.at(-1).fight.setup.charge).toEqual({ id: "escort", hp: 5, vital: true });
    expect(after(won(leftWith(fights[0], "charge", 0)), LEAVE).outcome).toBe("lost");
  });

  test("an ambush before the first rift or after the last is a fight like any other", () => {
    const road = [...walk(setOut(1, "waylaid"))];
    const endings = road.filter(({ fight }) => fight?.outcome === "won").map(({ site }) => site.id);
    expect([endings[0], ...endings.slice(-2), road.at(-1).outcome]).toEqual(["spoils", "won", "spoils", "won"]);
  });

  test("the last fight is harder when the quest's demand has not been met", () => {
    const run = reach((state) => isFighting(state) && riftOf(state).kind === "boss", "demanding");
    const perk = 100 + runPerks(LIBRARY, run).foeHp;
    const met = fightSetup(LIBRARY, { ...run, gold: 5000 }, "boss");
    expect(run.fight.setup.foeHp / met.foeHp).toBeCloseTo((perk + FORFEIT.foeHp) / perk, 1);
  });

  test("giving up loses a run, unless its last fight has been won", () => {
    const road = [...walk(setOut(1, "waylaid"))];
    const victory = road.findIndex(({ site }) => site?.id === "won");
    const outcomeOf = (run) => abandon(LIBRARY, run).state.outcome;
    expect(road.map(outcomeOf)).toEqual(road.map((run, step) => (step < victory || isFighting(run) ? "lost" : "won")));
  });

  test("an endless quest goes on to a new realm, and adds a rule on each floor", () => {
    const second = reach(({ floor }) => floor === 2, "endless");
    expect([second.path, second.realm === setOut(0, "endless").realm]).toEqual([[], false]);
    const boons = [
      boon("hard", "Hard", "", { perks: { foeHp: 10 } }),
      boon("odd", "Odd", "", { traits: [v.on("open")] }),
    ];
    const library = amended(LIBRARY, { boons, quests: [{ ...LIBRARY.quests.get("endless"), rules: ["hard", "odd"] }] });
    expect(floorRules(library, { ...second, floor: 1 }).size).toBe(1);
    expect(Object.fromEntries(floorRules(library, { ...second, floor: 5 }))).toEqual({ hard: 4, odd: 1 });
  });
});

test("however the fights go, the map, the foes and all that is offered are the same", () => {
  function slowly(from) {
    const botDice = stream(from.seed, "player");
    let run = leftWith(from, "hero", 9999);
    run.fight.units[0].maxHp = 9999;
    while (isFighting(run) && run.fight.turn < 4) run = after(run, anyAction(game.actions(run), botDice));
    return isFighting(run) ? after(routed(run), END) : run;
  }
  // A soul is the one reward that is earned by how a fight goes.
  const unfettered = (fight) => (run) => fight({ ...run, fight: { ...run.fight, fetter: null, flasks: [] } });
  const carelessly = (run) => won(leftWith(run, "charge", 0));
  const metOn = (seed, fight) =>
    [...walk(setOut(seed, "contested"), unfettered(fight))].flatMap(({ map, path, site, fight: met }) => {
      if (site?.id === "arrival" || Number.isInteger(site?.picking)) return [];
      // The relic of a protected ward is earned too, and it may lift the fog that an Anchor Rift otherwise would.
      const isEarned = ({ kind }) => kind === "reveal" || (kind === "relic" && map[path.at(-1)].kind === "protection");
      const gifts = site?.gifts.filter((gift) => !isEarned(gift));
      return JSON.stringify([
        path.length === 0 && map,
        path,
        met?.setup.foes,
        met?.seed,
        site?.id,
        site?.offers,
        gifts,
      ]);
    });
  for (const seed of upTo(25))
    for (const fight of [slowly, carelessly]) expect(metOn(seed, fight)).toEqual(metOn(seed, won));
});
