// The foot of the screen: Strike, Guard, the deck and the hand.
import "./action-bar.css";
import { inBrief } from "../../content/duel/rules-text.ts";
import type { CardEntry, Ruleset } from "../../content/duel/ruleset.ts";
import { GLOSSARY } from "../../content/glossary.ts";
import { counted, rangeText } from "../../content/text-helpers.ts";
import { lookUp } from "../../engine/core/id-table.ts";
import { sum } from "../../engine/core/numbers.ts";
import { COUNTS } from "../../engine/duel/conditions.ts";
import { whyIllegal } from "../../engine/duel/legality.ts";
import { preview } from "../../engine/duel/preview.ts";
import { rulesWithBoons } from "../../engine/duel/rule-changes.ts";
import type { Count, NamedEffects } from "../../engine/duel/rules.ts";
import type { Action, Duel } from "../../engine/duel/state.ts";
import { el, fill, icon, setAttributes } from "../kit/dom.ts";
import type { Shell } from "../shell/shell.ts";
import type { Stage } from "../stage/duel-scene.ts";
import { cardCorner } from "../table/card.ts";
import { Hand, type HandCard } from "../table/hand.ts";
import { cardArt, duelCard } from "./card-face.ts";
import { Control, type ControlContext, offerTip } from "./controls.ts";

interface Damage {
  figure: string;
  /** 1 if it is more than is printed, and -1 if less. */
  shift: number;
  /** Why it is none at all. */
  stopped?: string;
}

export class ActionBar {
  readonly element: HTMLElement;
  readonly strike: Control;
  readonly guard: Control | undefined;
  readonly deck: Control;
  readonly hand: Hand<Action>;
  readonly #table: ControlContext;
  readonly #stage: Stage;
  #dealt: Duel["hand"] | undefined;
  /** Counts the hands dealt. It is part of each card's key, so that a card in two hands running is dealt again. */
  #deals = 0;

  constructor(shell: Shell, table: ControlContext, stage: Stage) {
    this.#table = table;
    this.#stage = stage;
    this.strike = new Control(table, "strike", "basic button-primary");
    this.guard = table.rules.guard && new Control(table, "guard", "basic button-primary steel");
    this.deck = new Control(table, "draw", "deck");
    this.hand = new Hand(shell, shell.signal, {
      label: "Hand",
      deck: this.deck.element,
      playArea: stage.scene,
      press: table.press,
      refuse: table.refuse,
    });
    this.strike.element.dataset.testid = "attack-button";

    const { drawCost } = table.rules;
    const star = el("span", { class: "glyph", "aria-hidden": "true" }, "✦");
    fill(this.deck.element, star, el("span", {}, "DRAW"), drawCost > 0 && el("span", "cost", String(drawCost)));
    this.element = el(
      "div",
      "action-bar",
      this.hand.element,
      el("div", "basics", this.strike.element, this.guard?.element, this.deck.element),
    );
  }

  get controls(): Control[] {
    return [this.strike, ...(this.guard ? [this.guard] : []), this.deck];
  }

  show(duel: Duel): void {
    this.#showBasics(duel);
    // The first screen opens with its cards in place.
    const from = this.#dealt ? undefined : null;
    if (duel.hand !== this.#dealt) this.#deals++;
    this.#dealt = duel.hand;
    const cards = duel.hand.map((id, place) => this.#describe(duel, lookUp(this.#rulesOf(duel).cards, id), place));
    this.hand.show(cards, { from });
    this.#markFirstCard();
  }

  /** Flies a card from the hand to whom it is cast at, and then back to the deck. */
  cast(card: CardEntry): void {
    this.hand.take(this.#keyOf(card), (flight) => flight.to(this.#targetOf(card), 0.55).into(this.deck.element));
    this.#markFirstCard();
  }

  #markFirstCard(): void {
    const { buttons, firstPlayable } = this.hand;
    for (const button of buttons)
      setAttributes(button, { "data-testid": button === firstPlayable && "ability-button" });
  }

  #rulesOf({ setup }: Duel): Ruleset {
    return rulesWithBoons(this.#table.rules, setup);
  }

  #keyOf({ id }: CardEntry): string {
    return `${this.#deals}/${id}`;
  }

  #targetOf({ does }: CardEntry): HTMLElement {
    const isHostile = does.some(({ kind }) => kind === "attack" || kind === "harm");
    return this.#stage.figures[isHostile ? "foe" : "hero"].element;
  }

