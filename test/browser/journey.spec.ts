import { readFileSync } from "node:fs";
import { WORLD } from "../../src/content/journey/world.ts";
import { journeyGame } from "../../src/engine/journey/game.ts";
import { CATEGORIES } from "../../src/engine/journey/rules.ts";
import { join } from "../../src/engine/journey/story-actions.ts";
import { buildAt } from "../../src/engine/souls/growth.ts";
import { PLAYERS } from "../../src/lab/balance/journey/battle-bots.ts";
import { onMap, wouldCatch } from "../../src/lab/balance/journey/travel-bot.ts";
import { expectCleanLayout, violationsOn } from "./audit.ts";
import { skipToLastMoves } from "./last-moves.ts";
import { expect, playerOn, test } from "./player.ts";
import { decline } from "./questions.ts";
import { saveOf, stored } from "./saves.ts";

const ADDRESS = "?seed=ash&pace=instant#/journey";

/** The journey as the page has stored it, which is all that the test knows when it chooses its next tap. */
const storedJourney = async (page) => (await stored(page, "game:journey")).state;

/** A journey that stands at a place with the whole road behind it, as a save file. */
function saveAt(at, team, { level = 10, ...changes } = {}) {
  const journey = {
    ...journeyGame(WORLD).start({}, "ash"),
    scene: { kind: "map" },
    at,
    explored: [...WORLD.places.keys()],
    beaten: [...WORLD.trainers.keys()],
    ...changes,
  };
  for (const species of team) join({ journey, events: [] }, buildAt(WORLD.kinds.get(species), level));
  return saveOf({ "game:journey": { state: journey, underWay: true, trail: null, log: [] } });
}

async function resume(player, file) {
  await player.open("?pace=instant#/settings");
  await player.hook("save-import").setInputFiles(file);
  await player.press(player.hook("import-confirm"));
  await player.goTo("journey");
}

/** Plays the battle on screen to its end. `press` is how a button is pressed. */
async function battle(page, player, press) {
  for (;;) {
    const journey = await storedJourney(page);
    const { bout } = journey.scene;
    if (bout.clash.outcome !== "playing") return;
    const choice = wouldCatch(journey, bout.clash) ? { kind: "catch" } : PLAYERS.search(bout);
    if (choice.armed) await press(page.locator(".ability-button"));
    if (choice.kind === "switch") await press(page.getByRole("button", { name: "Switch" }));
    await press(player.action(choice.kind).nth(choice.to ?? Math.max(0, CATEGORIES.indexOf(choice.category))));
  }
}

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true });

  const tapper = (player) => async (target) => {
    await target.tap();
    await player.idle();
  };

  test("from the starter, through a catch, a trainer and a level, to the rival", async ({ page, player }) => {
    const tap = tapper(player);
    await player.open(ADDRESS);
    await tap(player.action("starter").filter({ hasText: "Pyre Widow" }));
    for (let journey = await storedJourney(page); journey.scene.kind !== "story"; journey = await storedJourney(page)) {
      if (journey.scene.kind === "map") {
        const { kind, to } = onMap(journey, false);
        await tap(kind === "walk" ? page.locator(`[data-place="${to}"]`) : player.action("challenge"));
      } else if (journey.scene.bout.clash.outcome === "playing") {
        await battle(page, player, tap);
      } else {
        await expect(player.action("continue")).toBeFocused();
        await tap(
          (await player.action("grow").count()) > 0 ? player.action("grow").first() : player.action("continue"),
        );
      }
    }
    await expect(page.getByRole("dialog", { name: "WREN" })).toContainText("This is my first.");
    await tap(player.action("listen"));
    await expect(page.locator(".team-chip")).toHaveCount(3);
    await expect(page.getByRole("button", { name: /^4 ?, lead with Pyre Widow/ })).toBeVisible();

    await page.getByRole("button", { name: "Team" }).tap();
    await page.locator(".companion", { hasText: "Pyre Widow" }).getByRole("link").tap();
    await expect(page.locator(".earnings")).toContainText("Beat Goatherd Pim");
  });

  test("the first badge and its swap", async ({ page, player }) => {
    const tap = tapper(player);
    await resume(player, saveAt("mossgate", ["pyre-widow", "static-lynx", "ashmoth"]));
    await tap(player.action("challenge"));
    await expect(player.banner).toHaveText("ROOTS: NO PICK TWICE RUNNING");
    await battle(page, player, tap);
    await expect(page.getByRole("dialog", { name: "ROOT BADGE" })).toBeVisible();
    await expect(page.getByRole("img", { name: "1 of 5 badges" })).toBeVisible();
    await player.reload();
    await tap(player.action("continue"));
    await player.reload();
    await expect(page.getByRole("dialog", { name: "THE SWAP" })).toContainText("Abbess Yarrow");
    await tap(player.action("swap"));
    await tap(player.action("confirm"));
    await expect(player.hook("combat-log")).toContainText("Hollow Matron joins you.");
    await expect(page.getByText("Badges 1")).toBeVisible();
    await expect(player.action("challenge")).toHaveText("REMATCH");
  });
});

