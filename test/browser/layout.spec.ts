// Every screen at every size: nothing scrolls, overlaps, is cut or jumps; targets are 44 px; axe finds nothing.
import AxeBuilder from "@axe-core/playwright";
import { ARENA } from "../../src/content/arena/arena.ts";
import { duelGame } from "../../src/engine/duel/game.ts";
import { firstSetup } from "../../src/engine/duel/hunt.ts";
import { codeOf, fightsOf } from "../review/fights.ts";
import { expect, test } from "./player.ts";
import { crowded, inFight, inRift, saveOfRun, VETERAN } from "./rifts-saves.ts";
import { saveOf } from "./saves.ts";

const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1280, 720],
  [1920, 1080],
];
const FIXED =
  ".plate, .banner, .menu-slot, .switch, .log, .pack, .basics, .hand, .figure, .nexus, .lane, .fight, .warband-hand, .picks, .options, .fan, .ranks, .commands";

/** Runs in the page. */
function faultsOnScreen() {
  const faults = [];
  const top = [...document.querySelectorAll("dialog")].at(-1) ?? document.querySelector("main");
  const shown = (selector) =>
    [...top.querySelectorAll(selector)].filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        !element.closest(".spoken, .messages, .numbers, .slot-numbers, .tip, .unit-name, .town-name"),
    );
  const name = (element) => `${element.className || element.tagName} "${element.textContent.slice(0, 30)}"`;
  const spills = (inner, outer, slack) =>
    inner.left < outer.left - slack ||
    inner.right > outer.right + slack ||
    inner.top < outer.top - slack - 3 ||
    inner.bottom > outer.bottom + slack + 3;

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  for (const scroller of document.querySelectorAll("dialog, .page-scroll"))
    if (scroller.scrollWidth > scroller.clientWidth) faults.push("it scrolls sideways");

  for (const target of shown("a, button, input, select")) {
    if (target.offsetWidth < 44 || target.offsetHeight < 44)
      faults.push(`${name(target)} is ${target.offsetWidth}×${target.offsetHeight}`);
  }

  for (const element of shown("*")) {
    for (const text of [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())) {
      if (element.matches(".card-corner, .glyph, .seed .seed-text, textarea, option, .whole-log *")) continue;
      const range = document.createRange();
      range.selectNode(text);
      const box = element.closest(
        ".outlook, .nexus, .card-text, .plate-name, .plate-title, .plate-hp, a, button, .plate, .banner, .log, .dialog-panel, .panel, .page-body, .realm-chart, main",
      );
      if (spills(range.getBoundingClientRect(), box.getBoundingClientRect(), 1))
        faults.push(`${name(element)} spills out of ${box.className}`);
    }
  }

  const parts = shown(
    ".plate, .banner, .menu-slot, .switch, .fight-status, .seed, .duel .notice, .intent, .badges, .capture, .log, .pack, .hint, .basics, .hand, .nexus, .camp-link, .lane, .energy, .fight, .warband-hand, .warband .notice, .opponent, .sums, .picks, .options, .chart-scroll, .sights, .team, .board-link, .fan, .stores, .commands, .fray .purse, .stand-bar, .omen, .realm-scroll, .transport",
  );
  parts.forEach((part, index) => {
    const a = part.getBoundingClientRect();
    if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight)
      faults.push(`${name(part)} is off the screen`);
    for (const other of parts.slice(index + 1)) {
      const b = other.getBoundingClientRect();
      const overlap = Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
      );
      if (overlap > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  });
  return faults;
}

const placesOf = (page) =>
  page.locator(FIXED).evaluateAll((parts) => parts.map((part) => JSON.stringify(part.getBoundingClientRect())));

async function expectSound(page, { axe = true } = {}) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    // The log learns which lines fit a frame after they are added.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
  expect(await page.evaluate(faultsOnScreen)).toEqual([]);
  if (!axe) return;
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)).toEqual([]);
}

/** The most that the Arena's screen ever holds, with this foe and hand. */
function crowdedSave(foeId, hand) {
  const foe = ARENA.foes.get(foeId);
  const setup = {
    ...firstSetup(ARENA),
    rift: 12,
    cards: [...ARENA.cards.keys()],
    items: ["blast-pot", "grave-dust", "warding-bell"],
  };
  const duel = duelGame(ARENA).start(setup, "a long seed, with a great many words in it, sixty-four at most");
  const laden = (fighter, statuses) => ({
    ...fighter,
    block: 18,
    statuses: { ...fighter.statuses, burn: 12, rent: 2, weak: 2, ...statuses },
  });
  const intent = foe.moves.toSorted((a, b) => b.name.length - a.name.length)[0].id;
  const state = {
    ...duel,
    foeId,
    intent,
    hand,
    readyOn: { stoke: 3 },
    hero: laden(duel.hero, {}),
    foe: laden(duel.foe, { fury: 14, ward: 2 }),
  };
  return saveOf({ "game:arena": { state, underWay: true, trail: null, log: [foe.counsel] } });
}

