import { describe, expect, test } from "vitest";
import { boon } from "../../../src/content/rifts/entry-builders.ts";
import { stream } from "../../../src/engine/core/dice.ts";
import { runGame } from "../../../src/engine/rifts/run/game.ts";
import {
  drawMap,
  hasFog,
  inSight,
  nextRifts,
  reachableRifts,
  riftsLeadingTo,
} from "../../../src/engine/rifts/run/map.ts";
import { runPerks } from "../../../src/engine/rifts/run/quest.ts";
import { riftOf } from "../../../src/engine/rifts/run/state.ts";
import { amended, game, LIBRARY, reach, setOut, walk } from "./road.ts";
import { upTo } from "./table.ts";

function faultIn(map, rows, withRival) {
  const reached = new Set(nextRifts({ map, path: [] }));
  for (const place of reached) for (const next of map[place].next) reached.add(next);
  const count = (wanted) => map.filter(({ kind }) => kind === wanted).length;
  const crosses = (left, right) => right?.row === left.row && left.next.at(-1) > right.next[0];
  if (reached.size < map.length) return "a rift cannot be reached";
  if (map.some(({ next, kind }) => (next.length === 0) !== (kind === "boss"))) return "there is a dead end";
  if (map.some(({ row, next }) => next.some((place) => map[place].row !== row + 1))) return "a way skips a row";
  if (map.some((rift, place) => crosses(rift, map[place + 1]))) return "two ways cross";
  if (map.some(({ row, kind }) => row === rows - 2 && kind !== "rest")) return "there is no last rest";
  if (map.at(-1).row !== rows - 1 || count("boss") !== 1) return "it does not end in one boss";
  return count("anchor") !== 1 || count("rival") !== Number(withRival)
    ? "its Anchor Rift or its rival is missing"
    : undefined;
}

test("each of 10,000 maps can be finished by every way, and has an Anchor Rift that can be reached", () => {
  const faults = upTo(10_000).flatMap((seed) => {
    const rows = seed % 2 === 0 ? 12 : 5 + (seed % 19);
    const withRival = rows >= 8 && seed % 3 > 0;
    const fault = faultIn(
      drawMap(stream(`${seed}`, "map"), { rows, withRival, riftsBefore: seed % 5 === 0 ? 12 : 0 }),
      rows,
      withRival,
    );
    return fault ? `${seed}: ${fault}` : [];
  });
  expect(faults).toEqual([]);
});

test("nearly every fork offers different rifts, and every third rift of a run gives a relic", () => {
  const maps = upTo(300).map((seed) => setOut(seed).map);
  const forks = maps.flatMap((map) =>
    map.filter(({ next }) => next.length > 1).map(({ next }) => new Set(next.map((place) => map[place].kind))),
  );
  expect(forks.filter(({ size }) => size > 1).length / forks.length).toBeGreaterThan(0.95);
  const third = maps.flat().filter(({ row }) => row === 2);
  expect(new Set(third.map(({ kind }) => kind))).toEqual(new Set(["protection", "cache", "sanctuary"]));
});

describe("the fog", () => {
  const rowsSeen = ({ map, seen }) =>
    seen
      .map((place) => map[place])
      .filter(({ kind, row }) => kind !== "anchor" && row < 10)
      .map(({ row }) => row);

  test("shows three rows, the Anchor Rift and the last two rows, and only Sight shows more", () => {
    const farSighted = runGame(
      amended(LIBRARY, { boons: [boon("far-sight", "Far Sight", "", { perks: { sight: 2 } })] }),
    );
    for (const seed of upTo(30)) {
      const run = setOut(seed);
      const sight = 2 + runPerks(LIBRARY, run).sight;
      expect(run.seen.map((place) => run.map[place].kind)).toEqual(expect.arrayContaining(["anchor", "boss"]));
      expect(Math.max(...rowsSeen(run))).toBe(sight);
      expect(Math.max(...rowsSeen(farSighted.start({ ...run.setup, boons: ["far-sight"] }, run.seed)))).toBe(sight + 2);
    }
  });

  test("lifts a step at a time, and what has been seen stays seen", () => {
    for (const seed of upTo(40)) {
      let known = setOut(seed).seen;
      for (const run of walk(setOut(seed))) {
        if (run.floor > 1) break;
        const news = run.seen.filter((place) => !known.includes(place));
        expect(run.seen.length).toBe(known.length + news.length);
        if (!run.site && !run.fight) expect(nextRifts(run).filter((place) => !run.seen.includes(place))).toEqual([]);
        const farthest = Math.max(...news.map((place) => run.map[place].row));
        if (run.seen.length < run.map.length)
          expect(farthest).toBeLessThanOrEqual(run.path.length + 2 + runPerks(LIBRARY, run).sight);
        known = run.seen;
      }
    }
  });

  test("stays lifted in a run from format 2, which lists what it has seen in any order", () => {
    const run = setOut(0);
    const all = [...run.map.keys()];
    expect(inSight({ ...run, seen: all.toReversed() }, 0)).toEqual(all);
  });

  test("is gone once the Anchor Rift is closed", () => {
    const closing = reach(
      (run) => riftOf(run)?.kind === "anchor" && run.fight && run.ahead.length === 0 && run.floor === 1 && hasFog(run),
    );
    const [, closed] = walk(closing);
    expect([closed.seen.length, closed.tallies.anchors]).toEqual([closed.map.length, 1]);
  });

  test("cannot be seen through in a redealt run", () => {
    for (const seed of upTo(5)) {
      for (const run of walk(setOut(seed, "contested"))) {
        const map = run.map.map((rift, place) => (run.seen.includes(place) ? rift : { ...rift, kind: "cache" }));
        const otherwise = {
          ...run,
          seed: "otherwise",
          map,
          fight: run.fight && { ...run.fight, seed: "", dice: null },
        };
        const redealt = game.redeal(run, 0, "guess");
        expect(JSON.stringify(redealt)).toBe(JSON.stringify(game.redeal(otherwise, 0, "guess")));
        expect(run.seen.map((place) => redealt.map[place])).toEqual(run.seen.map((place) => run.map[place]));
      }
    }
  });
});

describe("ways through a map", () => {
  const map = [
    { row: 0, column: 0, kind: "fight", next: [1, 2] },
    { row: 1, column: 0, kind: "shop", next: [3] },
    { row: 1, column: 1, kind: "event", next: [4] },
    { row: 2, column: 0, kind: "anchor", next: [5] },
    { row: 2, column: 1, kind: "fight", next: [5] },
    { row: 3, column: 0, kind: "boss", next: [] },
  ];

  test("a turning puts out of reach whatever only the other way led to", () => {
    expect(reachableRifts({ map, path: [] })).toEqual(new Set([0, 1, 2, 3, 4, 5]));
    expect(reachableRifts({ map, path: [0, 2] })).toEqual(new Set([4, 5]));
  });

  test("the way to the Anchor Rift leaves out the rifts beside it and beyond it", () => {
    expect(riftsLeadingTo(map, "anchor")).toEqual(new Set([0, 1, 3]));
  });
});
