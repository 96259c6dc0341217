// One of the five lanes: the rival's slot, the outlook, and the player's slot.
import "../kit/shortcut-label.css";
import "./lane.css";
import type { Seat } from "../../engine/core/game.ts";
import type { Pair } from "../../engine/core/seats.ts";
import type { Fate } from "../../engine/warband/outlook.ts";
import { type Child, el, icon, redraw } from "../kit/dom.ts";
import { NEXUS_ICON, STAT_LOOKS } from "../souls/battle-stats.ts";

export class Slot {
  /** Covers the slot, and takes its input. */
  readonly element: HTMLButtonElement;
  /** Holds the creature. */
  readonly frame: HTMLElement;
  readonly #tag = el("span", { class: "slot-tag", "aria-hidden": "true" });

  constructor(seat: Seat) {
    this.element = el("button", { class: `slot seat-${seat}`, type: "button" });
    this.frame = el("div", `slot-frame seat-${seat}`, this.#tag, this.element);
  }

  /** A word or two over the slot. */
  showTag(...words: Child[]): void {
    redraw(this.#tag, ...words);
  }
}

interface Forecast {
  marks: Child[];
  spoken: string;
}

const WORDS = [
  { verb: "deals", kill: "kills", other: "theirs", striker: "yours" },
  { verb: "takes", kill: "falls", other: "yours", striker: "theirs" },
] as const;

/** What the round does to the other side of a lane from `seat`: to its creature, or else to its nexus. */
function forecastFor(seat: Seat, striker: Fate | undefined, target: Fate | undefined): Forecast | undefined {
  const { verb, kill, other, striker: who } = WORDS[seat];
  const word = (text: string): HTMLElement => el("span", "outlook-verb", text);
  const raid = striker?.raid ? `${who} strikes the nexus for ${striker.raid}` : undefined;
  const crystal = raid && icon(NEXUS_ICON, seat === 0 ? "cyan" : "orange");
  if (target?.after === 0) {
    const spoken = [`${other} falls`, raid].filter(Boolean).join(", and ");
    return { marks: [icon("icon:death-skull", seat === 0 ? "gold" : "red"), word(kill), crystal], spoken };
  }
  if (raid) return { marks: [word(`${verb} `), String(striker?.raid), crystal], spoken: raid };
  const loss = target ? target.before - target.after : 0;
  if (!target || (loss === 0 && striker?.strikesIn === undefined)) return undefined;
  if (loss < 0) return { marks: [word("heals "), String(-loss)], spoken: `${other} heals ${-loss}` };
  const isFirst = (striker?.strikesIn ?? Infinity) < (target.strikesIn ?? Infinity);
  return {
    marks: [word(`${verb} `), String(loss), isFirst && icon(STAT_LOOKS.speed.icon, STAT_LOOKS.speed.accent)],
    spoken: `${isFirst ? `${who} strikes first, and ` : ""}${other} loses ${loss}`,
  };
}

export class Lane {
  readonly element: HTMLElement;
  readonly slots: Pair<Slot> = [new Slot(0), new Slot(1)];
  /** The outlook, in words. */
  forecast = "";
  readonly #outlook = el("div", { class: "outlook", "aria-hidden": "true" });

  /** `key` is the keyboard's, for the player's slot. */
  constructor(key: string) {
    this.slots[0].element.dataset.shortcut = key.toUpperCase();
    this.element = el("div", "lane", this.slots[1].frame, this.#outlook, this.slots[0].frame);
  }

  /** Each side's line is the nearer to it. With no fates, the outlook is cleared. */
  showOutlook(ours?: Fate, theirs?: Fate): void {
    const [dealt, taken] = [forecastFor(0, ours, theirs), forecastFor(1, theirs, ours)];
    this.forecast = [dealt?.spoken, taken?.spoken].filter(Boolean).join("; ");
    redraw(
      this.#outlook,
      dealt && el("p", "outlook-blow own", ...dealt.marks),
      taken && el("p", "outlook-blow enemy", ...taken.marks),
    );
  }
}
