import { narrateRun } from "../../content/rifts/narration.ts";
import { objectiveOf } from "../../content/rifts/places.ts";
import type { Expedition, RunShape } from "../../engine/rifts/run/state.ts";
import { SAVED_RIFTS } from "../../save/rifts-mode.ts";
import type { Mode } from "../shell/controller.ts";

export const FIRST_EXPEDITION: Expedition = { calling: "anchor", faction: "valerii", quest: "quick", boons: [] };

export const RIFTS_MODE: Mode<RunShape> = {
  ...SAVED_RIFTS,
  usualSetup: (edit) => edit.get(SAVED_RIFTS.slot)?.state.setup ?? FIRST_EXPEDITION,
  isLight: ({ kind }) => kind === "play" || kind === "choose" || kind === "undo" || kind === "pass",
  openingLines: (run) => [run.fight ? "The rift opens." : objectiveOf(run)],
  narrate: narrateRun,
};
