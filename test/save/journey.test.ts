import { beforeEach, expect, test } from "vitest";
import { WORLD } from "../../src/content/journey/world.ts";
import { stream } from "../../src/engine/core/dice.ts";
import { bareBuild } from "../../src/engine/journey/story-actions.ts";
import { baseBuild, NO_POINTS, RARITY_RULES } from "../../src/engine/souls/growth.ts";
import { buildOf } from "../../src/engine/souls/soul.ts";
import { allSouls, nickname, soulSlot, takeLevels } from "../../src/save/collection.ts";
import { battleDeck } from "../../src/save/decks.ts";
import { fightKeys, fightSlot } from "../../src/save/history.ts";
import { soulsOf } from "../../src/save/journey-saved-game.ts";
import {
  amendSession,
  isTimeToAsk,
  JOURNAL,
  journalIn,
  measuresOf,
  recordPlay,
} from "../../src/save/playtest-journal.ts";
import { PROGRESS } from "../../src/save/progress.ts";
import { JOURNEY, VERSUS } from "../../src/ui/journey/mode.ts";
import { WARBAND } from "../../src/ui/warband/mode.ts";
import { atGym, CHALLENGE, CONTINUE, inBattle, PLACES, rigged, travelling, walkTo } from "../engine/journey/road.ts";
import { CATCH, choiceOf, upTo } from "../engine/journey/table.ts";
import { inStore, newDevice, openTab, playUntil } from "./device.ts";

beforeEach(newDevice);

const [STARTER] = WORLD.starters;
const BEGIN = { kind: "starter", species: STARTER.species };
const WILDS = PLACES.find(({ kind }) => kind === "wilds").id;

const stateOf = ({ controller }) => controller.savedGame.state;
const collectionOf = ({ profile }) => profile.edit(allSouls);
const bondedIn = (tab) => tab.profile.edit((edit) => soulsOf(edit, stateOf(tab).companions));

/** Presses twice in one tab and once in another, and then reloads. */
async function mash(action) {
  const [tab, twin] = [await openTab(JOURNEY), await openTab(JOURNEY)];
  await Promise.all([tab, tab, twin].map(({ controller }) => controller.press(action)));
  const reloaded = await openTab(JOURNEY);
  expect([tab, twin, reloaded].flatMap(({ heard }) => heard.asides)).toEqual([]);
  return reloaded;
}

/** Changes the stored journey, to spare the test a long walk. */
async function arrange(change) {
  const { profile, controller } = await openTab(JOURNEY);
  await profile.edit((edit) =>
    edit.set(JOURNEY.slot, { ...controller.savedGame, state: change(controller.savedGame.state) }),
  );
  return openTab(JOURNEY);
}

async function meetEasyCatch() {
  await arrange((journey) => ({ ...journey, explored: travelling().explored, at: WILDS, cleared: [] }));
  await mash(CHALLENGE);
  return arrange(({ scene, ...rest }) => {
    const clash = { ...scene.bout.clash, dice: stream("", "", "low") };
    return { ...rest, scene: { ...scene, bout: { ...scene.bout, clash } } };
  });
}

async function catchOne() {
  await meetEasyCatch();
  await mash(CATCH);
  return mash(CONTINUE);
}

async function winHere() {
  await mash(CHALLENGE);
  let tab = await arrange((journey) => rigged(journey, 0));
  while (inBattle(stateOf(tab))) tab = await mash(JOURNEY.game.actions(stateOf(tab))[0]);
  return mash(CONTINUE);
}

async function trioAt(gym) {
  await mash(BEGIN);
  await catchOne();
  await catchOne();
  return arrange(({ companions, nextKey }) => atGym(gym, { companions, nextKey }));
}

test("starting on the Journey adds one soul, and leaves Warband its starter deck", async () => {
  const warband = await openTab(WARBAND);
  const [usual, souls] = [await warband.profile.edit(battleDeck), await collectionOf(warband)];
  newDevice();
  const tab = await mash(BEGIN);
  expect(await tab.profile.edit(battleDeck)).toEqual(usual);
  expect((await collectionOf(tab)).map((soul) => buildOf(soul))).toEqual([
    ...souls.map((soul) => buildOf(soul)),
    STARTER,
  ]);
});

test("a catch and its XP come once, though every press is doubled, made in two tabs and followed by a reload", async () => {
  const before = await collectionOf(await mash(BEGIN));
  const tab = await catchOne();
  const [starter, caught] = await bondedIn(tab);
  expect(await collectionOf(tab)).toEqual([...before.slice(0, -1), starter, caught]);
  expect(starter).toMatchObject({ record: { won: 1 }, earnings: [{ result: "won", xp: starter.xp }] });
  expect([caught.xp, stateOf(tab).companions.length]).toEqual([0, 2]);
  expect(tab.profile.read(PROGRESS)).toMatchObject({ met: [caught.species], totals: { journey: { won: 1 } } });
  expect(tab.profile.read(JOURNAL)).toMatchObject({ journeysBegun: 1, sittings: [{ battles: 1 }] });
});

