// Tells the table's hand what each of the hero's cards can do, and shows on the field what the aimed one would do.
import "../../table/foresight.css";
import { CARD_OPERATION_VERBS } from "../../../content/rifts/effect-text.ts";
import { KEYWORDS } from "../../../content/rifts/keywords.ts";
import { cardAt, RIFTS } from "../../../content/rifts/library.ts";
import { currentText } from "../../../content/rifts/live-card-text.ts";
import { rangeText } from "../../../content/text-helpers.ts";
import type { Range } from "../../../engine/core/outcome-range.ts";
import { fightGame, fightRefusal } from "../../../engine/rifts/fight/game.ts";
import { pileNameFor } from "../../../engine/rifts/fight/piles.ts";
import { type CardInstance, type Fight, type FightAction, HERO } from "../../../engine/rifts/fight/state.ts";
import { afterPaint } from "../../kit/after-paint.ts";
import { el, icon } from "../../kit/dom.ts";
import type { Tip, Tips } from "../../kit/tooltips.ts";
import type { Shell } from "../../shell/shell.ts";
import { Hand, type HandCard, type HandChange } from "../../table/hand.ts";
import { cardLabel, cardTip, riftsCard } from "../card.ts";
import type { Field } from "./battlefield.ts";
import { type PlayPreview, playPreviewOf } from "./play-preview.ts";

interface HandCallbacks {
  press(action: FightAction): void;
  refuse(reason: string): void;
  prompt(words: string): void;
}

/** A legal action with a card, and its preview if it plays the card. */
interface Option {
  action: FightAction;
  at?: number;
  playPreview?: PlayPreview;
}

const kindIn = ({ asks: [ask] }: Fight): "choose" | "play" => (ask && pileNameFor(ask) === "hand" ? "choose" : "play");

function optionsOf(fight: Fight, place: number): Option[] {
  return fightGame(RIFTS)
    .actions(fight)
    .filter((action) => action.kind === kindIn(fight) && "card" in action && action.card === place)
    .map((action) =>
      action.kind === "play" ? { action, at: action.at, playPreview: playPreviewOf(fight, action) } : { action },
    );
}

/** A slash separates the figures for different targets, and a dash the ends of a roll. */
function figureOf(options: readonly Option[], what: "damage" | "block", showsZero = false): string | undefined {
  const ranges = options.flatMap(({ playPreview }): Range | [] => playPreview?.[what] ?? []);
  const high = Math.max(0, ...ranges.map((range) => range.high));
  const figures = [...new Set(ranges.sort((a, b) => a.low - b.low).map(rangeText))];
  return high > 0 || (showsZero && ranges.length > 0)
    ? (figures.length > 2 ? [figures[0], figures.at(-1)] : figures).join("/")
    : undefined;
}

export class RiftsHand {
  readonly cards: Hand<FightAction>;
  readonly #field: Field;
  readonly #tips: Tips;
  readonly #callbacks: HandCallbacks;
  #fight: Fight | undefined;
  /** By card key. Previews are costly, so each is made once for a position. */
  readonly #options = new Map<HandCard<FightAction>["key"], Option[]>();
  #isReady = false;

  constructor(shell: Shell, signal: AbortSignal, field: Field, deck: Element, callbacks: HandCallbacks) {
    this.#field = field;
    this.#tips = shell.tips;
    this.#callbacks = callbacks;
    this.cards = new Hand(shell, signal, {
      label: "Your hand",
      deck,
      playArea: field.scene,
      press: callbacks.press,
      refuse: callbacks.refuse,
      onAim: () => this.#showAim(),
    });
    field.onTap = (key) => this.cards.aim(({ action }) => action.kind === "play" && action.at === key);
    field.scene.addEventListener(
      "click",
      ({ target }) => (target as Element).closest("button") || this.cards.putBack(),
    );
  }

