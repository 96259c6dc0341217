// The five lanes, and the creatures that come, go and move among them.
import { LIBRARY } from "../../content/warband/library.ts";
import { SEATS } from "../../engine/core/seats.ts";
import type { FightingStats } from "../../engine/warband/deck.ts";
import { edgeOf, everyone } from "../../engine/warband/lane-queries.ts";
import type { Outlook } from "../../engine/warband/outlook.ts";
import { hasPlacementIn, linesFor } from "../../engine/warband/planning.ts";
import { rockfallLane } from "../../engine/warband/rules.ts";
import { type Battle, type CreatureRef, fightingStatsAt, type Place } from "../../engine/warband/state.ts";
import { el, setAttributes, withAccessibleName } from "../kit/dom.ts";
import type { Shell } from "../shell/shell.ts";
import { creatureTip, spokenFigures } from "../souls/battle-stats.ts";
import type { Figure } from "../stage/figure.ts";
import { Scenery } from "../stage/scenery.ts";
import { isAnimated, type Pace } from "../table/motion.ts";
import { LANE_KEYS } from "./help-text.ts";
import { Lane, type Slot } from "./lane.ts";
import { UnitView } from "./unit-view.ts";

const STEP_MS = 260;

const keyOf = ({ seat, card }: CreatureRef): string => `${seat}:${card}`;
const identityOf = (creature: FightingStats): string => `${creature.species}, ${spokenFigures(creature)}`;

export class Battlefield extends Scenery<CreatureRef> {
  readonly lanes = LANE_KEYS.map((key) => new Lane(key));
  readonly scene = el(
    "div",
    { class: "lanes", role: "group", "aria-label": "Lanes" },
    ...this.lanes.map(({ element }) => element),
  );
  readonly #views = new Map<string, UnitView>();
  readonly #pace: Pace;

  constructor({ preferences, tips, signal }: Shell) {
    super(preferences, signal);
    this.#pace = preferences;
    for (const place of this.#places()) {
      const describe = (): ReturnType<typeof creatureTip> | undefined => {
        const view = this.viewIn(place);
        return view && creatureTip(view.creature, view.figures);
      };
      tips.attach(this.slotAt(place).element, describe, { onPress: place.seat === 1 });
    }
  }

  protected figureOf(who: CreatureRef): Figure | undefined {
    return this.viewOf(who)?.figure;
  }

  protected cast(): Figure[] {
    return [...this.#views.values()].map(({ figure }) => figure);
  }

  slotAt({ seat, lane }: Place): Slot {
    const slot = this.lanes[lane]?.slots[seat];
    if (!slot) throw new Error(`There is no lane ${lane}.`);
    return slot;
  }

  viewOf(who: CreatureRef): UnitView | undefined {
    return this.#views.get(keyOf(who));
  }

  viewIn(place: Place): UnitView | undefined {
    const { frame } = this.slotAt(place);
    return [...this.#views.values()].find(({ element, figure }) => element.parentNode === frame && !figure.fallen);
  }

  spoken(place: Place): string {
    const view = this.viewIn(place);
    return view ? spokenFigures(view.creature, view.figures) : "empty";
  }

  /** Puts a creature in its lane. One that is already on the field keeps its figure, and steps there. */
  place(who: CreatureRef, creature: FightingStats): UnitView {
    const known = this.viewOf(who);
    const isSame = known && !known.figure.fallen && identityOf(known.creature) === identityOf(creature);
    if (!isSame) known?.element.remove();
    const view = isSame ? known : new UnitView(who, creature);
    const { frame } = this.slotAt(who);
    this.#views.set(keyOf(who), view);
    if (view.element.parentNode === frame) return view;
    frame.prepend(view.element);
    if (view.lane !== who.lane && isAnimated(this.#pace)) {
      const translate = [`${(view.lane - who.lane) * 104}% 0`, "0 0"];
      view.element.animate({ translate, easing: "ease-out" }, STEP_MS * this.#pace.timeScale);
    }
    view.lane = who.lane;
    this.remeasure();
    return view;
  }

  /** The field as the player knows it: with their own orders carried out, and those that the rival has shown. */
  show(battle: Battle): void {
    const lines = linesFor(LIBRARY, battle, 0);
    const standing = everyone(lines);
    for (const [key, { element }] of this.#views) {
      if (standing.some((each) => keyOf(each) === key)) continue;
      element.remove();
      this.#views.delete(key);
    }
    for (const each of standing) {
      const side = battle.sides[each.seat];
      const { hp: health, poison, warded } = each.unit;
      const isArriving = hasPlacementIn(side, each.lane);
      const view = this.place(each, fightingStatsAt(side, each.card));
      const [attack, guard, speed] = [
        edgeOf(lines, each, "attack"),
        edgeOf(lines, each, "guard"),
        edgeOf(lines, each, "speed"),
      ];
      view.show({ health, poison, warded, attack, guard, speed });
      view.element.toggleAttribute("data-arriving", isArriving);
    }
    for (const place of this.#places()) this.#showSlot(battle, place);
  }

  /** With no outlook, clears it. */
  showOutlook(outlook?: Outlook): void {
    for (const [lane, view] of this.lanes.entries()) view.showOutlook(outlook?.fates[0][lane], outlook?.fates[1][lane]);
    for (const place of this.#places()) this.viewIn(place)?.showFate(outlook?.fates[place.seat][place.lane]?.after);
  }

  /** Clears what is only shown while the player plans. */
  beginRound(): void {
    this.showOutlook();
    for (const place of this.#places()) this.slotAt(place).showTag();
    for (const { element } of this.#views.values()) element.removeAttribute("data-arriving");
  }

  #showSlot(battle: Battle, place: Place): void {
    const { seat, lane } = place;
    const slot = this.slotAt(place);
    const isArriving = hasPlacementIn(battle.sides[seat], lane);
    setAttributes(slot.element, { "data-empty": !this.viewIn(place), "data-planned": seat === 0 && isArriving });
    slot.frame.toggleAttribute(
      "data-rockfall",
      seat === 0 && battle.rule === "rockfall" && lane === rockfallLane(battle.round),
    );
    if (seat === 0) return;
    slot.showTag(isArriving && "arriving");
    withAccessibleName(slot.element, `Their lane ${lane + 1}: ${this.spoken(place)}${isArriving ? ", arriving" : ""}`);
  }

  #places(): Place[] {
    return SEATS.flatMap((seat) => this.lanes.map((_, lane) => ({ seat, lane })));
  }
}
