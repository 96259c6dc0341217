// Cards as objects: how they are dealt, lifted, dragged and put away, in each mode.
import { expect, openFrozen, test } from "./player.ts";
import { crowded, inFight, inRift, saveOfRun } from "./rifts-saves.ts";
import { stored } from "./saves.ts";

test.use({ reducedMotion: "no-preference" });

test.use({ viewport: { width: 390, height: 664 } });

const FOES = ["kiln-brute", "flint-boar"];
const FIGHT = { foes: FOES, hand: ["brace", "chain-blow", "rummage", "chain-blow", "body-double"] };

const fightIn = async (page) => (await stored(page, "game:rifts")).state.fight;
const cardNamed = (page, name) => page.locator(".hand > button").filter({ hasText: name }).first();

async function openRun(player, run, pace = "normal") {
  await player.open("?pace=instant#/settings");
  await player.restore(saveOfRun(run), "credits");
  await player.open(`?pace=${pace}#/rifts`);
}

async function centreOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function dragOnto(page, card, target) {
  await card.hover();
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(target)), { steps: 3 });
}

/** Runs in the page. Notes where each card that a script animates starts and ends, by the name of what lies there. */
function recordMoves(places) {
  window.moves = [];
  const animate = Element.prototype.animate;
  const placeOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const isThere = (selector) => {
      const box = document.querySelector(selector)?.getBoundingClientRect();
      return (
        box &&
        x + width / 2 > box.left &&
        x + width / 2 < box.right &&
        y + height / 2 > box.top &&
        y + height / 2 < box.bottom
      );
    };
    return Object.keys(places).find((name) => isThere(places[name])) ?? "elsewhere";
  };
  Element.prototype.animate = function (frames, options) {
    const animation = animate.call(this, frames, options);
    if (!this.matches(".flight, .hand .card")) return animation;
    const { delay, duration } = animation.effect.getTiming();
    const [from, to] = [delay, delay + duration].map((time) => {
      animation.currentTime = time;
      return placeOf(this);
    });
    animation.currentTime = 0;
    const name = this.querySelector(".card-name, .reward-name")?.textContent ?? "A card back";
    moves.push(frames.clipPath ? `${name} burns` : `${name}: ${from} to ${to}`);
    return animation;
  };
}

/** Returns what reads the moves that have been made since it was last called. */
async function watchMoves(page, places) {
  await page.evaluate(recordMoves, { ...places, hand: ".hand" });
  return () => page.evaluate(() => moves.splice(0));
}

const RIFTS_PLACES = {
  deck: ".fight-resources .pile",
  discards: ".commands .pile",
  boar: ".theirs .fighter:last-child",
  hero: ".ours .fighter",
};

test("a played card flies to its target and then to the discards, or burns if it is Spent", async ({
  page,
  player,
}) => {
  await openRun(player, inFight(FIGHT));
  const moves = await watchMoves(page, RIFTS_PLACES);
  await cardNamed(page, "Chain Blow").click();
  await player.press(page.getByRole("button", { name: /^Flint Boar/ }));
  expect(await moves()).toEqual(["Chain Blow: hand to boar", "Chain Blow: boar to discards"]);
  await player.press(cardNamed(page, "Body Double"));
  expect(await moves()).toEqual(["Body Double: hand to hero", "Body Double burns"]);
  await expect(page.locator(".flight")).toHaveCount(0);
});

test("a turn ends with the hand discarded, the discards shuffled back and a new hand dealt", async ({
  page,
  player,
}) => {
  const run = inFight(FIGHT);
  const { draw } = run.fight.piles;
  const piles = { ...run.fight.piles, draw: draw.slice(0, 2), discard: draw.slice(2) };
  await openRun(player, { ...run, fight: { ...run.fight, piles } });
  // A card that is still being dealt would be discarded from the deck.
  await page.waitForFunction(() =>
    document
      .querySelector(".hand")
      .getAnimations({ subtree: true })
      .every((animation) => animation instanceof CSSAnimation || animation.playState === "finished"),
  );
  const moves = await watchMoves(page, RIFTS_PLACES);
  await player.press("end");
  const routes = (await moves()).map((move) => move.split(": ")[1]);
  expect(routes).toEqual([
    ...Array(5).fill("hand to discards"),
    ...Array(5).fill(["discards to hand", "hand to deck"]).flat(),
    ...Array(5).fill("deck to hand"),
  ]);
});

