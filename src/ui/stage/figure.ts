// A fighter's painting, and how it moves.
import { type Accent, paintingPath } from "../../content/looks.ts";
import { accented, el, icon } from "../kit/dom.ts";
import { hang, painting } from "../kit/painting.ts";
import { between, flake, many, near, spark } from "./motes.ts";
import type { Mote, Paint, Spot } from "./sky.ts";

const FLAKES_ACROSS = 11;
const NUMBER_MS = 1400;

export class Figure {
  readonly element: HTMLElement;
  accent: Accent = "fire";
  readonly #facing: number;
  readonly #image = painting("figure-paint");
  /** The same painting again, filtered down to its hottest parts, so that they alone flicker. */
  readonly #embers = painting("figure-embers");
  readonly #body: HTMLElement;
  readonly #numbers = el("div", { class: "figure-numbers", "aria-hidden": "true" });

  constructor(faces: "left" | "right") {
    this.#facing = faces === "right" ? 1 : -1;
    const breathing = el("div", "figure-breath", this.#image, this.#embers, icon("icon:death-skull"));
    this.#body = el("div", "figure-body", breathing);
    this.element = el("div", { class: "figure", "data-faces": faces }, this.#body, this.#numbers);
  }

  get fallen(): boolean {
    return this.element.hasAttribute("data-fallen");
  }

  set fallen(fallen: boolean) {
    this.element.toggleAttribute("data-fallen", fallen);
  }

  become(id: string, name: string, accent: Accent): void {
    this.accent = accent;
    accented(this.element, accent);
    this.#image.alt = name;
    hang(this.#image, paintingPath(id));
    hang(this.#embers, paintingPath(id));
  }

  spot(origin: DOMRect): Spot {
    const { left, top, width } = this.element.getBoundingClientRect();
    return { x: left - origin.left + width / 2, y: top - origin.top + width / 2, size: width, facing: this.#facing };
  }

  /** Draws back for `windUp` ms, reaches the foe `reach` ms later, holds there for a moment, and returns. */
  lunge(windUp: number, reach: number): void {
    const duration = (windUp + reach) * 2.1;
    const contact = (windUp + reach) / duration;
    this.#body.animate(
      [
        { transform: "none", easing: "ease-out" },
        { transform: this.#pose(-9, -5, 0.97), offset: windUp / duration, easing: "ease-in" },
        { transform: this.#pose(26, 6, 1.05), offset: contact },
        { transform: this.#pose(26, 6, 1.05), offset: contact + 0.1, easing: "ease-in-out" },
        { transform: "none" },
      ],
      duration,
    );
  }

  /** Freezes, lit white, for the instant of the impact, and is then thrown back. */
  recoil(force: number): void {
    const struck = { transform: this.#pose(-2, -1, 1), filter: "brightness(2.2) saturate(0.5)" };
    this.#body.animate(
      [
        struck,
        { ...struck, offset: 0.15, easing: "ease-out" },
        {
          transform: this.#pose(-4 - force * 8, -2 - force * 5, 0.98),
          filter: "none",
          offset: 0.4,
          easing: "ease-in-out",
        },
        { transform: "none", filter: "none" },
      ],
      460,
    );
  }

  swell(): void {
    this.#body.animate({ transform: ["none", "scale(1.06)", "none"], easing: "ease-in-out" }, 440);
  }

  enter(): void {
    this.#body.animate({ transform: [this.#pose(-30, 0, 0.8), "none"], opacity: [0, 1], easing: "ease-out" }, 620);
  }

  /** A number or a word that rises from the fighter. It keeps its reading time at every pace. */
  float(text: string, accent: Accent, size: "large" | "small"): void {
    const taken = new Set([...this.#numbers.children].map((other) => other.getAttribute("data-place")));
    const place = [0, 1, 2, 3].find((free) => !taken.has(`${size}-${free}`)) ?? 0;
    this.#numbers.querySelector(`[data-place="${size}-${place}"]`)?.remove();
    const number = accented(el("span", { class: `number ${size}`, "data-place": `${size}-${place}` }, text), accent);
    number.style.setProperty("--place", String(place));
    this.#numbers.append(number);
    const fading = number.animate(
      { opacity: [1, 1, 0], offset: [0, 0.7, 1] },
      { duration: NUMBER_MS, fill: "forwards" },
    );
    fading.addEventListener("finish", () => number.remove());
  }

  /** The painting in pieces, coming apart from the head down, with embers among them. */
  shatter(paint: Paint, spot: Spot): Mote[] {
    const embers = many(60, () => {
      const from = near(spot, spot.size * 0.32, spot.size * 0.4);
      const flight = {
        from,
        to: near(from, spot.size * 0.3),
        fall: -spot.size * 0.7,
        size: spot.size * between(0.02, 0.07),
      };
      return spark(paint, { ...flight, delay: between(0, 600), life: between(700, 1400) });
    });
    if (this.#image.dataset.state !== "ready") return embers;

    const source = this.#asSeen();
    const side = source.width / FLAKES_ACROSS;
    const size = spot.size / FLAKES_ACROSS;
    const flakes = many(FLAKES_ACROSS ** 2, (index) => {
      const column = index % FLAKES_ACROSS;
      const row = Math.floor(index / FLAKES_ACROSS);
      const from = {
        x: spot.x - spot.size / 2 + (column + 0.5) * size,
        y: spot.y - spot.size / 2 + (row + 0.5) * size,
      };
      const flight = {
        from,
        to: near(from, size * 2),
        fall: -spot.size * 0.5,
        size,
        delay: row * 42 + between(0, 160),
        life: 620,
      };
      return flake(source, [column * side, row * side, side], flight);
    });
    return [...flakes, ...embers];
  }

  rest(): void {
    for (const animation of this.#body.getAnimations()) animation.cancel();
    this.#numbers.replaceChildren();
  }

  #pose(forward: number, lean: number, scale: number): string {
    return `translateX(${forward * this.#facing}%) rotate(${lean * this.#facing}deg) scale(${scale})`;
  }

  /** Every painting faces left, so one that is shown facing right is mirrored. */
  #asSeen(): HTMLCanvasElement {
    const size = FLAKES_ACROSS * 32;
    const canvas = el("canvas", { width: size, height: size });
    const pen = canvas.getContext("2d");
    if (this.#facing > 0) pen?.setTransform(-1, 0, 0, 1, size, 0);
    pen?.drawImage(this.#image, 0, 0, size, size);
    return canvas;
  }
}
