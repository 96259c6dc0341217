import * as v from "valibot";
import { beforeEach, expect, test } from "vitest";
import { RIFTS } from "../../src/content/rifts/library.ts";
import { narrateRun } from "../../src/content/rifts/narration.ts";
import { PAIRS } from "../../src/content/rifts/origins.ts";
import { pick, stream } from "../../src/engine/kernel/dice.ts";
import { play } from "../../src/engine/kernel/game.ts";
import { runReplay } from "../../src/engine/kernel/replay.ts";
import { fightKeys, fightSlot } from "../../src/save/history.ts";
import { PROGRESS } from "../../src/save/progress.ts";
import { abandonRun, closeRun } from "../../src/save/rifts-mode.ts";
import { RunSchema } from "../../src/save/rifts-schema.ts";
import { RIFTS_MODE } from "../../src/ui/rifts/mode.ts";
import { inStore, newDevice, openTab, playUntil } from "./device.ts";

const { game } = RIFTS_MODE;

beforeEach(newDevice);

test("every state of a run passes the schema unchanged, and every event has its words", () => {
  for (const [place, pair] of PAIRS.entries()) {
    const whim = stream(`run ${place}`, "whim");
    let run = { ...game.start({ ...pair, quest: "quick", boons: [] }, `run ${place}`), hp: 400, maxHp: 400 };
    while (run.outcome === "playing") {
      const step = play(game, run, pick(whim, game.actions(run)));
      expect(narrateRun(run, step).flat().join(" ")).not.toMatch(/undefined|NaN|A foe/);
      run = step.state;
      const text = JSON.stringify(run);
      expect(JSON.stringify(v.parse(RunSchema, JSON.parse(text))).length).toBe(text.length);
    }
  }
}, 120_000);

test("each fight in history replays by itself to the same end", async () => {
  const tab = await openTab(RIFTS_MODE);
  await playUntil(tab);
  const fights = tab.profile.look((edit) => fightKeys(edit).map((key) => edit.get(fightSlot(key))));
  expect(fights.length).toBeGreaterThan(1);
  for (const fight of fights) expect(runReplay(game, fight).state.outcome).toBe(fight.outcome);
});

test("a won quick run captures its boss, and an abandoned one does not", async () => {
  const tab = await openTab(RIFTS_MODE);
  const { state } = tab.controller.sitting;
  await tab.profile.edit((edit) => abandonRun(edit, state.seed));
  expect(tab.profile.read(RIFTS_MODE.slot).state.outcome).toBe("lost");
  expect(tab.profile.read(PROGRESS)?.captured ?? []).toEqual([]);

  const home = { ...state, site: { id: "won", gifts: [], offers: [], picking: null }, ahead: ["end"] };
  await tab.profile.edit((edit) => edit.set(RIFTS_MODE.slot, { ...tab.controller.sitting, state: home }));
  await tab.controller.catchUp();
  await tab.controller.press({ kind: "leave" });
  expect(tab.profile.read(PROGRESS).captured).toEqual([RIFTS.realms.get(state.realm).boss]);
});

test("a stale tab cannot play on in a run that another has ended and put away", async () => {
  const [first, second] = [await openTab(RIFTS_MODE), await openTab(RIFTS_MODE)];
  await playUntil(first);
  await first.profile.edit(closeRun);
  await second.controller.press({ kind: "leave" });
  expect(second.heard.notices).toEqual(["stale"]);
  expect(second.controller.sitting).toMatchObject({ underWay: false, state: { outcome: "lost" } });
});

test.each([
  ["names a removed card", (run) => ({ ...run, deck: ["gone"] })],
  ["stands off its map", (run) => ({ ...run, path: [999] })],
  ["has no way on", (run) => ({ ...run, site: null, map: [], seen: [] })],
])("a run that %s is set aside", async (_, damage) => {
  await openTab(RIFTS_MODE);
  await inStore(async (store) => {
    const sitting = await store.get("game:rifts");
    await store.put({ ...sitting, state: damage(sitting.state) }, "game:rifts");
  });
  expect((await openTab(RIFTS_MODE)).heard.asides).toMatchObject([{ label: "Rifts run" }]);
});
