// The command, built and run as a user runs it.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { arenaRows } from "../../src/lab/balance/arena-rows.ts";
import { ratio, share } from "../../src/lab/balance/estimates.ts";
import playHunt from "../../src/lab/balance/hunts.ts";
import { misses } from "../../src/lab/rows.ts";

const soulfall = (...args) => spawnSync("node", ["bin/soulfall.js", ...args], { encoding: "utf8" });

beforeAll(() => void execFileSync("node", ["scripts/build-lab.mjs"]));

test.each(["serve", "balance", "content", "bench"])("%s has help", (name) => {
  const { status, stdout } = soulfall(name, "--help");
  expect([status, stdout.split("\n")[0].includes(name)]).toEqual([0, true]);
});

test.each([
  [["dance"], "dance"],
  [["constructor"], "constructor"],
  [["--port", "http"], "http"],
  [["--port", "70000"], "70000"],
  [["--loud"], "--loud"],
  [["balance", "chess"], "chess"],
  [["balance", "--games", "0"], "--games"],
  [["balance", "--games", "-3"], "--games"],
  [["balance", "--games"], "--games"],
  [["balance", "--seed", " "], "--seed"],
  [["content", "extra"], "extra"],
])("%j gets one line that names %s, and status 2", (args, culprit) => {
  const { status, stdout, stderr } = soulfall(...args);
  expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([2, "", [expect.stringContaining(culprit)]]);
});

test("content prints its rows as one JSON object", () => {
  const { status, stdout } = soulfall("content", "--json");
  expect(status).toBe(0);
  expect(JSON.parse(stdout).rows).toContainEqual(expect.objectContaining({ name: "arena.foes", value: 10 }));
});

test("a quick sample of Arena reaches every target", () => {
  const { status, stdout } = soulfall("balance", "arena", "--games", "40", "--json");
  const { rows } = JSON.parse(stdout);
  expect(rows.map(({ name }) => name)).toEqual([
    "win.random",
    "win.greedy",
    "win.search",
    "use.least",
    "use.most",
    "turns.fight",
  ]);
  expect([rows.filter(misses), status]).toEqual([[], 0]);
});

test("the pool's figures are those of one thread", () => {
  const hunts = (bot) => [0, 1, 2].map((index) => playHunt({ bot, rank: 1, seed: `elm#${index}` }));
  const alone = arenaRows({ random: hunts("random"), greedy: hunts("greedy"), search: hunts("search") });
  expect(JSON.parse(soulfall("balance", "arena", "--seed", "elm", "--games", "3", "--json").stdout).rows).toEqual(
    alone,
  );
});

test("intervals match worked answers, and a row misses only when all of its interval does", () => {
  expect(share(81, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
  expect(ratio([2, 4, 6].map((value) => [value, 1]))).toMatchObject({ value: 4, high: expect.closeTo(6.263, 3) });
  const target = { min: 0.1, max: 0.4 };
  expect(misses({ value: 0.45, low: 0.39, high: 0.5, target })).toBe(false);
  expect(misses({ value: 0.45, low: 0.41, high: 0.5, target })).toBe(true);
  expect(misses({ value: 0.05, target })).toBe(true);
});

test("serve gives the game's files and nothing else, and names a port that is taken", async () => {
  const server = spawn("node", ["bin/soulfall.js", "--port", "0"]);
  onTestFinished(() => server.kill());
  const [line] = await once(server.stdout, "data");
  const [, port] = String(line).match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  const statusOf = async (path) =>
    (await once(get({ host: "127.0.0.1", port, path, agent: false }), "response"))[0].resume().statusCode;

  for (const path of ["/", "/?seed=ash", "/styles.css", "/assets/main.js", "/assets/paintings/temple.webp"]) {
    expect(await statusOf(path), path).toBe(200);
  }
  for (const path of [
    "/package.json",
    "/.git/config",
    "/src/lab/serve.ts",
    "/assets/../package.json",
    "/assets/%2e%2e/package.json",
    "/assets/%",
    "/assets/",
  ]) {
    expect(await statusOf(path), path).toBe(404);
  }
  expect(soulfall("--port", port)).toMatchObject({ status: 2, stderr: expect.stringContaining(`Port ${port}`) });
});