test("the cards that stay keep their elements, and close ranks", async ({ page, player }) => {
  await openRun(player, inFight(FIGHT), "instant");
  const [, ...kept] = await player.action("play").elementHandles();
  await player.press("play");
  expect(
    await page.evaluate((cards) => cards.map((card) => [...card.parentElement.children].indexOf(card)), kept),
  ).toEqual([0, 1, 2, 3]);
  const centres = await Promise.all(kept.map(async (card) => (await centreOf(card))[0]));
  expect(centres[0] + centres[3]).toBeCloseTo(390, 0);
  expect(centres[1] - centres[0]).toBeLessThan(await kept[0].evaluate((card) => card.offsetWidth));
});

test("only the foe under a dragged card lights up, and a drop on neither plays nothing", async ({ page, player }) => {
  await openRun(player, inFight(FIGHT), "instant");
  const lit = page.locator("[data-over]");
  await dragOnto(page, cardNamed(page, "Chain Blow"), page.getByRole("button", { name: /^Flint Boar/ }));
  await expect(lit).toContainText("Flint Boar");
  await page.mouse.move(...(await centreOf(page.getByRole("button", { name: /^Kiln Brute/ }))));
  await expect(lit).toContainText("Kiln Brute");
  await page.mouse.move(...(await centreOf(player.hook("hero-stats"))));
  await expect(lit).toHaveCount(0);
  await page.mouse.up();
  await expect(page.locator("[data-held]")).toHaveCount(0);
  expect((await fightIn(page)).piles.played).toBe(0);
});

test("while one card is landing, a tap is ignored but the next card can be dragged and dropped", async ({
  page,
  player,
}) => {
  await openRun(player, inFight(FIGHT));
  await openFrozen(page, player, "#/rifts");
  await cardNamed(page, "Brace").click();
  await expect(page.locator(".hand > button")).toHaveCount(4);
  await cardNamed(page, "Rummage").click({ force: true });
  await page
    .locator(".hand")
    .evaluate((hand) => Promise.allSettled(hand.getAnimations({ subtree: true }).map(({ finished }) => finished)));
  await dragOnto(page, cardNamed(page, "Chain Blow"), page.getByRole("button", { name: /^Flint Boar/ }));
  await expect(page.locator("[data-over]")).toContainText("Flint Boar");
  await page.mouse.up();
  await expect(player.hook("app-root")).toHaveAttribute("aria-busy", "true");
  expect((await fightIn(page)).piles.played).toBe(1);

  await page.clock.resume();
  await expect.poll(() => player.hand()).toEqual(["Rummage", "Chain Blow", "Body Double"]);
  const [, brute, boar] = (await fightIn(page)).units;
  expect([brute.hp === brute.maxHp, boar.hp === boar.maxHp]).toEqual([true, false]);
});

for (const [width, height] of [
  [390, 664],
  [320, 568],
  [802, 293],
  [1280, 720],
]) {
  test(`at ${width}×${height}, each of ten cards has 44 px of its own, and lifts whole`, async ({ page, player }) => {
    await page.setViewportSize({ width, height });
    await openRun(player, crowded(), "instant");
    for (const card of await player.action("play").all()) {
      await page.mouse.move(0, 0);
      const exposed = await card.evaluate((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        const isOwn = (dx, dy) => document.elementFromPoint(x + width / 2 + dx, y + height / 2 + dy) === button;
        /** How many pixels in a row are its own, through its centre. Counting stops at 44. */
        function runAlong(dx, dy) {
          let [before, after] = [0, 0];
          while (after < 44 && isOwn(dx * after, dy * after)) after++;
          while (before + after < 44 && isOwn(-dx * (before + 1), -dy * (before + 1))) before++;
          return before + after;
        }
        return Math.min(runAlong(1, 0), runAlong(0, 1));
      });
      expect(exposed).toBeGreaterThanOrEqual(44);

      await page.mouse.move(...(await centreOf(card)));
      await page.mouse.down();
      const lifted = await card.locator(".card").boundingBox();
      expect(lifted.width).toBeGreaterThan(await card.evaluate((button) => button.offsetWidth));
      expect([lifted.x >= 0, lifted.x + lifted.width <= width]).toEqual([true, true]);
      await page.mouse.move(0, 0);
      await page.mouse.up();
    }
  });
}

