// Implements `View` for the duel.
import type { Ruleset } from "../../content/duel/ruleset.ts";
import { paintingPath, portraitPath } from "../../content/visual-names.ts";
import type { Game } from "../../engine/core/game.ts";
import { lookUp } from "../../engine/core/id-table.ts";
import { onwardSetup, preyOf } from "../../engine/duel/hunt.ts";
import type { Preview } from "../../engine/duel/preview.ts";
import { rulesWithBoons } from "../../engine/duel/rule-changes.ts";
import type { Action, Duel, DuelShape } from "../../engine/duel/state.ts";
import { PROGRESS } from "../../save/progress.ts";
import type { SavedGame } from "../../save/saved-game.ts";
import { afterPaint } from "../kit/after-paint.ts";
import { button, fill } from "../kit/dom.ts";
import { prefetch } from "../kit/painting.ts";
import type { TurnPlayback, View } from "../shell/controller.ts";
import type { Shell } from "../shell/shell.ts";
import { type Lesson, Lessons } from "../shell/tutorial-prompts.ts";
import { dangerAt } from "../sound/music-danger.ts";
import { collectReward } from "../table/rewards.ts";
import { Board, type BoardCallbacks } from "./board.ts";
import { EventAnimator } from "./event-animations.ts";
import type { OverlayCallbacks, OverlayMaker } from "./overlays.ts";

const HINT_NOTICE = "foe-hint";

/** A further control, beside the foe's intent. */
export interface BoardExtra {
  element: HTMLElement;
  show(duel: Duel): void;
}

export interface ViewOptions {
  overlayFor: OverlayMaker;
  lessons?: readonly Lesson<Duel>[];
  boardExtra?(callbacks: OverlayCallbacks): BoardExtra;
}

export class DuelView implements View<DuelShape> {
  readonly board: Board;
  readonly #shell: Shell;
  readonly #rules: Ruleset;
  readonly #ways: OverlayCallbacks;
  readonly #lessons: Lessons<Duel>;
  readonly #overlayFor: OverlayMaker;
  readonly #extra: BoardExtra | undefined;
  #drawn: Duel | undefined;
  #isNewSoul = false;

