import "./overlay.css";
import type { DialogSpec } from "../kit/dialog.ts";
import { button, el } from "../kit/dom.ts";
import { cancelEvent } from "./input-guard.ts";
import type { Shell } from "./shell.ts";

const FADE_MS = 120;

/** An overlay's button that advances the game. */
export function actionButton(
  kind: string,
  look: "button-primary" | "button-secondary",
  label: string,
  take: () => void,
): HTMLElement {
  return button({ class: look, "data-action": kind }, take, label);
}

/** The full-screen dialog after a fight. It covers the menu button, so the button moves into it while it is open. */
export class Overlay {
  /** Holds the menu button while the overlay is closed. */
  readonly menuSlot = el("div", "menu-slot");
  readonly #shell: Shell;
  #close: (() => void) | undefined;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.menuSlot.append(shell.menuButton);
  }

  open(spec: DialogSpec): void {
    const { dialog, menuButton, replayLinks, practice, tips } = this.#shell;
    this.close();
    if (practice && !practice.asking) return;
    this.#close = dialog({
      ...spec,
      body: [...spec.body, replayLinks.element, menuButton],
      kind: `overlay ${spec.kind}`,
      insistent: true,
    });
    // The first control has taken the focus, and its tip would cover the title.
    tips.hide();
  }

  /** Fades out and ignores further clicks. Closing at once would restyle the whole screen, and delay the feedback. */
  leave(): void {
    const { menuButton, preferences } = this.#shell;
    const [dialog, leaving] = [menuButton.closest("dialog"), this.#close];
    if (!dialog) return;
    dialog.addEventListener("click", cancelEvent, { capture: true });
    const fade = dialog.animate({ opacity: 0 }, { duration: preferences.moving ? FADE_MS : 0, fill: "forwards" });
    void fade.finished.then(() => this.#close === leaving && this.close());
  }

  close(): void {
    const { root, menuButton, replayLinks } = this.#shell;
    if (this.#close) this.menuSlot.append(menuButton);
    if (this.#close && replayLinks.element.hasChildNodes()) root.append(replayLinks.element);
    this.#close?.();
    this.#close = undefined;
  }
}
