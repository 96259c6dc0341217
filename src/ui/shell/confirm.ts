// The confirmation dialog for actions that cannot be undone.

import { afterPaint } from "../kit/after-paint.ts";
import { buttonRow } from "../kit/dialog.ts";
import { button, el, setAttributes } from "../kit/dom.ts";
import type { Shell } from "./shell.ts";

export interface Question {
  title: string;
  /** What would be lost. */
  text: string;
  /** The label of the safe choice, which has the focus. */
  keep: string;
  /** The label of the destructive choice. */
  proceed: string;
  onKeep?(): void;
  /**
   * For a question that interrupts a move: aborts when the position changes, which closes the dialog.
   * While such a question is open, its destructive choice is the only enabled `data-action`.
   */
  position?: AbortSignal;
}

/** Marks every enabled `data-action` as disabled, and returns a function that restores them. */
function disableActions(root: HTMLElement): () => void {
  const enabled = [...root.querySelectorAll('[data-action]:not([aria-disabled="true"])')];
  const mark = (disabled: string): void => {
    for (const control of enabled) setAttributes(control, { "aria-disabled": disabled });
  };
  mark("true");
  return () => mark("false");
}

/** Calls `onProceed` if the player agrees. A replay stores nothing, so there it does not ask. */
export function askFirst(
  { root, dialog, practice, guard, setBusy }: Shell,
  { title, text, keep, proceed, onKeep, position }: Question,
  onProceed: () => unknown,
): void {
  /** Opening or closing a dialog restyles the whole screen. In a game, the frame that answers the press goes first. */
  async function afterAnswer(work: () => void): Promise<void> {
    if (position) {
      if (guard.busy) return;
      setBusy(true);
      await afterPaint();
      if (position.aborted) return;
      setBusy(false);
    }
    work();
  }

  function open(): void {
    const answer = (then?: () => unknown) => (): Promise<void> =>
      afterAnswer(() => {
        close();
        then?.();
      });
    const enableActions = position && disableActions(root);
    const close = dialog({
      title,
      body: [
        el("p", "seed-text", text),
        buttonRow(
          button("button-primary", answer(onKeep), keep),
          button({ class: "button-secondary", "data-action": position && "confirm" }, answer(onProceed), proceed),
        ),
      ],
      onClose() {
        position?.removeEventListener("abort", close);
        enableActions?.();
      },
    });
    position?.addEventListener("abort", close);
  }

  void (practice ? onProceed() : afterAnswer(open));
}
