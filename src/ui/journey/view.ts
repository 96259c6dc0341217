// The story's view: the map between battles, and a new ring for each.
import { personAt } from "../../content/journey/narration.ts";
import { WORLD } from "../../content/journey/world.ts";
import { BACKDROP_OF } from "../../content/visual-names.ts";
import { lookUp } from "../../engine/core/id-table.ts";
import type { Journey, JourneyShape, Stake } from "../../engine/journey/world.ts";
import type { SavedGame } from "../../save/saved-game.ts";
import { BoardSwitcher } from "../shell/board-switcher.ts";
import type { TurnPlayback, View } from "../shell/controller.ts";
import type { Shell } from "../shell/shell.ts";
import { Lessons } from "../shell/tutorial-prompts.ts";
import { BattleBoard } from "./battle-board.ts";
import { playRound } from "./event-animations.ts";
import { JOURNEY_LESSONS } from "./help-text.ts";
import { type MapCallbacks, MapScreen } from "./map-screen.ts";
import { overlayFor } from "./overlays.ts";
import { askAboutFun } from "./playtest-journal.ts";
import type { Grow } from "./team-levelling.ts";

type Callbacks = MapCallbacks & { grow: Grow };

/** The matches that are fought indoors. Any other is fought in the open, in its own land. */
const HALLS: Partial<Record<Stake["kind"], string>> = { gym: "temple", final: "spire" };

export class JourneyView implements View<JourneyShape> {
  readonly #shell: Shell;
  readonly #callbacks: Callbacks;
  readonly #lessons: Lessons<Journey>;
  readonly #mount: BoardSwitcher<BattleBoard | MapScreen>;

  constructor(shell: Shell, callbacks: Callbacks) {
    this.#shell = shell;
    this.#callbacks = callbacks;
    this.#lessons = new Lessons(shell, JOURNEY_LESSONS);
    this.#mount = new BoardSwitcher(shell);
  }

  get board(): BattleBoard | MapScreen | undefined {
    return this.#mount.board;
  }

  draw({ state: journey, log }: SavedGame<Journey>): void {
    const { scene } = journey;
    const { profile, sound, root } = this.#shell;
    const hadFocus = this.board !== undefined;
    this.board?.overlay.close();
    const board = this.#boardFor(journey);
    sound.danger = 0;
    if (board instanceof MapScreen) board.show(journey);
    else if (scene.kind === "bout") board.show(scene.bout, journey.seed);
    board.log.show(log);
    this.#lessons.offer(journey);
    if (scene.kind === "map") askAboutFun(this.#shell);

    const overlay = profile.look((edit) => overlayFor(edit, journey, this.#callbacks.press, this.#callbacks.grow));
    if (overlay) {
      board.overlay.open(overlay);
    } else if (hadFocus && document.activeElement === document.body) {
      root.querySelector<HTMLElement>('[data-action="pick"], .marker[aria-current]')?.focus({ preventScroll: true });
      this.#shell.tips.hide();
    }
  }

  lock(): void {
    const { board } = this;
    this.#shell.tips.hide();
    this.#shell.notices.withdraw("fun");
    this.#lessons.acted();
    board?.overlay.leave();
    (board instanceof BattleBoard ? board.picks : board)?.lock();
  }

  async perform({ before, step: { events }, lines, timeline }: TurnPlayback<JourneyShape>): Promise<void> {
    const { board } = this;
    const { sound } = this.#shell;
    if (board instanceof BattleBoard && before.scene.kind === "bout") {
      await playRound(board, sound, { before: before.scene.bout.clash, events, lines, timeline });
      return;
    }
    for (const [index, event] of events.entries()) {
      for (const line of lines[index] ?? []) board?.log.add(line);
      if (event.kind === "walked" && board instanceof MapScreen) await board.chart.walk(event.path, timeline);
      if (event.kind === "walked") sound.play("press");
      if (event.kind === "rested") sound.play("heal");
      if (event.kind === "joined") sound.play("reward");
      if (event.kind === "met") sound.play("rift");
    }
  }

  refuse(reason: string): void {
    const { board } = this;
    if (board instanceof BattleBoard) board.stage.refuse(reason);
    else board?.advise(reason);
    this.#shell.sound.playAfterPaint("refuse");
  }

  rest(): void {
    if (this.board instanceof BattleBoard) this.board.rest();
  }

  #boardFor({ scene, at }: Journey): BattleBoard | MapScreen {
    const shell = this.#shell;
    const what = scene.kind === "bout" ? scene.bout.clash.seed : "map";
    return this.#mount.show(what, (signal) =>
      scene.kind === "bout"
        ? new BattleBoard(shell, signal, scene.bout, {
            ...this.#callbacks,
            backdrop: HALLS[scene.stake.kind] ?? BACKDROP_OF[lookUp(WORLD.places, at).element],
            person: personAt(scene.stake),
          })
        : new MapScreen(shell, signal, this.#callbacks),
    );
  }
}
