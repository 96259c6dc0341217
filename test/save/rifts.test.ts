import * as v from "valibot";
import { beforeEach, describe, expect, test } from "vitest";
import { PAIRS } from "../../src/content/rifts/classes-and-factions.ts";
import { runPlanOf } from "../../src/content/rifts/hero-progress.ts";
import { RIFTS } from "../../src/content/rifts/library.ts";
import { narrateRun } from "../../src/content/rifts/narration.ts";
import { pick, stream } from "../../src/engine/core/dice.ts";
import { play } from "../../src/engine/core/game.ts";
import { writeRunCode } from "../../src/engine/rifts/run-code.ts";
import { readFight } from "../../src/review/link-reader.ts";
import { importProfile } from "../../src/save/backups.ts";
import { addSoul, suggestedLevels } from "../../src/save/collection.ts";
import { exportProfile, readSaveFile } from "../../src/save/export-import.ts";
import { giftSoulFor } from "../../src/save/gift-soul.ts";
import { addHero, CLIMBS, heroSlot, payHero } from "../../src/save/heroes.ts";
import { fightKeys, fightSlot } from "../../src/save/history.ts";
import { PROGRESS } from "../../src/save/progress.ts";
import { RIFTS_RECORDS } from "../../src/save/rifts-records.ts";
import { abandonRun, closeRun, deleteHero, renameHero } from "../../src/save/rifts-saved-game.ts";
import { RunSchema } from "../../src/save/rifts-schema.ts";
import { readRunLink } from "../../src/save/run-links.ts";
import { beginSavedGame } from "../../src/save/saved-game.ts";
import { RIFTS_MODE } from "../../src/ui/rifts/mode.ts";
import { isFighting, reach, routed } from "../engine/rifts/road.ts";
import { inStore, newDevice, openTab, playUntil } from "./device.ts";

const { game } = RIFTS_MODE;

beforeEach(newDevice);

test("every state of a run passes the schema unchanged, and every event has its words", () => {
  for (const [place, pair] of PAIRS.entries()) {
    const botDice = stream(`run ${place}`, "whim");
    let run = { ...game.start({ ...pair, quest: "quick", boons: [] }, `run ${place}`), hp: 400, maxHp: 400 };
    while (run.outcome === "playing") {
      const step = play(game, run, pick(botDice, game.actions(run)));
      expect(narrateRun(run, step).flat().join(" ")).not.toMatch(/undefined|NaN|A foe/);
      run = step.state;
      const text = JSON.stringify(run);
      expect(JSON.stringify(v.parse(RunSchema, JSON.parse(text))).length).toBe(text.length);
    }
  }
}, 120_000);

test("the counters of a unit's traits open from format 2, where they were kept by position", () => {
  const run = reach(isFighting);
  const opened = (counts) => {
    const units = run.fight.units.with(0, { ...run.fight.units[0], counts });
    return v.safeParse(RunSchema, { ...run, fight: { ...run.fight, units } });
  };
  expect(opened({ 1: 4, 3: 2 }).output.fight.units[0].counts).toEqual([0, 4, 0, 2]);
  expect(opened({}).output.fight.units[0].counts).toEqual([]);
  expect(opened({ 4000000000: 1 }).success).toBe(false);
});

test("each fight in history replays by itself to the same end", async () => {
  const tab = await openTab(RIFTS_MODE);
  await playUntil(tab);
  const fights = tab.profile.look((edit) => fightKeys(edit).map((key) => edit.get(fightSlot(key))));
  expect(fights.length).toBeGreaterThan(1);
  for (const fight of fights) expect(readFight(fight.code).recording.states.at(-1).outcome).toBe(fight.outcome);
});

test("a won quick run captures its boss, and an abandoned one does not", async () => {
  const tab = await openTab(RIFTS_MODE);
  const { state } = tab.controller.savedGame;
  await tab.profile.edit((edit) => abandonRun(edit, state.seed));
  expect(tab.profile.read(RIFTS_MODE.slot).state.outcome).toBe("lost");
  expect(tab.profile.read(PROGRESS)?.captured ?? []).toEqual([]);

  const home = { ...state, site: { id: "won", gifts: [], offers: [], picking: null }, ahead: ["end"] };
  await tab.profile.edit((edit) => edit.set(RIFTS_MODE.slot, { ...tab.controller.savedGame, state: home }));
  await tab.controller.catchUp();
  await tab.controller.press({ kind: "leave" });
  expect(tab.profile.read(PROGRESS).captured).toEqual([state.boss]);
});

