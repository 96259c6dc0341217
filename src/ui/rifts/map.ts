// The realm between fights: its rifts from the foot of the screen upwards, the ways between them, and the fog.
import "../kit/shortcut-label.css";
import "./map.css";
import {
  backdropOf,
  demandOf,
  lastRiftOf,
  placeOf,
  RIFT_LOOKS,
  realmMapOf,
  realmNameOf,
} from "../../content/rifts/place-text.ts";
import { paintingPath, portraitPath } from "../../content/visual-names.ts";
import { nextRifts, reachableRifts, riftsFrom } from "../../engine/rifts/run/map.ts";
import { type Rift, type Run, riftOf, rowsOf } from "../../engine/rifts/run/state.ts";
import { accented, button, type Child, el, fill } from "../kit/dom.ts";
import { Log } from "../kit/log.ts";
import { painting, setPainting } from "../kit/painting.ts";
import { Overlay } from "../shell/overlay.ts";
import type { Shell } from "../shell/shell.ts";
import type { Timeline } from "../stage/timeline.ts";
import { InventoryBar, type InventoryCallbacks } from "./inventory-bar.ts";
import { pointOf, trailsOf } from "./map-trails.ts";

const WALK_MS = 380;

function placed<Target extends HTMLElement>(element: Target, { x, y }: { x: number; y: number }): Target {
  element.style.left = `${x}%`;
  element.style.top = `${y}%`;
  return element;
}

/** It comes down to the nearest row that has not been seen. */
function fogOver(run: Run): Child {
  const nearest = run.map.find(({ row }, place) => row >= run.path.length && !run.seen.includes(place));
  if (!nearest) return undefined;
  const fog = el("div", "rift-map-fog");
  fog.style.height = `${pointOf(nearest, run).y}%`;
  return fog;
}

/** What the trails show to lie beyond a rift, in words. */
function wayBeyond({ map, seen }: Run, { next }: Rift): string {
  const names = (places: Iterable<number>): string[] => [
    ...new Set(
      [...places].flatMap((place) => (seen.includes(place) ? RIFT_LOOKS[map[place]?.kind ?? "fight"].name : [])),
    ),
  ];
  const afterNext = next.flatMap((place) => map[place]?.next ?? []);
  const [soon, afar] = [names(next), names(riftsFrom(map, afterNext))];
  return `${soon.length > 0 ? ` Then ${soon.join(" or ")}.` : ""}${afar.length > 0 ? ` Further on: ${afar.join(", ")}.` : ""}`;
}

