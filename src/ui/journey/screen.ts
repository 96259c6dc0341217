// Opens the story, and wires its view to the controller.

import type { JourneyAction } from "../../engine/journey/world.ts";
import { takeLevels } from "../../save/collection.ts";
import { askBeforeMove, askFirst } from "../shell/confirm.ts";
import { Controller } from "../shell/controller.ts";
import { enterMode } from "../shell/enter-mode.ts";
import { listenForKeys } from "../shell/keys.ts";
import { storePress } from "../shell/save-on-press.ts";
import { openSeedDialog } from "../shell/seeds.ts";
import type { Screen } from "../shell/shell.ts";
import { BattleBoard } from "./battle-board.ts";
import { swapQuestion } from "./creature-swap.ts";
import { battleShortcuts } from "./keys.ts";
import { MapScreen } from "./map-screen.ts";
import { JOURNEY } from "./mode.ts";
import { boardDialog, openTeam } from "./team-and-leaderboard.ts";
import type { Grow } from "./team-levelling.ts";
import { JourneyView } from "./view.ts";
import { neighbourToward } from "./world-map.ts";

const ARROWS = { arrowup: [0, -1], arrowdown: [0, 1], arrowleft: [-1, 0], arrowright: [1, 0] } as const;

const RESTART = {
  title: "END THIS JOURNEY?",
  text: "Its badges and all that you have explored will be gone.",
  keep: "Keep my game",
  proceed: "Start from this seed",
};

export const journey: Screen = async (shell) => {
  function press(action: JourneyAction): void {
    const go = (): void => void controller.press(action);
    const question = swapQuestion(controller.savedGame.state, action);
    if (question) askBeforeMove(shell, question, controller.position, go);
    else go();
  }

  function openSeed(): void {
    const { state, underWay } = controller.savedGame;
    const extra =
      underWay &&
      "A new journey starts again from Hearthwick, with no badges. Your creatures stay in the collection, but do not travel.";
    const restart = (seed: string): void => void controller.restart({}, seed);
    // Hours of play are at stake, so this one asks twice.
    const start = (seed: string): void => (underWay ? askFirst(shell, RESTART, () => restart(seed)) : restart(seed));
    openSeedDialog(shell, { current: state.seed, underWay, extra, start });
  }

  function step(direction: readonly [number, number]): void {
    const { at, scene } = controller.savedGame.state;
    const to = neighbourToward(at, direction);
    if (to && scene.kind === "map") press({ kind: "walk", to });
  }

  const grow: Grow = (soul, grown) =>
    void storePress(
      shell,
      (edit) => takeLevels(edit, soul, grown.levels.slice(soul.levels.length)),
      () => {
        shell.sound.play("capture");
        return controller.catchUp();
      },
    );

  const view = new JourneyView(shell, {
    press,
    grow,
    openSeed,
    openTeam: () => openTeam(shell, controller.savedGame.state, press, grow),
    openBoard: () => shell.dialog(boardDialog(controller.savedGame.state)),
  });
  const controller = new Controller(shell, JOURNEY, view);
  await enterMode(shell, controller);
  const walks = Object.entries(ARROWS).map(([key, direction]) => [key, () => step(direction)] as const);
  const ring = (): BattleBoard | undefined => (view.board instanceof BattleBoard ? view.board : undefined);
  const act = (): unknown => view.board instanceof MapScreen && view.board.act();
  listenForKeys(shell, battleShortcuts(ring, [...walks, ["e", act], ["l", () => view.board?.log.openAll()]]));
};
