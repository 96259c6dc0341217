// Export, import and undo.
import { counted } from "../../content/words.ts";
import { SOUL_PREFIX } from "../../save/collection.ts";
import { HERO_PREFIX } from "../../save/heroes.ts";
import { FIGHT_PREFIX } from "../../save/history.ts";
import { ASIDE_PREFIX, asideSlot, Edit } from "../../save/profile.ts";
import { PROGRESS } from "../../save/progress.ts";
import {
  exportProfile,
  importProfile,
  type ProfileRecords,
  readSaveFile,
  SAVED_MODES,
  UNDO,
  undoImport,
} from "../../save/transfer.ts";
import { choices } from "../kit/dialog.ts";
import { button, el, fill } from "../kit/dom.ts";
import { handOver } from "../kit/hand-over.ts";
import { panel } from "../shell/page.ts";
import { asideDialog } from "../shell/save-notices.ts";
import { daySeed } from "../shell/seeds.ts";
import type { Shell } from "../shell/shell.ts";

function contentsOf(records: ProfileRecords): HTMLElement {
  const profile = new Edit(new Map(Object.entries(records)));
  const games = SAVED_MODES.flatMap((mode) => {
    const sitting = profile.get(mode.slot);
    return sitting ? [`${mode.slot.label}: ${mode.listing(sitting.state).caption}`] : [];
  });
  const lines = [
    ...games,
    `${counted(profile.keys(FIGHT_PREFIX).length, "fight")} in history`,
    `${counted(profile.keys(SOUL_PREFIX).length, "soul")} in the collection`,
    `Heroes: ${profile.keys(HERO_PREFIX).length}`,
    `${counted(profile.get(PROGRESS)?.captured.length ?? 0, "kind")} of soul captured`,
  ];
  return el("ul", "contents", ...lines.map((line) => el("li", {}, line)));
}

/** `changed` is called when the whole profile has been replaced, with the news to show afterwards. */
export async function savePanel(shell: Shell, changed: (news: string) => void, news?: string): Promise<HTMLElement> {
  const { profile } = shell;
  const report = el("div", { class: "save-report", role: "status" }, news);

  /** The panel ends the page, so what it adds would otherwise lie below the screen. */
  function tell(words: HTMLElement): void {
    fill(report, words);
    report.scrollIntoView({ block: "nearest" });
  }

  function confirm(title: string, records: ProfileRecords, warning: string, go: HTMLElement): void {
    const keep = button("quiet", () => close(), "Keep mine");
    const close = shell.dialog({ title, body: [contentsOf(records), el("p", {}, warning), choices(keep, go)] });
    go.addEventListener("click", close);
  }

  async function replace(work: (edit: Edit) => void, outcome: string): Promise<void> {
    shell.setBusy(true);
    await profile.edit(work);
    changed(outcome);
  }

  async function offer(file: Blob): Promise<void> {
    const read = await readSaveFile(file);
    if (shell.signal.aborted) return;
    if ("refused" in read)
      return tell(el("p", "objection", `That save was not imported. ${read.refused} Nothing has changed.`));
    fill(report);
    const accept = (): Promise<void> => replace((edit) => importProfile(edit, read.records), "The save was imported.");
    const go = button({ class: "bronze", "data-testid": "import-confirm" }, accept, "Replace mine");
    confirm("IMPORT THIS SAVE?", read.records, "It replaces everything on this device. You can undo that once.", go);
  }

  function offerUndo(earlier: ProfileRecords): void {
    const go = button("bronze", () => replace(undoImport, "The earlier save is back."), "Go back to it");
    confirm(
      "UNDO THE IMPORT?",
      earlier,
      "This is the save from before the import. All play since then would be lost.",
      go,
    );
  }

  function askForText(): void {
    const box = el("textarea", { rows: 5, spellcheck: "false" });
    const read = (): void => {
      close();
      void offer(new Blob([box.value]));
    };
    const body = [
      el("label", "field", "The text of an exported save", box),
      choices(button("bronze", read, "Read it")),
    ];
    const close = shell.dialog({ title: "PASTE A SAVE", body });
  }

  async function exportSave(): Promise<void> {
    tell(handOver(`soulfall-${daySeed()}.json`, await profile.edit(exportProfile)));
  }

  const picker = el("input", {
    type: "file",
    accept: ".json,application/json,text/plain",
    "data-testid": "save-import",
  });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) void offer(file);
    picker.value = ""; // So that choosing the same file again is still a change.
  });

  const { earlier, asides } = await profile.edit((edit) => ({
    earlier: edit.get(UNDO),
    asides: edit.keys(ASIDE_PREFIX).flatMap((key) => edit.get(asideSlot(key)) ?? []),
  }));
  return panel(
    "Your save",
    el("p", {}, "It lives on this device alone. Export it to keep a copy, or to carry it to another."),
    choices(
      button({ class: "quiet", "data-testid": "save-export" }, exportSave, "Export"),
      el("label", "quiet file-picker", "Import", picker),
      button("quiet", askForText, "Paste"),
      earlier && button("quiet", () => offerUndo(earlier), "Undo import"),
      ...asides.map((aside) => button("quiet", () => shell.dialog(asideDialog(aside)), `Set aside: ${aside.label}`)),
    ),
    report,
  );
}