test("rewards turn face up, the gold counts up, and the chosen card flies to the deck", async ({ page, player }) => {
  const run = inFight({ foes: ["kiln-brute"], hand: ["chain-blow"] });
  const units = run.fight.units.map((unit) => (unit.team === 1 ? { ...unit, hp: 1 } : unit));
  await openRun(player, { ...run, fight: { ...run.fight, units } });
  await page.evaluate(() => {
    window.seen = { turned: 0, gold: new Set() };
    addEventListener("animationstart", ({ animationName }) => animationName === "turn-up" && seen.turned++);
    const noteGold = () =>
      seen.gold.add(Number.parseInt(document.querySelector("dialog .run-stats-gold")?.textContent, 10) || 0);
    new MutationObserver(noteGold).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await player.press("play");
  const { gold } = (await stored(page, "game:rifts")).state;
  await expect(page.locator("dialog .run-stats-gold")).toHaveText(`${gold} gold`);
  await expect.poll(() => page.evaluate(() => seen.turned)).toBe(3);
  expect(await page.evaluate(() => [...seen.gold])).toEqual(expect.arrayContaining([run.gold, gold]));
  expect(gold).toBeGreaterThan(run.gold);

  const moves = await watchMoves(page, { deck: "dialog .run-stats-deck", shelf: ".card-grid" });
  const name = await page.locator("dialog .card-name").first().textContent();
  await player.press("take");
  expect((await moves()).at(-1)).toBe(`${name}: shelf to deck`);
});

test("a card bought in a shop flies to the deck", async ({ page, player }) => {
  await openRun(player, inRift("shop", { gold: 900 }));
  const moves = await watchMoves(page, { deck: "dialog .run-stats-deck", shelf: ".card-grid" });
  await player.press("take");
  expect((await moves()).at(-1)).toMatch(/shelf to deck$/);
});

for (const [way, pace, reducedMotion] of [
  ["reduced motion", "fast", "reduce"],
  ["instant pace", "instant", "no-preference"],
]) {
  test(`with ${way} no card moves, and the hand, the piles and the log tell the play`, async ({ page, player }) => {
    await page.emulateMedia({ reducedMotion });
    await openRun(player, inFight(FIGHT), pace);
    const moves = await watchMoves(page, RIFTS_PLACES);
    await player.press(cardNamed(page, "Brace"));
    expect(await player.hand()).toEqual(["Chain Blow", "Rummage", "Chain Blow", "Body Double"]);
    await expect(page.locator(RIFTS_PLACES.discards)).toHaveText("1 discarded");
    expect((await player.log()).join()).toContain("Brace");
    await player.press("end");
    expect(await moves()).toEqual([]);
  });
}

test("a Classic card can be dragged to the foe, and returns to the deck, which deals the next three", async ({
  page,
  player,
}) => {
  await player.open("?seed=ash&pace=fast");
  const moves = await watchMoves(page, { deck: ".deck", foe: '.figure[data-faces="left"]' });
  const [name] = await player.hand();
  await dragOnto(page, player.hook("ability-button"), page.locator(".scene").first());
  await page.mouse.up();
  await player.idle();
  const made = await moves();
  expect(made).toEqual(expect.arrayContaining([`${name}: foe to deck`]));
  expect(made.filter((move) => move.endsWith("deck to hand"))).toEqual(
    (await player.hand()).map((dealt) => `${dealt}: deck to hand`),
  );
});

test("a Warband creature flies to its lane, and back when it is recalled", async ({ page, player }) => {
  await player.open("?seed=ash&pace=fast#/warband");
  const moves = await watchMoves(page, { lane: ".lane" });
  await cardNamed(page, "Ember Whelp").click();
  await player.press("deploy");
  await player.press("recall");
  expect(await moves()).toEqual(["Ember Whelp: hand to lane", "Ember Whelp: lane to hand"]);
});

test("a Journey pick flies to the reveal, and is dealt again", async ({ page, player }) => {
  await player.open("?seed=ash&pace=instant#/journey");
  await player.press("starter");
  await player.playUntil("pick");
  await player.open("?pace=fast#/journey");
  const moves = await watchMoves(page, { reveal: ".medallion.seat-0" });
  const hand = await player.hand();
  await player.press("pick");
  expect(await moves()).toEqual([
    `${hand[0]}: hand to reveal`,
    expect.stringMatching(new RegExp(`^${hand[0]}: .* to hand$`)),
  ]);
  expect(await player.hand()).toEqual(hand);
});
