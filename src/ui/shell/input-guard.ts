// Decides whether a press is accepted, and reports that in `aria-busy`. The second half of a double tap or a double
// Enter must never activate a control that the first half opened, uncovered or moved there.

/** How long input is ignored after a press that changes the screen. A `light` press only rearranges it. */
export const SECOND_TAP_MS = { usual: 360, light: 140, none: 0 };

/** A second tap further than this from the first, in pixels, counts as deliberate. */
const SAME_SPOT = 48;

interface Press {
  control: Element;
  /** Absent for a key press. */
  point: { x: number; y: number } | undefined;
  at: number;
}

/**
 * A game's controller keeps the screen busy for `SECOND_TAP_MS` after each move. Any other press is watched here: once
 * its control is no longer where it was pressed, the same spot and Enter do nothing for as long.
 */
export class InputGuard {
  /** Whether the screen is loading, storing or playing a turn. */
  busy = true;
  readonly #root: HTMLElement;
  #watched: Press | undefined;
  #guarded: Press | undefined;
  #timer: number | undefined;
  #swallowsClick = false;
  readonly #changes = new MutationObserver(() => this.#check());

  /** There is no guard while `isOn` is false, as at instant pace. */
  constructor(root: HTMLElement, isOn: () => boolean) {
    this.#root = root;
    const capture = { capture: true };
    addEventListener("pointerdown", (event) => this.#onPointerDown(event), capture);
    addEventListener("keydown", (event) => this.#onKeyDown(event), capture);
    addEventListener("click", (event) => isOn() && this.#onClick(event), capture);
  }

  setBusy(busy: boolean): void {
    this.#check();
    this.busy = busy;
    this.#root.setAttribute("aria-busy", String(busy || this.#guarded !== undefined));
  }

  /** Stops watching the last press, because a controller has handled it as a move. */
  forgetPress(): void {
    this.#watched = undefined;
    this.#changes.disconnect();
  }

  #onPointerDown(event: PointerEvent): void {
    const first = this.#guarded?.point;
    this.#swallowsClick =
      first !== undefined && Math.hypot(event.clientX - first.x, event.clientY - first.y) <= SAME_SPOT;
    if (this.#swallowsClick) cancelEvent(event);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const isFirstByKey = this.#guarded !== undefined && this.#guarded.point === undefined;
    // A held Enter must not press one button after another as each appears.
    if (event.key === "Enter" && (event.repeat || isFirstByKey)) cancelEvent(event);
    else if (isFirstByKey && event.key === " ") cancelEvent(event);
    else if (isFirstByKey) this.#release();
  }

  #onClick(event: MouseEvent): void {
    const isByPointer = event.detail > 0;
    if (isByPointer && this.#swallowsClick) {
      cancelEvent(event);
      return;
    }
    const target = event.target as Element;
    const point = isByPointer ? { x: event.clientX, y: event.clientY } : undefined;
    this.#watched = { control: target.closest("a, button, label, summary") ?? target, point, at: performance.now() };
    this.#changes.observe(this.#root, { subtree: true, childList: true, attributeFilter: ["hidden", "open"] });
  }

  #check(): void {
    if (!this.busy && performance.now() - (this.#watched?.at ?? 0) > SECOND_TAP_MS.usual) this.forgetPress();
    const press = this.#watched;
    if (!press || isInPlace(press)) return;
    this.forgetPress();
    this.#guarded = press;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#release(), SECOND_TAP_MS.usual);
    this.setBusy(this.busy);
  }

  #release(): void {
    this.#guarded = undefined;
    this.setBusy(this.busy);
  }
}

export function cancelEvent(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isInPlace({ control, point }: Press): boolean {
  if (!control.isConnected || control.closest("[hidden]")) return false;
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (dialog && !dialog.contains(control)) return false;
  return !point || control.contains(document.elementFromPoint(point.x, point.y));
}