test("the keys walk and fight, the reveal ends on the log's numbers, and the sum is in the notes", async ({
  page,
  player,
}) => {
  await player.open("?seed=ash&pace=fast#/journey");
  await player.press("starter");
  for (const key of ["ArrowRight", "e", "1"]) {
    await page.keyboard.press(key);
    await player.idle();
  }
  const totals = await page.locator(".medallion-value").allTextContents();
  const [high, low] = totals.toSorted((a, b) => b - a);
  expect((await player.log()).join()).toContain(`, ${high} to ${low}.`);
  await page.keyboard.press("n");
  await expect(page.locator(".sum")).toHaveText(totals.map((total) => new RegExp(` ${total}\\.$`)));
});

test("a card's promise is kept, whether the stance is true or a bluff", async ({ page, player }) => {
  await resume(player, saveAt("mossgate", ["cairn-rat", "thornling", "arc-bat"]));
  await player.press("challenge");
  const seen = new Set();
  for (let round = 0; round < 8; round++) {
    const card = page.locator('[data-action="pick"][aria-disabled="false"]').nth(round % 2);
    let promised = await card.locator(".visually-hidden").textContent();
    await page.getByRole("button", { name: "Bluff?" }).click();
    promised += await card.locator(".visually-hidden").textContent();
    const { length } = await player.log();
    await player.press(card);
    const lines = (await player.log()).slice(length).join(" ");
    const { picks, winner } = (await storedJourney(page)).scene.bout.clash.history.at(-1);
    const result = winner === null ? "tie" : `${winner === 0 ? "deal" : "take"} ${lines.match(/takes (\d+)/)[1]}`;
    expect(promised).toMatch(new RegExp(`Against ${picks[1]}, ${result}\\b`, "i"));
    seen.add(lines.includes("bluffs"));
  }
  expect(seen.size).toBe(2);
});

test("a tap on the pin looks at who is there, and walks nowhere", async ({ page, player }) => {
  await resume(player, saveAt("hedge-gap", ["moss-stag"]));
  await page.locator(".token").click();
  await expect(page.getByRole("dialog", { name: /^WILD / })).toContainText("never bluffs");
  await expectCleanLayout(page, { least: 12 });
  expect((await storedJourney(page)).at).toBe("hedge-gap");
});

test("a town's resident gives a creature for an errand, once", async ({ page, player }) => {
  await resume(player, saveAt("mossgate", ["sporecap"]));
  await page.getByRole("button", { name: "Talk to Doctor Sallow" }).click();
  await expectCleanLayout(page, { least: 12 });
  await player.press("errand");
  await expect(player.hook("combat-log")).toContainText("Ashmoth joins you.");
  await page.getByRole("button", { name: "Talk to Doctor Sallow" }).click();
  await expect(player.action("errand")).toHaveCount(0);
});

test("the map names the next gym, the way to it, and what is lacking", async ({ page, player }) => {
  await player.open(ADDRESS);
  await player.press("starter");
  await expect(page.locator(".location-note")).toHaveText(
    "Next: Abbess Yarrow at Mossgate, to the east. Catch 2 creatures on the way.",
  );
});

test("a swap gives and takes the two creatures that were chosen", async ({ page, player }) => {
  await resume(
    player,
    saveAt("mossgate", ["moss-stag", "cairn-rat", "arc-bat"], { badges: 1, scene: { kind: "swap", gym: 0 } }),
  );
  await page.getByRole("radio", { name: /^Cairn Rat/ }).check();
  await page.getByRole("radio", { name: /^Sporecap/ }).check();
  await expect(page.locator(".swap-details p > b")).toHaveText(["Cairn Rat", "Sporecap"]);
  expect(await violationsOn(page)).toEqual([]);
  const before = await storedJourney(page);
  await player.press("swap");
  await decline(page, /Cairn Rat, level 10, will leave.*Sporecap/, "Keep it");
  expect(await storedJourney(page)).toEqual(before);
  await player.press("swap");
  await player.press("confirm");
  const { companions } = await storedJourney(page);
  expect(companions.map(({ species }) => species)).toEqual(["moss-stag", "sporecap", "arc-bat"]);
});

test("a gym entered with fewer than three creatures says what is needed", async ({ page, player }) => {
  await resume(player, saveAt("mossgate", ["moss-stag"]));
  await expect(player.action("challenge")).toHaveAttribute("aria-disabled", "true");
  await expect(page.getByText("This match is three against three. Catch 2 more creatures in the wilds.")).toBeVisible();
});

