// Picking a card up and putting it down on a target: by two taps, by a drag, or by keys.

/** A finger wobbles this many pixels in what is meant as a tap or a hold. */
const DRAG_THRESHOLD = 12;

/** One legal thing to do with a card. */
export interface Move<Action> {
  action: Action;
  /** Gets `data-over` while a drop would make this move. */
  target?: HTMLElement;
}

export interface Pickable<Action> {
  /** Takes the input, and stays in its place during a drag. */
  readonly element: HTMLElement;
  /** Follows the pointer. */
  readonly face: HTMLElement;
  readonly moves: readonly Move<Action>[];
}

/** While the last card is `landing`, taps are ignored but the next can be dragged. Its drop waits for `ready`. */
export type Readiness = "ready" | "landing" | "locked";

export interface PickerOptions<Action> {
  /** A card with one move is played by a tap, or by a drop anywhere in this area. With none, every card is aimed. */
  playArea?: HTMLElement;
  press(action: Action): void;
}

interface Held<Action, Card> {
  /** `picked` waits for a tap on a target, `dropped` for `ready`, and `played` for the card to leave the hand. */
  phase: "picked" | "dragged" | "dropped" | "played";
  card: Card;
  over?: Move<Action>;
}

function contains(element: Element | undefined, { clientX: x, clientY: y }: PointerEvent): boolean {
  const box = element?.getBoundingClientRect();
  return box !== undefined && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export class Picker<Action, Card extends Pickable<Action>> {
  readiness: Readiness = "locked";
  readonly #options: PickerOptions<Action>;
  readonly #onChange: () => void;
  #held: Held<Action, Card> | undefined;
  /** Where the pointer went down, until it is lifted or the drag is cancelled. */
  #origin: { card: Card; x: number; y: number } | undefined;
  #wasDragged = false;

  constructor(options: PickerOptions<Action>, onChange: () => void) {
    this.#options = options;
    this.#onChange = onChange;
  }

  /** The card that is being aimed. */
  get card(): Card | undefined {
    return this.#held?.phase === "played" ? undefined : this.#held?.card;
  }

  /** The move that a drop would make now. */
  get over(): Move<Action> | undefined {
    return this.card && this.#held?.over;
  }

  needsAim({ moves }: Card): boolean {
    return !this.#options.playArea || moves.length > 1;
  }

  attach(card: Card, onTap: () => void): void {
    const { element } = card;
    element.addEventListener("pointerdown", ({ button, isPrimary, clientX, clientY, pointerId }) => {
      if (button !== 0 || !isPrimary) return;
      this.#wasDragged = false;
      this.#origin = { card, x: clientX, y: clientY };
      element.setPointerCapture(pointerId);
      // Nothing is drawn before the next frame, and a quick tap is over by then.
      requestAnimationFrame(() => element.toggleAttribute("data-touched", this.#origin?.card === card));
    });
    // A tap leaves the focus where it is, as it always does in Safari. Moving it would restyle two cards before the click.
    element.addEventListener("mousedown", (event) => event.preventDefault());
    element.addEventListener("pointermove", (event) => event.isPrimary && this.#drag(card, event));
    element.addEventListener("pointerup", ({ isPrimary }) => isPrimary && this.#release());
    element.addEventListener("pointercancel", () => this.putBack());
    // The end of a drag also fires a click. A click made by a key has no detail.
    element.addEventListener("click", ({ detail }) => (this.#wasDragged && detail > 0) || onTap());
  }

  /** Plays the card if it needs no aim. Otherwise picks it up, or puts it back. */
  tap(card: Card): void {
    const [move] = card.moves;
    if (move && !this.needsAim(card)) this.#play(card, move);
    else this.#hold(move && this.card !== card ? { phase: "picked", card } : undefined);
  }

  /** Plays the picked card with the first move that fits, and says whether there was one. */
  aim(fits: (move: Move<Action>, index: number) => boolean): boolean {
    const card = this.readiness === "ready" ? this.card : undefined;
    const move = card?.moves.find(fits);
    if (card && move) this.#play(card, move);
    return move !== undefined;
  }

  putBack(): void {
    this.#forgetPointer();
    this.#hold(undefined);
  }

  /** The card that has just been played stays where it was let go. */
  lock(): void {
    this.readiness = "locked";
    if (this.#held?.phase !== "played") this.putBack();
  }

  /** Call this when the cards or their moves have changed. Only a drag survives that, if its card can still be played. */
  refresh(cards: readonly Card[], readiness: Readiness): void {
    this.readiness = readiness;
    if (!this.#held) return;
    const { phase, card, over } = this.#held;
    const move = over && card.moves.find(({ target }) => target === over.target);
    const isPlayable = readiness !== "locked" && cards.includes(card) && card.moves.length > 0;
    if (!isPlayable || !(phase === "dragged" || (phase === "dropped" && move))) {
      this.#hold(undefined);
      return;
    }
    this.#hold({ phase, card, over: move });
    // The controller takes no press until it has finished drawing.
    if (phase === "dropped" && readiness === "ready") queueMicrotask(() => this.aim((each) => each === move));
  }

  #drag(card: Card, event: PointerEvent): void {
    if (this.#origin?.card !== card) return;
    const [x, y] = [event.clientX - this.#origin.x, event.clientY - this.#origin.y];
    const isDragging = this.#held?.card === card && this.#held.phase === "dragged";
    const canStart = this.readiness !== "locked" && card.moves.length > 0 && Math.hypot(x, y) > DRAG_THRESHOLD;
    if (!isDragging && !canStart) return;
    const aimed = this.needsAim(card);
    const over = card.moves.find(({ target }) => contains(aimed ? target : this.#options.playArea, event));
    if (!isDragging || over !== this.#held?.over) this.#hold({ phase: "dragged", card, over });
    this.#wasDragged = true;
    card.face.style.translate = `${x}px ${y}px`;
  }

  #release(): void {
    this.#forgetPointer();
    if (this.#held?.phase !== "dragged") return;
    const { card, over } = this.#held;
    if (over && this.readiness === "ready") this.#play(card, over);
    else this.#hold(over && { phase: "dropped", card, over });
  }

  #play(card: Card, move: Move<Action>): void {
    this.#hold({ phase: "played", card, over: this.over });
    this.#options.press(move.action);
    // A press that was taken has locked the hand.
    if (this.readiness === "ready") this.putBack();
  }

  #forgetPointer(): void {
    this.#origin?.card.element.removeAttribute("data-touched");
    this.#origin = undefined;
  }

  #hold(next: Held<Action, Card> | undefined): void {
    const last = this.#held;
    if (!last && !next) return;
    this.#held = next;
    last?.over?.target?.removeAttribute("data-over");
    if (last && last.card !== next?.card) {
      last.card.face.style.translate = "";
      for (const name of ["data-held", "data-on-target"]) last.card.element.removeAttribute(name);
    }
    next?.card.element.setAttribute("data-held", next.phase);
    next?.card.element.toggleAttribute("data-on-target", next.over !== undefined);
    this.over?.target?.setAttribute("data-over", "");
    // A card that is played locks the hand, whose owner then shows all that has changed.
    if (next?.phase !== "played") this.#onChange();
  }
}
