// Large text, forced colours, the keyboard alone, and what a screen reader is told.
import { ARENA } from "../../src/content/arena/arena.ts";
import { WORLD } from "../../src/content/journey/world.ts";
import { journeyGame } from "../../src/engine/journey/game.ts";
import { join } from "../../src/engine/journey/story-actions.ts";
import { buildAt } from "../../src/engine/souls/growth.ts";
import { newSoul } from "../../src/engine/souls/soul.ts";
import { DEFAULT_SETTINGS } from "../../src/save/settings.ts";
import { codeOf, fightsOf } from "../review/fights.ts";
import { crowdedSave, fullKitSave, lastBlowSave } from "./arena-saves.ts";
import { expectCleanLayout, violationsOn } from "./audit.ts";
import { skipToLastMoves } from "./last-moves.ts";
import { expect, test, USABLE } from "./player.ts";
import { crowded, inFight, inRift, saveOfRun, VETERAN } from "./rifts-saves.ts";
import { saveOf } from "./saves.ts";

const START = "?seed=ash&pace=instant";
const crowdedArena = (records) => crowdedSave("solharrow", [...ARENA.cards.keys()].slice(0, 3), records);

function journeySave(scene, records) {
  const journey = {
    ...journeyGame(WORLD).start({}, "ash"),
    scene,
    at: "mossgate",
    explored: [...WORLD.places.keys()],
    beaten: [...WORLD.trainers.keys()],
  };
  for (const species of ["pyre-widow", "tide-serpent", "moss-stag"])
    join({ journey, events: [] }, buildAt(WORLD.kinds.get(species), 18));
  return saveOf({ "game:journey": { state: journey, underWay: true, trail: null, log: [] }, ...records });
}

/**
 * Visits the screens and dialogs, and calls `look` at each. Its second argument is true for those that layout.spec.ts
 * does not reach. Each leg starts from a save of its own, which holds `records` too.
 */
