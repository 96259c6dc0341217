// Opens the duel screen for one rule set, and wires its view to the controller.
import type { Ruleset } from "../../content/duel/ruleset.ts";
import { firstSetup } from "../../engine/duel/hunt.ts";
import type { Action, Duel, DuelShape, Setup } from "../../engine/duel/state.ts";
import { afterPaint } from "../kit/after-paint.ts";
import { askBeforeMove, type Question } from "../shell/confirm.ts";
import { Controller, type Mode } from "../shell/controller.ts";
import { enterMode } from "../shell/enter-mode.ts";
import { listenForKeys } from "../shell/keys.ts";
import { openSeedDialog, type SeedOffer } from "../shell/seeds.ts";
import type { Screen } from "../shell/shell.ts";
import type { BoardCallbacks } from "./board.ts";
import { inventoryDialog } from "./inventory.ts";
import { duelShortcuts } from "./keys.ts";
import { duelMode } from "./mode.ts";
import { classicOverlay, type OverlayCallbacks } from "./overlays.ts";
import { DuelView, type ViewOptions } from "./view.ts";

/** What the Arena and the daily hunt change. */
export interface DuelVariant extends ViewOptions {
  mode?: Mode<DuelShape>;
  /** Names a hunt whose seed is not the player's to choose. */
  sign?: string;
  refuseSeed?: SeedOffer["refuse"];
  /** What to ask before an action, if anything. */
  questionFor?(rules: Ruleset, duel: Duel, action: Action): Question | undefined;
}

export function duelScreen(rules: Ruleset, variant: DuelVariant = { overlayFor: classicOverlay }): Screen {
  return async (shell) => {
    const { mode = duelMode(rules), sign, refuseSeed } = variant;
    const restart = (setup: Setup, seed: string): void => void controller.restart(setup, seed);
    const ask: OverlayCallbacks["ask"] = (question, onProceed) =>
      askBeforeMove(shell, question, controller.position, onProceed);
    const press = (action: Action): void => {
      const question = variant.questionFor?.(rules, controller.savedGame.state, action);
      const go = (): void => void controller.press(action);
      if (question) ask(question, go);
      else go();
    };
    const boardCallbacks: BoardCallbacks = {
      sign,
      openPack: () => shell.dialog(inventoryDialog(rules, controller.savedGame.state)),
      openSeed() {
        const { state, underWay } = controller.savedGame;
        const start = (seed: string): void => restart(firstSetup(rules, state.setup.rank), seed);
        openSeedDialog(shell, { current: state.seed, underWay, refuse: refuseSeed, start: sign ? undefined : start });
      },
    };
    const show: OverlayCallbacks["show"] = (overlay) => {
      const { position } = controller;
      // Opening a dialog restyles the whole screen, so the old one starts to fade first.
      view.board.overlay.leave();
      void afterPaint().then(() => position.aborted || view.board.overlay.open(overlay));
    };
    const view = new DuelView(mode.game, { rules, shell, press, restart, ask, show }, boardCallbacks, variant);
    const controller = new Controller(shell, mode, view);

    const refusal = shell.seed === undefined ? undefined : refuseSeed?.(shell.seed);
    await enterMode(refusal ? { ...shell, seed: undefined } : shell, controller);
    if (refusal) shell.notices.post("seed", { text: refusal, urgent: true });
    listenForKeys(shell, duelShortcuts(view.board, boardCallbacks));
  };
}
