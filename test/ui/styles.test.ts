import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const sheets = readdirSync("src/ui", { recursive: true })
  .filter((path) => path.endsWith(".css"))
  .map((path) => readFileSync(`src/ui/${path}`, "utf8"));

// A mode's stylesheet stays in the page once loaded, so a name used twice would change the mode that was played first.
test("no two animations share a name", () => {
  const names = sheets.flatMap((sheet) => [...sheet.matchAll(/@keyframes ([\w-]+)/g)].map(([, name]) => name));
  expect(names).toContain("breathe");
  expect(names.filter((name, place) => names.indexOf(name) !== place)).toEqual([]);
});