function legsOf(page, player, records, look) {
  const button = (name) => page.getByRole("button", { name }).last();
  async function peek(name, opener, fresh = true) {
    await opener.click();
    await expect(page.getByRole("dialog").last()).toBeVisible();
    await look(name, fresh);
    await page.keyboard.press("Escape");
  }
  async function visit(...routes) {
    for (const route of routes) {
      await player.goTo(route);
      await look(route.slice(0, 16));
    }
  }
  return {
    async duels() {
      await player.restore(saveOf(records), "duel");
      await look("classic");
      await peek("menu", player.hook("menu-button"), false);
      await peek("seed", player.hook("encounter-seed"), false);
      await page.keyboard.press("?");
      await look("keys", true);
      await page.keyboard.press("Escape");
      await player.restore(crowdedArena(records), "arena");
      await look("arena");
      await peek("inventory", page.locator(".pack-summary"), false);
      await player.playUntil("rekindle");
      await look("defeat");
      await peek("ranks", button("Choose a rank"));
      await visit("history", "daily");
      await player.action("hunt").click();
      await player.playUntil("reward");
      await look("reward", true);
      await player.restore(fullKitSave(records), "arena");
      for (const kind of ["replace", "prey"]) {
        await player.playUntil(kind);
        await look(kind, true);
      }
    },
    async rifts() {
      const restore = (run) => player.restore(saveOfRun(run, { ...records, "hero:1": VETERAN }), "rifts");
      await player.restore(saveOf(records), "rifts");
      await look("gate");
      await peek("starting deck", page.locator(".picker-scene button"));
      await player.press("campaign");
      await look("briefing");
      await player.press("leave");
      await look("realm");
      await peek("deck", page.locator(".run-stats-deck"));
      await page.locator(".relic-strip").click();
      await look("quest", true);
      await peek("abandon", button("Abandon the run"));
      await restore(crowded());
      await look("fight");
      await peek("piles", page.locator(".pile").first());
      for (const kind of ["event", "shop"]) {
        await restore(inRift(kind, { gold: 500 }));
        await look(kind);
      }
      await player.press(button(/^Remove a card/));
      await look("removal", true);
      await restore(inRift("boss", { hp: 1 }));
      await player.playUntil("return");
      await look("summary");
      await visit("compendium/relics", "hero/1");
      await peek("delete a hero", button("Delete this hero"));
    },
    async warband() {
      const soul = { ...newSoul(1, "ember-whelp"), xp: 5000 };
      const mythic = { ...newSoul(2, "orogoth"), xp: 5000 };
      await player.restore(saveOf({ ...records, "soul:1": soul, "soul:2": mythic }), "souls");
      await look("souls", true);
      await peek("level up", button(/^LEVEL UP/));
      await visit("souls/1", "warband");
      await player.deployAll();
      await player.press("fight");
      await look("lanes");
      await player.finishBattle();
      await look("aftermath");
      await visit("ladder", "decks");
      await button("New deck").click();
      await look("new deck", true);
      await player.goTo("ladder");
      await peek("short deck", player.action("battle"));
      await player.goTo("decks");
      await peek("delete a deck", button(/^Delete/));
    },
    async journey() {
      await player.restore(saveOf(records), "journey");
      await look("starter");
      await player.restore(journeySave({ kind: "map" }, records), "journey");
      await look("overland", true);
      await peek("team", button("Team"), false);
      await peek("board", button("RANKING"), false);
      await player.press("challenge");
      await player.press("pick");
      await look("clash", true);
      await peek("switch", button("Switch"));
      await peek("notes", button("Notes"), false);
      await player.playUntil("continue");
      await look("battle's end", true);
      await visit("journal", "friends");
      await player.action("battle").click();
      await player.playUntil("ready");
      await look("cover", true);
    },
    async rarities() {
      for (const scene of [{ kind: "swap", gym: 0 }, { kind: "story" }, { kind: "credits" }]) {
        await player.restore(journeySave(scene, records), "journey");
        await look(scene.kind, true);
      }
      const run = inFight({ foes: ["flint-boar"] });
      const fight = { ...run.fight, asks: ["recall"], piles: { ...run.fight.piles, discard: ["brace", "rummage"] } };
      await player.restore(saveOfRun({ ...run, fight }, records), "rifts");
      await look("recall", true);
      await player.restore(lastBlowSave(records), "arena");
      await player.playUntil("endless");
      await look("hunt won", true);
      await player.goTo("warband");
      await player.press("fight");
      await player.goTo("ladder");
      await peek("engaged", player.action("battle"));
      await player.goTo("decks");
      await page.getByText("Borrow a Common").click();
      await peek("full deck", button(/Sporecap/));
      await player.goTo("duel");
      await player.press("strike");
      await page.evaluate(() => location.assign("?seed=elm&pace=instant#/duel"));
      await button("Keep my game").waitFor();
      await look("under way", true);
    },
    async pages() {
      await player.restore(saveOf(records), "help");
      await visit("help", "credits", "bestiary");
      await peek("beast", button("Solharrow"), false);
      const code = codeOf("duel", fightsOf("duel", 1).at(-1));
      await visit(`replay/${code}`);
      await player.goTo(`coach/${code}`);
      await button("Try it").waitFor();
      await look("coach");
      await player.goTo("replay/cut");
      await look("bad link", true);
      await visit("settings");
      await player.hook("save-export").click();
      await look("export", true);
      await peek("paste", button(/^Paste/));
      await player.hook("save-import").setInputFiles(saveOf(records));
      await player.hook("import-confirm").waitFor();
      await look("import", true);
    },
  };
}

test.use({ actionTimeout: 30_000 });

const LEGS = ["duels", "rifts", "warband", "journey", "rarities", "pages"];
const DOUBLED = { settings: { ...DEFAULT_SETTINGS, textSize: "double" } };

async function doubleBrowserText(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
}

// The smallest words are 11 px at the usual size. A zoomed page's pixels are themselves twice the size.
// A zoom can be undone at any screen, so that walk also gives axe, on a phone, the screens that layout.spec.ts does not reach.
for (const { way, viewport, records = {}, prepare, least, withAxe } of [
  { way: "the setting", viewport: { width: 390, height: 844 }, records: DOUBLED, least: 22 },
  { way: "the browser's font", viewport: { width: 1280, height: 720 }, prepare: doubleBrowserText, least: 22 },
  { way: "page zoom", viewport: { width: 640, height: 360 }, least: 11, withAxe: true },
]) {
  test.describe(`200% text by ${way}`, () => {
    test.use({ viewport });

    for (const leg of LEGS) {
      test(`${leg}: all words are large, whole and within reach`, async ({ page, player }) => {
        await prepare?.(page);
        await player.open(`${START}#/settings`);
        async function look(name, fresh) {
          await test.step(name, () => expectCleanLayout(page, { axe: false, least }));
          if (!withAxe || !fresh) return;
          await page.setViewportSize({ width: 390, height: 844 });
          await page.waitForFunction(() => !document.documentElement.hasAttribute("data-reflow"));
          expect.soft(await violationsOn(page), name).toEqual([]);
          await page.setViewportSize(viewport);
          await page.waitForFunction(() => document.documentElement.hasAttribute("data-reflow"));
        }
        await legsOf(page, player, records, look)[leg]();
      });
    }
  });
}

