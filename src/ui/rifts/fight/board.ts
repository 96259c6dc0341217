// The parts of a fight's screen, laid out.
import { RIFTS } from "../../../content/rifts/library.ts";
import { placeOf } from "../../../content/rifts/places.ts";
import { heroOf } from "../../../engine/rifts/fight/field.ts";
import type { Fight } from "../../../engine/rifts/fight/state.ts";
import type { Run, RunAction } from "../../../engine/rifts/run/state.ts";
import { el, redraw } from "../../kit/dom.ts";
import { Log } from "../../kit/log.ts";
import { StatusLine } from "../../kit/status-line.ts";
import { Overlay } from "../../shell/overlay.ts";
import type { Shell } from "../../shell/shell.ts";
import { dangerAt } from "../../sound/music.ts";
import { type Errands, Purse } from "../purse.ts";
import { Field } from "./field.ts";
import { Hand } from "./hand.ts";
import { Tray } from "./tray.ts";

export class FightBoard {
  readonly element: HTMLElement;
  readonly field: Field;
  readonly hand: Hand;
  readonly tray: Tray;
  readonly log: Log;
  readonly purse: Purse;
  readonly overlay: Overlay;
  readonly standing: StatusLine;
  readonly banner = el("p", { class: "banner", role: "status", "data-testid": "turn-banner" });
  readonly #shell: Shell;

  constructor(shell: Shell, signal: AbortSignal, errands: Errands & { refuse(reason: string): void }) {
    this.#shell = shell;
    this.field = new Field(shell, signal);
    this.hand = new Hand(shell, signal, this.field, { ...errands, prompt: (words) => this.announce(words) });
    this.tray = new Tray(shell, errands.press);
    this.log = new Log(shell.dialog, signal);
    this.purse = new Purse(shell, errands);
    this.overlay = new Overlay(shell);
    this.standing = new StatusLine(errands.openSeed);
    this.element = el(
      "div",
      "fray",
      el("h1", "spoken", "Soulfall: Rifts"),
      this.field.backdrop,
      el("header", "fray-head", this.overlay.menuSlot, this.purse.element, this.standing.element),
      this.field.scene,
      this.field.sky.element,
      this.banner,
      el("div", "fray-words", this.log.element, shell.notices.element),
      this.hand.element,
      ...this.tray.parts,
    );
  }

  show(run: Run): void {
    const { fight } = run;
    if (!fight) return;
    this.field.setBackdrop(RIFTS.quests.get(run.setup.quest)?.rules ? "spire" : fight.setup.realm);
    this.field.show(fight, run.setup.hero?.name);
    this.showCards(fight);
    this.purse.show(run);
    this.standing.show(placeOf(run), run.seed);
    this.standing.showStatus(fight.outcome);
    const { hp, maxHp } = heroOf(fight);
    this.#shell.sound.danger = fight.outcome === "playing" ? dangerAt(hp / maxHp) : 0;
  }

  showCards(fight: Fight): void {
    this.hand.show(fight);
    this.tray.show(fight);
  }

  announce(words: string, side: "hero" | "foe" = "hero"): void {
    redraw(this.banner, words);
    this.banner.dataset.side = side;
  }

  lock(action?: RunAction): void {
    this.hand.lock(action);
    this.tray.lock();
  }

  takeFocus(): void {
    (this.hand.firstUsable ?? this.tray.end).focus();
  }

  pressNumber(place: number): void {
    this.hand.pressNumber(place);
  }
}
