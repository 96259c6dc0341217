// Links, replays, practice, the coach and the daily hunt, through their real buttons.
import { buildSync } from "esbuild";
import { huntOn } from "../../src/content/arena/daily.ts";
import { canonical } from "../../src/engine/core/replay.ts";
import { playByPlay, readFight } from "../../src/review/link-reader.ts";
import { verdictOf } from "../../src/ui/replay/coach-verdict.ts";
import { codeOf, fightsOf, MODES } from "../review/fights.ts";
import { expectCleanLayout, violationsOn } from "./audit.ts";
import { expect, playerOn, test } from "./player.ts";
import { stored } from "./saves.ts";

const control = (page, name) => page.getByRole("region", { name: "Replay" }).getByRole("button", { name, exact: true });
const lastFightOf = (mode, number = 1) => fightsOf(mode, number).at(-1);

const FIGHTS = {
  duel: (player) => player.playUntil("capture"),
  arena: (player) => player.playUntil("reward"),
  async rifts(player) {
    for (const kind of ["end", "take"]) await player.playUntil(kind);
  },
  warband: (player) => player.finishBattle(),
  journey: (player) => player.playUntil("continue"),
};

for (const [mode, finish] of Object.entries(FIGHTS)) {
  test(`a fight of ${mode} gives a link, from its end and from History, that steps to the same end on another device`, async ({
    player,
    browser,
    site,
  }) => {
    await player.open(`?seed=ash&pace=instant#/${mode}`);
    await expect(player.hook("replay-link")).toHaveCount(0);
    await finish(player);
    await player.reload();
    const [link, status, log] = [
      await player.hook("replay-link").getAttribute("href"),
      await player.hook("game-status").textContent(),
      await player.log(),
    ];
    await expect(player.hook("replay-link")).toBeVisible();
    await player.goTo("history");
    await expect(player.hook("replay-link").first()).toHaveAttribute("href", link);

    const other = await browser.newPage();
    await other.goto(`${site.url}?pace=instant${link}).`);
    await expect(other.getByTestId("game-status")).toHaveText("In progress");
    const steps = readFight(link).recording.actions.length;
    const { x, y, width, height } = await control(other, "Step").boundingBox();
    for (let step = 0; step < steps; step++) {
      await other.mouse.click(x + width / 2, y + height / 2);
      await playerOn(other).idle();
    }
    await expect(other.getByTestId("game-status")).toHaveText(status);
    const shown = await other.getByTestId("combat-log").locator("> *").allTextContents();
    expect(shown).toEqual(playByPlay(readFight(link)).flat().slice(-200));
    expect(log).toEqual(
      expect.arrayContaining(
        playByPlay(readFight(link))
          .at(-1)
          .filter((line) => !/XP|joins|gold/.test(line)),
      ),
    );
    await other.close();
  });
}

test("in every mode, a link ends in the identical state in Chromium and in Node", async ({ page, player }) => {
  const contents =
    'export { readFight } from "./src/review/link-reader.ts"; export { canonical } from "./src/engine/core/replay.ts";';
  const [reader] = buildSync({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    write: false,
    globalName: "reader",
  }).outputFiles;
  const fights = MODES.flatMap((mode) =>
    [0, 1, 2, 3].flatMap((number) => fightsOf(mode, number).map((fight) => [codeOf(mode, fight), fight])),
  );
  await player.open();
  const codes = JSON.stringify(fights.map(([code]) => code));
  const ends = await page.evaluate(
    `${reader.text}; ${codes}.map((code) => reader.canonical(reader.readFight(code).recording.states.at(-1)))`,
  );
  expect(ends).toEqual(fights.map(([, fight]) => canonical(fight.states.at(-1))));
});

