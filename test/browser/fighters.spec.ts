// Where the Rifts' fighters stand, and what floats over them.
import { expectCleanLayout } from "./audit.ts";
import { expect, test } from "./player.ts";
import { inFight, saveOfRun } from "./rifts-saves.ts";

test.use({ viewport: { width: 390, height: 664 } });

async function openFight(player, setup) {
  await player.open("?pace=instant#/settings");
  await player.restore(saveOfRun(inFight(setup)), "rifts");
}

async function playAll(page, player) {
  while ((await player.hand()).length > 0) {
    await page.locator(".hand button").first().click();
    await player.idle();
  }
}

const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));

test("a hero who deploys allies stands large beside the foes, and nobody moves as they arrive", async ({
  page,
  player,
}) => {
  const hand = ["turret", "mender", "mine"];
  await openFight(player, { heroClass: "machinist", deck: hand, hand, energy: 9, foes: ["cinder-hound", "arc-bat"] });
  const standing = '.theirs .figure, [data-stature="hero"] .figure';
  const before = await boxesOf(page, standing);
  expect(before.at(-1).width).toBeGreaterThan(140);
  await playAll(page, player);
  await expect(page.locator('[data-stature="ally"]')).toHaveCount(3);
  expect(await boxesOf(page, standing)).toEqual(before);
  for (const [width, height] of [
    [390, 664],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    await expectCleanLayout(page, { axe: false });
  }
});

test("a whole turn's numbers and labels never cover each other", async ({ page, player }) => {
  const foes = ["cinder-hound", "arc-bat", "ember-whelp", "gloam-mantis"];
  await openFight(player, { foes, hand: ["brace", "brace"] });
  // They are held, so that none fades before it is measured.
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames) {
      return animate.call(this, frames, 1e6);
    };
  });
  await playAll(page, player);
  for (let turn = 0; turn < 2; turn++) await player.press("end");
  const boxes = await boxesOf(page, ".ours .number");
  const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(boxes.length).toBeGreaterThan(3);
  expect(boxes.filter((box) => boxes.some((other) => meet(box, other)))).toEqual([]);
});

test("an attack that a Ward would stop shows 0, and a picked one rings its targets", async ({ page, player }) => {
  await openFight(player, { foes: ["spark-wisp", "spark-wisp"], hand: ["chain-blow"] });
  const card = page.locator(".hand button");
  await expect(card.locator(".card-figures")).toHaveText("0");
  await card.click();
  await expect(page.locator('[data-action="target"][data-number]')).toHaveCount(2);
  await card.click();
  await expect(page.locator(".fighter-button[data-number]")).toHaveCount(0);
});