export class RealmMap {
  readonly element: HTMLElement;
  readonly overlay: Overlay;
  readonly log: Log;
  readonly inventory: InventoryBar;
  readonly #shell: Shell;
  readonly #callbacks: InventoryCallbacks;
  readonly #backdrop = painting("backdrop");
  readonly #title = el("h1", "rift-map-name");
  readonly #progress = el("p", "rift-map-progress");
  readonly #seed = el("span", "seed-text");
  readonly #chart = el("div", "rift-map-graph");
  readonly #scroll = el(
    "div",
    { class: "rift-map-scroll", tabindex: 0, role: "region", "aria-label": "The map" },
    this.#chart,
  );
  readonly #land = painting("rift-map-land");
  readonly #token = painting("rift-map-token");
  readonly #news = el("p", { class: "site-news rift-map-news", "aria-hidden": "true" });
  #ways: HTMLElement[] = [];

  constructor(shell: Shell, signal: AbortSignal, callbacks: InventoryCallbacks) {
    this.#shell = shell;
    this.#callbacks = callbacks;
    this.overlay = new Overlay(shell);
    this.log = new Log(shell.dialog, signal);
    this.inventory = new InventoryBar(shell, callbacks);
    this.inventory.element.append(this.inventory.flasks.element);
    const seed = button(
      { class: "seed", "data-testid": "encounter-seed" },
      callbacks.openSeed,
      el("span", "caption", "Seed "),
      this.#seed,
    );
    this.element = el(
      "div",
      "screen rift-map",
      this.#backdrop,
      el(
        "header",
        "rift-map-head",
        this.overlay.menuSlot,
        el("div", {}, this.#title, this.#progress),
        el("div", "status-line", seed),
      ),
      this.#scroll,
      this.#news,
      el(
        "footer",
        "rift-map-foot",
        shell.notices.element,
        this.log.element,
        this.inventory.relics.element,
        this.inventory.element,
      ),
    );
  }

  show(run: Run): void {
    const rows = rowsOf(run);
    setPainting(this.#backdrop, paintingPath(backdropOf(run)));
    setPainting(this.#land, paintingPath(realmMapOf(run)));
    setPainting(this.#token, portraitPath(run.setup.heroClass));
    this.#title.textContent = realmNameOf(run);
    const { name, figure } = lastRiftOf(run);
    this.#progress.textContent = [run.path.length > 0 && placeOf(run), demandOf(run) ?? (figure && `${name} waits`)]
      .filter(Boolean)
      .join(" · ");
    this.#seed.textContent = run.seed;
    this.inventory.show(run);

    this.#ways = [];
    const reachable = reachableRifts(run);
    const rifts = run.map.map((rift, place) =>
      placed(this.#rift(run, rift, place, reachable.has(place)), pointOf(rift, run)),
    );
    const here = riftOf(run);
    this.#chart.style.setProperty("--rows", String(rows));
    fill(
      this.#chart,
      this.#land,
      fogOver(run),
      trailsOf(run),
      ...rifts,
      placed(this.#token, here ? pointOf(here, run) : { x: 50, y: 100 - 45 / (rows + 1.2) }),
    );
    this.#scroll.scrollTop = this.#token.offsetTop - this.#scroll.clientHeight * 0.86;
    this.#scroll.scrollLeft = this.#token.offsetLeft - this.#scroll.clientWidth / 2;
  }

  tell(news?: string): void {
    fill(this.#news, news);
  }

  lock(): void {
    for (const way of this.#ways) way.setAttribute("aria-disabled", "true");
  }

  async walk(run: Run, timeline: Timeline): Promise<void> {
    const there = riftOf(run);
    if (there) placed(this.#token, pointOf(there, run));
    await timeline.wait(WALK_MS);
  }

  takeFocus(): void {
    this.#ways[0]?.focus({ preventScroll: true });
  }

  pressNumber(place: number): void {
    this.#ways[place]?.click();
  }

  #rift(run: Run, rift: Rift, place: number, isReachable: boolean): HTMLElement {
    const { kind, row } = rift;
    const open = run.outcome === "playing" && !run.site && nextRifts(run).includes(place);
    if (!run.seen.includes(place))
      return el("span", { class: "rift fogged", "aria-hidden": "true" }, el("span", "rift-icon"));
    const { accent, landmark, text } = RIFT_LOOKS[kind];
    const { name, figure } = kind === "boss" ? lastRiftOf(run) : { name: RIFT_LOOKS[kind].name, figure: undefined };
    const face = [
      el("span", "rift-icon", painting("", paintingPath(figure ?? landmark), "lazy")),
      el("span", "rift-name", name),
    ];
    const state = run.path.includes(place) ? "closed" : isReachable ? "ahead" : "passed";
    const then = wayBeyond(run, rift);
    const news = {
      closed: place === run.path.at(-1) ? " You are here." : " Closed.",
      passed: row < run.path.length ? " Passed by." : " Out of reach.",
      ahead: then,
    };
    if (!open)
      return accented(
        el(
          "span",
          { class: `rift ${state} ${kind}-rift`, role: "img", "aria-label": `Row ${row + 1}: ${name}.${news[state]}` },
          ...face,
        ),
        accent,
      );

    const label = `${name}, way ${this.#ways.length + 1}. ${text}${then}`;
    const attributes = { class: `rift open ${kind}-rift`, "data-action": "travel", "aria-label": label };
    const way = button(attributes, () => this.#callbacks.press({ kind: "travel", to: place }), ...face);
    this.#shell.tips.attach(way, () => ({ title: name, body: [el("p", {}, text)] }));
    way.dataset.shortcut = String(this.#ways.push(way));
    return accented(way, accent);
  }
}
