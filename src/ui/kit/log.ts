import { LOG_LENGTH } from "../../save/sitting.ts";
import { button, el } from "./dom.ts";

/** One lasting live region. Every line is in it; only the latest that fit whole are on show. */
export class Log {
  readonly element: HTMLElement;
  readonly #lines = el("div", { class: "log-lines", role: "log", "aria-label": "Log", "data-testid": "combat-log" });

  constructor(openAll: () => void, signal: AbortSignal) {
    this.element = el(
      "div",
      "log",
      this.#lines,
      button({ class: "log-open", "aria-label": "Open the whole log" }, () => undefined),
    );
    this.element.addEventListener("click", openAll);
    const observer = new ResizeObserver(() => this.#fit());
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
    void document.fonts.ready.then(() => this.#fit());
  }

  get lines(): string[] {
    return [...this.#lines.children].map((line) => line.textContent);
  }

  /** Leaves the lines alone if they are already these, so that none is announced twice. */
  show(lines: readonly string[]): void {
    if (lines.join("\n") === this.lines.join("\n")) return;
    this.#lines.replaceChildren(...lines.map((line) => el("p", "spoken", line)));
    this.#fit();
  }

  add(line: string): void {
    this.#lines.append(el("p", "spoken", line));
    if (this.#lines.childElementCount > LOG_LENGTH) this.#lines.firstElementChild?.remove();
    this.#fit();
  }

  #fit(): void {
    const latest = [...this.#lines.children].slice(-8).reverse();
    for (const line of this.#lines.querySelectorAll("p:not(.spoken)")) line.className = "spoken";
    for (const line of latest) line.className = "";
    const top = this.#lines.getBoundingClientRect().top;
    const overflowing = latest.slice(1).filter((line) => line.getBoundingClientRect().top < top - 1);
    for (const line of overflowing) line.className = "spoken";
  }
}
