// The profile as one JSON file: export, import and the undoing of an import.
import * as v from "valibot";
import { ARENA } from "../content/arena/arena.ts";
import { CLASSIC } from "../content/duel/classic.ts";
import type { Refusal, Shape } from "../engine/kernel/game.ts";
import { SOULS } from "./collection.ts";
import { DIARY, SAVED_DAILY } from "./daily.ts";
import { DECKS } from "./decks.ts";
import { savedDuel } from "./duel-mode.ts";
import { CLIMBS, HEROES } from "./heroes.ts";
import { FIGHT_PREFIX, fightSlot } from "./history.ts";
import { JOURNAL } from "./journal.ts";
import { SAVED_JOURNEY, SAVED_VERSUS } from "./journey-mode.ts";
import { ASIDE_PREFIX, asideSlot, type Edit } from "./profile.ts";
import { PROGRESS } from "./progress.ts";
import { SAVED_RIFTS } from "./rifts-mode.ts";
import { LAST_MODE, SETTINGS } from "./settings.ts";
import type { SavedMode } from "./sitting.ts";
import { type Slot, validate, whole } from "./slot.ts";
import { BONDS } from "./travels.ts";
import { FORMAT } from "./vault.ts";
import { SAVED_WARBAND } from "./warband-mode.ts";

const MARK = "soulfall";
const MEGABYTE = 1024 * 1024;
export const FILE_LIMIT = 32 * MEGABYTE;

export type ProfileRecords = Record<string, unknown>;

const RecordsSchema = v.custom<ProfileRecords>(
  (input) => typeof input === "object" && input !== null && !Array.isArray(input),
);

/** The profile that the last import replaced. It stays on this device, and is never exported. */
export const UNDO: Slot<ProfileRecords> = { key: "undo", label: "profile before the import", schema: RecordsSchema };

export const SAVED_MODES: SavedMode<Shape>[] = [
  savedDuel(CLASSIC),
  savedDuel(ARENA),
  SAVED_DAILY,
  SAVED_RIFTS,
  SAVED_WARBAND,
  SAVED_JOURNEY,
  SAVED_VERSUS,
];
const SINGLE_SLOTS: Slot<unknown>[] = [
  SETTINGS,
  LAST_MODE,
  PROGRESS,
  DECKS,
  BONDS,
  JOURNAL,
  CLIMBS,
  DIARY,
  ...SAVED_MODES.map((mode) => mode.slot),
];

function slotFor(key: string): Slot<unknown> {
  if (key.startsWith(FIGHT_PREFIX)) return fightSlot(key);
  if (key.startsWith(SOULS.prefix)) return SOULS.slotAt(key);
  if (key.startsWith(HEROES.prefix)) return HEROES.slotAt(key);
  if (key.startsWith(ASIDE_PREFIX)) return asideSlot(key);
  const unknown = v.pipe(
    v.unknown(),
    v.check(() => false, "Soulfall keeps no such record"),
  );
  return (
    SINGLE_SLOTS.find((slot) => slot.key === key) ?? { key, label: `record "${key.slice(0, 40)}"`, schema: unknown }
  );
}

const profileKeys = (edit: Edit): string[] => edit.keys().filter((key) => key !== UNDO.key);

/** Damaged records are set aside first, and travel as that, so a player's own export always imports. */
function soundRecords(edit: Edit): ProfileRecords {
  for (const key of profileKeys(edit)) edit.get(slotFor(key));
  const keys = profileKeys(edit).sort();
  return Object.fromEntries(keys.map((key) => [key, edit.get(slotFor(key))]));
}

export function exportProfile(edit: Edit): string {
  return JSON.stringify({ game: MARK, format: FORMAT, records: soundRecords(edit) });
}

function readSaveText(text: string): { records: ProfileRecords } | Refusal {
  if (text.trim() === "") return { refused: "It is empty." };
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    const ours = text.includes(`"${MARK}"`) || `{"game":"${MARK}"`.startsWith(text.trim());
    return {
      refused: ours
        ? "It is cut off or damaged: its JSON is not whole."
        : "It is not a Soulfall save, which is JSON in UTF-8.",
    };
  }
  if (!v.is(v.object({ game: v.literal(MARK) }), file)) return { refused: "It is JSON, but not a Soulfall save." };
  if (!v.is(v.object({ format: whole(1) }), file)) return { refused: "It is damaged: it has no format number." };
  if (file.format > FORMAT) {
    return { refused: `It comes from a newer version of Soulfall (format ${file.format}; this one reads ${FORMAT}).` };
  }
  if (!v.is(v.object({ records: RecordsSchema }), file)) return { refused: "It is damaged: it has no records." };

  const records: ProfileRecords = {};
  for (const [key, raw] of Object.entries(file.records)) {
    const slot = slotFor(key);
    const checked = validate(slot, raw);
    if ("problem" in checked) return { refused: `Its ${slot.label} is damaged: ${checked.problem}.` };
    records[key] = checked.value;
  }
  return { records };
}

/** Validates all of a file, and changes nothing. */
export async function readSaveFile(file: Blob): Promise<{ records: ProfileRecords } | Refusal> {
  if (file.size > FILE_LIMIT)
    return { refused: `It is too large: the limit for a save is ${FILE_LIMIT / MEGABYTE} MB.` };
  return file.text().then(readSaveText, () => ({ refused: "The file could not be read." }));
}

function replaceAll(edit: Edit, records: ProfileRecords): void {
  for (const key of edit.keys()) edit.remove(key);
  for (const [key, value] of Object.entries(records)) edit.changes.set(key, value);
}

export function importProfile(edit: Edit, records: ProfileRecords): void {
  replaceAll(edit, { ...records, [UNDO.key]: soundRecords(edit) });
}

export function undoImport(edit: Edit): void {
  const earlier = edit.get(UNDO);
  if (earlier) replaceAll(edit, earlier);
}
