// Opens the run that is under way, or else the gate where one is chosen.

import type { RunAction } from "../../engine/rifts/run/state.ts";
import { abandonRun, closeRun } from "../../save/rifts-saved-game.ts";
import { askBeforeMove, askFirst } from "../shell/confirm.ts";
import { Controller } from "../shell/controller.ts";
import { enterMode } from "../shell/enter-mode.ts";
import { listenForKeys } from "../shell/keys.ts";
import { storePress } from "../shell/save-on-press.ts";
import { openSeedDialog } from "../shell/seeds.ts";
import type { Screen, Shell } from "../shell/shell.ts";
import { riftsShortcuts } from "./keys.ts";
import { RIFTS_MODE } from "./mode.ts";
import { showRunSetup } from "./run-setup.ts";
import { RiftsView } from "./view.ts";
import { wastesHealing } from "./wasted-healing-warning.ts";

const ABANDON = {
  title: "ABANDON THIS RUN?",
  text: "It ends here, as if it had been lost.",
  keep: "Keep going",
  proceed: "Abandon the run",
};

function askToAbandon(shell: Shell, seed: string): void {
  askFirst(shell, ABANDON, () => storePress(shell, (edit) => abandonRun(edit, seed), shell.reopen));
}

const WASTED_HEALING = {
  title: "NOTHING TO HEAL",
  text: "You are at full HP, so this would heal nothing, and you can choose only once.",
  keep: "Choose again",
  proceed: "Do it anyway",
};

export const rifts: Screen = async (shell) => {
  const { profile, reopen, signal } = shell;
  const underWay = await profile.edit((edit) => edit.get(RIFTS_MODE.slot)?.underWay);
  if (signal.aborted) return;
  if (!underWay && !shell.practice) return showRunSetup(shell);

  function press(action: RunAction): void {
    const go = (): void => void controller.press(action);
    if (wastesHealing(controller.savedGame.state, action))
      askBeforeMove(shell, WASTED_HEALING, controller.position, go);
    else go();
  }

  const view = new RiftsView(shell, {
    press,
    openSeed() {
      const { state } = controller.savedGame;
      const playing = state.outcome === "playing";
      const restart = (seed: string): void => void controller.restart(undefined, seed);
      const start = (seed: string): void => (playing ? askFirst(shell, ABANDON, () => restart(seed)) : restart(seed));
      openSeedDialog(shell, { current: state.seed, underWay: playing, start });
    },
    abandon: shell.practice ? undefined : () => askToAbandon(shell, controller.savedGame.state.seed),
    close: () => void storePress(shell, closeRun, reopen),
  });
  const controller = new Controller(shell, RIFTS_MODE, view);
  await enterMode(shell, controller);
  listenForKeys(shell, riftsShortcuts(view));
};