test("a tip that is too long for the screen is scrolled by the arrow keys", async ({ page, player }) => {
  await player.open(`${START}#/settings`);
  await player.restore(crowdedArena(DOUBLED), "arena");
  await tabTo(page, page.locator(".badges.foe"));
  const tip = page.getByRole("tooltip");
  await expect(tip).toBeInViewport({ ratio: 1 });
  for (let press = 0; press < 12; press++) await page.keyboard.press("ArrowDown");
  await expect(tip.locator("p").last()).toBeInViewport();
  await page.keyboard.press("Escape");
  await expect(tip).toHaveCount(0);
});

/** Runs in the page. What has lost its outline, or is the colour of the page. */
function lostToForcedColours() {
  const ground = getComputedStyle(document.body).backgroundColor;
  const unseen = (selector, seen) =>
    [...document.querySelectorAll(selector)]
      .filter((element) => element.checkVisibility() && !seen(getComputedStyle(element)))
      .map((element) => `${element.getAttribute("class")}, as ${selector}`);
  return [
    ...unseen(".icon, .meter-fill", ({ backgroundColor }) => ![ground, "rgba(0, 0, 0, 0)"].includes(backgroundColor)),
    ...unseen(
      ".frame, .button-primary, .card, .marker, .meter, [data-action=target]",
      (style) => style.borderTopStyle !== "none" && style.borderTopColor !== ground,
    ),
    ...unseen('[aria-pressed="true"], [aria-current]', ({ outlineStyle }) => outlineStyle === "solid"),
    ...unseen('[aria-disabled="true"] > .card', ({ borderTopStyle }) => borderTopStyle === "dashed"),
    ...unseen(".trails line, .roads path", ({ stroke }) => stroke !== ground),
    ...unseen(".backdrop", ({ visibility }) => visibility === "hidden"),
  ];
}

for (const colorScheme of ["light", "dark"]) {
  test(`forced colours, ${colorScheme}: outlines, icons, bars and states remain`, async ({ page, player }) => {
    await page.emulateMedia({ forcedColors: "active", colorScheme });
    const look = async (name) => expect.soft(await page.evaluate(lostToForcedColours), name).toEqual([]);
    await player.open(`${START}#/warband`);
    await page.locator('[data-action="select"][aria-disabled="false"]').first().click();
    await look("warband");
    await player.restore(crowdedArena(), "arena");
    await look("arena");
    await player.goTo("rifts");
    for (const kind of ["campaign", "leave"]) await player.press(kind);
    await look("realm");
    await player.restore(saveOfRun(crowded()), "rifts");
    await player.press("play");
    await look("fight");
    await player.restore(journeySave({ kind: "map" }), "journey");
    await look("overland");
    await player.press("challenge");
    await look("clash");
  });
}

/** Runs in the page. */
function faultInFocus() {
  const focused = document.activeElement;
  if (focused === document.body) return "The focus is lost.";
  // A card in the hand lifts as it takes the focus, so the outline is its face's.
  const { outlineStyle } = getComputedStyle(focused.matches(".hand > *") ? focused.querySelector(".card") : focused);
  const { width, top, bottom } = focused.getBoundingClientRect();
  const seen = outlineStyle !== "none" && width > 1 && bottom > 0 && top < innerHeight;
  return seen && focused.checkVisibility({ visibilityProperty: true }) ? "" : `${focused.className} shows no focus.`;
}

/** Runs in the page. The key that leads to `wanted`, and a guess at how many presses it takes. */
function wayTo(wanted) {
  const focused = document.activeElement;
  if (focused === wanted) return { presses: 0, isLink: wanted.matches("a") };
  const follows = (first, second) => Boolean(first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING);
  const forwards = follows(focused, wanted);
  const [from, to] = forwards ? [focused, wanted] : [wanted, focused];
  const between = [
    ...(wanted.closest("dialog") ?? document).querySelectorAll("a[href], button, select, [tabindex]"),
  ].filter(
    (stop) =>
      stop.tabIndex >= 0 &&
      follows(from, stop) &&
      follows(stop, to) &&
      stop.checkVisibility({ visibilityProperty: true }),
  );
  return { forwards, presses: between.length + 1 };
}

