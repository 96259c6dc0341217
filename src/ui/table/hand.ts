// A hand of cards. It is told which moves each card has, and knows no rules.
import "../kit/shortcut-label.css";
import "./hand.css";
import { afterPaint } from "../kit/after-paint.ts";
import { type Child, el, redraw, setAttributes, withAccessibleName } from "../kit/dom.ts";
import type { Tip } from "../kit/tooltips.ts";
import type { Shell } from "../shell/shell.ts";
import { figuresOf } from "./card.ts";
import { type Key, KeyedList } from "./keyed-list.ts";
import { dealFrom, Flight, isAnimated, placementOf, turnOver } from "./motion.ts";
import { type Move, Picker, type PickerOptions, type Readiness } from "./pick-and-drag.ts";

/** A narrow screen holds this many cards in one row. A larger hand has a front row of five, and the rest behind it. */
const [MOST_IN_ONE_ROW, FRONT_ROW] = [6, 5];
/** New cards wait this long, in ms, for the old ones to get out of the way. */
const CLEARING_MS = 140;

export interface HandCard<Action> {
  key: Key;
  /** Which card it is. When this changes, the card is turned over to its new face. */
  id: string;
  /** When this changes, the face is redrawn in place. */
  numbers?: string;
  face(): HTMLElement;
  figures?: Child[];
  label: string;
  /** Its `data-action`. */
  kind: string;
  moves: readonly Move<Action>[];
  /** Why it has no moves. */
  refusal?: string;
  tip?(): Tip | undefined;
}

export interface HandOptions<Action> extends PickerOptions<Action> {
  label: string;
  /** Where cards come from and go to, unless `show` is told otherwise. */
  deck: Element;
  refuse(reason: string): void;
  /** Called when a card is picked up or put back, and when it is dragged onto a target or off it. */
  onAim?(): void;
}

export interface HandChange {
  readiness?: Readiness;
  /** Where new cards come from. With `null` they are simply there. */
  from?: Element | null;
  /** Sends off each card that has left. It is not called when cards do not move. */
  onLeave?(flight: Flight, key: Key, index: number): void;
}

class CardButton<Action> {
  readonly element = el("button", { class: "card-button", type: "button" });
  face: HTMLElement;
  card: HandCard<Action>;
  readonly #shell: Shell;

  constructor(shell: Shell, card: HandCard<Action>) {
    this.#shell = shell;
    this.card = card;
    this.face = this.element.appendChild(card.face());
  }

  get moves(): readonly Move<Action>[] {
    return this.card.moves;
  }

  show(card: HandCard<Action>): void {
    if (card.id !== this.card.id || card.numbers !== this.card.numbers) {
      const face = card.face();
      this.face.replaceWith(face);
      this.face = face;
      if (card.id !== this.card.id) turnOver(this.#shell.preferences, face);
    }
    this.card = card;
    if (card.figures) redraw(figuresOf(this.face), ...card.figures);
  }
}

export class Hand<Action> {
  readonly element: HTMLElement;
  readonly #shell: Shell;
  readonly #options: HandOptions<Action>;
  readonly #list: KeyedList<HandCard<Action>, CardButton<Action>>;
  readonly #picker: Picker<Action, CardButton<Action>>;
  /** The place of a card that had the focus when it left. */
  #focusPlace: number | undefined;

