import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { ARENA } from "../../src/content/arena/arena.ts";
import { CLASSIC } from "../../src/content/duel/classic.ts";
import { heroSlot } from "../../src/save/heroes.ts";
import { exportProfile, FILE_LIMIT, importProfile, readSaveFile, UNDO, undoImport } from "../../src/save/transfer.ts";
import { FORMAT, Vault } from "../../src/save/vault.ts";
import { JOURNEY } from "../../src/ui/journey/mode.ts";
import { RIFTS_MODE } from "../../src/ui/rifts/mode.ts";
import { WARBAND } from "../../src/ui/warband/mode.ts";
import { inStore, newDevice, openTab, playUntil } from "./device.ts";

beforeEach(newDevice);

const FIXTURE = readFileSync("test/save/fixtures/format-1.json", "utf8");
const read = (text) => readSaveFile(new Blob([text]));
const edited = (change) => {
  const file = JSON.parse(FIXTURE);
  change(file);
  return JSON.stringify(file);
};

async function importInto({ profile }, text) {
  const { records } = await read(text);
  await profile.edit((edit) => importProfile(edit, records));
}

test("export, wipe and import gives the same profile", async () => {
  await playUntil(await openTab(CLASSIC));
  const tab = await openTab();
  await playUntil(tab, ({ phase }) => phase === "captured");
  const exported = await tab.profile.edit(exportProfile);

  newDevice();
  await importInto(await openTab(ARENA, "another"), exported);
  const restored = await openTab();
  expect(await restored.profile.edit(exportProfile)).toBe(exported);
  expect(restored.controller.sitting).toEqual(tab.controller.sitting);
});

test("an import can be undone, once", async () => {
  const tab = await openTab();
  await tab.controller.press({ kind: "strike" });
  const mine = await tab.profile.edit(exportProfile);
  await importInto(tab, FIXTURE);
  const reopened = await openTab();
  expect(await reopened.profile.edit(exportProfile)).not.toBe(mine);
  await reopened.profile.edit(undoImport);
  expect([await reopened.profile.edit(exportProfile), reopened.profile.read(UNDO)]).toEqual([mine, undefined]);
});

test("a profile with damaged and unknown records still exports a file that imports", async () => {
  await openTab();
  await inStore((store) =>
    Promise.all([store.put(7, "fight:3"), store.put("?", "stray"), store.put(null, "game:duel")]),
  );
  const { records } = await read(await (await openTab()).profile.edit(exportProfile));
  expect(Object.keys(records)).toEqual(["aside:1", "aside:2", "aside:3", "game:arena"]);
});

test.each([
  ["Classic", CLASSIC],
  ["Arena", ARENA],
  ["Warband", WARBAND],
])("a format 1 save opens whole, and its %s game plays on to the end", async (_name, rules) => {
  await importInto(await openTab(), FIXTURE);
  const tab = await openTab(rules);
  expect(JSON.parse(await tab.profile.edit(exportProfile)).records).toEqual(JSON.parse(FIXTURE).records);
  await playUntil(tab);
  expect([tab.heard.asides, tab.controller.sitting.underWay]).toEqual([[], false]);
});

test("a name with loose accents, odd spaces or control codes imports as a typed one would", async () => {
  const { records } = await read(
    edited((file) => Object.assign(file.records.decks.decks[0], { name: "E\u0301owa\u00a0\tBand\u0000" })),
  );
  expect(records.decks.decks[0].name).toBe("Éowa Band");
});

test("the Journey in a format 1 save plays on through its battle", async () => {
  await importInto(await openTab(), FIXTURE);
  const tab = await openTab(JOURNEY);
  expect(tab.controller.sitting.state.scene.kind).toBe("bout");
  await playUntil(tab, ({ scene }) => scene.kind === "map");
  expect(tab.heard.asides).toEqual([]);
});

test.each([
  ["a byte-order mark", `\ufeff${FIXTURE}`],
  ["CRLF and tabs", `${JSON.stringify(JSON.parse(FIXTURE), null, "\t").replaceAll("\n", "\r\n")}\r\n`],
  ["blank lines round it", `\n\n  ${FIXTURE}\n\n`],
])("a file re-saved with %s imports the same", async (_name, text) => {
  expect(await read(text)).toEqual({ records: JSON.parse(FIXTURE).records });
});

test.each([
  ["empty", "", "empty"],
  ["cut off", FIXTURE.slice(0, 900), "cut off"],
  ["cut off at once", '{"game":"sou', "cut off"],
  ["not JSON", "Dear diary", "not a Soulfall save"],
  ["in UTF-16", Buffer.from(`\ufeff${FIXTURE}`, "utf16le"), "UTF-8"],
  ["another game's", '{"game":"chess","format":1,"records":{}}', "not a Soulfall save"],
  ["null", "null", "not a Soulfall save"],
  ["newer", edited((file) => Object.assign(file, { format: 99 })), "newer version"],
  ["without records", edited((file) => Object.assign(file, { records: [] })), "no records"],
  ["oversized", " ".repeat(FILE_LIMIT + 1), "32 MB"],
  ["edited", edited((file) => Object.assign(file.records["game:arena"].state.hero, { hp: 9999 })), "more than full HP"],
  [
    "holding an overspent soul",
    edited((file) => file.records["soul:1"].levels.push({ might: 9, vitality: 0, speed: 0, guard: 0 })),
    "could not have earned",
  ],
  ["holding a stray record", FIXTURE.replace('"settings"', '"__proto__"'), "no such record"],
  [
    "holding an overlong replay",
    edited((file) => Object.assign(file.records["fight:1"], { actions: Array(20_001).fill({ kind: "draw" }) })),
    "20000 actions",
  ],
])("a file that is %s is refused, with its cause", async (_name, text, cause) => {
  expect((await read(text)).refused).toContain(cause);
});

test("a format 2 save opens whole, and its run plays on to pay its hero", async () => {
  const text = readFileSync("test/save/fixtures/format-2.json", "utf8");
  await importInto(await openTab(RIFTS_MODE), text);
  const tab = await openTab(RIFTS_MODE);
  expect(JSON.parse(await tab.profile.edit(exportProfile)).records).toEqual(JSON.parse(text).records);
  await tab.controller.press({ kind: "undo" });
  await playUntil(tab);
  expect([tab.heard.asides, tab.heard.refusals]).toEqual([[], []]);
  expect(tab.profile.read(heroSlot(2)).runs).toHaveLength(1);
});

test("a device that holds format 1 opens whole, and is sealed anew at its first write", async () => {
  const { records } = JSON.parse(FIXTURE);
  await Vault.open();
  await inStore((store) =>
    Promise.all(
      Object.entries({ ...records, seal: { format: 1, revision: "old" } }).map(([key, value]) => store.put(value, key)),
    ),
  );
  const tab = await openTab(RIFTS_MODE);
  expect(JSON.parse(await tab.profile.edit(exportProfile)).records).toMatchObject(records);
  expect(await inStore((store) => store.get("seal"))).toMatchObject({ format: FORMAT });
});
