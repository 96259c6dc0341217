import { el } from "../kit/dom.ts";
import type { Shell } from "./shell.ts";

export type KeyList = readonly (readonly [keys: string, does: string])[];

export interface Shortcuts {
  /** What `?` shows. */
  list: KeyList;
  /** By the key's lower-case name. */
  acts: ReadonlyMap<string, () => unknown>;
}

export function keyTable(list: KeyList): HTMLElement {
  const rows: KeyList = [
    ...list,
    ["Enter", "Press the main button"],
    ["L", "Open the log"],
    ["H", "Ask for a hint, which marks the game as assisted"],
    ["?", "List these keys"],
  ];
  return el("dl", "keys", ...rows.flatMap(([key, does]) => [el("dt", {}, el("kbd", {}, key)), el("dd", {}, does)]));
}

/** Enter on a control presses that control, as anywhere else. */
function mainButtonFor(target: Element, root: HTMLElement): HTMLElement | null {
  if (target.closest("a, input, select, button")) return null;
  const dialog = [...root.querySelectorAll("dialog[open]")].at(-1);
  return dialog ? dialog.querySelector("[data-action].bronze") : root.querySelector("[data-main]");
}

export function listenForKeys({ root, preferences, dialog, signal, hint }: Shell, { list, acts }: Shortcuts): void {
  function actFor({ key, target }: KeyboardEvent): (() => unknown) | undefined {
    const main = key === "Enter" ? mainButtonFor(target as Element, root) : null;
    if (main) return () => main.click();
    // Escape is no character, so it is never typed by mistake.
    if ((!preferences.settings.shortcuts && key !== "Escape") || root.querySelector("dialog[open]")) return undefined;
    if (key.toLowerCase() === "h") return hint();
    return key === "?" ? () => dialog({ title: "KEYS", body: [keyTable(list)] }) : acts.get(key.toLowerCase());
  }

  function onKey(event: KeyboardEvent): void {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const act = actFor(event);
    if (!act) return;
    event.preventDefault();
    act();
  }

  addEventListener("keydown", onKey, { signal });
}
