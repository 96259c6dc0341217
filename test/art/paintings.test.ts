import { readdirSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { type Entry, listSubjects, loadSubject } from "../../src/art/catalogue.ts";
import { type Format, formatOf, PORTRAIT, paintingFile, portraitFile } from "../../src/art/output/formats.ts";
import { isCutOut } from "../../src/art/subject.ts";

const subjects = listSubjects();
const cutOuts = subjects.filter(isCutOut);

async function expectFit(file: string, { width, height, maxBytes }: Format, hasAlpha: boolean): Promise<void> {
  expect(await sharp(file).metadata()).toMatchObject({ format: "webp", width, height, hasAlpha });
  expect(statSync(file).size).toBeLessThanOrEqual(maxBytes);
}

function expectOneFileEach(entries: readonly Entry[], fileOf: (id: string) => string): void {
  const expected = entries.map(({ id }) => basename(fileOf(id)));
  expect(readdirSync(dirname(fileOf("any"))).sort()).toEqual(expected.sort());
}

test("paintings and subjects pair off, with none left over and no id used twice", () => {
  expectOneFileEach(subjects, paintingFile);
  expectOneFileEach(cutOuts, portraitFile);
});

test.each(subjects)("the $kind $id is stored within its limits", async (entry) => {
  await expectFit(paintingFile(entry.id), formatOf(await loadSubject(entry)), isCutOut(entry));
});

test.each(cutOuts)("$id has an opaque portrait within its limits", async ({ id }) => {
  await expectFit(portraitFile(id), PORTRAIT, false);
});
