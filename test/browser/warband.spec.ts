import { pick, stream } from "../../src/engine/kernel/dice.ts";
import { energyIn } from "../../src/engine/warband/rules.ts";
import { expect, playerOn, setHidden, test } from "./player.ts";
import { saveWithSouls } from "./saves.ts";

const ADDRESS = "?seed=ash&pace=instant#/warband";

const ownLane = (page, lane) => page.locator(".slot.seat-0").nth(lane);
const firstHeld = (page) => page.locator('.held[aria-disabled="false"]:visible').first();
const centreOf = async (target) => {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

async function importSouls(player, souls) {
  await player.open("?pace=instant#/settings");
  await player.hook("save-import").setInputFiles(saveWithSouls(souls));
  await player.press(player.hook("import-confirm"));
}

test("a win pays XP and a recruit once, a level is taken with its preview, and the next rival waits", async ({
  page,
  player,
}) => {
  await player.open(ADDRESS);
  await expect(page.locator('[data-topic="lesson"]')).toContainText("Tap a creature, then a lane");
  await player.finishBattle();
  await expect(player.hook("game-status")).toHaveAttribute("data-status", "won");
  const offer = await player.action("recruit").allTextContents();
  await player.reload();
  expect(await player.action("recruit").allTextContents()).toEqual(offer);
  await player
    .action("recruit")
    .first()
    .evaluate((recruit) => [1, 2, 3, 4, 5].map(() => recruit.click()));
  await player.idle();

  await page.getByRole("link", { name: /Level up/ }).click();
  await expect(page.getByText("13 souls")).toBeVisible();
  await page
    .getByRole("link", { name: /Ember Whelp.*Level up/ })
    .first()
    .click();
  await expect(page.getByText("30 XP banked")).toBeVisible();
  for (let tap = 0; tap < 3; tap++)
    await page.getByRole("button", { name: "Spend a point on Might" }).dispatchEvent("click");
  await expect(page.locator(".level-preview")).toContainText(
    "Score 57 → 65. Promoted to Normal: its cost rises from 1 to 2.",
  );
  await page.getByLabel("Nickname").fill("  <b>Cinderbite ");
  await player.action("level").dblclick();
  await expect(page.getByText("Level 2 of 10 · Normal · cost 2")).toBeVisible();
  await player.reload();
  await expect(page.getByText("0 XP banked. Level 3")).toBeVisible();
  await expect(page.getByLabel("Nickname")).toHaveValue("<b>Cinderbite");

  await player.goTo("warband");
  await player.press("next");
  await expect(page.getByText("Rung 2")).toBeVisible();
});

test("pressing usable buttons at random reaches an ending, at fast pace", async ({ player }) => {
  const whim = stream("monkey", "whim");
  await player.open("?seed=ash&pace=fast#/warband");
  while ((await player.hook("game-status").getAttribute("data-status")) === "playing")
    await player.press(pick(whim, await player.usable().all()));
  await expect(player.usable().first()).toBeVisible();
});

test("a placement can be made by key and taken back, and survives a reload", async ({ page, player }) => {
  await player.open(ADDRESS);
  const place = await page
    .locator(".held:visible")
    .evaluateAll((cards) => cards.findIndex((card) => card.ariaDisabled === "false"));
  for (const key of [String(place + 1), "e"]) await page.keyboard.press(key);
  await player.idle();
  await player.reload();
  await expect(ownLane(page, 2)).toHaveAccessibleName(/yours strikes the nexus for \d+\. Take it back/);
  await page.keyboard.press("e");
  await expect(ownLane(page, 2)).toBeEmpty();
  await expect(page.locator(".energy")).toContainText(`${energyIn(1)}/${energyIn(1)}`);
});

test("Enter on a lane that cannot be used says why, and does not fight", async ({ page, player }) => {
  await player.open(ADDRESS);
  await ownLane(page, 0).focus();
  await page.keyboard.press("Enter");
  await expect(page.locator(".counsel")).toHaveText("Pick a creature from your hand first.");
  await expect(player.banner).toContainText("ROUND 1");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true });

  async function drag(page, card, to) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const from = await centreOf(card);
    await touch("touchStart", from);
    await touch("touchMove", { x: from.x, y: from.y - 40 });
    await touch("touchMove", await centreOf(to));
    await expect(page.locator("[data-dragged]")).toHaveCount(1);
    return touch;
  }

  test("a card is dragged to a lane", async ({ page, player }) => {
    await player.open(ADDRESS);
    await (await drag(page, firstHeld(page), ownLane(page, 3)))("touchEnd");
    await expect(ownLane(page, 3)).toHaveAttribute("data-action", "recall");
  });

  for (const [interruption, interrupt] of [
    ["is cancelled", (_page, touch) => touch("touchCancel")],
    [
      "meets a hidden tab",
      (page, touch) =>
        setHidden(page, true)
          .then(() => touch("touchEnd"))
          .then(() => setHidden(page, false)),
    ],
    ["meets FIGHT by key", (page, touch) => page.keyboard.press("f").then(() => touch("touchEnd"))],
  ]) {
    test(`a drag that ${interruption} places nothing, and the hand still works`, async ({ page, player }) => {
      await player.open(ADDRESS);
      await interrupt(page, await drag(page, firstHeld(page), ownLane(page, 3)));
      await player.idle();
      await expect(page.locator('[data-dragged], [data-planned], .held[aria-pressed="true"]')).toHaveCount(0);
      await firstHeld(page).tap();
      await ownLane(page, 0).tap();
      await expect(page.locator("[data-planned]")).toHaveCount(1);
    });
  }
});

