// The player's orders: tells the hand and the lanes what is legal, and shows what the picked creature would do in each lane.
import { LIBRARY } from "../../content/warband/library.ts";
import type { Contest, ContestAction } from "../../engine/warband/battle-with-rival.ts";
import { outlookOf } from "../../engine/warband/outlook.ts";
import { energyLeft, hasPlacementIn, lanesAfterMoves, unplaced, withOrder } from "../../engine/warband/planning.ts";
import { TOLL } from "../../engine/warband/rules.ts";
import { type Battle, fightingStatsAt, type OrderAction } from "../../engine/warband/state.ts";
import { afterPaint } from "../kit/after-paint.ts";
import { setAttributes, withAccessibleName } from "../kit/dom.ts";
import { creatureTip, raidFor, spokenFigures } from "../souls/battle-stats.ts";
import type { HandCard } from "../table/hand.ts";
import type { Board } from "./board.ts";
import { creatureCard } from "./creature-card.ts";
import { idleHint, isStuck, liftedHint, pickedHint } from "./hints.ts";
import { WARBAND } from "./mode.ts";

/** A drag of this many pixels across a standing creature moves it. */
const SWIPE = 28;

/** What a tap on one of the player's lanes would do. `lift` picks up a standing creature, to move it. */
type LaneTap = OrderAction | { kind: "recall"; lane: number } | { kind: "lift" };

const VERBS = { deploy: "Place it here", move: "Move it here", recall: "Take it back", lift: "Pick it up to move it" };

const isReplacing = (side: Battle["sides"][0], lane: number, tap: LaneTap | undefined): boolean =>
  Boolean(lanesAfterMoves(side)[lane]) && (tap?.kind === "deploy" || hasPlacementIn(side, lane));

export class Deployment {
  readonly #board: Board;
  readonly #press: (action: ContestAction) => void;
  #battle: Battle | undefined;
  #legal: readonly ContestAction[] = [];
  #locked = true;
  /** The lane of the standing creature that has been picked up. */
  #lifted: number | undefined;

  constructor(board: Board, press: (action: ContestAction) => void) {
    this.#board = board;
    this.#press = press;
    for (const [lane, { slots }] of board.field.lanes.entries()) this.#listenTo(slots[0].element, lane);
    board.fight.addEventListener("click", () => press({ kind: "fight" }));
    board.undo.addEventListener("click", () => press({ kind: "undo" }));
  }

  show(contest: Contest): void {
    this.#locked = false;
    this.#lifted = undefined;
    this.#board.hand.show(this.#cardsIn(contest));
    this.#showPlan();
  }

