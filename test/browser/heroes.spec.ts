// Lasting heroes, through their real buttons.
import { CAMPAIGN_QUESTS } from "../../src/content/rifts/campaigns/campaigns.ts";
import { RIFTS } from "../../src/content/rifts/library.ts";
import { eventSite } from "../../src/engine/rifts/run/offers.ts";
import { skipToLastMoves } from "./last-moves.ts";
import { expect, test } from "./player.ts";
import { game, saveOfRun, VETERAN } from "./rifts-saves.ts";
import { saveOf, stored } from "./saves.ts";

test("a new player who picks Rifts is in the tutorial's first fight within four taps, and is paid for it once", async ({
  page,
  player,
}) => {
  await player.open();
  await player.hook("menu-button").click();
  await page.getByRole("link", { name: /^Rifts/ }).click();
  for (const kind of ["campaign", "leave", "travel"]) await player.press(kind);
  await expect(player.hook("game-status")).toHaveText("In progress");
  await expect(player.hook("hero-stats")).toContainText("Torvald");

  await player.playUntil("take");
  await skipToLastMoves(page, player, "rifts");
  await player.playUntil("return");
  const { xp } = await stored(page, "hero:1");
  expect(xp).toBeGreaterThan(0);
  await expect(page.getByRole("dialog")).toContainText(`+${xp} XP`);
  await player.reload();
  await player.press("return");
  expect(await stored(page, "hero:1")).toMatchObject({ xp, runs: [{ quest: "the-first-watch" }] });
});

test("a veteran chooses its powers, changes one, rereads its ending and enters the Spire", async ({ page, player }) => {
  await player.open("?pace=instant#/settings");
  await player.restore(saveOf({ "hero:1": VETERAN }), "rifts");
  await player.playUntil("embark");
  await player.goTo("hero/1");
  await page.getByRole("button", { name: /^Loose Scree/ }).click();
  await expect(page.getByRole("button", { name: /^Set Feet/ })).toHaveAttribute("aria-pressed", "false");
  await page.getByText("5. Weather Permitting").click();
  await expect(page.getByText("You make landfall")).toBeVisible();
  await page.getByLabel("Name").fill("<b>Ada</b>");
  await player.goTo("rifts");
  await player.press("embark");
  await player.playUntil("end");
  await expect(player.hook("hero-stats")).toContainText("<b>Ada</b>");
  await expect(page.getByRole("button", { name: /HP, \d Density/ })).toBeVisible();
  await skipToLastMoves(page, player, "rifts");
  await player.playUntil("return");
  await player.press("return");
  await expect(page.getByText(/^Floor \d/)).toBeVisible();
});

test("deleting a hero asks first", async ({ page, player }) => {
  await player.open("?pace=instant#/settings");
  await player.restore(saveOf({ "hero:1": VETERAN }), "hero/1");
  for (const [answer, left] of [
    ["Keep", VETERAN],
    ["Delete for good", undefined],
  ]) {
    await page.getByRole("button", { name: "Delete this hero" }).click();
    await page.getByRole("button", { name: answer }).click();
    await expect.poll(() => stored(page, "hero:1")).toEqual(left);
  }
});

test("every briefing, and the longest passages, fit a phone's screen", async ({ page, player }) => {
  const runs = CAMPAIGN_QUESTS.map(({ id, teller }) =>
    game.start({ heroClass: "anchor", faction: teller, quest: id, boons: [] }, "ash"),
  );
  const longest = [...RIFTS.storyEvents.values()].sort(
    (a, b) => b.text.length + 90 * b.offers.length - a.text.length - 90 * a.offers.length,
  );
  const told = longest.slice(0, 8).map((storyEvent) => {
    const run = runs.find(({ setup }) => setup.faction === storyEvent.figure) ?? runs[0];
    return { ...run, site: eventSite(RIFTS, { ...run }, storyEvent) };
  });
  await player.open("?pace=instant#/settings");
  for (const run of [...runs, ...told]) {
    await player.restore(saveOfRun(run), "rifts");
    expect(
      await page.getByRole("dialog").evaluate((dialog) => dialog.scrollHeight - dialog.clientHeight),
      run.setup.quest,
    ).toBe(0);
  }
});
