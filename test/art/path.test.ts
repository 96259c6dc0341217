import { expect, test } from "vitest";
import { parsePath, spline } from "../../src/art/relief/path.ts";

test("a path holds smooth points, corners and radii", () => {
  expect(parsePath(" 1,2  -3.5,4!\n5,6,7! ")).toEqual([
    { x: 1, y: 2, radius: 0, corner: false },
    { x: -3.5, y: 4, radius: 0, corner: true },
    { x: 5, y: 6, radius: 7, corner: true },
  ]);
});

test("a placed part is mirrored, then turned clockwise, and its radii scale with it", () => {
  const [point] = parsePath("10,0,3", { x: 100, y: 200, scale: 2, degrees: 90, mirror: true });
  expect(point).toMatchObject({ x: expect.closeTo(100), y: expect.closeTo(180), radius: 6 });
});

test.each(["5", "5,", "5,six", "1,2,3,4", "1!,2"])("the mistyped point %s is refused by name", (word) => {
  expect(() => parsePath(`0,0 ${word}`)).toThrow(`"${word}" is not a point`);
});

test("a curve runs straight between corners and bows between smooth points", () => {
  const halfwayAlongTop = (path: string) => spline(parsePath(path), { closed: true, steps: 2 })[1];
  expect(halfwayAlongTop("0,0! 10,0! 10,10! 0,10!")).toMatchObject({ x: 5, y: 0 });
  expect(halfwayAlongTop("0,0 10,0 10,10 0,10")).toMatchObject({ x: 5, y: -1.25 });
});
