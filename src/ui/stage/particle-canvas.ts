// The air over a fight. Its Canvas draws short-lived motes, while there are any and the tab can be seen.
// The embers that are always about are left to the styles, so that a fight at rest runs no script.
import "./particle-canvas.css";
import type { Accent } from "../../content/visual-names.ts";
import { accentVariable, el } from "../kit/dom.ts";
import { PressFrames } from "./press-frames.ts";

const MOST_MOTES = 150;
const MOST_PIXEL_RATIO = 1.5;
const LONGEST_FRAME_MS = 50;
const GLOW_SIZE = 64;
const FLURRIES = 4;

/** Anything drawn for a while. It is a function of its own progress, from 0 to 1, so it keeps no state. */
export interface Particle {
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

export class ParticleCanvas {
  readonly #canvas = el("canvas");
  readonly element = el(
    "div",
    { class: "sky", "aria-hidden": "true" },
    ...Array.from({ length: FLURRIES }, () => el("span", "ember-drift")),
    this.#canvas,
  );
  readonly #pen = usable(this.#canvas.getContext("2d"));
  readonly #paints = new Map<Accent, Paint>();
  readonly #moving: () => boolean;
  readonly #pressFrames: PressFrames;
  #motes: { mote: Particle; born: number }[] = [];
  #width = 0;
  #height = 0;
  #clock = 0;
  #lastFrame = 0;
  #frame: number | undefined;

  /** With `moving` false, nothing is drawn at all. */
  constructor(moving: () => boolean, signal: AbortSignal) {
    this.#moving = moving;
    this.#pressFrames = new PressFrames(signal);
    const observer = new ResizeObserver(() => this.#resize());
    observer.observe(this.#canvas);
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
  add(motes: readonly Particle[]): void {
    if (!this.#moving()) return;
    const added = motes.map((mote) => ({ mote, born: this.#clock + mote.delay }));
    this.#motes = [...this.#motes, ...added].slice(-MOST_MOTES);
    if (this.#frame !== undefined) return;
    this.#lastFrame = performance.now();
    this.#wake();
  }

  clear(): void {
    this.#motes = [];
  }

  #resize(): void {
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    this.#width = this.#canvas.clientWidth;
    this.#height = this.#canvas.clientHeight;
    this.#canvas.width = this.#width * ratio;
    this.#canvas.height = this.#height * ratio;
    this.#pen.scale(ratio, ratio);
    this.#pen.globalCompositeOperation = "lighter";
    this.#pen.lineCap = "round";
    this.#pen.lineJoin = "round";
  }

  #sleep(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
  }

  #wake(): void {
    this.#sleep();
    if (!document.hidden)
      this.#frame = requestAnimationFrame((now) => (this.#pressFrames.skipsFrame() ? this.#wake() : this.#draw(now)));
  }

  #draw(now: number): void {
    const pen = this.#pen;
    pen.clearRect(0, 0, this.#width, this.#height);
    this.#clock += Math.min(now - this.#lastFrame, LONGEST_FRAME_MS);
    this.#lastFrame = now;
    this.#motes = this.#motes.filter(({ mote, born }) => this.#moving() && this.#clock < born + mote.life);
    for (const { mote, born } of this.#motes) {
      if (this.#clock >= born) mote.draw(pen, (this.#clock - born) / mote.life);
    }
    if (this.#motes.length > 0) this.#wake();
    else this.#sleep();
  }
}
