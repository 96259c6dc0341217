import type { Contest, ContestAction, ContestShape } from "../../engine/warband/battle-with-rival.ts";
import { NEXUS_HEALTH } from "../../engine/warband/rules.ts";
import type { SavedGame } from "../../save/saved-game.ts";
import { fill } from "../kit/dom.ts";
import type { TurnPlayback, View } from "../shell/controller.ts";
import type { Shell } from "../shell/shell.ts";
import { Lessons } from "../shell/tutorial-prompts.ts";
import { dangerAt } from "../sound/music-danger.ts";
import { collectReward } from "../table/rewards.ts";
import { battleResult, type ResultCallbacks } from "./battle-result.ts";
import { Board } from "./board.ts";
import { Deployment } from "./deployment.ts";
import { EventAnimator } from "./event-animations.ts";
import { WARBAND_LESSONS } from "./help-text.ts";

export class WarbandView implements View<ContestShape> {
  readonly board: Board;
  readonly #shell: Shell;
  readonly #ways: ResultCallbacks;
  readonly #deployment: Deployment;
  readonly #lessons: Lessons<Contest>;

  constructor(shell: Shell, ways: ResultCallbacks, openSeed: () => void) {
    this.#shell = shell;
    this.#ways = ways;
    this.board = new Board(shell, openSeed, {
      press: ways.press,
      refuse: (reason) => this.refuse(reason),
      onAim: () => this.#deployment.showAim(),
    });
    this.#deployment = new Deployment(this.board, ways.press);
    this.#lessons = new Lessons(shell, WARBAND_LESSONS);
  }

  draw({ state: contest, log }: SavedGame<Contest>): void {
    const { board } = this;
    const { root, profile, sound } = this.#shell;
    const { battle } = contest;
    const arriving = !board.element.isConnected;
    if (arriving) fill(root, board.element);
    board.show(contest);
    board.log.show(log);
    this.#deployment.show(contest);
    this.#lessons.offer(contest);

    const playing = battle.outcome === "playing";
    sound.setTheme(playing && battle.rule ? "boss" : "warband");
    sound.danger = playing ? dangerAt(Math.min(...battle.sides.map(({ nexus }) => nexus)) / NEXUS_HEALTH) : 0;
    board.overlay.close();
    if (!playing) board.overlay.open(profile.look((edit) => battleResult(edit, this.#ways, contest)));
    else if (!arriving && document.activeElement?.matches("body, [hidden]")) board.fight.focus();
  }

  putBack(): void {
    this.#deployment.putBack();
  }

  lock(action?: ContestAction): void {
    if (action?.kind === "recruit") {
      const { root, preferences } = this.#shell;
      const offer = root.querySelector(`[data-reward="${action.species}"]`);
      collectReward(preferences, offer, this.board.element, this.board.nexuses[0].crystal);
    }
    this.#shell.tips.hide();
    this.#deployment.lock();
    this.#lessons.acted();
    this.board.overlay.leave();
  }

  perform(performance: TurnPlayback<ContestShape>): Promise<void> {
    const { state, events } = performance.step;
    const [first] = events;
    if (first?.kind === "planned" || first?.kind === "recalled") {
      this.board.show(state);
      this.#deployment.showOrder(state, first.order.lane);
    }
    return new EventAnimator(this.#shell, this.board, performance).play();
  }

  refuse(reason: string): void {
    this.board.advise(reason);
    this.#shell.sound.playAfterPaint("refuse");
  }

  rest(): void {
    this.board.field.rest();
    this.board.clearFlights();
    for (const number of this.board.element.querySelectorAll(".number")) number.remove();
  }
}
