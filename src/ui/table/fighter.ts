// A fighter that stands in a row with others: its painting, its intent, its HP and its statuses. It can be a card's target.
import "./badge.css";
import "./fighter.css";
import "./fighter-intent.css";
import "./fighter-labels.css";
import "./fighter-target.css";
import { type Child, el, icon, redraw, setAttributes } from "../kit/dom.ts";
import { Meter } from "../kit/meter.ts";
import { Figure } from "../stage/figure.ts";

export interface FighterLook {
  name: string;
  faces: "left" | "right";
  /** A size from 1 to 3, or a role that has a size of its own. */
  stature: string | number;
  /** Whether its name is written under it, and not only read out. */
  showsName: boolean;
}

export class Fighter {
  readonly element: HTMLElement;
  readonly figure: Figure;
  /** Covers the whole fighter. */
  readonly button = el("button", { class: "fighter-button", type: "button" });
  readonly #name: string;
  readonly #meter = new Meter();
  readonly #hp = el("span", { class: "fighter-hp", "aria-hidden": "true" });
  readonly #block = el("span", { class: "fighter-block", "aria-hidden": "true" });
  readonly #bar = el("div", "fighter-bar", this.#meter.element, this.#hp, this.#block);
  readonly #loss = el("span", { class: "fighter-loss", "aria-hidden": "true" });
  readonly #intent = el("div", { class: "fighter-intent", "aria-hidden": "true" });
  readonly #note = el("span", { class: "fighter-note", "aria-hidden": "true" });
  readonly #badges = el("div", { class: "fighter-badges", "aria-hidden": "true" });

  constructor({ name, faces, stature, showsName }: FighterLook) {
    this.#name = name;
    this.element = el("div", { class: "fighter", "data-stature": stature });
    this.figure = new Figure(faces, this.element);
    this.element.append(
      el("div", "fighter-body", this.figure.element, this.#intent, this.#note, this.#loss, this.figure.numbers),
      this.#bar,
      el("span", showsName ? "fighter-name" : "visually-hidden", name),
      this.#badges,
      this.button,
    );
  }

  showMeter(hp: number, maxHp: number): void {
    redraw(this.#hp, `${hp}/${maxHp}`);
    this.#meter.show(`${this.#name}'s HP`, hp, maxHp);
    if (!this.#meter.element.parentNode) this.#bar.prepend(this.#meter.element);
  }

  /** For a fighter that has left the fight but keeps its place. The next `showMeter` brings the meter back. */
  removeMeter(): void {
    this.#meter.element.remove();
  }

  showIntent(...marks: Child[]): void {
    redraw(this.#intent, ...marks);
  }

  /** A few words at its feet. `state` is for the styles. */
  showNote(state: string | undefined, ...words: Child[]): void {
    redraw(this.#note, ...words);
    setAttributes(this.#note, { "data-state": state });
  }

  showDefences(block: number, badges: readonly Child[]): void {
    redraw(this.#block, block > 0 && String(block));
    redraw(this.#badges, ...badges);
  }

  /** Hatches the part of the bar that would be lost, and can write the amount beside it. */
  showLoss(loss: number, hp: number, isWritten: boolean): void {
    const left = Math.max(0, hp - loss);
    this.#meter.showPreview(loss > 0 ? { low: left, high: left } : undefined);
    const shown = isWritten && loss > 0;
    redraw(this.#loss, shown && left === 0 && icon("icon:death-skull", "red"), shown && `−${loss}`);
  }

  setTargetable(isTarget: boolean): void {
    setAttributes(this.button, { "data-action": isTarget && "target" });
  }

  /** Rings it as a target, with the number of the key that aims at it. With none, clears the ring. */
  showTargetRing(number: number | undefined): void {
    setAttributes(this.button, { "data-number": number });
  }
}
