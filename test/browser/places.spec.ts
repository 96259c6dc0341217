// Wherever the files are put, and however badly they arrive.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { checkServedFiles } from "../../scripts/check-served-files.mjs";
import { violationsOn } from "./audit.ts";
import { expect, playerOn, test } from "./player.ts";
import { POLICY_HOLDS, probePolicy } from "./policy-probe.ts";
import { hostSite } from "./site.ts";
import { playEverything } from "./tour.ts";

const ADDRESS = "?pace=instant";

test.describe("with motion, paint and sound", { tag: "@painted" }, () => {
  test.use({ reducedMotion: "no-preference", withSound: true, viewport: { width: 390, height: 664 } });

  test("under a sub-path, asking for nothing outside it", async ({ page, player, site }) => {
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await player.open(ADDRESS);
    await playEverything(player, page);
    expect(asked.filter((url) => !url.startsWith(site.url) && !url.startsWith(`blob:${site.origin}`))).toEqual([]);
  });
});

test("from a file", async ({ page, player }) => {
  await page.goto(pathToFileURL("index.html") + ADDRESS);
  await playEverything(player, page);
});

test("over plain http", async ({ page, player, site }) => {
  await page.goto(site.url.replace("127.0.0.1", "home.test") + ADDRESS);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await playEverything(player, page);
});

test("the challenge entry has the site at its top, starts with no install, and plays in a sandboxed frame", async ({
  page,
  player: _,
}) => {
  execSync("node scripts/pack.mjs");
  const paths = Object.keys(unzipSync(readFileSync("soulfall-entry.zip")));
  expect(paths).toEqual(
    expect.arrayContaining(["index.html", "package.json", "source/src/engine/duel/game.ts", "source/test/table.ts"]),
  );
  expect(paths.filter((path) => /(^|\/)(dist|build|node_modules)\//.test(path))).toEqual([]);
  expect(readdirSync("entry")).not.toContain("src");
  expect(readFileSync("entry/serve.mjs", "utf8")).not.toMatch(/from "sirv"/);

  const [command, ...args] = JSON.parse(readFileSync("entry/package.json", "utf8")).scripts.start.split(" ");
  const server = spawn(command, [...args, "--port", "0"], { cwd: "entry" });
  const preview = await hostSite("entry");
  try {
    const [address] = String(await once(server.stdout, "data")).match(/http\S+/);
    await checkServedFiles(address);

    await page.goto(`${preview.origin}/frame`);
    const frame = page.frames()[1];
    await expect(frame.getByText("Progress cannot be saved here.")).toBeVisible();
    await playEverything(playerOn(frame), frame);
  } finally {
    server.kill();
    preview.close();
  }
});

test("a fight can be won before any painting arrives", async ({ page, player, site }) => {
  await page.route("**/*.avif", () => {});
  await page.goto(`${site.url}?seed=ash&pace=instant`, { waitUntil: "domcontentloaded" });
  await player.idle();
  await player.playUntil("capture");
  await expect(player.hook("game-status")).toHaveText("Victory");
});

test("Arena fetches this foe, then the two prey before they are shown, and no others", async ({ page, player }) => {
  const portraits = new Set();
  page.on("request", (request) => portraits.add(request.url().match(/portraits\/(.*)\.avif/)?.[1]));
  const fetched = () => [...portraits].filter(Boolean).sort();
  const idsOf = (selector) =>
    page.locator(selector).evaluateAll((images) => images.map(({ src }) => src.match(/([\w-]+)\.avif/)[1]));
  await player.open("?seed=ash&pace=instant#/arena");
  const fighters = await idsOf(".figure-paint");
  await expect.poll(fetched).toEqual(fighters.toSorted());
  await player.playUntil("capture");
  await expect.poll(fetched).toHaveLength(4);
  const ahead = fetched();
  await player.playUntil("prey");
  expect(ahead).toEqual([...fighters, ...(await idsOf(".prey-figure"))].sort());
});

test.describe("when requests fail", () => {
  test.use({ tolerated: /Failed to load resource/ });

  test("a fight with no paintings shows stand-ins, and can be won", async ({ page, player }) => {
    await page.route("**/*.avif", (route) => route.abort());
    await player.open("?seed=ash&pace=instant#/arena");
    await expect(page.locator(".figure .icon:visible")).toHaveCount(2);
    await player.playUntil("reward");
  });

  test("a script that does not load gives a message and a retry", async ({ page, player }) => {
    await page.route("**/arena.js", (route) => route.abort(), { times: 1 });
    await player.open("#/arena");
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    expect(await violationsOn(page)).toEqual([]);

    await page.getByRole("button", { name: "Try again" }).click();
    await expect(player.action("guard")).toBeVisible();
  });
});

test.describe("the content security policy", () => {
  test.use({ tolerated: /Content Security Policy/ });

  for (const place of ["server", "sandbox", "file"])
    test(`refuses another site, and allows a blob worker: ${place}`, async ({ page, player: _, site }) => {
      const addresses = { server: site.url, sandbox: `${site.origin}/frame`, file: pathToFileURL("index.html").href };
      await page.goto(addresses[place]);
      const frame = page.frames().at(-1);
      await playerOn(frame).idle();
      const other = await hostSite();
      const outcome = await frame.evaluate(probePolicy, other.url).finally(other.close);
      expect(outcome).toEqual(POLICY_HOLDS);
    });
});
