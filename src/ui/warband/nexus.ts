import type { Seat } from "../../engine/kernel/game.ts";
import { NEXUS_HEALTH } from "../../engine/warband/rules.ts";
import { el, icon } from "../kit/dom.ts";
import { Meter } from "../kit/meter.ts";

/** One side's panel: whose it is, its nexus, and one line more. */
export class Nexus {
  readonly element: HTMLElement;
  readonly crystal = el("div", "nexus-crystal", icon("icon:floating-crystal"));
  readonly numbers = el("span", { class: "slot-numbers", "aria-hidden": "true" });
  readonly #name = el("h2", "nexus-name");
  readonly #health = el("p", "nexus-health");
  readonly #detail = el("p", "nexus-detail");
  readonly #meter = new Meter();
  readonly #own: boolean;

  constructor(seat: Seat) {
    this.#own = seat === 0;
    const attributes = { class: `nexus forged seat-${seat}`, "data-testid": seat === 0 ? "hero-stats" : "enemy-stats" };
    this.element = el(
      "section",
      attributes,
      this.crystal,
      this.#name,
      this.#health,
      this.#meter.element,
      this.#detail,
      this.numbers,
    );
  }

  show(name: string, health: number, detail: string): void {
    this.#name.textContent = name;
    this.#detail.textContent = detail;
    this.showHealth(health);
  }

  showHealth(health: number): void {
    this.#health.textContent = `${health} / ${NEXUS_HEALTH}`;
    this.#meter.show(this.#own ? "Your nexus" : `${this.#name.textContent}: nexus`, health, NEXUS_HEALTH);
  }
}