  constructor(game: Game<DuelShape>, ways: OverlayCallbacks, boardCallbacks: BoardCallbacks, options: ViewOptions) {
    const { shell } = ways;
    this.#overlayFor = options.overlayFor;
    this.#extra = options.boardExtra?.(ways);
    this.#shell = shell;
    this.#rules = ways.rules;
    this.#ways = ways;
    this.#lessons = new Lessons(shell, options.lessons ?? []);
    this.board = new Board(
      shell,
      {
        ...ways,
        game,
        tips: shell.tips,
        refuse: (reason) => this.refuse(reason),
        showPreview: (preview) => this.#showPreview(preview),
      },
      boardCallbacks,
    );
    if (this.#extra) this.board.intent.element.before(this.#extra.element);
    shell.signal.addEventListener("abort", () => shell.notices.withdraw(HINT_NOTICE));
  }

  draw({ state: duel, underWay, log }: SavedGame<Duel>): void {
    const { board } = this;
    const { root, sound } = this.#shell;
    if (!board.element.isConnected) fill(root, board.element);
    board.showFighters(duel);
    board.actionBar.show(duel);
    board.pack.show(duel);
    board.log.show(log);
    this.#extra?.show(duel);
    if (duel.phase === "fight") board.showTurn("hero", duel, !underWay && duel.setup.rift === 1);
    else board.showEnding(duel.phase === "lost" ? "hero" : "foe", duel);

    this.#playDealSound(duel);
    this.#offerWayOn(duel);
    this.#showHint(duel);
    this.#lessons.offer(duel);
    this.#prefetchPictures(duel);
    const lowest = Math.min(duel.hero.hp / duel.hero.maxHp, duel.foe.hp / duel.foe.maxHp);
    sound.danger = duel.phase === "fight" ? dangerAt(lowest) : 0;
    this.#drawn = duel;
  }

  lock(action?: Action): void {
    const { profile, practice } = this.#shell;
    this.#isNewSoul =
      action?.kind === "capture" && !practice && !profile.read(PROGRESS)?.captured.includes(this.#drawn?.foeId ?? "");
    // Starting a flight measures the screen, which can wait until the overlay has begun to fade.
    if (action?.kind === "reward") void afterPaint().then(() => this.#collect(action.id));
    this.#shell.tips.hide();
    this.board.actionBar.hand.lock();
    // After a fight they are all barred already.
    if (this.#drawn?.phase === "fight") for (const control of this.board.controls) control.lock(action);
    this.#lessons.acted();
    this.board.overlay.leave();
    this.#clearAltar();
  }

  perform(performance: TurnPlayback<DuelShape>): Promise<void> {
    return new EventAnimator(
      this.board,
      this.#shell.sound,
      rulesWithBoons(this.#rules, performance.before.setup),
      performance,
    ).play();
  }

  refuse(reason: string): void {
    this.board.stage.refuse(reason);
    this.#shell.sound.playAfterPaint("refuse");
  }

  rest(): void {
    this.board.stage.rest();
    this.board.clearFlights();
  }

  /** A new card flies to the deck, and a boon or an item to the pack. */
  #collect(id: string): void {
    const { root, preferences } = this.#shell;
    const { element, actionBar, pack } = this.board;
    const destination = this.#rules.cards.has(id) ? actionBar.deck.element : pack.element;
    collectReward(preferences, root.querySelector(`[data-reward="${id}"]`), element, destination);
  }

  /** The log has it too, but a new foe's first deeds would push it out of sight there. */
  #showHint({ foeId, phase, turn, setup }: Duel): void {
    const { notices, practice } = this.#shell;
    const text = lookUp(this.#rules.foes, foeId).hint;
    if (text && !practice && phase === "fight" && turn === 0 && setup.rift > 1)
      notices.post(HINT_NOTICE, { text, fleeting: true });
    else notices.withdraw(HINT_NOTICE);
  }

  #showPreview(preview?: Preview): void {
    for (const side of ["hero", "foe"] as const) this.board.plates[side].meter.showPreview(preview?.hp[side]);
  }

  #playDealSound(duel: Duel): void {
    const { sound } = this.#shell;
    if (!this.#drawn || duel.phase !== "fight" || duel.hand === this.#drawn.hand) return;
    sound.play("deal");
    if (duel.turn !== this.#drawn.turn) sound.play("turn");
  }

  #clearAltar(): void {
    const { root, replayLinks } = this.#shell;
    if (this.board.altar.contains(replayLinks.element)) root.append(replayLinks.element);
    fill(this.board.altar);
  }

  /** Puts up the capture button or an overlay, as the phase asks, and leaves the focus on the way forward. */
  #offerWayOn(duel: Duel): void {
    const { altar, actionBar } = this.board;
    this.board.overlay.close();
    this.#clearAltar();
    const overlay = this.#overlayFor(this.#ways, duel, this.#isNewSoul);
    if (overlay) {
      this.board.overlay.open(overlay);
    } else if (duel.phase === "won" && !this.#shell.practice) {
      const capture = button(
        { class: "button-primary capture", "data-action": "capture", "data-main": true },
        () => this.#ways.press({ kind: "capture" }),
        "CAPTURE SOUL ✦",
      );
      this.board.stage.hush();
      fill(altar, capture, this.#shell.replayLinks.element);
      capture.focus();
    } else if (!this.#drawn) {
      // Arriving by the switch replaces the link that had the focus.
      if (this.#shell.followed) this.board.element.querySelector<HTMLElement>(".switch [aria-current]")?.focus();
    } else if (document.activeElement?.matches("body, [hidden]")) {
      actionBar.hand.firstPlayable?.focus();
      this.#shell.tips.hide();
    }
  }

  #prefetchPictures(duel: Duel): void {
    const rules = this.#rules;
    for (const id of duel.setup.cards) prefetch(paintingPath(lookUp(rules.cards, id).painting));
    if (duel.phase === "fight" || duel.phase === "lost") return;
    for (const id of preyOf(rules, onwardSetup(rules, duel), duel.seed))
      for (const path of [paintingPath(id), portraitPath(id), paintingPath(lookUp(rules.foes, id).backdrop)])
        prefetch(path);
  }
}