test.use({ reducedMotion: "reduce" });

for (const [width, height] of SIZES) {
  test.describe(`${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    for (const mode of ["duel", "arena"]) {
      test(`${mode}, from its first screen to defeat`, async ({ page, player }) => {
        await player.open(`?seed=ash&pace=instant#/${mode}`);
        await expectSound(page);
        const places = await placesOf(page);
        const steady = async () => {
          await expectSound(page, { axe: false });
          expect(await placesOf(page)).toEqual(places);
        };
        for (const stop of ["capture", mode === "duel" ? "next" : "reward", "rekindle"]) {
          await player.playUntil(stop, steady);
          await expectSound(page);
        }
      });
    }

    test("every foe and card, on a crowded table", async ({ page, player }) => {
      await player.open("#/settings");
      const cards = [...ARENA.cards.keys()];
      for (const [index, foeId] of [...ARENA.foes.keys()].entries()) {
        await player.goTo("settings");
        await player.hook("save-import").setInputFiles(
          crowdedSave(
            foeId,
            [0, 1, 2].map((place) => cards[(index * 3 + place) % cards.length]),
          ),
        );
        await player.press(player.hook("import-confirm"));
        await player.goTo("arena");
        await expectSound(page, { axe: index === 0 });
      }
    });

    test("Warband, from its first screen to its ending, and its camp", async ({ page, player }) => {
      await player.open("?seed=ash&pace=instant#/warband");
      await expectSound(page);
      const places = await placesOf(page);
      for (let round = 1; (await page.getByRole("dialog").count()) === 0; round++) {
        await player.deployAll();
        await expectSound(page, { axe: round === 4 });
        expect(await placesOf(page)).toEqual(places);
        await player.press("fight");
      }
      await expectSound(page);
      for (const route of ["ladder", "decks", "souls", "souls/1", "challenge/cut"]) {
        await player.goTo(route);
        await expectSound(page);
      }
    });

    test("the Journey's map, a clash and its dialogs, and battles between friends", async ({ page, player }) => {
      await player.open("?seed=ash&pace=instant#/journey");
      await expectSound(page);
      await player.press("starter");
      await expectSound(page);
      for (const name of ["Team", "BOARD"]) {
        await page.getByRole("button", { name }).click();
        await expectSound(page);
        await page.keyboard.press("Escape");
      }
      await player.playUntil("pick");
      await expectSound(page);
      const places = await placesOf(page);
      await player.playUntil("continue", async () => {
        await expectSound(page, { axe: false });
        expect(await placesOf(page)).toEqual(places);
      });
      await expectSound(page);
      for (const route of ["journal", "friends", "versus"]) {
        await player.goTo(route);
        await expectSound(page);
      }
    });

    test("the Rifts: the gate, the map, a crowded fight, each site and the summary", async ({ page, player }) => {
      await player.open("?seed=ash&pace=instant#/rifts");
      for (const kind of ["campaign", "leave", "travel"]) {
        await expectSound(page);
        await player.press(kind);
      }
      const places = await placesOf(page);
      await player.playUntil("take", async () => expect(await placesOf(page)).toEqual(places));
      await expectSound(page);
      for (const run of [
        crowded(),
        inFight({ foes: ["magpie"] }),
        inRift("shop"),
        inRift("event"),
        inRift("boss", { hp: 1 }),
      ]) {
        await player.restore(saveOfRun(run, { "hero:1": VETERAN }), "rifts");
        await expectSound(page);
      }
      await player.playUntil("return");
      await expectSound(page);
      await player.press("return");
      await expectSound(page);
      for (const route of ["hero/1", "compendium", "compendium/relics", "compendium/rules"]) {
        await player.goTo(route);
        await expectSound(page, { axe: width === 390 });
      }
    });

    test("a replay, its practice and its coach, and the daily hunt", async ({ page, player }) => {
      await player.open("?pace=instant#/daily");
      await expectSound(page);
      for (const mode of ["duel", "arena", "rifts", "warband", "journey"]) {
        await player.goTo(`replay/${codeOf(mode, fightsOf(mode, 1).at(-1))}`);
        await expectSound(page, { axe: mode === "duel" });
      }
      await player.press(page.getByRole("button", { name: "Take over" }));
      await expectSound(page);
      await player.goTo(`coach/${codeOf("duel", fightsOf("duel", 1).at(-1))}`);
      await page.getByRole("button", { name: "Try it" }).first().waitFor();
      await expectSound(page);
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
        await expectSound(page);
        await page.keyboard.press("Escape");
      }
      await player.playUntil("capture");
      for (const route of ["settings", "history", "help", "credits", "bestiary"]) {
        await player.goTo(route);
        await expectSound(page);
      }
      await page.getByRole("button", { name: "Solharrow" }).click();
      await expectSound(page);
    });
  });
}