  /** Shows an order given or taken back in `lane`, while the controls are still locked. */
  showOrder(contest: Contest, lane: number): void {
    const { frame } = this.#board.field.slotAt({ seat: 0, lane });
    this.#board.hand.show(this.#cardsIn(contest), {
      readiness: "landing",
      from: frame,
      onLeave: (flight) => flight.onto(this.#board.field.viewIn({ seat: 0, lane })?.element ?? frame),
    });
    this.#showPlan();
  }

  lock(): void {
    this.#locked = true;
    this.#lifted = undefined;
    this.#board.hand.lock();
    this.#showControls();
    this.#board.advise();
  }

  showAim(): void {
    if (this.#board.hand.picked) this.#lifted = undefined;
    this.#showControls();
    // The lanes' lights, outlooks and names are slow to lay out, and follow a frame behind the press.
    void afterPaint().then(() => (this.#locked ? this.#markLanes() : this.#showPlan()));
  }

  putBack(): void {
    this.#lifted = undefined;
    this.#board.hand.cancelAim();
    this.showAim();
  }

  #listenTo(slot: HTMLElement, lane: number): void {
    let [downAt, swiped] = [0, 0];
    slot.addEventListener("pointerdown", ({ clientX, pointerId }) => {
      [downAt, swiped] = [clientX, 0];
      slot.setPointerCapture(pointerId);
    });
    slot.addEventListener("pointerup", ({ clientX }) => {
      swiped = Math.abs(clientX - downAt) < SWIPE ? 0 : Math.sign(clientX - downAt);
      if (swiped && !this.#locked) this.#press({ kind: "move", lane, to: lane + swiped });
    });
    // The end of a swipe may also fire a click. A click made by a key has no detail.
    slot.addEventListener("click", ({ detail }) => (swiped && detail > 0) || this.#tapLane(lane));
  }

  #cardsIn(contest: Contest): HandCard<ContestAction>[] {
    const { battle } = contest;
    this.#battle = battle;
    this.#legal = WARBAND.game.actions(contest);
    const left = energyLeft(battle, 0);
    return unplaced(battle.sides[0]).map((card) => {
      const creature = fightingStatsAt(battle.sides[0], card);
      const { name, cost } = creature;
      const moves = this.#legal.flatMap((action) =>
        action.kind === "deploy" && action.card === card
          ? { action, target: this.#board.field.lanes[action.lane]?.element }
          : [],
      );
      const refusal = cost > left ? `${name} needs ${cost} energy, and you have ${left}.` : "No lane is free.";
      return {
        key: card,
        // A new battle, or a change to the deck, can put another creature under the same key.
        id: `${creature.species}, ${spokenFigures(creature)}`,
        kind: "select",
        face: () => creatureCard(creature),
        label: `${spokenFigures(creature)}, ${raidFor(creature)} to a nexus, ${cost} energy`,
        moves,
        refusal: moves.length === 0 && battle.outcome === "playing" ? refusal : undefined,
        tip: () => creatureTip(creature),
      };
    });
  }

  #tapIn(lane: number): LaneTap | undefined {
    const picked = this.#board.hand.picked?.key;
    const order = this.#legal.find((action): action is Exclude<LaneTap, { kind: "lift" }> => {
      if (action.kind === "move") return action.lane === this.#lifted && action.to === lane;
      if (action.kind === "deploy") return action.lane === lane && action.card === picked;
      return action.kind === "recall" && action.lane === lane && this.#lifted === undefined;
    });
    const isStanding = this.#battle && lanesAfterMoves(this.#battle.sides[0])[lane];
    return order ?? (isStanding && picked === undefined ? { kind: "lift" } : undefined);
  }

  #tapLane(lane: number): void {
    if (this.#locked) return;
    const { hand } = this.#board;
    const tap = this.#tapIn(lane);
    if (tap?.kind === "deploy") hand.aim((move) => move.action === tap);
    else if (tap?.kind === "lift") {
      this.#lifted = this.#lifted === lane ? undefined : lane;
      this.showAim();
    } else if (tap) this.#press(tap);
    // The rules refuse these, and say why.
    else if (hand.picked) this.#press({ kind: "deploy", card: Number(hand.picked.key), lane });
    else if (this.#lifted !== undefined) this.#press({ kind: "move", lane: this.#lifted, to: lane });
    else this.#board.advise("Pick a creature from your hand first.");
  }

  /** With a creature picked up, each lane that it can go to shows the round as it would be with it there. */
  #showPlan(): void {
    const battle = this.#battle;
    const board = this.#board;
    if (battle?.outcome !== "playing") {
      board.showOutlook();
      this.#showLanes();
      return;
    }
    const { picked, over } = board.hand;
    const imagine = (order: OrderAction): ReturnType<typeof outlookOf> =>
      outlookOf(LIBRARY, withOrder(battle, 0, order), 0);
    const outlook = over?.action.kind === "deploy" ? imagine(over.action) : outlookOf(LIBRARY, battle, 0);
    board.showOutlook(outlook);
    for (const [lane, view] of board.field.lanes.entries()) {
      const tap = this.#tapIn(lane);
      if (tap?.kind !== "deploy" && tap?.kind !== "move") continue;
      const { fates } = imagine(tap);
      view.showOutlook(fates[0][lane], fates[1][lane]);
    }
    this.#showLanes();

    const lifted = this.#lifted === undefined ? undefined : board.field.viewIn({ seat: 0, lane: this.#lifted });
    if (picked) board.advise(...pickedHint(fightingStatsAt(battle.sides[0], Number(picked.key))));
    else board.advise(...(lifted ? liftedHint(battle, lifted.creature) : idleHint(battle, outlook)));
  }

  #showLanes(): void {
    this.#showControls();
    this.#markLanes();
    this.#nameLanes();
  }

  #showControls(): void {
    const battle = this.#battle;
    if (!battle) return;
    const { fight, undo, field } = this.#board;
    const open = !this.#locked && battle.outcome === "playing";
    setAttributes(fight, { "aria-disabled": String(!open), "data-due": open && isStuck(battle) });
    setAttributes(undo, { "aria-disabled": String(!open || battle.sides[0].plan.length === 0) });
    for (const [lane, { slots }] of field.lanes.entries()) {
      const tap = this.#tapIn(lane);
      setAttributes(slots[0].element, {
        "data-action": tap?.kind ?? "deploy",
        "data-inviting": tap?.kind === "deploy" && !lanesAfterMoves(battle.sides[0])[lane],
        "aria-pressed": tap?.kind === "lift" && String(this.#lifted === lane),
        "aria-disabled": String(!open || !tap),
      });
    }
  }

  #markLanes(): void {
    const side = this.#battle?.sides[0];
    if (!side) return;
    for (const [lane, { slots }] of this.#board.field.lanes.entries()) {
      const [slot] = slots;
      const tap = this.#tapIn(lane);
      const isStanding = Boolean(lanesAfterMoves(side)[lane]);
      const hasRockfall = slot.frame.hasAttribute("data-rockfall");
      const moveTag = tap?.kind === "move" && (isStanding ? "swap" : "move");
      slot.showTag(
        (isReplacing(side, lane, tap) && `replace −${TOLL.replaced}`) || moveTag || (hasRockfall && "rockfall"),
      );
      setAttributes(slot.frame, {
        "data-lit": tap?.kind === "move" || (tap?.kind === "deploy" && !isStanding),
        "data-lifted": this.#lifted === lane,
      });
    }
  }

  #nameLanes(): void {
    const side = this.#battle?.sides[0];
    const { field } = this.#board;
    for (const [lane, { forecast, slots }] of field.lanes.entries()) {
      const tap = this.#tapIn(lane);
      const words = [
        `Your lane ${lane + 1}: ${field.spoken({ seat: 0, lane })}`,
        slots[0].frame.hasAttribute("data-rockfall") && "Rocks will fall here",
        side && isReplacing(side, lane, tap) && `Replacing takes a toll of ${TOLL.replaced}`,
        forecast,
        tap && VERBS[tap.kind],
      ];
      withAccessibleName(slots[0].element, words.filter(Boolean).join(". "));
    }
  }
}
