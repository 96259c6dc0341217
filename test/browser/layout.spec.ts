// Every screen at every size: nothing scrolls, overlaps, is cut or jumps; targets are 44 px; axe finds nothing.
import { ARENA } from "../../src/content/arena/arena.ts";
import { codeOf, fightsOf } from "../review/fights.ts";
import { crowdedSave } from "./arena-saves.ts";
import { expectCleanLayout } from "./audit.ts";
import { skipToLastMoves } from "./last-moves.ts";
import { expect, test } from "./player.ts";
import { crowded, inFight, inRift, saveOfRun, VETERAN } from "./rifts-saves.ts";

const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1280, 720],
  [1920, 1080],
];
const FIXED =
  ".plate, .banner, .menu-slot, .switch, .log, .pack, .basics, .hand, .figure, .nexus, .lane, .fight-button, .picks, .options, .ranks, .commands";

const placesOf = (page, parts = FIXED) =>
  page.evaluate(
    (fixed) => [...document.querySelectorAll(fixed)].map((part) => JSON.stringify(part.getBoundingClientRect())),
    parts,
  );

test("every foe and card, on a crowded table, at every size", async ({ page, player }) => {
  await player.open("#/settings");
  const cards = [...ARENA.cards.keys()];
  const boons = [...ARENA.boons.keys()];
  for (const [index, foeId] of [...ARENA.foes.keys()].entries()) {
    const hand = [0, 1, 2].map((place) => cards[(index * 3 + place) % cards.length]);
    await player.restore(crowdedSave(foeId, hand, {}, boons), "arena");
    // Once every card has been seen, only the names are new, and they are tightest on the smallest screen.
    for (const [width, height] of index * 3 < cards.length ? SIZES : SIZES.slice(0, 1)) {
      await page.setViewportSize({ width, height });
      await test.step(`${foeId} at ${width}×${height}`, () => expectCleanLayout(page, { axe: index === 0 }));
    }
  }
});

for (const [width, height] of SIZES) {
  test.describe(`${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    for (const mode of ["duel", "arena"]) {
      test(`${mode}, from its first screen to defeat`, async ({ page, player }) => {
        await player.open(`?seed=ash&pace=instant#/${mode}`);
        await expectCleanLayout(page);
        const places = await placesOf(page);
        const steady = async () => {
          await expectCleanLayout(page, { axe: false });
          expect(await placesOf(page)).toEqual(places);
        };
        for (const stop of ["capture", ...(mode === "duel" ? ["next"] : ["reward", "prey"]), "rekindle"]) {
          if (mode === "arena" && stop === "rekindle") {
            await player.press("prey");
            await skipToLastMoves(page, player, mode);
          }
          await player.playUntil(stop, steady);
          await expectCleanLayout(page);
        }
      });
    }

    test("Warband, from its first screen to its ending", async ({ page, player }) => {
      await player.open("?seed=ash&pace=instant#/warband");
      await expectCleanLayout(page);
      // Its figures come and go.
      const fixed = FIXED.replace(".figure", ".slot");
      const places = await placesOf(page, fixed);
      for (let round = 1; (await page.getByRole("dialog").count()) === 0; round++) {
        await player.deployAll();
        await expectCleanLayout(page, { axe: round === 4 });
        expect(await placesOf(page, fixed)).toEqual(places);
        await player.press("fight");
      }
      await expectCleanLayout(page);
      if ((await player.action("recruit").count()) > 0) await player.press("recruit");
      await player.press(page.getByRole("button", { name: /^LEVEL UP/ }));
      await expectCleanLayout(page);
    });

    test("the Journey's map, a clash and its dialogs", async ({ page, player }) => {
      await player.open("?seed=ash&pace=instant#/journey");
      await expectCleanLayout(page);
      await player.press("starter");
      await expectCleanLayout(page);
      for (const name of ["Team", "RANKING"]) {
        await page.getByRole("button", { name }).click();
        await expectCleanLayout(page);
        await page.keyboard.press("Escape");
      }
      await player.playUntil("pick");
      await expectCleanLayout(page);
      const places = await placesOf(page);
      await player.playUntil("continue", async () => {
        await expectCleanLayout(page, { axe: false });
        expect(await placesOf(page)).toEqual(places);
      });
      await expectCleanLayout(page);
    });

    test("the Rifts: the gate, the map, a fight and its rewards", async ({ page, player }) => {
      await player.open("?seed=ash&pace=instant#/rifts");
      for (const kind of ["campaign", "leave", "travel"]) {
        await expectCleanLayout(page);
        await player.press(kind);
      }
      const places = await placesOf(page);
      await player.playUntil("take", async () => expect(await placesOf(page)).toEqual(places));
      await expectCleanLayout(page);
    });
  });
}