/** Presses Tab, or Shift+Tab for what lies behind, until the target has the focus. It is a locator or a handle. */
async function tabTo(page, target) {
  const element = (await target.elementHandle?.()) ?? target;
  for (let pressed = 0; pressed <= 60; ) {
    const { forwards, presses, isLink } = await element.evaluate(wayTo);
    if (presses === 0) return { isLink };
    // The guess is pressed in one go. If it was wrong, the rest of the way is taken a stop at a time.
    const tabs = Array(pressed === 0 ? presses : 1).fill("Tab");
    await page.keyboard.press([...(forwards ? [] : ["Shift"]), ...tabs].join("+"));
    pressed += tabs.length;
  }
  throw new Error(`The keyboard never reached ${target}.`);
}

/** Runs in the page. The usable control to press next, or null once one of this kind is there. */
function nextUntil([usable, kind]) {
  if (document.querySelector(`[data-action="${kind}"]`)) return null;
  const shown = [...document.querySelectorAll(usable)].filter((control) =>
    control.checkVisibility({ visibilityProperty: true }),
  );
  if (shown.length === 0) throw new Error("Nothing can be pressed.");
  return shown.find((control) => control.matches('dialog *, [data-new], [data-action="target"]')) ?? shown[0];
}

test.describe("with Tab, Enter, Space and Escape alone", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  async function keyboardOn(page, player) {
    await player.open(`${START}#/settings`);
    await player.restore(saveOf({ settings: { ...DEFAULT_SETTINGS, shortcuts: false } }), "credits");
    let presses = 0;
    const expectFocus = async () => expect(await page.evaluate(faultInFocus)).toBe("");
    async function press(target) {
      const { isLink } = await tabTo(page, typeof target === "string" ? player.action(target).first() : target);
      await expectFocus();
      await page.keyboard.press(isLink || presses++ % 2 ? "Enter" : "Space");
      await player.idle();
      await expectFocus();
    }
    return {
      press,
      async enter(name) {
        await press(player.hook("menu-button"));
        await press(page.getByRole("link", { name }));
      },
      async playUntil(kind) {
        const next = async () => (await page.evaluateHandle(nextUntil, [USABLE, kind])).asElement();
        for (let control = await next(); control; control = await next()) await press(control);
      },
    };
  }

  for (const [name, ending, opening] of [
    [/^Classic/, "rekindle"],
    [/^Daily hunt/, "result", "hunt"],
    [/^Journey/, "continue"],
  ]) {
    test(`${name.source.slice(1)} is finished`, async ({ page, player }) => {
      const keyboard = await keyboardOn(page, player);
      await keyboard.enter(name);
      if (opening) await keyboard.press(opening);
      await keyboard.playUntil(ending);
      await keyboard.press(ending);
    });
  }

  test("Arena is begun and finished", async ({ page, player }) => {
    const keyboard = await keyboardOn(page, player);
    await keyboard.enter(/^Arena/);
    await keyboard.playUntil("prey");
    await keyboard.press("prey");
    await skipToLastMoves(page, player, "arena");
    await keyboard.playUntil("rekindle");
    await keyboard.press("rekindle");
  });

  test("Two players is begun and finished", async ({ page, player }) => {
    const keyboard = await keyboardOn(page, player);
    await keyboard.enter(/^Two players/);
    await keyboard.press("battle");
    await keyboard.playUntil("ready");
    await skipToLastMoves(page, player, "versus", 16);
    // The save was imported with the mouse, and the focus is not drawn until a key is pressed.
    await page.keyboard.press("Tab");
    await keyboard.playUntil("rematch");
    await keyboard.press("rematch");
  });

  test("Rifts is begun and finished", async ({ page, player }) => {
    const keyboard = await keyboardOn(page, player);
    await keyboard.enter(/^Rifts/);
    await keyboard.press("campaign");
    for (const kind of ["end", "take"]) await keyboard.playUntil(kind);
    await keyboard.press("take");
    await skipToLastMoves(page, player, "rifts");
    await keyboard.playUntil("return");
    await keyboard.press("return");
  });

  test("each kind of site in the Rifts is used and left", async ({ page, player }) => {
    const keyboard = await keyboardOn(page, player);
    const settings = { ...DEFAULT_SETTINGS, shortcuts: false };
    for (const kind of ["event", "shop", "rest", "cache", "sanctuary"]) {
      await player.restore(saveOfRun(inRift(kind), { settings }), "rifts");
      const dialog = page.getByRole("dialog");
      await expect(dialog).toBeVisible();
      // The save was imported with the mouse, and the focus is not drawn until a key is pressed.
      await page.keyboard.press("Tab");
      while ((await dialog.count()) > 0) await keyboard.press(dialog.locator(player.usable()).first());
    }
  });

  test("Warband is finished, and its replay and coach are opened", async ({ page, player }) => {
    const keyboard = await keyboardOn(page, player);
    await keyboard.enter(/^Warband/);
    await keyboard.press(page.getByRole("button", { name: "Skip tips" }));
    await keyboard.press(page.locator('[data-action="select"][aria-disabled="false"]').first());
    await keyboard.press("deploy");
    while ((await page.getByRole("dialog").count()) === 0) await keyboard.press("fight");
    await keyboard.press(player.hook("replay-link"));
    for (const name of ["Step", "Coach"]) await keyboard.press(page.getByRole("button", { name, exact: true }));
    await page.keyboard.press("Escape");
    await expect(page.getByRole("button", { name: "Coach" })).toBeFocused();
  });

  test("Escape puts an aimed card back, and a played one returns the focus to the hand", async ({ page, player }) => {
    const keyboard = await keyboardOn(page, player);
    const settings = { ...DEFAULT_SETTINGS, shortcuts: false };
    await player.restore(
      saveOfRun(inFight({ foes: ["kiln-brute", "flint-boar"], hand: ["chain-blow", "chain-blow"] }), { settings }),
      "rifts",
    );
    const card = page.locator(".hand > [aria-pressed]").first();
    await tabTo(page, card);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("status").filter({ hasText: "Choose a target" })).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(card).toBeFocused();
    await keyboard.press(card);
    await keyboard.press("target");
    await expect(page.locator(".hand > :focus")).toBeVisible();
  });
});

