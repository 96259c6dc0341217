// The Canvas layer: a list of short-lived motes, drawn while there are any and the tab can be seen.
import type { Accent } from "../../content/looks.ts";
import { accentVariable, el } from "../kit/dom.ts";

const MOST_MOTES = 150;
const MOST_PIXEL_RATIO = 1.5;
const LONGEST_FRAME_MS = 50;
const GLOW_SIZE = 64;

/** Anything drawn for a while. It is a function of its own progress, from 0 to 1, so it keeps no state. */
export interface Mote {
  delay: number;
  life: number;
  draw(pen: CanvasRenderingContext2D, progress: number): void;
}

export interface Paint {
  colour: string;
  /** A soft disc with a white heart. Stamping it is far cheaper than a shadow or a gradient for each mote. */
  glow: ImageBitmap;
}

/** A fighter's place, in the canvas's own pixels. */
export interface Spot {
  x: number;
  y: number;
  size: number;
  /** 1 if it faces right, -1 if left. */
  facing: number;
}

function usable<Pen>(pen: Pen | null): Pen {
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

function mixPaint(accent: Accent): Paint {
  const colour = getComputedStyle(document.documentElement).getPropertyValue(accentVariable(accent)).trim();
  const sheet = new OffscreenCanvas(GLOW_SIZE, GLOW_SIZE);
  const pen = usable(sheet.getContext("2d"));
  const middle = GLOW_SIZE / 2;
  const fade = pen.createRadialGradient(middle, middle, 0, middle, middle, middle);
  fade.addColorStop(0, "#fffbe8");
  fade.addColorStop(0.16, colour);
  fade.addColorStop(0.45, `${colour}44`);
  fade.addColorStop(1, `${colour}00`);
  pen.fillStyle = fade;
  pen.fillRect(0, 0, GLOW_SIZE, GLOW_SIZE);
  return { colour, glow: sheet.transferToImageBitmap() };
}

export class Sky {
  readonly canvas = el("canvas", { class: "sky", "aria-hidden": "true" });
  width = 0;
  height = 0;
  readonly #pen = usable(this.canvas.getContext("2d"));
  readonly #paints = new Map<Accent, Paint>();
  readonly #moving: () => boolean;
  readonly #drift: (elapsed: number) => Mote[];
  #motes: { mote: Mote; born: number }[] = [];
  #clock = 0;
  #lastFrame = 0;
  #frame: number | undefined;

  /** `drift` supplies the motes that are always about. With `moving` false, nothing is drawn at all. */
  constructor(moving: () => boolean, drift: (elapsed: number) => Mote[], signal: AbortSignal) {
    this.#moving = moving;
    this.#drift = drift;
    const observer = new ResizeObserver(() => this.#resize());
    observer.observe(this.canvas);
    document.addEventListener("visibilitychange", () => this.#wake(), { signal });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#sleep();
    });
  }

  paint(accent: Accent): Paint {
    const paint = this.#paints.get(accent) ?? mixPaint(accent);
    this.#paints.set(accent, paint);
    return paint;
  }

  /** The oldest motes make way, so that no pile-up of effects can slow a frame. */
  add(motes: readonly Mote[]): void {
    if (!this.#moving()) return;
    const added = motes.map((mote) => ({ mote, born: this.#clock + mote.delay }));
    this.#motes = [...this.#motes, ...added].slice(-MOST_MOTES);
    if (this.#frame === undefined) this.#wake();
  }

  clear(): void {
    this.#motes = [];
  }

  #resize(): void {
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    this.width = this.canvas.clientWidth;
    this.height = this.canvas.clientHeight;
    this.canvas.width = this.width * ratio;
    this.canvas.height = this.height * ratio;
    this.#pen.scale(ratio, ratio);
    this.#pen.globalCompositeOperation = "lighter";
    this.#pen.lineCap = "round";
    this.#pen.lineJoin = "round";
    this.#wake();
  }

  #sleep(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
  }

  #wake(): void {
    this.#sleep();
    if (!document.hidden) this.#frame = requestAnimationFrame((now) => this.#draw(now));
  }

  #draw(now: number): void {
    const pen = this.#pen;
    pen.clearRect(0, 0, this.width, this.height);
    if (!this.#moving()) {
      this.clear();
      this.#frame = undefined;
      return;
    }
    const elapsed = Math.min(now - this.#lastFrame, LONGEST_FRAME_MS);
    this.#lastFrame = now;
    this.#clock += elapsed;
    this.#motes = this.#motes.filter(({ mote, born }) => this.#clock < born + mote.life);
    for (const mote of this.#drift(elapsed)) this.#motes.push({ mote, born: this.#clock });
    for (const { mote, born } of this.#motes) {
      if (this.#clock >= born) mote.draw(pen, (this.#clock - born) / mote.life);
    }
    this.#wake();
  }
}
