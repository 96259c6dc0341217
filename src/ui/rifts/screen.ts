// Opens the run that is under way, or else the gate where one is chosen.
import { abandonRun, closeRun } from "../../save/rifts-mode.ts";
import { choices } from "../kit/dialog.ts";
import { button, el } from "../kit/dom.ts";
import { Controller } from "../shell/controller.ts";
import { enterMode } from "../shell/enter-mode.ts";
import { listenForKeys } from "../shell/keys.ts";
import { openSeedDialog } from "../shell/seeds.ts";
import type { Screen, Shell } from "../shell/shell.ts";
import { storePress } from "../shell/store-press.ts";
import { showGate } from "./gate.ts";
import { riftsShortcuts } from "./keys.ts";
import { RIFTS_MODE } from "./mode.ts";
import { RiftsView } from "./view.ts";

function askToAbandon(shell: Shell, seed: string): void {
  const abandon = button(
    "quiet",
    () => storePress(shell, (edit) => abandonRun(edit, seed), shell.reopen),
    "Abandon the run",
  );
  const close = shell.dialog({
    title: "ABANDON THIS RUN?",
    body: [
      el("p", {}, "It ends here, as if it had been lost."),
      choices(
        button("bronze", () => close(), "Keep going"),
        abandon,
      ),
    ],
  });
}

export const rifts: Screen = async (shell) => {
  const { profile, reopen, signal } = shell;
  const underWay = await profile.edit((edit) => edit.get(RIFTS_MODE.slot)?.underWay);
  if (signal.aborted) return;
  if (!underWay && !shell.practice) return showGate(shell);

  const view = new RiftsView(shell, {
    press: (action) => void controller.press(action),
    openSeed() {
      const { state } = controller.sitting;
      const start = (seed: string): void => void controller.restart(undefined, seed);
      openSeedDialog(shell, { current: state.seed, underWay: state.outcome === "playing", start });
    },
    abandon: shell.practice ? undefined : () => askToAbandon(shell, controller.sitting.state.seed),
    close: () => void storePress(shell, closeRun, reopen),
  });
  const controller = new Controller(shell, RIFTS_MODE, view);
  await enterMode(shell, controller);
  listenForKeys(shell, riftsShortcuts(view));
};