  /** Shows `held`, which during a turn is only part of the way to the hand in `fight`. */
  show(fight: Fight, held: readonly CardInstance[] = fight.piles.hand, change: HandChange = {}): void {
    if (fight !== this.#fight) this.#options.clear();
    this.#fight = fight;
    this.#isReady = change.readiness === undefined;
    this.cards.show(
      held.map((card) => this.#describe(fight, card)),
      change,
    );
    if (this.#isReady) this.#showAim();
  }

  lock(): void {
    this.#isReady = false;
    this.cards.lock();
  }

  /** A number names a card or, once one is picked, a target. */
  pressNumber(place: number): void {
    if (this.cards.picked) this.cards.aim((_, index) => index === place);
    else this.cards.buttons[place]?.click();
  }

  /** What a card lights up and flies to. With no aim, that is all the foes for an attack, and otherwise the hero. */
  targetOf(id: string, at: number | undefined): HTMLElement | undefined {
    const { views, foes } = this.#field;
    return at === undefined && cardAt(id).sort === "attack" ? foes : views.get(at ?? HERO)?.element;
  }

  #describe(fight: Fight, { key, id }: CardInstance): HandCard<FightAction> {
    const place = fight.piles.hand.findIndex((card) => card.key === key);
    const options = this.#options.get(key) ?? optionsOf(fight, place);
    this.#options.set(key, options);
    const kind = kindIn(fight);
    const refusal = place >= 0 && options.length === 0 ? fightRefusal(RIFTS, fight, { kind, card: place }) : undefined;
    // An attack that would be stopped, as by a Ward, says so.
    const damage = figureOf(options, "damage", cardAt(id).sort === "attack");
    const block = figureOf(options, "block");
    const text = currentText(fight, cardAt(id));
    const captures = options.some(({ playPreview }) => playPreview?.fetter === "met");
    return {
      key,
      id,
      kind,
      refusal,
      numbers: `${text.cost} ${text.lines}`,
      face: () => riftsCard(cardAt(id), text),
      label: [
        cardLabel(cardAt(id), text),
        damage && `${damage} damage`,
        block && `${block} Block`,
        captures && "Can capture a soul.",
      ]
        .filter(Boolean)
        .join(" "),
      figures: [
        damage && el("span", "badge", icon("icon:broadsword", "red"), damage),
        block && el("span", "badge", icon(KEYWORDS.block.icon, "steel"), block),
        captures && el("span", "badge", icon(KEYWORDS.soul.icon, "cyan")),
      ],
      moves: options.map(({ action, at }) => ({ action, target: kind === "play" ? this.targetOf(id, at) : undefined })),
      tip: () => this.#tip(id, options, refusal),
    };
  }

  get #pickedOptions(): Option[] {
    const { picked } = this.cards;
    return (picked && this.#options.get(picked.key)) ?? [];
  }

  get #targets(): Map<number, PlayPreview> {
    return new Map(
      this.#pickedOptions.flatMap(({ at, playPreview }) =>
        at !== undefined && playPreview ? [[at, playPreview]] : [],
      ),
    );
  }

  /** Shows the rings and the previews on the field, and the prompt. */
  #describeAim(): void {
    const { over } = this.cards;
    const targets = this.#targets;
    this.#field.showTargetRings([...targets.keys()]);
    if (over) this.#field.showPreview(this.#pickedOptions.find(({ action }) => action === over.action)?.playPreview);
    else this.#field.previewTargets(targets);
    if (this.#fight && this.#isReady) this.#callbacks.prompt(promptFor(this.#fight, targets.size > 0));
  }

  #showAim(): void {
    const targets = this.#targets;
    this.#field.setTargets([...targets.keys()]);
    // These have to be laid out and painted, so they follow a frame behind the card that was picked up.
    if (this.cards.picked) void afterPaint().then(() => this.#describeAim());
    else this.#describeAim();

    const [first] = targets.keys();
    const target = first === undefined ? undefined : this.#field.views.get(first)?.button;
    if (document.activeElement?.matches('[data-keys] [data-held="picked"]:focus-visible')) {
      target?.focus();
      // Nobody asked for the target's tip, and it would cover the hand.
      this.#tips.hide();
    } else if (document.documentElement.hasAttribute("data-reflow")) {
      // With large text, the foes may be a long way above the hand.
      target?.scrollIntoView({ block: "nearest" });
    }
  }

  #tip(id: string, options: readonly Option[], refusal: string | undefined): Tip {
    const lines = [...new Set(options.flatMap(({ playPreview }) => playPreview?.lines ?? []))];
    const heading = options.length > 1 && el("p", "preview-when", "By its target");
    const preview = lines.length > 0 && el("div", "preview", heading, ...lines.map((line) => el("p", {}, line)));
    const only = options.length === 1 ? options[0]?.playPreview : undefined;
    return {
      ...cardTip(cardAt(id), preview, refusal && el("p", "error-text", refusal)),
      onToggle: (open) => this.cards.picked || this.#field.showPreview(open ? only : undefined),
    };
  }
}

function promptFor({ outcome, asks: [ask], turn }: Fight, isAiming: boolean): string {
  if (outcome !== "playing") return outcome === "won" ? "Victory" : "Defeat";
  if (ask) return `${CARD_OPERATION_VERBS[ask]} a card`;
  return isAiming ? "Choose a target" : `Turn ${turn}`;
}