test("the last match ends the story, and the world stays open", async ({ page, player }) => {
  await resume(player, saveAt("the-summit", ["pyre-widow", "tide-serpent", "moss-stag"], { badges: 5, level: 15 }));
  while (!(await storedJourney(page)).ended) {
    await player.press("challenge");
    await battle(page, player, player.press);
    await player.press("continue");
  }
  await expect(page.getByRole("dialog", { name: "NIGHTFALL" })).toBeVisible();
  await player.press("continue");
  await page.getByRole("button", { name: "RANKING" }).click();
  await expect(page.getByRole("row").nth(1)).toContainText("1. You");
});

test("two players share a device, and the first's pick is nowhere to be seen", async ({ page, player }) => {
  const screens = [];
  for (const first of [0, 2]) {
    await player.open("?pace=instant#/friends");
    await player.press("battle");
    // The first battle is still under way, so the game asks before it ends that one.
    if (screens.length > 0) await player.press("confirm");
    await player.playUntil("pick");
    await player.press(player.action("pick").nth(first));
    await expect(page.getByRole("dialog", { name: "NO PEEKING" })).toBeVisible();
    await player.press("ready");
    await expect(player.banner).toHaveText("PLAYER 2 PICKS IN SECRET");
    await expect(player.action("pick").first()).toBeFocused();
    await expect(page.locator(".hand > :hover")).toHaveCount(0);
    screens.push((await page.locator("main").innerText()).replace(await page.locator(".seed").innerText(), ""));
  }
  expect(screens[0]).toBe(screens[1]);
  await player.press("pick");
  await expect(player.hook("combat-log")).toContainText("Player 1 feints. Speed counters Attack");
  await skipToLastMoves(page, player, "versus", 16);
  await player.playUntil("rematch");
  expect(await violationsOn(page)).toEqual([]);
});

test("a team sent as a link is fought by a friend, and an edited one is refused", async ({
  page,
  player,
  browser,
  site,
}) => {
  await resume(player, saveAt("mossgate", ["stunhklem", "thunder-ram", "moss-stag"], { level: 18 }));
  await page.getByRole("button", { name: "Team" }).click();
  await page.getByRole("button", { name: "Share as a link" }).click();
  const link = (await player.hook("team-link").inputValue()).slice(site.url.length);

  const friendsPage = await browser.newPage();
  const friend = playerOn(friendsPage, site.url);
  await friend.open(link.replace("stunhklem.18", "stunhklem.19"));
  await expect(friendsPage.getByRole("alert")).toContainText("cannot be level 19");
  await friend.open(`?pace=instant${link}`);
  await friend.action("battle").click();
  await expect(friend.hook("enemy-stats")).toContainText("STUNHKLEM");
  await skipToLastMoves(friendsPage, friend, "versus");
  await friend.playUntil("rematch");
  const status = await friend.hook("game-status").getAttribute("data-status");
  await expect(friendsPage.getByRole("dialog")).toHaveAccessibleName(
    { won: "VICTORY", lost: "DEFEAT", drawn: "A DRAW" }[status],
  );
  await friendsPage.close();
});

test("the journal asks once in a sitting, charts its four measures, and exports", async ({ page, player }) => {
  await player.open(ADDRESS);
  await player.press("starter");
  const fightOnce = async () => {
    await player.playUntil("continue");
    await player.press("continue");
  };
  for (let battles = 0; battles < 3; battles++) await fightOnce();
  await page.getByRole("button", { name: "Rate" }).click();
  await page.getByRole("textbox").fill("<i>Good</i>");
  expect(await violationsOn(page)).toEqual([]);

  await page.getByRole("button", { name: "4", exact: true }).click();
  await fightOnce();
  await expect(page.getByRole("button", { name: "Rate" })).toHaveCount(0);

  await player.goTo("journal");
  await expect(page.locator(".gauge")).toHaveCount(4);
  await expect(page.getByText("<i>Good</i>")).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export the journal" }).click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toMatchObject({
    journeysBegun: 1,
    sittings: [{ battles: 4, fun: 4 }],
  });
});

test("a journey is restarted, or a battle between friends replaced, only after asking", async ({ page, player }) => {
  await resume(player, saveAt("mossgate", ["moss-stag"], { badges: 1 }));
  await player.hook("encounter-seed").click();
  await page.getByRole("button", { name: "End this game and start anew" }).click();
  await decline(page, "Its badges", "Keep my game");
  expect((await storedJourney(page)).badges).toBe(1);

  await player.goTo("friends");
  await player.press("battle");
  await player.press("declare");
  const battle = await stored(page, "game:versus");
  await player.goTo("friends");
  await player.press("battle");
  await decline(page, "It is not over", "Keep it");
  expect(await stored(page, "game:versus")).toEqual(battle);
  await player.press("battle");
  await player.press("confirm");
  expect((await stored(page, "game:versus")).underWay).toBe(false);
});