test("a stale tab cannot play on in a run that another has ended and put away", async () => {
  const [first, second] = [await openTab(RIFTS_MODE), await openTab(RIFTS_MODE)];
  await playUntil(first);
  await first.profile.edit(closeRun);
  await second.controller.press({ kind: "leave" });
  expect(second.heard.notices).toEqual(["stale"]);
  expect(second.controller.savedGame).toMatchObject({ underWay: false, state: { outcome: "lost" } });
});

test.each([
  ["names a removed card", (run) => ({ ...run, deck: ["gone"] })],
  ["stands off its map", (run) => ({ ...run, path: [999] })],
  ["has no way on", (run) => ({ ...run, site: null, map: [], seen: [] })],
])("a run that %s is set aside", async (_, damage) => {
  await openTab(RIFTS_MODE);
  await inStore(async (store) => {
    const savedGame = await store.get("game:rifts");
    await store.put({ ...savedGame, state: damage(savedGame.state) }, "game:rifts");
  });
  expect((await openTab(RIFTS_MODE)).heard.asides).toMatchObject([{ label: "Rifts run" }]);
});

describe("a hero's run", () => {
  async function setOut() {
    const tab = await openTab(RIFTS_MODE);
    const hero = await tab.profile.edit((edit) =>
      addHero(edit, "Torvald", { heroClass: "anchor", faction: "valerii" }),
    );
    await tab.controller.restart(runPlanOf(hero), "ash");
    await playUntil(tab, ({ path }) => path.length === 2);
    expect(tab.controller.savedGame.state.outcome).toBe("playing");
    return tab;
  }
  const heroIn = ({ profile }) => profile.read(heroSlot(1));

  test.each([
    ["played to its end", (tab) => playUntil(tab)],
    ["abandoned", (tab) => tab.profile.edit((edit) => abandonRun(edit, "ash"))],
    ["replaced by a new seed", (tab) => tab.controller.restart(undefined, "elm")],
  ])("%s, keeps the hero and pays once, whatever a stale tab then does", async (_, end) => {
    const tab = await setOut();
    const stale = await openTab(RIFTS_MODE);
    await end(tab);
    const paid = heroIn(tab);
    expect(paid.xp).toBeGreaterThanOrEqual(10);
    expect(paid.runs).toMatchObject([{ xp: paid.xp }]);

    await stale.profile.edit((edit) => abandonRun(edit, "ash"));
    await stale.controller.press(game.actions(stale.controller.savedGame.state)[0]);
    expect(heroIn(await openTab(RIFTS_MODE))).toEqual(paid);
  });

  test("ends when its hero is deleted, and never pays the next", async () => {
    const tab = await setOut();
    await tab.profile.edit((edit) => deleteHero(edit, 1));
    await tab.profile.edit((edit) => addHero(edit, "Basalt", { heroClass: "anchor", faction: "valerii" }));
    await tab.controller.restart(undefined, "elm");
    expect(heroIn(tab)).toMatchObject({ name: "Basalt", xp: 0, runs: [] });
  });

  test("in the Spire leaves a record, and only the ten best are kept", async () => {
    const tab = await setOut();
    const { state } = tab.controller.savedGame;
    const climb = (rifts) => ({
      ...state,
      outcome: "lost",
      setup: { ...state.setup, quest: "spire" },
      tallies: { ...state.tallies, rifts },
    });
    for (let rifts = 1; rifts <= 12; rifts++) await tab.profile.edit((edit) => payHero(edit, climb(rifts)));
    expect(tab.profile.read(CLIMBS).map(({ rifts }) => rifts)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  });

  test("travels whole in an export", async () => {
    const tab = await setOut();
    const { records } = await readSaveFile(new Blob([await tab.profile.edit(exportProfile)]));
    expect(records["hero:1"]).toEqual(heroIn(tab));
    expect(records["game:rifts"].state).toEqual(tab.controller.savedGame.state);
  });
});

test("a tab whose run went with an import reopens, and writes nothing into the new profile", async () => {
  const tab = await openTab(RIFTS_MODE);
  const other = await openTab();
  await other.profile.edit((edit) => importProfile(edit, {}, 0));
  await tab.controller.press({ kind: "leave" });
  expect(tab.heard.notices).toContain("reopened");
  expect(tab.profile.read(RIFTS_MODE.slot)).toBeUndefined();
});

describe("records", () => {
  const finished = (tab, changes, setup) =>
    tab.profile.edit((edit) => {
      const run = game.start({ ...PAIRS[0], quest: "quick", boons: [], ...setup }, "elm");
      const state = {
        ...run,
        outcome: "won",
        tallies: { ...run.tallies, rifts: 36, bosses: 3 },
        site: null,
        ahead: [],
        ...changes,
      };
      RIFTS_MODE.pay(edit, { state, events: [{ kind: "finished", outcome: state.outcome }] });
      return edit.get(RIFTS_RECORDS).classes[PAIRS[0].heroClass];
    });

  test("a win opens the next Depth of its class, one at a time, and the best score is kept", async () => {
    const tab = await openTab(RIFTS_MODE);
    const first = await finished(tab);
    expect(first).toMatchObject({ runs: 1, wins: 1, depthOpen: 1, best: { depth: 0, seed: "elm" } });
    expect(await finished(tab, { gold: 0 })).toMatchObject({ wins: 2, depthOpen: 1, best: first.best });
    expect(await finished(tab, {}, { depth: 9 })).toMatchObject({ depthOpen: 2, best: { depth: 9 } });
    expect(await finished(tab, { outcome: "lost" }, { depth: 2 })).toMatchObject({ wins: 4, depthOpen: 3 });
    expect(tab.profile.read(RIFTS_RECORDS).wonWith).toContain("chain-blow");
  });

  test("only the first capture of a kind is marked as new", async () => {
    const tab = await openTab(RIFTS_MODE);
    const elite = reach((run) => isFighting(run) && RIFTS.kinds.get(run.fight.setup.foes[0])?.rank === "elite");
    const capture = (seed) =>
      tab.profile.edit((edit) => {
        RIFTS_MODE.pay(edit, play(game, routed({ ...elite, seed }), { kind: "end" }));
        return [edit.get(PROGRESS).captured, edit.get(RIFTS_RECORDS).newSoulIn];
      });
    const first = [elite.fight.setup.foes, `ash/${elite.fight.seed}`];
    expect([await capture("ash"), await capture("yew")]).toEqual([first, first]);
  });
});

test("the gift is a soul of the collection, upgraded once one of its kind is of the Elite tier", async () => {
  const tab = await openTab(RIFTS_MODE);
  const giftAfter = (species, level) =>
    tab.profile.edit((edit) => {
      addSoul(edit, species, suggestedLevels(species, level));
      return giftSoulFor(edit, "elm");
    });
  expect([await giftAfter("moss-stag", 1), await giftAfter("moss-stag", 12)]).toEqual([
    "soul-moss-stag",
    "soul-moss-stag+",
  ]);
});

test("a hero who is renamed in a run climbs under the new name, and a run that is given up says so", async () => {
  const tab = await openTab(RIFTS_MODE);
  const { climb, past } = await tab.profile.edit((edit) => {
    const hero = { ...addHero(edit, "Old", PAIRS[0]), cleared: 5 };
    const saved = beginSavedGame(edit, RIFTS_MODE, runPlanOf(hero), "elm");
    edit.set(RIFTS_MODE.slot, { ...saved, state: reach((run) => isFighting(run), "spire", saved.state.setup) });
    renameHero(edit, hero.id, "New");
    abandonRun(edit);
    return { climb: edit.get(CLIMBS)[0], past: edit.get(heroSlot(hero.id)).runs[0] };
  });
  expect([climb.name, past.abandoned]).toEqual(["New", true]);
});

describe("a run's link", () => {
  const shared = {
    heroClass: "drifter",
    faction: "annalis",
    depth: 3,
    soul: "soul-arc-bat+",
    score: 1234,
    seed: "Zoë's ~ seed (2)",
  };

  test.each(["", ").", "?fbclid=x"])("starts the same run, even with “%s” after it", (tail) => {
    const { plan, seed } = readRunLink(writeRunCode(shared) + tail);
    const { score, seed: typed, ...setup } = shared;
    expect([plan, seed]).toEqual([{ ...setup, quest: "quick", boons: [], scoreToBeat: score }, typed]);
  });

  test.each([
    [writeRunCode(shared).replace("1234", "1235"), "altered"],
    [writeRunCode(shared).slice(0, 30), "cut off"],
    [writeRunCode({ ...shared, depth: 16 }), "no Depth 16"],
    [writeRunCode({ ...shared, faction: "valerii" }), "does not take its class"],
    [writeRunCode({ ...shared, soul: "mountainfall" }), "not a soul"],
    [writeRunCode({ ...shared, heroClass: "bard" }), "not in the game"],
  ])("%s is refused by name", (code, cause) => {
    expect(readRunLink(code).refused).toContain(cause);
  });
});