test("a catch in practice tells of no companion and no XP, though a watched one does", async () => {
  await mash(BEGIN);
  const opening = (await meetEasyCatch()).controller.savedGame;
  async function linesOfCatch(asking) {
    const { controller } = await openTab(JOURNEY, "ash", { opening, asking, pressed() {}, drawn() {} });
    await controller.press(CATCH);
    return controller.savedGame.log.slice(opening.log.length).join(" ");
  }
  expect(await linesOfCatch(true)).toMatch(/It is caught\.$/);
  expect(await linesOfCatch(false)).toMatch(/It is caught\..* XP\..* joins you\.$/);
});

test("History tells a flight from a draw, and the totals leave it out", async () => {
  await mash(BEGIN);
  await arrange((journey) => ({ ...journey, explored: travelling().explored, at: WILDS, cleared: [] }));
  await mash(CHALLENGE);
  const { profile } = await mash({ kind: "flee" });
  const fights = await profile.edit((edit) => fightKeys(edit).map((key) => edit.get(fightSlot(key))));
  expect(fights).toMatchObject([{ outcome: "drawn", escape: "fled" }]);
  expect(profile.read(PROGRESS)?.totals.journey).toBeUndefined();
});

test("a badge and a swap come once, however they are pressed, and a rematch brings neither", async () => {
  await trioAt(4);
  const offered = await winHere();
  const [before, [, given]] = [await collectionOf(offered), await bondedIn(offered)];
  expect(stateOf(offered)).toMatchObject({ badges: 5, scene: { kind: "swap" } });

  await mash({ kind: "swap", give: 2, take: 2 });
  const swapped = await mash({ kind: "swap", give: 1, take: 0 });
  const [, taken] = await bondedIn(swapped);
  expect(await collectionOf(swapped)).toEqual([...before.filter(({ id }) => id !== given.id), taken]);
  expect(taken.species).toBe(WORLD.gyms[4].leader.team[2].species);

  const again = await winHere();
  expect(stateOf(again)).toMatchObject({ badges: 5, scene: { kind: "map" }, swaps: [{ given: buildOf(given) }] });
  expect(again.profile.read(JOURNAL)).toMatchObject({
    journeysToLastBadge: 1,
    categoriesUsed: [["attack"], ["attack"]],
  });
});

test("two tabs that choose different swaps make only one of them", async () => {
  await trioAt(0);
  const tabs = [await winHere(), await openTab(JOURNEY)];
  const { length } = await collectionOf(tabs[0]);
  await Promise.all(tabs.map(({ controller }, take) => controller.press({ kind: "swap", give: take + 1, take })));
  const tab = await openTab(JOURNEY);
  expect([stateOf(tab).swaps.length, (await collectionOf(tab)).length, tabs[1].heard.notices]).toEqual([
    1,
    length,
    ["stale"],
  ]);
  expect(await bondedIn(tab)).not.toContain(undefined);
});

test("whatever creature joins, its soul has the very build that was seen", async () => {
  const { profile } = await openTab(JOURNEY);
  const builds = [
    ...WORLD.starters,
    ...WORLD.gyms.flatMap(({ leader }) => leader.team),
    ...[...WORLD.routes.values()].flatMap(({ wilds }) => wilds.map(({ build }) => build)),
    { ...baseBuild("arc-bat"), level: 4, points: { might: 0, vitality: 1, speed: 0, guard: 5 } },
  ];
  const soulOf = (build) =>
    profile.look((edit) => {
      const companion = { ...build, key: 9 };
      JOURNEY.pay(edit, { state: travelling(), events: [{ kind: "joined", companion }] }, { at: 0, actions: [] });
      return soulsOf(edit, [companion])[0];
    });
  expect(builds.map((build) => buildOf(soulOf(build)))).toEqual(builds);
});

test("a level and a name from the collection reach the companion, in an open tab too, and its next battle", async () => {
  const tab = await mash(BEGIN);
  const [soul] = await bondedIn(tab);
  const guard = RARITY_RULES[WORLD.kinds.get(soul.species).rarity].pointsPerLevel;
  await (await openTab(WARBAND)).profile.edit((edit) => {
    edit.set(soulSlot(soul.id), { ...soul, xp: 999 });
    takeLevels(edit, soul, [{ ...NO_POINTS, guard }]);
    nickname(edit, soul.id, "Soot");
  });
  const grown = { level: STARTER.level + 1, points: { guard: STARTER.points.guard + guard }, nickname: "Soot" };
  expect(stateOf(await openTab(JOURNEY)).companions).toMatchObject([grown]);

  await tab.controller.catchUp();
  expect(stateOf(tab).companions).toMatchObject([grown]);
  for (const action of [walkTo(WILDS), CHALLENGE]) await tab.controller.press(action);
  expect(stateOf(tab).scene.bout.clash.setup.teams[0]).toMatchObject([grown]);
});

