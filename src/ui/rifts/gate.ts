// Where a run is chosen.
import type { Expedition } from "../../engine/rifts/run/state.ts";
import type { Edit } from "../../save/profile.ts";
import { newSitting } from "../../save/sitting.ts";
import { choices } from "../kit/dialog.ts";
import { button, el } from "../kit/dom.ts";
import { SPARE_TAP_MS } from "../shell/controller.ts";
import { way } from "../shell/overlay.ts";
import { showPage } from "../shell/page.ts";
import { askToPersist } from "../shell/save-notices.ts";
import { daySeed, freshSeed, openSeedDialog } from "../shell/seeds.ts";
import type { Shell } from "../shell/shell.ts";
import { Timeline } from "../stage/timeline.ts";
import { riftsTabs } from "./guide.ts";
import { FIRST_EXPEDITION, RIFTS_MODE } from "./mode.ts";
import { Muster } from "./muster.ts";

/** Starts a run, unless another tab has begun one, and opens whichever there now is. */
async function embark(shell: Shell, seed: string, plan: (edit: Edit) => Expedition | undefined): Promise<void> {
  if (shell.root.ariaBusy === "true") return;
  shell.setBusy(true);
  await shell.profile.edit((edit) => {
    const setup = edit.get(RIFTS_MODE.slot)?.underWay ? undefined : plan(edit);
    const run = setup && RIFTS_MODE.game.start(setup, seed);
    if (run) edit.set(RIFTS_MODE.slot, newSitting(RIFTS_MODE, run, RIFTS_MODE.openingLines(run)));
  });
  void askToPersist();
  if (!shell.signal.aborted) shell.reopen();
}

export async function showGate(shell: Shell): Promise<void> {
  const last = shell.profile.read(RIFTS_MODE.slot)?.state;
  let seed = shell.seed ?? (last ? freshSeed(last.seed) : daySeed());
  const seedText = el("span", "seed-text", seed);
  const start = (chosen: string): void => {
    seed = chosen;
    seedText.textContent = chosen;
  };
  const seedButton = button(
    { class: "quiet gate-seed", "data-testid": "encounter-seed" },
    () => openSeedDialog(shell, { current: seed, underWay: false, start }),
    "Seed ",
    seedText,
  );

  const muster = new Muster(shell, last?.setup ?? FIRST_EXPEDITION);
  const quick = way(
    "quick",
    "bronze",
    "Quick run",
    () => void embark(shell, seed, () => ({ ...FIRST_EXPEDITION, ...muster.pairing })),
  );
  showPage(shell, "Rifts", "spire", muster.element, choices(quick), choices(seedButton), riftsTabs("rifts"));

  if (!shell.followed || shell.preferences.timeScale === 0) return;
  shell.setBusy(true);
  await new Timeline(1, shell.signal).wait(SPARE_TAP_MS.usual).catch(() => undefined);
  shell.setBusy(false);
}
