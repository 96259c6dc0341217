// The two rows of fighters, which come and go.
import { fetterText } from "../../../content/rifts/fetter-text.ts";
import { effectsIn } from "../../../content/rifts/keywords.ts";
import { cardAt, RIFTS } from "../../../content/rifts/library.ts";
import { powersInPlay } from "../../../engine/rifts/fight/boon-counters.ts";
import { fetteredKey } from "../../../engine/rifts/fight/capture.ts";
import { type Intents, intentsOf } from "../../../engine/rifts/fight/intents.ts";
import { type Fight, type FightSetup, HERO, type Unit } from "../../../engine/rifts/fight/state.ts";
import { unitAt } from "../../../engine/rifts/fight/unit-queries.ts";
import { el, setAttributes } from "../../kit/dom.ts";
import type { Tips } from "../../kit/tooltips.ts";
import type { Shell } from "../../shell/shell.ts";
import type { Figure } from "../../stage/figure.ts";
import { Scenery } from "../../stage/scenery.ts";
import { intentOf } from "./intent.ts";
import type { PlayPreview } from "./play-preview.ts";
import { UnitView } from "./unit-view.ts";

/**
 * Against one or two creatures, the sides stand side by side, with a strip kept free for any allies that the deck can
 * deploy. It is decided from the setup, so that no fighter moves when an ally arrives. A boss needs that strip's height.
 */
function smallFightLayout({ charge, foes, deck }: FightSetup): "alone" | "with-allies" | undefined {
  if (charge || foes.length > 2 || !foes.every((id) => RIFTS.kinds.has(id))) return undefined;
  if (!deck.some((id) => effectsIn(cardAt(id)).some(({ kind }) => kind === "deploy"))) return "alone";
  return foes.some((id) => RIFTS.kinds.get(id)?.rank === "boss") ? undefined : "with-allies";
}

export class Field extends Scenery<number> {
  readonly views = new Map<number, UnitView>();
  readonly #rows = [
    el("div", { class: "rank ours", role: "group", "aria-label": "Your side" }),
    el("div", { class: "rank theirs", role: "group", "aria-label": "Foes" }),
  ] as const;
  readonly scene = el("div", "ranks", this.#rows[1], this.#rows[0]);
  readonly foes = this.#rows[1];
  /** Called for each tap on a fighter. Returns whether the tap aimed a card. */
  onTap: (key: number) => boolean = () => false;
  readonly #tips: Tips;
  #intents: Intents | undefined;
  #layout: ReturnType<typeof smallFightLayout>;

  constructor({ preferences, tips }: Shell, signal: AbortSignal) {
    super(preferences, signal);
    this.#tips = tips;
  }

  protected figureOf(key: number): Figure | undefined {
    return this.views.get(key)?.figure;
  }

  protected cast(): Figure[] {
    return [...this.views.values()].map(({ figure }) => figure);
  }

  show(fight: Fight, heroName?: string): void {
    for (const [key, view] of this.views) {
      const unit = unitAt(fight, key);
      // A fallen foe keeps its place, so that no target moves under the thumb.
      if (!unit && view.team === 1 && key < fight.nextKey) view.vacate();
      else if (unit?.kind !== view.kind) this.#dismiss(key);
    }
    if (!this.#intents) this.#layout = smallFightLayout(fight.setup);
    this.#intents = intentsOf(RIFTS, fight);
    const foremost = fight.units.find(({ team }) => team === 1);
    for (const unit of fight.units) {
      const view = this.views.get(unit.side) ?? this.admit(fight, unit, unit.side === HERO ? heroName : undefined);
      view.setFetter(
        unit.side === fetteredKey(fight) && fight.setup.fetter
          ? fetterText(fight.setup, fight.setup.fetter)
          : undefined,
      );
      const intent = fight.outcome === "playing" ? intentOf(fight, unit, this.#intents) : undefined;
      view.show(unit, intent, unit.side === HERO ? powersInPlay(RIFTS, fight) : []);
      view.hook(unit.side === HERO ? "hero-stats" : unit === foremost ? "enemy-stats" : undefined);
    }
    this.showPreview();
  }

  /** The fallen of its side make room for a newcomer. */
  admit(fight: Fight, unit: Unit, name?: string): UnitView {
    for (const [key, { figure, team }] of this.views)
      if (figure.fallen && key !== HERO && team === unit.team) this.#dismiss(key);
    const view = new UnitView(this.#tips, fight, unit, () => this.onTap(unit.side), name);
    const next = [...this.views]
      .sort(([a], [b]) => a - b)
      .find(([key, { team }]) => key > unit.side && team === unit.team);
    this.#rows[unit.team].insertBefore(view.element, next?.[1].element ?? null);
    this.views.set(unit.side, view);
    this.#arrange();
    return view;
  }

  /** Marks on each bar what a card would do; or with none, what ending the turn would. */
  showPreview(playPreview?: PlayPreview): void {
    for (const [key, view] of this.views) this.#previewOn(key, view, playPreview);
  }

  /** Makes targets of the fighters that a card may be aimed at. */
  setTargets(targets: readonly number[]): void {
    for (const [key, view] of this.views) view.setTargetable(targets.includes(key));
  }

  showTargetRings(targets: readonly number[]): void {
    for (const [key, view] of this.views) view.showTargetRing(targets.indexOf(key) + 1 || undefined);
  }

  /** Marks on each target what it would suffer. */
  previewTargets(targets: ReadonlyMap<number, PlayPreview>): void {
    for (const [key, view] of this.views) this.#previewOn(key, view, targets.get(key));
  }

  #previewOn(key: number, view: UnitView, playPreview: PlayPreview | undefined): void {
    view.showPreview((playPreview ?? this.#intents)?.losses.get(key), playPreview !== undefined);
    view.previewFetter(playPreview?.fetter);
  }

  #dismiss(key: number): void {
    this.views.get(key)?.element.remove();
    this.views.delete(key);
    this.#arrange();
  }

  /** The styles are told who stands here. With `:has()`, each new label would restyle every fighter. */
  #arrange(): void {
    const [ours, theirs] = this.#rows;
    const layout = this.#layout && ours.children.length > 1 ? "with-allies" : this.#layout;
    setAttributes(this.scene, {
      "data-small-fight": theirs.children.length <= 2 && layout,
      "data-boss-fight": theirs.querySelector("[data-boss]") !== null,
    });
    this.remeasure();
  }
}