test("a soul over the cap travels as it was at the cap, so a further level lowers nothing, and a badge frees it", async () => {
  const tab = await mash(BEGIN);
  const [soul] = await bondedIn(tab);
  const levels = [
    ...soul.levels,
    ...["might", "might", "guard", "guard", "guard"].map((stat) => ({ ...NO_POINTS, [stat]: 4 })),
  ];
  await tab.profile.edit((edit) => edit.set(soulSlot(soul.id), { ...soul, levels }));
  expect(stateOf(await openTab(JOURNEY)).companions).toMatchObject([buildOf({ ...soul, levels }, 5)]);
  await arrange((journey) => ({ ...journey, badges: 1 }));
  expect(stateOf(await openTab(JOURNEY)).companions).toMatchObject([buildOf({ ...soul, levels }, 7)]);
});

test("a companion whose soul is damaged travels and fights on", async () => {
  const [soul] = await bondedIn(await mash(BEGIN));
  await inStore((store) => store.put({ id: soul.id }, `soul:${soul.id}`));
  const tab = await openTab(JOURNEY);
  expect([tab.heard.asides.length, stateOf(tab).companions.map(bareBuild)]).toEqual([1, [STARTER]]);
  await playUntil(tab, ({ battles }) => battles > 0);
  expect([tab.heard.asides.length, stateOf(await openTab(JOURNEY)).battles]).toEqual([1, 1]);
});

test("a damaged journey is set aside and begun again, and its souls are kept", async () => {
  const souls = await collectionOf(await mash(BEGIN));
  await inStore((store) => store.put({ state: { seed: "ash" } }, JOURNEY.slot.key));
  const tab = await openTab(JOURNEY);
  expect([tab.heard.asides.length, stateOf(tab).scene.kind, await collectionOf(tab)]).toEqual([1, "starter", souls]);
});

test("a reload after every press changes nothing", async () => {
  const [straight, actions] = [await openTab(JOURNEY), []];
  for (const step of upTo(60)) {
    const open = JOURNEY.game.actions(stateOf(straight));
    actions.push(open[(step * 7) % open.length]);
    await straight.controller.press(actions.at(-1));
  }
  const souls = await collectionOf(straight);
  newDevice();
  for (const action of actions) await (await openTab(JOURNEY)).controller.press(action);
  const reloaded = await openTab(JOURNEY);
  expect([reloaded.controller.savedGame, await collectionOf(reloaded)]).toEqual([straight.controller.savedGame, souls]);
});

test("a battle between friends keeps a sealed pick through a reload, pays nothing, and is in the journal", async () => {
  const planted = { kind: "declare", stance: "planted" };
  for (const action of [planted, planted, choiceOf("speed")]) await (await openTab(VERSUS)).controller.press(action);
  const tab = await openTab(VERSUS);
  expect(stateOf(tab).clash).toMatchObject({ chooser: 1, sealed: choiceOf("speed") });
  await playUntil(tab);
  expect([await collectionOf(tab), tab.profile.read(JOURNAL), tab.heard.asides]).toMatchObject([
    [],
    { sittings: [{ battles: 1 }], categoriesUsed: [expect.arrayContaining(["speed"])] },
    [],
  ]);
});

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const note = (edit, at, rest = {}) => recordPlay(edit, { at, begun: false, lastBadge: false, ...rest });
const withJournal = async (work) => (await openTab(JOURNEY)).profile.edit(work);

test("a pause of over half an hour begins a new sitting, and a clock put back a little does not", () =>
  withJournal((edit) => {
    for (const minute of [10, 40, 39, 71, 75]) note(edit, minute * MINUTE, { battle: ["speed"] });
    expect(journalIn(edit).sittings).toMatchObject([
      { from: 10 * MINUTE, to: 40 * MINUTE, battles: 3 },
      { from: 71 * MINUTE, to: 75 * MINUTE, battles: 2 },
    ]);
  }));

test("the journal keeps the latest 200 sittings", () =>
  withJournal((edit) => {
    for (const day of upTo(203)) note(edit, day * DAY);
    expect(journalIn(edit).sittings.map(({ from }) => from / DAY)).toEqual(upTo(203).slice(3));
  }));

test("the question comes after three battles, and once a sitting", () =>
  withJournal((edit) => {
    const asked = [0, DAY].map((start) =>
      upTo(5).map((minute) => {
        note(edit, start + minute * MINUTE, { battle: [] });
        const asking = isTimeToAsk(edit);
        if (asking) amendSession(edit, { asked: true });
        return asking;
      }),
    );
    expect(asked).toEqual(Array(2).fill([false, false, true, false, false]));
  }));

test("the four measures are empty at first, and then follow the journal", () =>
  withJournal((edit) => {
    const values = () => measuresOf(journalIn(edit), 14 * DAY).map(({ value }) => value);
    expect(values()).toEqual(Array(4).fill(undefined));
    note(edit, 0, { begun: true, battle: ["speed"] });
    amendSession(edit, { fun: 5 });
    note(edit, DAY, { begun: true, battle: [] });
    note(edit, 2 * DAY, { lastBadge: true, battle: ["speed", "attack", "special", "defense"] });
    amendSession(edit, { fun: 2, note: "Too many toads." });
    expect(values()).toEqual([50, 1.5, 3.5, 2.5]);
    expect(measuresOf(journalIn(edit), 0).map(({ target }) => target)).toEqual([70, 3, 4, 3]);
  }));
