import { readFileSync } from "node:fs";
import { violationsOn } from "./audit.ts";
import { expect, playerOn, test } from "./player.ts";
import { fileOf } from "./saves.ts";

const ARENA = "?seed=ash&pace=instant#/arena";

async function exported(page, player) {
  await player.goTo("settings");
  const [download] = await Promise.all([page.waitForEvent("download"), player.hook("save-export").click()]);
  return readFileSync(await download.path(), "utf8");
}

test("a tab killed in the middle of a blow resumes at the end of that turn", async ({
  page,
  player,
  context,
  site,
}) => {
  await player.open("?seed=ash");
  await player.action("strike").click();
  await expect(player.hook("enemy-stats")).toContainText("HP 88");
  await page.close({ runBeforeUnload: false });

  const resumed = playerOn(await context.newPage(), site.url);
  await resumed.open("");
  const { hero, foe, log } = await resumed.snapshot();
  expect([foe, log.at(-1)]).toEqual([88, `Stunhklem answers with Stonebound Crush for ${100 - hero}.`]);
});

test("a reload on any screen returns to it, with the same offer", async ({ page, player }) => {
  await player.open(ARENA);
  const screen = () => page.locator("main").innerText();
  await player.playUntil("reward", async () => {
    const before = await player.snapshot();
    await player.reload();
    expect(await player.snapshot()).toEqual(before);
  });
  const offered = await screen();
  await player.reload();
  expect(await screen()).toBe(offered);
});

test("a win in one tab survives a press in another", async ({ player, context, site }) => {
  await player.open();
  const stale = playerOn(await context.newPage(), site.url);
  await stale.open("?pace=instant");
  await player.playUntil("capture");
  await stale.action("strike").dispatchEvent("click");
  await expect(stale.hook("game-status")).toHaveText("Victory");
  for (const tab of [player, stale]) {
    await tab.reload();
    await expect(tab.hook("game-status")).toHaveText("Victory");
  }
});

test("export, wipe and import gives the same profile, and the import can be undone", async ({ page, player }) => {
  await player.open(ARENA);
  await player.playUntil("reward");
  const mine = await exported(page, player);
  await page.evaluate(
    () => new Promise((done) => indexedDB.deleteDatabase("soulfall").addEventListener("success", done)),
  );
  await player.reload();
  const wiped = await exported(page, player);
  expect(wiped).not.toContain("game:arena");

  await player.hook("save-import").setInputFiles(fileOf(`\ufeff${mine}\r\n`));
  await expect(page.getByRole("dialog")).toContainText("1 fight in history");
  await player.press(player.hook("import-confirm"));
  expect(await exported(page, player)).toBe(mine);

  await page.getByRole("button", { name: "Undo import" }).click();
  await player.press(page.getByRole("button", { name: "Go back to it" }));
  expect(await exported(page, player)).toBe(wiped);
});

test("a bad file is refused by name, and changes nothing", async ({ page, player }) => {
  await player.open(ARENA);
  const mine = await exported(page, player);
  for (const [text, cause] of [
    [mine.slice(0, 200), "cut off"],
    ['{"name":"package"}', "not a Soulfall save"],
    [mine.replace(/"format":\d+/, '"format":99'), "newer version"],
    [mine.padEnd(33 * 1024 * 1024), "32 MB"],
  ]) {
    await player.hook("save-import").setInputFiles(fileOf(text));
    await expect(page.locator(".save-report")).toContainText(cause);
  }
  expect(await exported(page, player)).toBe(mine);
});

test("a damaged game is named, offered as a download, and replaced by a playable one", async ({ page, player }) => {
  await player.open();
  await page.evaluate(async () => {
    const opening = indexedDB.open("soulfall");
    await new Promise((done) => opening.addEventListener("success", done));
    const { transaction } = opening.result
      .transaction("profile", "readwrite")
      .objectStore("profile")
      .put({ half: true }, "game:duel");
    await new Promise((done) => transaction.addEventListener("complete", done));
  });
  await player.reload();
  await expect(page.locator(".notice")).toContainText("Your saved Classic game was damaged");
  await player.press("strike");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toBe('{"half":true}');
  expect(await violationsOn(page)).toEqual([]);
});

test("when every write throws, a fight is finished under a notice, and export works", async ({ page, player }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await player.open();
  await player.playUntil("capture");
  await expect(page.locator(".notice")).toContainText("Storage is full");
  expect(JSON.parse(await exported(page, player)).records["game:duel"].state.phase).toBe("won");
});
