// Picking a creature up and putting it down: by tap, by drag or by key. What is picked up is no part of the game's state.
import { LIBRARY } from "../../content/warband/library.ts";
import type { ContestAction } from "../../engine/warband/contest.ts";
import { energyLeft, exchangeIn, linesFor, objection, unplaced, withPlan } from "../../engine/warband/planning.ts";
import { type Battle, championAt } from "../../engine/warband/state.ts";
import { fill, named, setAttributes } from "../kit/dom.ts";
import { makeDraggable } from "../kit/drag.ts";
import type { Shell } from "../shell/shell.ts";
import type { Board } from "./board.ts";
import { idleCounsel, pickedCounsel, standstill } from "./counsel.ts";
import { CreatureCard, creatureTip, spokenFigures } from "./creature-card.ts";

export class Deployment {
  readonly #board: Board;
  readonly #shell: Shell;
  readonly #press: (action: ContestAction) => void;
  readonly #dropAll: (() => void)[];
  #battle: Battle | undefined;
  #held: number[] = [];
  #picked: number | undefined;
  #locked = true;

  constructor(shell: Shell, board: Board, press: (action: ContestAction) => void) {
    this.#board = board;
    this.#shell = shell;
    this.#press = press;
    this.#dropAll = board.hand.map((button, place) => {
      shell.tips.attach(button, () => {
        const champion = this.#championAt(place);
        return champion && creatureTip(champion, champion);
      });
      button.addEventListener("click", () => this.#pick(this.#picked === this.#held[place] ? undefined : place));
      return makeDraggable(button, { begin: () => this.#pick(place), end: (lane) => this.#drop(lane) });
    });
    for (const [lane, { slots }] of board.lanes.entries())
      slots[0].element.addEventListener("click", () => this.#tapLane(lane));
    board.fight.addEventListener("click", () => press({ kind: "fight" }));
    document.addEventListener("visibilitychange", () => this.#letGo(), { signal: shell.signal });
  }

  show(battle: Battle): void {
    this.#locked = false;
    this.showHand(battle);
  }

  /** The hand can be shown before the controls are unlocked, so that a placement answers at once. */
  showHand(battle: Battle): void {
    const shown = this.#board.hand.map((_, place) => this.#championAt(place));
    this.#battle = battle;
    this.#picked = undefined;
    this.#held = unplaced(battle.hosts[0]);
    for (const [place, button] of this.#board.hand.entries()) {
      const champion = this.#championAt(place);
      button.hidden = !champion;
      if (champion !== shown[place]) fill(button, champion && new CreatureCard(champion).element);
    }
    this.#showControls();
    this.#showCounsel();
  }

  lock(): void {
    this.#locked = true;
    this.#picked = undefined;
    this.#letGo();
    this.#showControls();
    this.#board.advise();
  }

  #letGo(): void {
    for (const drop of this.#dropAll) drop();
  }

  #championAt(place: number): ReturnType<typeof championAt> | undefined {
    const card = this.#held[place];
    return this.#battle && card !== undefined ? championAt(this.#battle.hosts[0], card) : undefined;
  }

  /** Why the creature at this place in the hand cannot be picked up. */
  #tooDear(place: number): string | undefined {
    const champion = this.#championAt(place);
    const left = this.#battle ? energyLeft(this.#battle, 0) : 0;
    return champion && champion.cost > left
      ? `${champion.name} needs ${champion.cost} energy, and you have ${left}.`
      : undefined;
  }

  /** Picks up the creature at `place`, or puts down whichever is held. Says whether one is now held. */
  #pick(place?: number): boolean {
    if (this.#locked) return false;
    const refusal = place === undefined ? undefined : this.#tooDear(place);
    this.#picked = place === undefined || refusal ? undefined : this.#held[place];
    this.#shell.tips.hide();
    this.#shell.sound.play(refusal ? "refuse" : "press");
    this.#showControls();
    if (refusal) this.#board.advise(refusal);
    else this.#showCounsel();
    return this.#picked !== undefined;
  }

  #drop(lane?: number): void {
    const card = this.#picked;
    this.#pick();
    if (lane !== undefined && card !== undefined) this.#press({ kind: "deploy", card, lane });
  }

  #actionFor(lane: number): ContestAction & { kind: "deploy" | "recall" } {
    const planned = this.#battle?.hosts[0].plan.some((placed) => placed.lane === lane);
    return planned ? { kind: "recall", lane } : { kind: "deploy", card: this.#picked ?? -1, lane };
  }

  #tapLane(lane: number): void {
    if (this.#locked) return;
    const action = this.#actionFor(lane);
    if (action.kind === "recall" || this.#picked !== undefined) this.#press(action);
    else
      this.#board.advise(
        this.#battle?.hosts[0].lanes[lane] ? "Hold a creature to read it." : "Pick a creature from your hand first.",
      );
  }

  #showCounsel(): void {
    const battle = this.#battle;
    if (battle?.outcome !== "playing") return;
    const picked = this.#picked === undefined ? undefined : championAt(battle.hosts[0], this.#picked);
    this.#board.advise(...(picked ? pickedCounsel(picked) : idleCounsel(battle)));
  }

  #showControls(): void {
    const battle = this.#battle;
    if (!battle) return;
    const { hand, lanes, fight } = this.#board;
    const open = !this.#locked && battle.outcome === "playing";
    setAttributes(fight, { "aria-disabled": String(!open), "data-due": open && standstill(battle) !== undefined });

    for (const [place, button] of hand.entries()) {
      const champion = this.#championAt(place);
      const tooDear = this.#tooDear(place);
      if (champion) named(button, `${spokenFigures(champion, champion)}, ${tooDear ?? `${champion.cost} energy`}`);
      setAttributes(button, {
        "aria-pressed": String(champion !== undefined && this.#picked === this.#held[place]),
        "aria-disabled": String(!open || tooDear !== undefined),
        "data-barred": tooDear !== undefined,
      });
    }

    for (const [lane, view] of lanes.entries()) {
      const action = this.#actionFor(lane);
      const usable = open && objection(battle, action) === undefined;
      const inviting = usable && action.kind === "deploy";
      // With a creature in hand, each free lane shows what it would do there.
      const imagined = inviting ? withPlan(battle, 0, [...battle.hosts[0].plan, action]) : battle;
      if (open) view.foresee(exchangeIn(linesFor(LIBRARY, imagined, 0), 0, lane));
      const verb = usable && (inviting ? "Place it here" : "Take it back");
      setAttributes(view.slots[0].element, {
        "data-action": action.kind,
        "data-inviting": inviting,
        "aria-disabled": String(!usable),
      });
      const words = [`Your lane ${lane + 1}: ${view.slots[0].spoken}`, view.forecast, verb];
      named(view.slots[0].element, words.filter(Boolean).join(". "));
    }
  }
}