test("a replay plays, pauses and scrubs", async ({ page, player }) => {
  const fight = lastFightOf("arena");
  await player.open(`?pace=instant#/replay/${codeOf("arena", fight)}`);
  const scrubber = page.getByRole("slider");
  await control(page, "Share").click();
  await expect(player.hook("fight-link")).toHaveValue(page.url().replace("?pace=instant", ""));
  expect(await violationsOn(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await control(page, "Play").click();
  await expect(scrubber).not.toHaveValue("0");
  await control(page, "Pause").click();
  for (const at of [fight.actions.length, 3, fight.actions.length - 1]) {
    await scrubber.fill(String(at));
    await player.idle();
    expect([await player.hp("hero"), await player.hp("enemy")]).toEqual([
      fight.states[at].hero.hp,
      fight.states[at].foe.hp,
    ]);
  }
  await control(page, "Play").click();
  await expect(player.hook("game-status")).toHaveText("Defeat");
  await expect(control(page, "Play")).toBeVisible();
});

for (const mode of MODES) {
  test(`taking over a fight of ${mode} plays it to an end, and stores nothing`, async ({ page, player }) => {
    await player.open("?seed=ash&pace=instant#/arena");
    await player.press("strike");
    const seal = await stored(page, "seal");
    // Two players who pick at random, and then always the first card, take hundreds of moves to finish.
    const fight = lastFightOf(mode, mode === "versus" ? 0 : 1);
    await player.goTo(`replay/${codeOf(mode, fight)}`);
    await page.getByRole("slider").fill(String(Math.max(fight.actions.length >> 1, fight.actions.length - 12)));
    await player.press(control(page, "Take over"));
    while ((await player.hook("game-status").getAttribute("data-status")) === "playing") {
      const first = page.locator('dialog[open] [data-action], [data-action="target"], [data-action="fight"]');
      await player.press((await first.count()) > 0 ? first.first() : player.usable().first());
    }
    await expect(page.getByText(/^Practice (won|lost|drawn)$/)).toBeVisible();
    await expect(player.hook("replay-link")).toHaveCount(1);
    expect(await stored(page, "seal")).toEqual(seal);
  });
}

test("a replay says that it is one, and waits with Play under the finger, until it is taken over", async ({
  page,
  player,
}) => {
  const ribbon = () => player.banner.evaluate((banner) => getComputedStyle(banner, "::after").content);
  for (const mode of MODES) {
    await player.open(`?pace=instant#/replay/${codeOf(mode, lastFightOf(mode))}`);
    expect(await ribbon()).toBe('"Replay · paused"');
    await expect(control(page, "Play")).toBeFocused();
    await expect(page.getByRole("slider")).toHaveValue("0");
  }
  await page.keyboard.press("Enter");
  await expect.poll(ribbon).toBe('"Replay"');
  await player.press(control(page, "Take over"));
  expect(await ribbon()).toBe("none");
});

test("on a short phone the bar is one row, and unfolds to the rest of its controls", async ({ page, player }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open(`?pace=instant#/replay/${codeOf("arena", lastFightOf("arena"))}`);
  expect((await page.getByRole("region", { name: "Replay" }).boundingBox()).height).toBeLessThan(56);
  await control(page, "More controls").click();
  await expect(control(page, "More controls")).toHaveAttribute("aria-expanded", "true");
  await player.press(control(page, "Step"));
  await expect(page.getByRole("slider")).toHaveValue("1");
  await expectCleanLayout(page);
});

test("a bad link names its cause", async ({ page, player }) => {
  const code = codeOf("duel", lastFightOf("duel"));
  await player.open();
  for (const [text, cause] of [
    [code.slice(0, -9), /cut off/],
    [code.replace("duel", "dual"), /altered/],
    ["a".repeat(70_000), /64 KB/],
  ]) {
    await player.goTo(`replay/${text}`);
    await expect(page.getByRole("alert")).toHaveText(cause);
  }
});

test("the coach works in a worker that Cancel ends, and its better move is one tap away", async ({ page, player }) => {
  await player.open(`?pace=instant#/replay/${codeOf("warband", lastFightOf("warband", 0))}`);
  const started = page.waitForEvent("worker");
  await control(page, "Coach").click();
  const ended = (await started).waitForEvent("close");
  await expect(page.getByRole("img", { name: /^Chance of winning/ })).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await ended;

  await player.goTo(`coach/${codeOf("duel", lastFightOf("duel"))}`);
  const card = (
    await page
      .getByText(/^Better: Cast/)
      .first()
      .textContent()
  ).match(/Cast (.*)\./)[1];
  await page.locator(".verdict", { hasText: "Better: Cast" }).first().getByRole("button", { name: "Try it" }).click();
  await expect(page.getByText(/^Practice/)).toBeVisible();
  await expect.poll(async () => (await player.log()).slice(-3).join()).toContain(`casts ${card}`);
});

test("the coach titles its chart, and sums the fight up in the chart's own figures", async ({ page, player }) => {
  await player.open(`?pace=instant#/coach/${codeOf("duel", lastFightOf("duel"))}`);
  await expect(page.getByRole("heading", { name: "Your chance of winning" })).toBeVisible();
  const [figure] = (await page.locator(".coach-summary p").textContent()).match(/\d+%/);
  const chart = await page.getByRole("img", { name: /^Chance of winning/ }).getAttribute("aria-label");
  expect(chart.match(/\d+%/g)).toContain(figure);
  await expect(page.locator(".verdict-move").first()).toHaveText(/^You chose: .+\. \d+% to win$/);
});

test("each course of a fight has its own verdict", () => {
  for (const [outcome, odds, title, words] of [
    ["won", [0.9, 0.97, 1], "Never in doubt", "Your chance never fell below 90%."],
    ["won", [0.8, 0.7, 1], "Ahead all the way", "Your chance was lowest on turn 2, at 70%."],
    ["won", [0.5, 0.9, 1], "A close win", "Your chance was lowest on turn 1, at 50%."],
    ["won", [0.7, 0.1, 1], "Won against the odds", "Your chance was lowest on turn 2, at 10%."],
    ["lost", [0.25, 0.2, 0], "The odds were against you", "Your chance never rose above 25%."],
    ["lost", [0.3, 0.5, 0], "It could have gone either way", "Your chance was highest on turn 2, at 50%."],
    ["lost", [1, 1, 1, 0], "A win that slipped away", "Your chance was highest on turn 3, at 100%."],
    ["lost", [0.9, 0.2, 0], "A win that slipped away", "Your chance was highest on turn 1, at 90%."],
    ["drawn", [0.6, 0.5], "Neither side won", "Your best chance was 60%, on turn 1."],
    ["won", [1], "Over at once", "You had no move to make."],
  ]) {
    const chances = odds.map((chance, at) => ({ at, turn: at + 1, chance }));
    expect(verdictOf(chances, outcome)).toEqual({ title, words });
  }
});

test("a hint names a move, and marks the game, its history and its link as assisted", async ({ page, player }) => {
  await player.open("?seed=ash&pace=instant#/arena");
  await player.hook("menu-button").click();
  await page.getByRole("button", { name: /^Hint/ }).click();
  await expect(page.getByText(/^Coach: (Cast|Strike|Guard|Draw|Use)/)).toBeVisible();
  await player.reload();
  await player.playUntil("capture");
  expect(readFight(await player.hook("replay-link").getAttribute("href")).assisted).toBe(true);
  await player.goTo("history");
  await expect(page.locator(".past-fight")).toContainText("assisted");
});

test("the daily hunt is played once, joins the streak and the calendar, and is then shown being won", async ({
  page,
  player,
}) => {
  await player.open("?pace=instant#/daily");
  await player.press("hunt");
  await expect(player.hook("encounter-seed")).toContainText(huntOn(Date.UTC(2030, 0, 1) / 86_400_000).seed);
  await player.playUntil("result");
  expect(await violationsOn(page)).toEqual([]);

  await player.action("result").click();
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  await expect(page.locator("[data-result]")).toHaveCount(1);
  await expect(player.action("hunt")).toHaveCount(0);
  await page.getByRole("button", { name: "Share" }).click();
  await expect(player.hook("daily-result")).toHaveValue(
    /^Soulfall daily hunt, 2030-01-01\n.*\n.*Streak: 1\.\nhttp.*#\/daily$/,
  );
  expect(await violationsOn(page)).toEqual([]);
  await page.keyboard.press("Escape");
  expect(await violationsOn(page)).toEqual([]);

  await page.getByRole("link", { name: "See how it can be won" }).click();
  await page.getByRole("slider").press("End");
  await expect(page.getByText("Rift 7 of 7")).toBeVisible();
  await expect(player.hook("game-status")).toHaveText("Victory");
  await player.goTo("history");
  await expect(page.locator(".tally")).toHaveText([/^Daily hunt\d+ won · 1 lost$/]);
});
