import type { DialogSpec } from "../kit/dialog.ts";
import { el } from "../kit/dom.ts";
import type { Shell } from "../shell/shell.ts";
import type { Board, Doors } from "./board.ts";

const KEYS = [
  ["1 2 3", "Cast a card"],
  ["A", "Strike"],
  ["G", "Guard (Arena)"],
  ["D", "Draw"],
  ["4 5 6", "Use an item (Arena)"],
  ["Enter", "Press the main button"],
  ["I", "Open the inventory"],
  ["L", "Open the log"],
  ["?", "List these keys"],
] as const;

export function keyList(): HTMLElement {
  return el("dl", "keys", ...KEYS.flatMap(([key, does]) => [el("dt", {}, el("kbd", {}, key)), el("dd", {}, does)]));
}

export function listenForKeys(shell: Shell, { tray, pack, altar }: Board, doors: Doors): void {
  const keysDialog = (): DialogSpec => ({ title: "KEYS", body: [keyList()] });
  const shortcuts = new Map<string, () => unknown>([
    ...[...tray.cards, ...pack.items].map(({ element }, place) => [String(place + 1), () => element.click()] as const),
    ["a", () => tray.strike.element.click()],
    ["g", () => tray.guard?.element.click()],
    ["d", () => tray.deck.element.click()],
    ["i", doors.openPack],
    ["l", doors.openLog],
    ["?", () => shell.dialog(keysDialog())],
  ]);

  /** Enter on a control that can be used presses that control, as anywhere else. */
  function mainButtonFor(target: Element): HTMLElement | null {
    if (target.closest("a, input, select, button:not([aria-disabled=true])")) return null;
    const dialog = [...document.querySelectorAll("dialog")].at(-1);
    return (dialog ?? altar).querySelector("[data-action].bronze");
  }

  function onKey(event: KeyboardEvent): void {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const main = event.key === "Enter" ? mainButtonFor(event.target as Element) : null;
    const free = shell.preferences.settings.shortcuts && !document.querySelector("dialog");
    const act = main ? () => main.click() : free && shortcuts.get(event.key.toLowerCase());
    if (!act) return;
    event.preventDefault();
    act();
  }

  addEventListener("keydown", onKey, { signal: shell.signal });
}