  constructor(shell: Shell, signal: AbortSignal, options: HandOptions<Action>) {
    this.#shell = shell;
    this.#options = options;
    this.element = el("div", { class: "hand", role: "group", "aria-label": options.label });
    this.#list = new KeyedList(this.element, (card) => this.#createButton(card));
    this.#picker = new Picker(options, () => {
      shell.tips.hide();
      if (this.picked && !this.over) shell.sound.playAfterPaint("press");
      this.#showAim();
    });
    addEventListener("contextmenu", ({ button }) => button === 2 && this.putBack(), { signal });
    document.addEventListener("visibilitychange", () => this.putBack(), { signal });
  }

  get buttons(): HTMLElement[] {
    return this.#list.nodes.map(({ element }) => element);
  }

  /** The first card that can be played, or else the first card. */
  get firstPlayable(): HTMLElement | undefined {
    const { nodes } = this.#list;
    return (nodes.find(({ moves }) => moves.length > 0) ?? nodes[0])?.element;
  }

  /** The card that is being aimed. */
  get picked(): HandCard<Action> | undefined {
    return this.#picker.card?.card;
  }

  /** The move that dropping the dragged card would make. */
  get over(): Move<Action> | undefined {
    return this.#picker.over;
  }

  show(cards: readonly HandCard<Action>[], change: HandChange = {}): void {
    const { preferences } = this.#shell;
    const { deck } = this.#options;
    const { readiness = "ready", from = deck, onLeave = (flight) => flight.into(deck) } = change;
    const leaving = this.#list.leaving(cards);
    const focused = leaving.find(({ element }) => element === document.activeElement);
    if (focused) this.#focusPlace = this.#list.nodes.indexOf(focused);
    const placements = isAnimated(preferences) ? leaving.map(({ face }) => placementOf(face)) : [];

    const entering = this.#list.show(cards).map(({ face }) => face);
    this.#arrangeRows();
    this.#picker.refresh(this.#list.nodes, readiness);
    this.#showStates();

    const layer = this.element.closest(".fight") ?? this.element;
    const flights = leaving.map(({ face }, index) => Flight.start(preferences, layer, face, placements[index]));
    if (from && this.element.isConnected) dealFrom(preferences, from, entering, leaving.length > 0 ? CLEARING_MS : 0);
    for (const [index, { card }] of leaving.entries()) if (flights[index]) onLeave(flights[index], card.key, index);
    if (readiness === "ready") this.#restoreFocus();
  }

  /** Takes one card out of a locked hand. */
  take(key: Key, onLeave: (flight: Flight) => void): void {
    const rest = this.#list.nodes.map(({ card }) => card).filter((card) => card.key !== key);
    this.show(rest, { readiness: "locked", onLeave });
  }

  lock(): void {
    this.#picker.lock();
    this.#showStates();
    void afterPaint().then(() => this.#options.onAim?.());
  }

  putBack(): void {
    this.#picker.putBack();
  }

  /** Puts the picked card back, and the focus on it. */
  cancelAim(): void {
    this.#picker.card?.element.focus();
    this.putBack();
  }

  /** Plays the picked card with the first of its moves that fits, and says whether there was one. */
  aim(fits: (move: Move<Action>, index: number) => boolean): boolean {
    return this.#picker.aim(fits);
  }

  #createButton(card: HandCard<Action>): CardButton<Action> {
    const button = new CardButton(this.#shell, card);
    const isReady = (): boolean => this.#picker.readiness === "ready";
    this.#shell.tips.attach(button.element, () => (isReady() && !this.picked ? button.card.tip?.() : undefined));
    this.#picker.attach(button, () => {
      if (!isReady()) return;
      this.#picker.tap(button);
      if (button.card.refusal) this.#options.refuse(button.card.refusal);
    });
    return button;
  }

  #arrangeRows(): void {
    const { buttons } = this;
    const behind = buttons.length > MOST_IN_ONE_ROW ? buttons.length - FRONT_ROW : 0;
    this.element.style.setProperty("--behind", String(behind));
    for (const [place, button] of buttons.entries()) {
      setAttributes(button, {
        "data-row": behind > 0 && (place < behind ? "back" : "front"),
        "data-shortcut": (place + 1) % 10,
      });
    }
  }

  #showAim(): void {
    this.#showStates();
    this.#options.onAim?.();
  }

  #showStates(): void {
    const picker = this.#picker;
    const isReady = picker.readiness === "ready";
    for (const button of this.#list.nodes) {
      const { id, label, kind, moves, refusal } = button.card;
      // The name stays the same while the hand is locked, since new text would have to be laid out in the frame of the press.
      setAttributes(
        withAccessibleName(button.element, `${label}, ${refusal ?? (moves.length > 0 ? "ready" : "wait")}`),
        {
          "data-action": kind,
          "data-card": id,
          "data-barred": refusal !== undefined,
          "aria-disabled": String(!isReady || moves.length === 0),
          "aria-pressed": picker.needsAim(button) && String(picker.card === button),
        },
      );
    }
  }

  #restoreFocus(): void {
    const { buttons } = this;
    if (this.#focusPlace !== undefined && document.activeElement === document.body) {
      (buttons[this.#focusPlace] ?? buttons.at(-1))?.focus();
      this.#shell.tips.hide();
    }
    this.#focusPlace = undefined;
  }
}
