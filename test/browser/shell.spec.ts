import { expect, test } from "./player.ts";

test("the menu leads everywhere, and back, forward and a bare address all work", async ({ page, player }) => {
  await player.open("?pace=instant#/arena");
  await player.press("strike");
  const root = player.hook("app-root");
  for (const [name, route] of [
    ["Bestiary", "bestiary"],
    ["History", "history"],
    ["Settings", "settings"],
    ["How to play", "help"],
    ["Credits", "credits"],
  ]) {
    await player.hook("menu-button").click();
    await expect(page.getByRole("link", { name: /^Arena.*Continue$/ })).toBeVisible();
    await page.getByRole("link", { name }).click();
    await expect(root).toHaveAttribute("data-mode", route);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  }
  await page.goBack();
  await expect(root).toHaveAttribute("data-mode", "help");
  await page.goForward();
  await expect(root).toHaveAttribute("data-mode", "credits");
  await player.open("");
  await expect(root).toHaveAttribute("data-mode", "arena");
});

test("an unknown route opens the duel, with a notice", async ({ page, player }) => {
  await player.open("#/constructor");
  await expect(player.hook("app-root")).toHaveAttribute("data-mode", "duel");
  await expect(page.locator(".notice")).toContainText("no such page");
});

test("a pinned fight stays pinned", async ({ page, player }) => {
  await player.open();
  await player.playUntil("capture");
  await player.goTo("history");
  await page.getByRole("button", { name: "Pin" }).click();
  await player.goTo("duel");
  await player.open("#/history");
  await expect(page.getByRole("button", { name: "Pin", pressed: true })).toBeVisible();
});

test("with shortcuts off, a letter does nothing", async ({ page, player }) => {
  await player.open("?pace=instant#/settings");
  await page.getByRole("group", { name: "Single-key shortcuts" }).getByLabel("Off").check();
  await player.goTo("duel");
  await page.keyboard.press("a");
  await player.idle();
  expect(await player.hp("enemy")).toBe(100);
});

test.describe("by touch on the smallest screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

  test("every setting can be changed, is remembered, and can be changed back", async ({ page, player }) => {
    await player.open("#/settings");
    const chosen = () =>
      page.locator("input:checked, [type=range]").evaluateAll((inputs) => inputs.map((input) => input.value));
    const defaults = await chosen();
    const firsts = await page
      .locator("input:checked")
      .evaluateAll((inputs) => inputs.map(({ name, value }) => `[name=${name}][value=${value}]`));
    for (const group of await page.getByRole("group").all()) await group.locator("input:not(:checked)").last().tap();
    for (const slider of await page.getByRole("slider").all()) await slider.tap({ position: { x: 30, y: 22 } });
    const changed = await chosen();
    expect(changed.filter((value, index) => value === defaults[index])).toEqual([]);

    await player.goTo("duel");
    await player.open("#/settings");
    expect(await chosen()).toEqual(changed);
    for (const selector of firsts) await page.locator(selector).tap();
    await expect(page.locator(firsts.map((selector) => `${selector}:checked`).join())).toHaveCount(firsts.length);
  });
});
