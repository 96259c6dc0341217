// The confirmation dialog for actions that cannot be undone.

import { afterPaint } from "../kit/after-paint.ts";
import { buttonRow, type DialogSpec } from "../kit/dialog.ts";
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

/** `answer` makes the handler of a choice. `action` is the destructive choice's `data-action`. */
function questionDialog(
  { title, text, keep, proceed, onKeep }: Question,
  onProceed: () => unknown,
  answer: (then?: () => unknown) => () => unknown,
  action?: string,
): DialogSpec {
  const choices = buttonRow(
    button("button-primary", answer(onKeep), keep),
    button({ class: "button-secondary", "data-action": action }, answer(onProceed), proceed),
  );
  return { title, body: [el("p", "seed-text", text), choices] };
}

/** Calls `onProceed` if the player agrees. A replay stores nothing, so there it does not ask. */
export function askFirst({ dialog, practice }: Shell, question: Question, onProceed: () => unknown): void {
  if (practice) {
    onProceed();
    return;
  }
  const answer = (then?: () => unknown) => (): void => {
    close();
    then?.();
  };
  const close = dialog(questionDialog(question, onProceed, answer));
}

/**
 * As `askFirst`, for a question that interrupts a move. It closes when `position` aborts, and while it is open its
 * destructive choice is the only enabled `data-action`.
 */
export function askBeforeMove(
  { root, dialog, practice, guard, setBusy }: Shell,
  question: Question,
  position: AbortSignal,
  onProceed: () => unknown,
): void {
  /** Opening or closing a dialog restyles the whole screen, so the frame that answers the press goes first. */
  async function afterAnswer(work: () => void): Promise<void> {
    if (guard.busy) return;
    setBusy(true);
    await afterPaint();
    if (position.aborted) return;
    setBusy(false);
    work();
  }

  function open(): void {
    const answer = (then?: () => unknown) => (): Promise<void> =>
      afterAnswer(() => {
        close();
        then?.();
      });
    const enableActions = disableActions(root);
    const close = dialog({
      ...questionDialog(question, onProceed, answer, "confirm"),
      onClose() {
        position.removeEventListener("abort", close);
        enableActions();
      },
    });
    position.addEventListener("abort", close);
  }

  void (practice ? onProceed() : afterAnswer(open));
}
