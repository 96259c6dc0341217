import { LOG_LENGTH } from "../../save/sitting.ts";
import type { DialogSpec } from "./dialog.ts";
import { el } from "./dom.ts";

/** One lasting live region. Every line is in it; only the latest that fit whole are on show. */
export class Log {
  readonly element: HTMLElement;
  readonly #dialog: (spec: DialogSpec) => void;
  readonly #lines = el("div", { class: "log-lines", role: "log", "aria-label": "Log", "data-testid": "combat-log" });
  readonly #fit = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries)
        target.toggleAttribute("data-past", intersectionRatio < 0.98);
    },
    { root: this.#lines, threshold: 0.98 },
  );

  constructor(dialog: (spec: DialogSpec) => void, signal: AbortSignal) {
    this.#dialog = dialog;
    const opener = el("button", { class: "log-open", type: "button", "aria-label": "Open the whole log" });
    this.element = el("div", "log", this.#lines, opener);
    this.element.addEventListener("click", () => this.openAll());
    signal.addEventListener("abort", () => this.#fit.disconnect());
  }

  openAll(): void {
    const lines = el("ol", { class: "whole-log", tabindex: 0 }, ...this.#words.map((line) => el("li", {}, line)));
    this.#dialog({ title: "LOG", body: [lines] });
    lines.scrollTop = lines.scrollHeight;
  }

  get #words(): string[] {
    return [...this.#lines.children].map((line) => line.textContent);
  }

  /** Leaves the lines alone if they are already these, so that none is announced twice. */
  show(lines: readonly string[]): void {
    if (lines.join("\n") === this.#words.join("\n")) return;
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
