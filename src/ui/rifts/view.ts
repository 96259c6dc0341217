// A run's view: the map between fights, a new board for each fight, and whatever site lies over either.
import { fightBriefing } from "../../content/rifts/narration.ts";
import { backdropOf } from "../../content/rifts/place-text.ts";
import { isBeforeFirstCard } from "../../engine/rifts/fight/start-fight.ts";
import type { Fight } from "../../engine/rifts/fight/state.ts";
import type { Run, RunAction, RunShape } from "../../engine/rifts/run/state.ts";
import type { SavedGame } from "../../save/saved-game.ts";
import { BoardSwitcher } from "../shell/board-switcher.ts";
import type { TurnPlayback, View } from "../shell/controller.ts";
import type { Shell } from "../shell/shell.ts";
import { Lessons } from "../shell/tutorial-prompts.ts";
import type { Cue } from "../sound/sound-effects.ts";
import { isAnimated } from "../table/motion.ts";
import { collectReward } from "../table/rewards.ts";
import { playCaptureMoment } from "./capture-moment.ts";
import { FightBoard } from "./fight/board.ts";
import { bossOf } from "./fight/boss-entrance.ts";
import { EventAnimator } from "./fight/event-animations.ts";
import { pileChoiceOverlay } from "./fight/pile-dialogs.ts";
import { RIFTS_LESSONS } from "./help-text.ts";
import type { InventoryCallbacks } from "./inventory-bar.ts";
import { RealmMap } from "./map.ts";
import { prefetchPictures } from "./prefetch-pictures.ts";
import { summaryOverlay } from "./run-summary.ts";
import { siteOverlay } from "./site-dialog.ts";

/** How long a site stays up while the card that was taken flies to the deck, at normal pace. */
const COLLECT_MS = 600;

const BRIEFING = "foe-hint";

const CUES: Partial<Record<RunShape["event"]["kind"], Cue>> = { entered: "rift", runEffect: "reward", worked: "item" };

export class RiftsView implements View<RunShape> {
  readonly #shell: Shell;
  readonly #callbacks: InventoryCallbacks;
  readonly #lessons: Lessons<Run>;
  readonly #mount: BoardSwitcher<FightBoard | RealmMap>;

  /** What came of the last choice, until it has been drawn. */
  #news: string | undefined;
  /** The creature whose soul the last move captured, until that has been shown. */
  #captured: string | undefined;
  #goldDrawn: number | undefined;
  /** The offer that the press under way takes. */
  #taken: number | undefined;

  constructor(shell: Shell, callbacks: InventoryCallbacks) {
    this.#shell = shell;
    this.#callbacks = callbacks;
    this.#lessons = new Lessons(shell, RIFTS_LESSONS);
    this.#mount = new BoardSwitcher(shell);
    shell.signal.addEventListener("abort", () => shell.notices.withdraw(BRIEFING));
  }

  get board(): FightBoard | RealmMap | undefined {
    return this.#mount.board;
  }

