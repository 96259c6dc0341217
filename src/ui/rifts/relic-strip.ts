// Every relic and passive in force, as one button. Each shows its counter, and flashes as it acts.
import "./relic-strip.css";
import { RIFTS } from "../../content/rifts/library.ts";
import { SPECIALISATIONS } from "../../content/rifts/powers.ts";
import { lookUp } from "../../engine/core/id-table.ts";
import type { BoonCounter } from "../../engine/rifts/fight/boon-counters.ts";
import { button, el, fill, setAttributes } from "../kit/dom.ts";
import { isAnimated, type Pace } from "../table/motion.ts";
import { boonPicture } from "./object-art.ts";

const LEAST_COLUMNS = 7;
const FLASH_MS = 700;

/** A hero's powers and the Depths' rules share a few icons between them, so only the full list has those. */
const LISTED_ONLY = new Set([...SPECIALISATIONS.flatMap(({ powers }) => powers.map(({ id }) => id)), ...RIFTS.depths]);

export class RelicStrip {
  readonly element: HTMLElement;
  readonly #pace: Pace;
  #icons = new Map<string, HTMLElement>();

  constructor(pace: Pace, onPress: () => void) {
    this.#pace = pace;
    this.element = button({ class: "relic-strip", "data-testid": "inventory-panel" }, onPress);
  }

  show(boons: readonly string[], counters: ReadonlyMap<string, BoonCounter>): void {
    const shown = [...new Set(boons)].filter((id) => !LISTED_ONLY.has(id));
    if (shown.join() !== [...this.#icons.keys()].join()) {
      this.#icons = new Map(shown.map((id) => [id, iconFor(id)]));
      fill(this.element, ...this.#icons.values());
      this.element.style.setProperty("--columns", String(Math.max(LEAST_COLUMNS, Math.ceil(shown.length / 2))));
    }
    this.element.setAttribute("aria-label", `${boons.length} relics and rules, and the quest`);
    for (const [id, element] of this.#icons) {
      const counter = counters.get(id);
      setAttributes(element, {
        "data-used": counter === "used",
        "data-count": typeof counter === "object" && String(counter.count),
      });
    }
  }

  flash(id: string): void {
    if (!isAnimated(this.#pace)) return;
    const lit = { scale: 1.9, filter: "brightness(1.8)", zIndex: 1, offset: 0.2 };
    this.#icons.get(id)?.animate([{}, lit, {}], { duration: FLASH_MS, easing: "ease-out" });
  }
}

function iconFor(id: string): HTMLElement {
  return el("span", { class: "relic", "data-relic": id }, boonPicture(lookUp(RIFTS.boons, id)));
}
