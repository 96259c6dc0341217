// The scene of a fight: a backdrop, a platform, two figures and the sky over them. It knows no rules.
import { type Accent, type Look, paintingPath } from "../../content/looks.ts";
import type { Side } from "../../engine/combat/fighter.ts";
import { accented, el } from "../kit/dom.ts";
import { hang, painting } from "../kit/painting.ts";
import { AURAS, type Aura, driftingEmber, remains, wisp } from "./auras.ts";
import { Figure } from "./figure.ts";
import { burst, FLOURISHES } from "./flourishes.ts";
import { type Mote, Sky, type Spot } from "./sky.ts";

const MESSAGE_MS = 2200;
const EMBER_EVERY_MS = 420;
const WISP_EVERY_MS = 480;

export interface Motion {
  readonly moving: boolean;
  readonly shaking: boolean;
}

export class Stage {
  readonly figures: Record<Side, Figure> = { hero: new Figure("right"), foe: new Figure("left") };
  readonly backdrop = painting("backdrop");
  readonly scene = el("div", "scene", el("div", "platform"), this.figures.foe.element, this.figures.hero.element);
  /** The same place as the scene, but in front of the sky. */
  readonly foreground = el("div", "scene fore", this.figures.foe.numbers, this.figures.hero.numbers);
  readonly messages: HTMLElement;
  readonly sky: Sky;
  readonly #lines: Record<Side, HTMLElement> = { hero: el("p", "message"), foe: el("p", "message") };
  readonly #fading: Partial<Record<Side, Animation>> = {};
  readonly #motion: Motion;
  #spots: Record<Side, Spot> | undefined;

  constructor(motion: Motion, signal: AbortSignal) {
    this.#motion = motion;
    this.messages = el("div", { class: "messages", "aria-hidden": "true" }, this.#lines.hero, this.#lines.foe);
    this.sky = new Sky(
      () => motion.moving,
      (elapsed) => this.#drift(elapsed),
      signal,
    );
    addEventListener("resize", () => (this.#spots = undefined), { signal });
  }

  setBackdrop(id: string): void {
    hang(this.backdrop, paintingPath(id));
  }

  /** Each side has a line of its own, so that the foe's answer never cuts short the reading of the hero's blow. */
  say(side: Side, text: string, accent: Accent = "gold"): void {
    // The hero speaks first in a turn, so whatever the foe said belongs to the last one.
    if (side === "hero") this.#lines.foe.replaceChildren();
    const line = accented(this.#lines[side], accent);
    line.textContent = text;
    this.#fading[side]?.cancel();
    const fading = line.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.04, 0.8, 1] }, MESSAGE_MS);
    fading.addEventListener("finish", () => line.replaceChildren());
    this.#fading[side] = fading;
  }

  /** Moves a figure, unless motion is reduced. */
  move(side: Side, how: (figure: Figure) => void): void {
    if (this.#motion.moving) how(this.figures[side]);
  }

  flourish(target: Side, { flourish, accent }: Look): void {
    this.sky.add(FLOURISHES[flourish](this.sky.paint(accent), this.#spot(target)));
  }

  aura(target: Side, aura: Aura, accent: Accent): void {
    this.sky.add(AURAS[aura](this.sky.paint(accent), this.#spot(target)));
  }

  /** `force` runs from 0, a graze, to 1. */
  impact(target: Side, accent: Accent, force: number): void {
    this.sky.add(burst(this.sky.paint(accent), this.#spot(target), force));
    this.move(target, (figure) => figure.recoil(force));
    if (!this.#motion.shaking) return;
    const reach = 2 + force * 5;
    const translate = [1, -0.8, 0.6, -0.35, 0.15, 0].map(
      (swing) => `${swing * reach}px ${swing * swing * reach * 0.5}px`,
    );
    for (const layer of [this.backdrop, this.scene]) layer.animate({ translate }, 300);
  }

  fell(side: Side): void {
    const figure = this.figures[side];
    figure.fallen = true;
    this.move(side, () => figure.crumble());
    this.sky.add(remains(this.sky.paint(figure.accent), this.#spot(side)));
  }

  /** Ends all that is in flight. */
  rest(): void {
    this.sky.clear();
    for (const side of ["hero", "foe"] as const) {
      this.figures[side].rest();
      this.#lines[side].replaceChildren();
    }
  }

  /** Measured once for each layout, so that no frame has to ask for one. */
  #spot(side: Side): Spot {
    if (!this.#spots) {
      const origin = this.sky.canvas.getBoundingClientRect();
      this.#spots = { hero: this.figures.hero.spot(origin), foe: this.figures.foe.spot(origin) };
    }
    return this.#spots[side];
  }

  #drift(elapsed: number): Mote[] {
    const { sky } = this;
    const motes =
      Math.random() < elapsed / EMBER_EVERY_MS ? [driftingEmber(sky.paint("orange"), sky.width, sky.height)] : [];
    for (const side of ["hero", "foe"] as const) {
      const { fallen, accent } = this.figures[side];
      if (!fallen && Math.random() < elapsed / WISP_EVERY_MS) motes.push(wisp(sky.paint(accent), this.#spot(side)));
    }
    return motes;
  }
}
