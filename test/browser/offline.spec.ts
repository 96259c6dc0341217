// Installing, playing with no network, and taking a new build.
import { execSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { SITE } from "../../scripts/site.mjs";
import { expect, playerOn, test } from "./player.ts";
import { hostSite } from "./site.ts";
import { playEverything } from "./tour.ts";

const ADDRESS = "?seed=ash&pace=instant#/arena";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const buildsOf = (page) => page.evaluate(() => [...new Set(Object.values(soulfallBuilds))]);
const hasWaiting = (page) =>
  expect
    .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)))
    .toBe(true);

/** Serves a copy of the game, whose `release` builds a new version of it in place. */
async function withReleases(play) {
  const root = mkdtempSync(join(tmpdir(), "soulfall-"));
  for (const path of [...SITE, "src", "scripts", "build.mjs", "package.json", "tsconfig.json"])
    cpSync(path, join(root, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"));
  const site = await hostSite(root);
  function release() {
    appendFileSync(join(root, "src/ui/shell/main.ts"), "Object.assign(globalThis, { released: true });\n");
    execSync("node build.mjs", { cwd: root });
  }
  try {
    await play({ url: site.url, root, release, stop: site.close });
  } finally {
    site.close();
    rmSync(root, { recursive: true });
  }
}

test("the whole game is within 6 MB", () => {
  const paths = [...SITE, ...readdirSync("assets", { recursive: true }).map((path) => join("assets", path))];
  const bytes = paths.map((path) => statSync(path)).reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
  console.log(`The whole game: ${bytes} bytes.`);
  expect(bytes).toBeLessThanOrEqual(6_000_000);
});

test("a page with no worker refuses a script from a newer build, and reopens on that build", ({ page, player: _ }) =>
  withReleases(async ({ url, release }) => {
    const player = playerOn(page, url);
    await player.open();
    release();
    await player.goTo("warband");
    await expect(page.getByRole("alert")).toContainText("has been updated");
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(player.action("fight")).toBeVisible();
    expect(await buildsOf(page)).toHaveLength(1);
  }));

test.describe("with the service worker", () => {
  test.use({ withWorker: true });

  test("the game can be installed, and its worker keeps to the game's own path", async ({
    page,
    player,
    context,
    site,
  }) => {
    await player.open();
    await controlled(page);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(site.url);
    const session = await context.newCDPSession(page);
    expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  });

  test("after one visit, every mode plays with the server gone", ({ page, player: _ }) =>
    withReleases(async ({ url, stop }) => {
      const player = playerOn(page, url);
      await player.open("");
      await controlled(page);
      stop();
      await player.open("?seed=ash&pace=instant");
      await playEverything(player, page);
      await expect(page.locator('.painting[data-state="missing"]')).toHaveCount(0);
    }));

  test("a new build waits while any page is being played, and is then taken whole, with the save", ({
    page,
    context,
    player: _,
  }) =>
    withReleases(async ({ url, release, stop }) => {
      const player = playerOn(page, url);
      await player.open(ADDRESS);
      await controlled(page);
      await player.press("strike");
      const [fight, old] = [await player.snapshot(), await buildsOf(page)];

      release();
      await player.reload();
      await hasWaiting(page);
      const other = playerOn(await context.newPage(), url);
      await other.open("#/warband");
      await player.goTo("history");
      expect([await buildsOf(page), await buildsOf(context.pages()[1])]).toEqual([old, old]);
      await context.pages()[1].close();

      await player.goTo("arena");
      await page.reload({ waitUntil: "commit" });
      await expect
        .poll(() => page.evaluate(() => globalThis.released && location.hash).catch(() => false))
        .toBe("#/arena");
      stop();
      await player.reload();
      expect(await player.snapshot()).toEqual(fight);
      await player.goTo("rifts");
      expect(await buildsOf(page)).toHaveLength(1);
      expect(await buildsOf(page)).not.toEqual(old);
      expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
    }));

  test("one update after another, the page always opens", ({ page, player: _ }) =>
    withReleases(async ({ url, root }) => {
      const player = playerOn(page, url);
      await player.open("#/credits");
      await controlled(page);
      for (let update = 0; update < 10; update++) {
        appendFileSync(join(root, "sw.js"), `// ${update}\n`);
        await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
        await hasWaiting(page);
        await page.reload({ waitUntil: "commit" });
        await expect(player.hook("app-root")).toHaveAttribute("aria-busy", "false");
        expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
      }
    }));

  test.describe("when a release is only half there", () => {
    test.use({ tolerated: /integrity|Failed to fetch/ });

    test("the old build stays whole", ({ page, player: _ }) =>
      withReleases(async ({ url, root, release }) => {
        const player = playerOn(page, url);
        await player.open(ADDRESS);
        await controlled(page);
        const old = await buildsOf(page);
        release();
        cpSync("assets/warband.js", join(root, "assets/warband.js"));
        const fate = await page.evaluate(async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          await new Promise((changed) => installing.addEventListener("statechange", changed));
          return installing.state;
        });
        expect(fate).toBe("redundant");
        await player.open("#/warband");
        expect(await buildsOf(page)).toEqual(old);
      }));
  });
});