test.describe("for a screen reader", () => {
  async function expectToHear(page, title, ...phrases) {
    await expect(page).toHaveTitle(`SOULFALL // ${title}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveCount(1);
    const tree = await page.locator("main").ariaSnapshot();
    expect(tree).toMatch(new RegExp(phrases.map(({ source }) => source).join("[^]*")));
    // Axe compares a face only with an aria-label, and these controls are named by words of their own.
    for (const face of await page.locator("button .card-name").all()) {
      const [name, label] = await face.evaluate((part) => [
        part.closest("button").querySelector(":scope > .visually-hidden").textContent,
        part.textContent,
      ]);
      expect(name).toContain(label);
    }
  }

  test("each mode says, in order, all that a move is decided by", async ({ page, player }) => {
    await player.open(START);
    await expectToHear(page, "FLAMEOS", /HP 100 \/ 100/, /YOUR TURN/, /damage.*ready/, /log "Log"/);
    await player.restore(crowdedArena(), "arena");
    await expectToHear(page, "ARENA", /Next: /, /Flameos has 18 Block, 12 Burn/, /damage.*Ember/, /EMBER \d/);
    await player.restore(saveOfRun(crowded()), "rifts");
    await expectToHear(
      page,
      "RIFTS",
      /Drowned Bell, \d+ HP.*2 Burn.*Next: /,
      /Machinist, .*if the turn ends now/,
      /Your hand/,
      /3 energy/,
    );
    await player.restore(saveOf({}), "rifts");
    for (const kind of ["campaign", "leave"]) await player.press(kind);
    await expectToHear(page, "RIFTS", /Fight, way 1.*Further on: /, /Row \d: Anchor Rift/, /\d+ gold/);
    await player.goTo("warband");
    await player.deployAll();
    await expectToHear(
      page,
      "WARBAND",
      /Hand/,
      /Their lane 1: /,
      /Your lane 1: .*attack.*(strikes|loses|falls)/,
      /energy/,
    );
    await player.restore(journeySave({ kind: "map" }), "journey");
    await expectToHear(page, "JOURNEY", /CHALLENGE/, /lead with Pyre Widow/, /Mossgate, a town.*you are here/);
    await player.press("challenge");
    await player.press("pick");
    await expectToHear(
      page,
      "JOURNEY",
      /3 standing/,
      /The foe is (Planted|Circling)/,
      /Attack against \w+/,
      /Defense \d+.*Smoke Web.*Against \w+, (deal|take) \d+/,
    );
    await player.goTo("settings");
    await expectToHear(page, "SETTINGS", /Text size/, /200%/);
  });

  test("a refusal reaches a live region, and a dialog's words are its description", async ({ page, player }) => {
    await player.open(`${START}#/arena`);
    await player.playUntil("reward");
    await expect(page.getByRole("dialog")).toHaveAccessibleDescription(/Take one/);
    await player.restore(crowdedArena(), "arena");
    await page.locator(".hand > [data-barred]").first().press("Enter");
    expect(await page.locator(".messages").ariaSnapshot()).toMatch(/status:.*needs 4 Ember/s);
  });
});
