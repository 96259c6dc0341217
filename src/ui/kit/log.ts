import { LOG_LENGTH } from "../../save/sitting.ts";
import { el } from "./dom.ts";

/** One lasting live region. Every line is in it; only the latest that fit whole are on show. */
export class Log {
  readonly element: HTMLElement;
  readonly #lines = el("div", { class: "log-lines", role: "log", "aria-label": "Log", "data-testid": "combat-log" });
  readonly #fit = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries)
        target.toggleAttribute("data-past", intersectionRatio < 0.98);
    },
    { root: this.#lines, threshold: 0.98 },
  );

  constructor(openAll: () => void, signal: AbortSignal) {
    const opener = el("button", { class: "log-open", type: "button", "aria-label": "Open the whole log" });
    this.element = el("div", "log", this.#lines, opener);
    this.element.addEventListener("click", openAll);
    signal.addEventListener("abort", () => this.#fit.disconnect());
  }

  get lines(): string[] {
    return [...this.#lines.children].map((line) => line.textContent);
  }

  /** Leaves the lines alone if they are already these, so that none is announced twice. */
  show(lines: readonly string[]): void {
    if (lines.join("\n") === this.lines.join("\n")) return;
    this.#fit.disconnect();
    this.#lines.replaceChildren();
    for (const line of lines) this.add(line);
  }

  add(words: string): void {
    const line = el("p", {}, words);
    this.#lines.append(line);
    this.#fit.observe(line);
    const oldest = this.#lines.firstElementChild;
    if (!oldest || this.#lines.childElementCount <= LOG_LENGTH) return;
    this.#fit.unobserve(oldest);
    oldest.remove();
  }
}
