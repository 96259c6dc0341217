import * as v from "valibot";
import { type Icon, paintingPath } from "../../content/looks.ts";
import { button, el, fill, icon } from "../kit/dom.ts";
import { painting } from "../kit/painting.ts";
import { MODES } from "./modes.ts";
import type { Shell } from "./shell.ts";

const PAGES: readonly (readonly [route: string, name: string, emblem: Icon])[] = [
  ["daily", "Daily hunt", "icon:calendar"],
  ["souls", "Souls", "icon:spectre"],
  ["bestiary", "Bestiary", "icon:evil-book"],
  ["friends", "Two players", "icon:sword-clash"],
  ["history", "History", "icon:scroll-unfurled"],
  ["settings", "Settings", "icon:cog"],
  ["help", "How to play", "icon:candle-flame"],
  ["credits", "Credits", "icon:feather"],
];

/** The menu needs one fact about a game, and should not load a mode's rules to read it. */
const GLANCE = v.object({ underWay: v.boolean() });

function modeTile({ profile }: Shell, { route, name, line, creature, backdrop }: (typeof MODES)[number]): HTMLElement {
  const underWay = profile.read({ key: `game:${route}`, label: name, schema: GLANCE })?.underWay;
  return el(
    "a",
    { class: "mode-tile", href: `#/${route}`, autofocus: route === MODES[0].route },
    painting("mode-backdrop", paintingPath(backdrop)),
    painting("mode-creature", paintingPath(creature)),
    el("span", "mode-name", name),
    el("span", "mode-line", line),
    el("span", "mode-call", underWay ? "Continue" : "Play"),
  );
}

function muteSwitch({ preferences }: Shell): HTMLElement {
  const toggle = button("quiet", () => {
    void preferences.change({ muted: !preferences.settings.muted });
    label();
  });
  function label(): void {
    const { muted } = preferences.settings;
    fill(toggle, icon(muted ? "icon:speaker-off" : "icon:speaker"), muted ? "Sound off" : "Sound on");
  }
  label();
  return toggle;
}

export function openMenu(shell: Shell): void {
  const links = PAGES.map(([route, name, emblem]) =>
    el("a", { class: "quiet", href: `#/${route}` }, icon(emblem), name),
  );
  const modes = MODES.map((mode) => modeTile(shell, mode));
  const ask = shell.hint();
  const takeHint = (): void => {
    close();
    ask?.();
  };
  const hint =
    ask &&
    button(
      "quiet menu-hint",
      takeHint,
      icon("icon:wisdom"),
      "Hint",
      el("span", "remark", "Marks this game as assisted"),
    );
  const menu = el("nav", { class: "menu", "aria-label": "Menu" }, hint, ...modes, ...links, muteSwitch(shell));
  const close = shell.dialog({ title: "SOULFALL", kind: "wide", body: [menu] });
  // A link to the route that is already open changes no hash, so nothing else would close the menu.
  menu.addEventListener("click", ({ target }) => {
    if ((target as Element).closest("a")?.hash === location.hash) close();
  });
}