  draw({ state: run, log }: SavedGame<Run>): void {
    const shell = this.#shell;
    const hadFocus = this.board !== undefined;
    this.board?.overlay.close();
    const board = this.#boardFor(run, run.fight);
    shell.sound.danger = 0;
    shell.sound.setTheme(run.fight?.outcome === "playing" && bossOf(run.fight) ? "boss" : backdropOf(run));
    board.show(run);
    board.log.show(log);
    this.#showBriefing(run.fight);
    this.#lessons.offer(run);

    const news = this.#news;
    this.#news = undefined;
    if (board instanceof RealmMap) board.tell(run.site ? undefined : news);

    const overlay =
      run.outcome !== "playing"
        ? summaryOverlay(shell, run, this.#callbacks)
        : (siteOverlay(shell, run, this.#callbacks, news, this.#goldDrawn) ??
          pileChoiceOverlay(shell, run.fight, this.#callbacks.press));
    this.#goldDrawn = run.gold;
    if (overlay) {
      board.overlay.open(overlay);
      this.#showCapture();
    } else if (hadFocus && !document.activeElement?.matches("main :not([hidden], .fighter-button)")) {
      board.takeFocus();
    }
    if (hadFocus) shell.tips.hide();
  }

  lock(action?: RunAction): void {
    this.#shell.tips.hide();
    this.#lessons.acted();
    this.board?.lock(action);
    this.#taken = action?.kind === "take" ? action.offer : undefined;
    // A site stays up until the next is drawn, so that the map does not flash between two.
    if (action?.kind === "choose" || action?.kind === "pass" || action?.kind === "undo") this.board?.overlay.leave();
  }

  async perform(performance: TurnPlayback<RunShape>): Promise<void> {
    const { board } = this;
    const { sound } = this.#shell;
    const { before, step, lines } = performance;
    prefetchPictures(step.state);
    if (board instanceof FightBoard && before.fight?.outcome === "playing") {
      await new EventAnimator(board, this.#shell, performance).play();
      this.#captured = step.state.site?.gifts.find((gift) => gift.kind === "soul")?.id;
      return;
    }
    if (before.site && !before.fight && before.site.id !== step.state.site?.id) {
      const onward = step.events.findIndex(({ kind }) => kind === "entered" || kind === "met");
      this.#news =
        lines
          .slice(0, onward < 0 ? undefined : onward)
          .flat()
          .join(" ") || undefined;
    }
    for (const line of lines.flat()) board?.log.add(line);
    for (const cue of new Set(step.events.map(({ kind }) => CUES[kind] ?? "press"))) sound.play(cue);
    if (step.state.gold !== before.gold) sound.play("coins");
    if (step.state.deck !== before.deck && this.#collectCard()) await performance.timeline.wait(COLLECT_MS);
    if (board instanceof RealmMap && step.state.path.length > before.path.length)
      await board.walk(step.state, performance.timeline);
  }

  refuse(reason: string): void {
    const inSite = this.#shell.root.querySelector(".site-refusal");
    if (inSite) inSite.textContent = reason;
    else this.#shell.notices.post("lesson", { text: reason, fleeting: true });
    this.#shell.sound.playAfterPaint("refuse");
  }

  rest(): void {
    if (!(this.board instanceof FightBoard)) return;
    this.board.field.rest();
    this.board.clearFlights();
  }

  #showCapture(): void {
    const { root, preferences } = this.#shell;
    const site = root.querySelector("dialog.site");
    if (this.#captured && site && isAnimated(preferences)) playCaptureMoment(site, this.#captured);
    this.#captured = undefined;
  }

  /** A foe's warning or its fetter stays in view until the first move. */
  #showBriefing(fight: Fight | null): void {
    const { notices } = this.#shell;
    const text = fight?.outcome === "playing" && isBeforeFirstCard(fight) && fightBriefing(fight).at(-1);
    if (text) notices.post(BRIEFING, { text, fleeting: true });
    else notices.withdraw(BRIEFING);
  }

  /** Flies the card that was taken to the deck in the site's inventory bar, and says whether there is a flight to wait for. */
  #collectCard(): boolean {
    const { root, preferences } = this.#shell;
    const offer = root.querySelector(`.card-button[data-offer="${this.#taken}"]`);
    const site = offer?.closest("dialog");
    const deck = site?.querySelector(".run-stats-deck");
    if (!site || !deck || !isAnimated(preferences)) return false;
    collectReward(preferences, offer, site, deck);
    return true;
  }

  #boardFor(run: Run, fight: Fight | null): FightBoard | RealmMap {
    const shell = this.#shell;
    const what = `${run.seed}/${run.floor}/${fight?.seed}`;
    const callbacks = { ...this.#callbacks, refuse: (reason: string) => this.refuse(reason) };
    return this.#mount.show(what, (signal) => {
      prefetchPictures(run);
      return fight ? new FightBoard(shell, signal, callbacks) : new RealmMap(shell, signal, callbacks);
    });
  }
}
