import { button, type Child, el } from "./dom.ts";

export interface DialogSpec {
  title: string;
  body: Child[];
  /** An extra class, for a dialog with a look of its own. */
  kind?: string;
  /** A dialog that is a step of the game has no way out but its own buttons. */
  insistent?: boolean;
  onClose?(): void;
}

/** Opens a modal dialog, and returns what closes it. It also closes when `signal` aborts. */
export function openDialog(parent: HTMLElement, spec: DialogSpec, signal: AbortSignal): () => void {
  const opened = new AbortController();
  const panel = el(
    "div",
    "dialog-panel forged",
    el("h2", "dialog-title", spec.title),
    el("div", "dialog-body", ...spec.body),
    !spec.insistent && button({ class: "dialog-close", "aria-label": "Close" }, close, "×"),
  );
  const dialog = el(
    "dialog",
    { class: `dialog ${spec.kind ?? ""}`, "aria-label": spec.title, closedby: spec.insistent && "none" },
    panel,
  );

  function close(): void {
    opened.abort();
    dialog.close();
    dialog.remove();
    spec.onClose?.();
  }

  const whileOpen = { signal: opened.signal };
  signal.addEventListener("abort", close, whileOpen);
  // Not every browser knows `closedby`, and Escape cannot always be cancelled.
  dialog.addEventListener("close", spec.insistent ? () => dialog.showModal() : close, whileOpen);
  if (!spec.insistent) dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dismissOnClick());

  // Closing on the click, not the press, keeps that click from landing on whatever lies beneath.
  function dismissOnClick(): void {
    dialog.addEventListener("click", ({ target }) => target === dialog && close(), { once: true });
  }

  parent.append(dialog);
  dialog.showModal();
  return close;
}

export const choices = (...buttons: Child[]): HTMLElement => el("div", "choices", ...buttons);
