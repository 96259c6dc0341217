// The loop that bends the page's paintings. It decides what each frame draws, and sleeps when nothing has to move.
import { PressFrames } from "../press-frames.ts";
import { RIGS } from "./all-rigs.ts";
import type { BendRequest } from "./bend.ts";
import { BentPainting } from "./bent-painting.ts";
import { clipFor } from "./clips.ts";
import { FrameBudget } from "./frame-budget.ts";

/** A frame draws no further figure once it has spent this long. */
const FRAME_SHARE_MS = 6;
const IDLE_REDRAW_MS = 30;
/** Idling ends this long after the last press, so that a fight that is left open runs no script. */
const IDLE_FOR_MS = 30_000;

export class Bender {
  readonly #root: HTMLElement;
  readonly #isWanted: () => boolean;
  readonly #budget = new FrameBudget();
  readonly #paintings = new Map<HTMLImageElement, BentPainting>();
  readonly #pressFrames = new PressFrames();
  #pressedAt = performance.now();
  #isAwake = false;
  /** The last frame, if it drew. Its cost is known only when the next one begins. */
  #lastFrame: { at: number; drawMs: number } | undefined;

  constructor(root: HTMLElement, isWanted: () => boolean) {
    this.#root = root;
    this.#isWanted = isWanted;
    const wake = (): void => this.#wake();
    // It wakes only as a press ends, since a frame that is asked for in the middle of a tap delays its click.
    for (const type of ["click", "keyup"]) addEventListener(type, () => this.#onPress(), { capture: true });
    // Figures come and go when a screen is drawn, which ends its busy state, and when a painting arrives.
    new MutationObserver(wake).observe(root, { attributeFilter: ["aria-busy"] });
    root.addEventListener("load", wake, { capture: true });
    document.addEventListener("visibilitychange", wake);
    // Paintings are cut for the size at which they are shown.
    addEventListener("resize", () => this.#discard(() => true));
    wake();
  }

  play({ target, detail, timeStamp }: CustomEvent<BendRequest>): void {
    if (this.#budget.levelAt(performance.now()) === "none") return;
    this.#paintingOf(target as HTMLImageElement)?.play(clipFor(detail), timeStamp);
    this.#wake();
  }

  #onPress(): void {
    this.#pressedAt = performance.now();
    this.#wake();
  }

  #paintingOf(image: HTMLImageElement): BentPainting | undefined {
    if (this.#paintings.get(image)?.isStale) this.#discard((painting) => painting.isStale);
    const rig = RIGS[image.dataset.rig ?? ""];
    if (rig && image.dataset.state === "ready" && !this.#paintings.has(image))
      this.#paintings.set(image, new BentPainting(image, rig));
    return this.#paintings.get(image);
  }

  #discard(isDone: (painting: BentPainting) => boolean): void {
    for (const [image, painting] of this.#paintings) {
      if (!isDone(painting)) continue;
      painting.dispose();
      this.#paintings.delete(image);
    }
  }

  #wake(): void {
    if (this.#isAwake) return;
    this.#isAwake = true;
    requestAnimationFrame(() => {
      this.#isAwake = false;
      if (this.#runFrame(performance.now())) this.#wake();
    });
  }

  /** Returns whether another frame is needed. */
  #runFrame(now: number): boolean {
    const last = this.#lastFrame;
    this.#lastFrame = undefined;
    if (last) this.#budget.record({ drawMs: last.drawMs, frameMs: now - last.at }, now);
    const level = this.#isWanted() && !document.hidden ? this.#budget.levelAt(now) : "none";
    this.#discard((painting) => level === "none" || painting.isStale);
    if (level === "none") return false;
    if (this.#pressFrames.skipsFrame()) return true;

    const isIdling = level === "all" && now - this.#pressedAt < IDLE_FOR_MS;
    if (isIdling)
      for (const image of this.#root.querySelectorAll<HTMLImageElement>(".figure-paint")) this.#paintingOf(image);
    const moving = [...this.#paintings.values()]
      .filter((painting) => painting.isActing(now) || painting.isShown || (isIdling && painting.canIdle))
      .sort((a, b) => Number(b.isActing(now)) - Number(a.isActing(now)) || a.drawnAt - b.drawnAt);
    this.#draw(moving, now, isIdling);
    return moving.length > 0;
  }

  /** `moving` has the most urgent first. */
  #draw(moving: readonly BentPainting[], now: number, isIdling: boolean): void {
    const start = performance.now();
    let drawn = 0;
    for (const painting of moving) {
      if (!painting.isPrepared) {
        painting.prepareStep();
        // A frame that cuts a painting says nothing about the cost of drawing one.
        this.#lastFrame = undefined;
        return;
      }
      const idles = isIdling && painting.canIdle;
      if (idles && !painting.isActing(now) && now - painting.drawnAt < IDLE_REDRAW_MS) continue;
      painting.draw(now, idles);
      const spent = performance.now() - start;
      this.#lastFrame = { at: now, drawMs: spent / ++drawn };
      if (spent > FRAME_SHARE_MS) return;
    }
  }
}
