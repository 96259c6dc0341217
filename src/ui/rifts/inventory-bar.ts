// What the hero carries, as controls that open it. Each screen places the parts that it has room for.
import "./inventory-bar.css";
import { RIFTS } from "../../content/rifts/library.ts";
import { lookUp } from "../../engine/core/id-table.ts";
import { type BoonCounter, boonCounters } from "../../engine/rifts/fight/boon-counters.ts";
import { boonsInForce, floorRules } from "../../engine/rifts/run/quest.ts";
import type { Run, RunAction } from "../../engine/rifts/run/state.ts";
import { buttonRow } from "../kit/dialog.ts";
import { button, el, fill, icon, screenReaderText } from "../kit/dom.ts";
import type { Shell } from "../shell/shell.ts";
import { Counter } from "../table/animated-number.ts";
import { boonEntry, cardShelf } from "./card.ts";
import { FlaskBelt } from "./flask-belt.ts";
import { passagesOf, questFacts } from "./quest-text.ts";
import { RelicStrip } from "./relic-strip.ts";

export interface InventoryCallbacks {
  press(action: RunAction): void;
  openSeed(): void;
  /** Absent where there is no run to give up. */
  abandon?(): void;
  /** Puts away a run that is over. */
  close(): void;
}

const boonsOf = (run: Run): readonly string[] =>
  run.map.length > 0 ? boonsInForce(RIFTS, run) : (run.fight?.setup.boons ?? []);

const countersOf = ({ fight }: Run): ReadonlyMap<string, BoonCounter> =>
  fight?.outcome === "playing" ? boonCounters({ library: RIFTS, fight }) : new Map();

export class InventoryBar {
  /** HP, gold and the deck. */
  readonly element: HTMLElement;
  readonly relics: RelicStrip;
  readonly flasks: FlaskBelt;
  readonly #shell: Shell;
  readonly #callbacks: InventoryCallbacks;
  readonly #hp = el("p", "run-stats-hp");
  readonly #gold: Counter;
  readonly #deck = button("run-stats-deck", () => this.openDeck());
  #run: Run | undefined;

  constructor(shell: Shell, callbacks: InventoryCallbacks) {
    this.#shell = shell;
    this.#callbacks = callbacks;
    this.#gold = new Counter(shell.preferences);
    this.relics = new RelicStrip(shell.preferences, () => this.openPack());
    this.flasks = new FlaskBelt(shell, callbacks.press);
    const gold = el("p", "run-stats-gold", icon("icon:two-coins", "gold"), this.#gold.node, screenReaderText(" gold"));
    this.element = el("div", "run-stats", this.#hp, gold, this.#deck);
  }

  show(run: Run, goldBefore?: number): this {
    this.#run = run;
    fill(this.#hp, icon("icon:hearts", "red"), `${run.hp}/${run.maxHp}`, screenReaderText(" HP"));
    this.#gold.show(run.gold, goldBefore);
    fill(
      this.#deck,
      icon("icon:card-random", "steel"),
      String(run.deck.length),
      screenReaderText(" cards in the deck"),
    );
    this.relics.show(boonsOf(run), countersOf(run));
    this.flasks.show(run);
    return this;
  }

  openDeck(): void {
    const { dialog, tips } = this.#shell;
    dialog({ title: "YOUR DECK", kind: "wide", body: [cardShelf(tips, this.#run?.deck ?? [])] });
    tips.hide();
  }

  openPack(): void {
    const run = this.#run;
    if (!run) return;
    const { abandon } = this.#callbacks;
    const stacks = floorRules(RIFTS, run);
    const counters = countersOf(run);
    const entries = boonsOf(run).map((id) => {
      const counter = counters.get(id);
      const count = typeof counter === "object" ? `${counter.count} of ${counter.of}` : counter;
      return boonEntry(id, (stacks.get(id) ?? 1) > 1 ? `×${stacks.get(id)}` : count);
    });
    const giveUp = abandon && run.outcome === "playing" && button("button-secondary", abandon, "Abandon the run");
    const { hero, quest } = run.setup;
    const link = (route: string, name: string): HTMLElement =>
      el("a", { class: "button-secondary", href: `#/${route}` }, name);
    const ways = buttonRow(
      link("compendium", "Compendium"),
      link(hero ? `hero/${hero.id}` : "hero", hero ? "Hero" : "Heroes"),
      giveUp,
    );
    const closed = run.path.length - (run.ahead.length > 0 ? 1 : 0);
    const story =
      hero &&
      el(
        "details",
        "chapter",
        el("summary", {}, "The story so far"),
        ...passagesOf(lookUp(RIFTS.quests, quest), closed, run.vow),
      );
    this.#shell.dialog({
      title: "QUEST AND RELICS",
      body: [...(run.map.length > 0 ? questFacts(run) : []), story, ...entries, ways],
    });
  }
}
