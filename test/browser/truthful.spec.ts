// What a screen says is what has happened, and what is stored.
import { CAMPAIGNS } from "../../src/content/rifts/campaigns/campaigns.ts";
import { LIBRARY } from "../../src/content/warband/library.ts";
import { newUnit } from "../../src/engine/rifts/fight/state.ts";
import { buildOf, newSoul } from "../../src/engine/souls/soul.ts";
import { fightingStatsOf } from "../../src/engine/warband/deck.ts";
import { readFight } from "../../src/review/link-reader.ts";
import { codeOf, fightsOf } from "../review/fights.ts";
import { expect, test } from "./player.ts";
import { inFight, saveOfRun, VETERAN } from "./rifts-saves.ts";
import { fileOf, saveWithSouls, stored } from "./saves.ts";

test("a fight's last screen has Share, which uses a phone's share sheet", async ({ page, player }) => {
  await player.open();
  await player.playUntil("capture");
  const link = await player.hook("replay-link").getAttribute("href");
  await page.getByRole("button", { name: "Share" }).click();
  await expect(player.hook("fight-link")).toHaveValue(new RegExp(`${link}$`));
  await page.keyboard.press("Escape");
  await page.evaluate(() => {
    globalThis.matchMedia = () => ({ matches: true });
    navigator.share = async ({ url }) => Object.assign(globalThis, { shared: url });
  });
  await page.getByRole("button", { name: "Share" }).click();
  expect(await page.evaluate(() => shared)).toContain(link);
});

test("Share after a fight that was taken over gives that fight", async ({ page, player }) => {
  await player.open(`?pace=instant#/replay/${codeOf("duel", fightsOf("duel", 0)[0])}`);
  while ((await player.hook("game-status").getAttribute("data-status")) === "playing") await player.press("strike");
  await page.getByRole("region", { name: "Replay" }).getByRole("button", { name: "Share" }).click();
  const { actions } = readFight(await player.hook("fight-link").inputValue()).recording;
  expect(new Set(actions.map(({ kind }) => kind))).toEqual(new Set(["strike"]));
});

test("muting in the menu shows in Settings beneath it", async ({ page, player }) => {
  await player.open("?pace=instant#/settings");
  await player.hook("menu-button").click();
  await page.getByRole("button", { name: "Sound on" }).click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("group", { name: "Sound" }).getByRole("radio", { name: "Off" })).toBeChecked();
});

test("a nickname that is refused is not stored in part", async ({ page, player }) => {
  await player.open("?pace=instant#/souls/1");
  const field = page.getByLabel("Nickname");
  await field.fill("Flicker");
  await field.blur();
  await field.pressSequentially("x".repeat(27));
  await expect(page.getByText("and the limit is 24")).toBeVisible();
  await expect.poll(async () => (await stored(page, "soul:1")).nickname).toBe("Flicker");
});

test("an import that storage refuses is not called imported", async ({ page, player }) => {
  await player.open("?pace=instant#/settings");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await player.restore(fileOf('{"game":"soulfall","format":1,"records":{"last-mode":"arena"}}'), "settings");
  await expect(page.locator(".save-report")).toContainText("could not be stored");
});

test("Enter on the seed that is being played says why nothing starts", async ({ page, player }) => {
  await player.open();
  await player.press("strike");
  const fight = await player.snapshot();
  await player.hook("encounter-seed").click();
  await page.getByRole("textbox").press("Enter");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("this game's own seed");
  expect(await player.snapshot()).toEqual(fight);
});

test("a soul's page gives the figures that it fights with, its tier's bonus included", async ({ page, player }) => {
  await player.open("?pace=instant#/settings");
  await player.restore(saveWithSouls([{ species: "moss-stag" }]), "souls/1");
  const { attack, health } = fightingStatsOf(LIBRARY, buildOf(newSoul(1, "moss-stag")));
  await expect(page.getByText("Its tier adds")).toBeVisible();
  await expect(page.locator(".soul-figure")).toContainText([String(attack), String(health)]);
});

test("the tip of a Decoy that is about to fall names no move", async ({ page, player }) => {
  const run = inFight({ foes: ["kiln-brute"] });
  const decoy = { ...newUnit(2, { kind: "decoy", role: "ally", team: 0 }, 1), statuses: { lure: 1, burn: 5 } };
  await player.open("?pace=instant#/settings");
  await player.restore(
    saveOfRun({ ...run, fight: { ...run.fight, units: [...run.fight.units, decoy], nextKey: 3 } }),
    "rifts",
  );
  await page.getByRole("button", { name: /^Decoy/ }).click();
  await expect(page.getByRole("tooltip")).toContainText("Lure");
  await expect(page.getByRole("tooltip")).not.toContainText(/undefined|Next:/);
});

test("during a run, the heroes, every keyword and the quests' rules can be read", async ({ page, player }) => {
  await player.open("?pace=instant#/settings");
  await player.restore(saveOfRun(inFight({}), { "hero:1": VETERAN }), "rifts");
  await page.locator(".relic-strip").click();
  await player.press(page.getByRole("link", { name: "Heroes" }));
  await expect(page.getByText(VETERAN.name)).toBeVisible();
  await player.goTo("compendium/rules");
  for (const keyword of [/^Recall/, /^Copy/]) await expect(page.getByText(keyword).first()).toBeVisible();
  await player.goTo("compendium/relics");
  const rules = [...CAMPAIGNS.values()].flatMap((campaign) => campaign.rules.map(({ name }) => name));
  await expect(page.locator("main")).toContainText(new RegExp(rules.join(".*"), "s"));
});

for (const mode of ["duel", "arena", "rifts", "warband", "journey"]) {
  test(`the fighters, the status and the log of ${mode} read the same after a reload`, async ({ page, player }) => {
    await player.open(`?seed=ash&pace=instant#/${mode}`);
    const reading = () =>
      page.evaluate(() => [
        ...[...document.querySelectorAll('[role="meter"]')].map(
          (meter) => `${meter.ariaLabel} ${meter.ariaValueNow}/${meter.ariaValueMax}`,
        ),
        ...["game-status", "combat-log"].map((hook) => document.querySelector(`[data-testid="${hook}"]`)?.textContent),
      ]);
    for (let press = 1; press <= 30; press++) {
      const usable = player.usable();
      await player.press(usable.nth((press * 7) % (await usable.count())));
      if (press % 6 !== 0) continue;
      const before = await reading();
      await player.reload();
      expect(await reading()).toEqual(before);
    }
  });
}
