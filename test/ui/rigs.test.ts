import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { listSubjects } from "../../src/art/find-subjects.ts";
import { hasPortrait } from "../../src/art/subject-types.ts";
import { BESTIARY } from "../../src/content/bestiary.ts";
import { RIFTS } from "../../src/content/rifts/library.ts";
import { paintingPath } from "../../src/content/visual-names.ts";
import { RIGS } from "../../src/ui/stage/rigs/all-rigs.ts";
import { clipFor, poseAt } from "../../src/ui/stage/rigs/clips.ts";
import { FIRST_RETRY_MS, FRAMES_JUDGED, FrameBudget } from "../../src/ui/stage/rigs/frame-budget.ts";
import { buildMesh, CELLS, deform } from "../../src/ui/stage/rigs/mesh.ts";
import { Skeleton } from "../../src/ui/stage/rigs/skeleton.ts";

const POSES = ["attack", "hurt", "cast", "fall"].flatMap((action) => clipFor({ action }).map(({ pose }) => pose));

function pointsIn(rig, pose) {
  const skeleton = new Skeleton(rig, 0);
  skeleton.advance(600, pose);
  return deform(buildMesh(rig), skeleton.offsets, skeleton.phase);
}

/** The area of each half of a cell, as a multiple of its area at rest. It is negative once the half is turned over. */
function areasOf(points, cell) {
  const corner = Math.floor(cell / CELLS) * (CELLS + 1) + (cell % CELLS);
  const [a, b, c, d] = [0, 1, CELLS + 1, CELLS + 2].map((step) =>
    points.slice((corner + step) * 2, (corner + step) * 2 + 2),
  );
  const area = ([x, y], [x1, y1], [x2, y2]) => ((x1 - x) * (y2 - y) - (y1 - y) * (x2 - x)) / (100 / CELLS) ** 2;
  return [area(a, b, c), area(d, c, b)];
}

test("every creature, person and Rifts unit has a rig, and every rig has a painting", () => {
  const subjects = listSubjects();
  const fighters = [
    ...subjects.filter(hasPortrait).map(({ id }) => id),
    ...BESTIARY.keys(),
    ...RIFTS.heroClasses.keys(),
    ...[...RIFTS.kinds.values()].map(({ id, painting = id }) => painting),
  ];
  expect(fighters.filter((id) => !RIGS[id])).toEqual([]);
  expect(subjects.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(RIGS)));
});

test.each(Object.entries(RIGS))("%s has well-formed bones, and bends without folding or smearing", async (id, rig) => {
  const { parents } = buildMesh(rig);
  rig.bones.forEach(([role, pivotX, pivotY, tipX, tipY, radius, gain = 1], index) => {
    expect([pivotX, pivotY, tipX, tipY, radius].every((value) => value > 0 && value < 100)).toBe(true);
    expect(gain !== 0 && Math.abs(gain) <= 1.5).toBe(true);
    expect(parents[index] === -1, `the parent of ${role}`).toBe(role === "hips" || role === "fixed");
    if (role === "hips") expect(pivotY).toBeLessThan(rig.floor ?? 100);
  });

  const alpha = await sharp(paintingPath(id)).resize(CELLS, CELLS).extractChannel("alpha").raw().toBuffer();
  const solidCells = [...alpha.keys()].filter((cell) => alpha[cell] > 128);
  const areas = POSES.map((pose) => pointsIn(rig, pose)).flatMap((points) =>
    solidCells.flatMap((cell) => areasOf(points, cell)),
  );
  expect(Math.min(...areas)).toBeGreaterThan(0);
  expect(Math.max(...areas)).toBeLessThan(2.5);
});

describe("the mesh", () => {
  const rig = RIGS.flameos;
  const atRest = buildMesh(rig).vertices.flatMap(({ x, y }) => [x, y]);
  const [coiled, thrust] = POSES;

  test("with no pose, it is the painting", () => {
    expect(pointsIn(rig, undefined)).toEqual(atRest);
  });

  test("an attack draws the head back and then throws it forward, while the feet stay", () => {
    const head = (5 * (CELLS + 1) + 7) * 2;
    expect(pointsIn(rig, coiled)[head]).toBeGreaterThan(atRest[head] + 4);
    expect(pointsIn(rig, thrust)[head]).toBeLessThan(atRest[head] - 4);
    const feet = -2 * (CELLS + 1) * 2;
    expect(pointsIn(rig, thrust).slice(feet)).toEqual(atRest.slice(feet));
  });

  test("a figure settles soon after its clip ends", () => {
    const [skeleton, clip] = [new Skeleton(rig, 0), clipFor({ action: "hurt" })];
    const settled = Array.from({ length: 8 }, (_, tenth) => {
      skeleton.advance(100, poseAt(clip, tenth * 100));
      return skeleton.isSettled;
    });
    expect([settled[0], settled[1], settled.at(-1)]).toEqual([false, false, true]);
  });
});

describe("the fallback", () => {
  function levelAfter(budget, drawMs, frameMs, now = 0, frames = FRAMES_JUDGED) {
    for (let frame = 0; frame < frames; frame++) budget.record({ drawMs, frameMs }, now);
    return budget.levelAt(now);
  }

  test.each([
    [2, 17, "all"],
    [2, 33, "all"],
    [10, 17, "actors"],
    [2, 50, "actors"],
    [25, 33, "none"],
    [2, 100, "none"],
  ])("%d ms a figure and %d ms a frame bends %s", (drawMs, frameMs, level) => {
    expect(levelAfter(new FrameBudget(), drawMs, frameMs)).toBe(level);
  });

  test("nothing idles until frames have been measured, and a few slow ones change nothing", () => {
    const budget = new FrameBudget();
    expect(levelAfter(budget, 90, 200, 0, 3)).toBe("actors");
    expect(levelAfter(budget, 2, 17, 0, FRAMES_JUDGED - 3)).toBe("all");
  });

  test("bending stops once most of the frames to be judged have been too slow", () => {
    const budget = new FrameBudget();
    expect(levelAfter(budget, 40, 50, 0, 5)).toBe("actors");
    expect(levelAfter(budget, 40, 50, 0, 1)).toBe("none");
  });

  test("a slow device is tried again, each time after twice as long", () => {
    const budget = new FrameBudget();
    levelAfter(budget, 40, 50);
    expect([FIRST_RETRY_MS - 1, FIRST_RETRY_MS].map((now) => budget.levelAt(now))).toEqual(["none", "actors"]);
    levelAfter(budget, 40, 50, FIRST_RETRY_MS);
    expect([2.9, 3].map((waits) => budget.levelAt(FIRST_RETRY_MS * waits))).toEqual(["none", "actors"]);
  });
});