// The screens below are only looked at, so each is reached once, and the window is resized around it.

async function expectCleanAtEverySize(page, { axeAt = SIZES.map(([width]) => width) } = {}) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await test.step(`${width}×${height}`, () => expectCleanLayout(page, { axe: axeAt.includes(width) }));
  }
}

async function expectCleanPages(page, player, routes, options) {
  for (const route of routes) {
    await player.goTo(route);
    await expectCleanAtEverySize(page, options);
  }
}

test.describe("at every size", () => {
  test("Warband's camp, after a battle", async ({ page, player }) => {
    await player.open("?seed=ash&pace=instant#/warband");
    await player.finishBattle();
    if ((await player.action("recruit").count()) > 0) await player.press("recruit");
    await expectCleanPages(page, player, ["ladder", "decks", "souls", "souls/1", "challenge/cut"]);
  });

  test("the journal, and battles between friends", async ({ page, player }) => {
    await player.open("?seed=ash&pace=instant#/journey");
    for (const kind of ["pick", "continue"]) await player.playUntil(kind);
    await expectCleanPages(page, player, ["journal", "friends", "versus"]);
  });

  test("the Rifts: a crowded fight, each site, the summary and the pages", async ({ page, player }) => {
    await player.open("?seed=ash&pace=instant#/settings");
    for (const run of [
      crowded(),
      inFight({ foes: ["magpie"] }),
      inRift("shop"),
      inRift("event"),
      inRift("boss", { hp: 1 }),
    ]) {
      await player.restore(saveOfRun(run, { "hero:1": VETERAN }), "rifts");
      await expectCleanAtEverySize(page);
    }
    await player.playUntil("return");
    await expectCleanAtEverySize(page);
    await player.press("return");
    await expectCleanAtEverySize(page);
    const pages = ["hero/1", "compendium", "compendium/relics", "compendium/rules"];
    await expectCleanPages(page, player, pages, { axeAt: [390] });
  });

  test("a replay, its practice and its coach, and the daily hunt", async ({ page, player }) => {
    const replayOf = (mode) => `replay/${codeOf(mode, fightsOf(mode, 1).at(-1))}`;
    await player.open("?pace=instant#/daily");
    await expectCleanAtEverySize(page);
    await expectCleanPages(page, player, [replayOf("duel")]);
    await expectCleanPages(page, player, ["arena", "rifts", "warband", "journey"].map(replayOf), { axeAt: [] });
    await player.press(page.getByRole("button", { name: "Take over" }));
    await expectCleanAtEverySize(page);
    await player.goTo(replayOf("duel").replace("replay", "coach"));
    await page.getByRole("button", { name: "Try it" }).first().waitFor();
    await expectCleanAtEverySize(page);
  });

  test("the dialogs and the pages", async ({ page, player }) => {
    await player.open("?seed=ash&pace=instant#/arena");
    for (const opener of [
      player.hook("menu-button"),
      player.hook("encounter-seed"),
      player.hook("combat-log"),
      page.locator(".pack-summary"),
    ]) {
      await opener.click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectCleanAtEverySize(page);
      await page.keyboard.press("Escape");
    }
    await player.playUntil("capture");
    await expectCleanPages(page, player, ["settings", "history", "help", "credits", "bestiary"]);
    await page.getByRole("button", { name: "Solharrow" }).click();
    await expectCleanAtEverySize(page);
  });
});