  /** The damage that a deed would do now, were it affordable; once the fight is over, its printed damage. */
  #damage(duel: Duel, action: Action, { does, cost = 0 }: NamedEffects & { cost?: number }): Damage | undefined {
    const blows = does.flatMap((effect) =>
      effect.kind === "attack" ? effect.max * effect.hits : effect.kind === "harm" ? effect.amount : [],
    );
    if (blows.length === 0) return undefined;
    const printed = sum(blows);
    if (duel.phase !== "fight") return { figure: String(printed), shift: 0 };
    const { damage, hp } = preview(this.#table.game, { ...duel, ember: Math.max(duel.ember, cost) }, action);
    // The hits that a fallen foe is spared are no weakness of the blow.
    const shift = hp.foe.high === 0 || does.some(({ per }) => per) ? 0 : Math.sign(damage.high - printed);
    const stopped =
      damage.high === 0 ? (duel.foe.statuses.ward ? "WARDED" : duel.foe.block > 0 ? "BLOCKED" : undefined) : undefined;
    return { figure: rangeText(damage), shift, stopped };
  }

  #showBasics(duel: Duel): void {
    const { strike, guard, drawCost } = this.#rulesOf(duel);
    const damage = this.#damage(duel, { kind: "strike" }, strike);
    fill(
      this.strike.element,
      el("span", "basic-name", "STRIKE"),
      el("span", { class: "basic-figure", "data-shift": damage?.shift }, icon("icon:broadsword"), damage?.figure),
    );
    this.strike.show(duel, { action: { kind: "strike" }, deed: strike, facts: [`${damage?.figure} damage`] });

    if (guard && this.guard) {
      const times = (per?: Count): number => (per ? COUNTS[per](duel, duel.hero, duel.foe) : 1);
      const block = sum(guard.does.map((effect) => (effect.kind === "block" ? effect.amount * times(effect.per) : 0)));
      fill(
        this.guard.element,
        el("span", "basic-name", "GUARD"),
        el("span", "basic-figure", icon(GLOSSARY.block.icon), String(block)),
      );
      this.guard.show(duel, { action: { kind: "guard" }, deed: guard, facts: [`${block} Block`] });
    }

    const price = drawCost > 0 ? `${drawCost} Ember` : "free";
    const note = `Deal a new hand, and keep the turn. ${drawCost > 0 ? `Costs ${price}.` : "It is free."}`;
    this.deck.show(duel, { action: { kind: "draw" }, deed: { name: "Draw", does: [] }, facts: [price], note });
  }

  #describe(duel: Duel, card: CardEntry, place: number): HandCard<Action> {
    const { rules, game } = this.#table;
    const action: Action = { kind: "cast", card: card.id };
    const damage = this.#damage(duel, action, card);
    const priced = rules.ember.limit > 0;
    const facts = [damage && `${damage.figure} damage`, inBrief(card.does), priced && `${card.cost} Ember`];
    const words = damage && (damage.stopped ?? `${priced ? "" : "· "}${damage.figure} DMG`);
    const legal = game.actions(duel).filter((each) => each.kind === "cast" && each.card === card.id);
    return {
      key: this.#keyOf(card),
      id: card.id,
      kind: "cast",
      face: () =>
        duelCard(card, priced ? cardCorner("cost", String(card.cost)) : cardCorner("keycap", String(place + 1))),
      figures: [el("span", { "data-shift": damage?.shift }, words)],
      label: [card.name, ...facts].filter(Boolean).join(", "),
      moves: legal.map((each) => ({ action: each, target: this.#targetOf(card) })),
      refusal: whyIllegal(rules, duel, action),
      tip: () =>
        offerTip(this.#table, duel, {
          action,
          deed: card,
          note: priced ? `Costs ${card.cost} Ember, and cools down for ${counted(card.cooldown, "turn")}.` : undefined,
          terms: priced ? ["cooldown"] : [],
          picture: () => cardArt(card),
        }),
    };
  }
}