test("a short deck is refused with its reason, filled on request, shared, and fought by a friend", async ({
  page,
  player,
  browser,
  site,
}) => {
  await player.open("?pace=instant#/decks");
  await page.getByRole("button", { name: "New deck" }).click();
  await expect(page.getByText("0 of 12 creatures")).toBeVisible();
  await page.getByLabel("Name", { exact: true }).fill("Ash & <Bone> (2)");
  await page
    .getByRole("button", { name: /Sporecap/ })
    .first()
    .click();
  await player.goTo("ladder");
  await player.action("battle").click();
  await expect(page.getByRole("dialog")).toContainText("A deck is 12 creatures, and this one has 1.");
  await page.getByRole("link", { name: "Fix the deck" }).click();
  await page.getByRole("button", { name: "Fill for me" }).click();
  await page.getByRole("button", { name: "Share as a link" }).click();
  const link = (await player.hook("deck-link").inputValue()).slice(site.url.length);

  const friendsPage = await browser.newPage();
  const friend = playerOn(friendsPage, site.url);
  await friend.open(link.replace("sporecap.1.0", "sporecap.1.9"));
  await expect(friendsPage.getByRole("alert")).toContainText("has 0 points to spend, not 9");
  await friend.open(`${link}).`);
  await friend.action("battle").click();
  await expect(friend.hook("enemy-stats")).toContainText("Ash & <Bone> (2)");
  await friendsPage.close();
});

test("a promotion warns of the deck that it breaks, which is then never changed silently", async ({ page, player }) => {
  const grown = (species, level, might) => ({
    species,
    xp: 5000,
    levels: Array(level - 1).fill({ might, vitality: 0, speed: 0, guard: 0 }),
  });
  await importSouls(player, [
    ...Array(4).fill(grown("ember-whelp", 1, 2)),
    ...Array(4).fill(grown("orogoth", 26, 6)),
    ...Array(4).fill(grown("ember-whelp", 2, 2)),
  ]);
  await player.goTo("souls/1");
  await player.action("suggest").click();
  await expect(page.locator(".level-preview")).toContainText("would cost 49, over its budget of 48");
  await player.press("level");
  await player.goTo("decks");
  await expect(page.getByText("The deck costs 49, which is 1 over the budget of 48.")).toBeVisible();
  await page.getByRole("button", { name: "Fix it for me" }).click();
  await expect(page.getByRole("button", { name: "Share as a link" })).toBeVisible();
});

test("a collection of 2,000 makes only the cards that are near, and can be searched, filtered and scrolled", async ({
  page,
  player,
}) => {
  const species = ["ember-whelp", "mire-toad", "yewgrave", "arc-bat"];
  await importSouls(
    player,
    Array.from({ length: 2000 }, (_, index) => ({
      species: species[index % 4],
      ...(index === 1500 && { nickname: "Éowa" }),
    })),
  );
  await player.goTo("souls");
  await expect(page.getByText("2000 souls")).toBeVisible();
  const cards = page.locator(".roster .soul");
  expect(await cards.count()).toBeLessThan(100);
  while ((await cards.count()) < 200) await cards.last().evaluate((card) => card.scrollIntoView());
  await page.getByLabel("Show").selectOption("mythic");
  await expect(page.getByText("500 souls")).toBeVisible();
  await page.getByLabel("Show").selectOption("all");
  await page.getByLabel("Search").fill(" EOWA ");
  await expect(cards).toHaveText([/Éowa/]);
});
