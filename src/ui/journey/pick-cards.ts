// The cards of the Journey's hand: a creature's four techniques, or the two stances that a player may declare.
import "./pick-cards.css";
import {
  CATEGORY_LOOKS,
  effectText,
  STANCE_NAMES,
  stancePicksText,
  techniqueLabel,
  techniqueText,
} from "../../content/journey/rules-text.ts";
import { JOURNEY_SPECIES } from "../../content/journey/species.ts";
import { capitalised } from "../../content/text-helpers.ts";
import { lookUp } from "../../engine/core/id-table.ts";
import { otherSeat } from "../../engine/core/seats.ts";
import type { Bout } from "../../engine/journey/battle-with-opponent.ts";
import { whyBarred, whyIllegal } from "../../engine/journey/clash.ts";
import { hasBetterElement, techniqueOf, usesLeft } from "../../engine/journey/contender.ts";
import { type Outlook, outlookOf } from "../../engine/journey/preview.ts";
import { strengthOf } from "../../engine/journey/round-totals.ts";
import { CATEGORIES, type Category, isBluff, PICKS_OF, type Stance } from "../../engine/journey/rules.ts";
import { ELEMENT_EFFECTS } from "../../engine/journey/species.ts";
import { activeOf, type Choice, type Pick } from "../../engine/journey/state.ts";
import { EMBLEM_OF } from "../kit/creature.ts";
import { el, icon } from "../kit/dom.ts";
import type { Tip } from "../kit/tooltips.ts";
import { cardFace } from "../table/card.ts";
import type { HandCard } from "../table/hand.ts";
import { categoryIcon } from "./creature-display.ts";
import { mayBluff } from "./tell-panel.ts";

export interface PickContext {
  bout: Bout;
  armed: boolean;
  /** The other's picks that each card is held against. */
  expected: readonly Category[];
  target: HTMLElement;
}

/** Nothing, if the other cannot make that pick. */
function outlookAgainst({ clash, arming }: Bout, own: Pick, category: Category): Outlook | undefined {
  if (whyBarred(clash, otherSeat(clash.chooser), category)) return undefined;
  return outlookOf(JOURNEY_SPECIES, clash, clash.chooser, own, { kind: "pick", category, armed: arming });
}

const shortWords = ({ result, damage }: Outlook): string =>
  result === "tie" ? "tie" : `${result === "win" ? "deal" : "take"} ${damage}`;

const longWords = (outlook: Outlook): string =>
  shortWords(outlook) + (outlook.fatal ? (outlook.result === "win" ? ", and it falls" : ", and fall") : "");

function outlookRow(category: Category, outlook: Outlook | undefined): HTMLElement {
  return el(
    "span",
    { class: "pick-outlook", "data-result": outlook?.result, "data-countered": outlook?.countered },
    categoryIcon(category),
    el("span", {}, outlook ? shortWords(outlook) : "barred"),
    outlook?.fatal && icon("icon:death-skull"),
  );
}

/** A bot arms its ability in the open. A second player does not, and so may break a card's promise. */
function caveat({ clash }: Bout): string | false {
  const other = activeOf(clash.corners[otherSeat(clash.chooser)]);
  const { name } = lookUp(JOURNEY_SPECIES, other.species).journeyAbility;
  return clash.declaring && usesLeft(JOURNEY_SPECIES, other) > 0 && `Unless they arm ${name}`;
}

function pickTip(bout: Bout, pick: Pick): Tip {
  const { corners, chooser } = bout.clash;
  const [own, other] = [activeOf(corners[chooser]), activeOf(corners[otherSeat(chooser)])];
  const technique = techniqueOf(JOURNEY_SPECIES, own, pick.category);
  const rows = CATEGORIES.map((theirs) => {
    const bluff = isBluff(corners[otherSeat(chooser)].stance, theirs);
    const outlook = (!bluff || mayBluff(bout)) && outlookAgainst(bout, pick, theirs);
    return (
      outlook &&
      el(
        "p",
        {},
        el("b", {}, `${CATEGORY_LOOKS[theirs].name}${bluff ? ", a bluff" : ""}: `),
        `you ${longWords(outlook)}`,
      )
    );
  });
  const element = hasBetterElement(JOURNEY_SPECIES, own, other)
    ? ` For its element: ${effectText(ELEMENT_EFFECTS[own.element])}`
    : "";
  const warning = caveat(bout);
  return {
    title: `${technique.name}, if it wins`,
    body: [el("p", {}, techniqueText(technique) + element), ...rows, warning && el("p", "note", `${warning}.`)],
  };
}

export function pickCard({ bout, armed, expected, target }: PickContext, category: Category): HandCard<Choice> {
  const { clash } = bout;
  const { corners, chooser } = clash;
  const [own, other] = [activeOf(corners[chooser]), activeOf(corners[otherSeat(chooser)])];
  const { name, accent, icon: emblem } = CATEGORY_LOOKS[category];
  const technique = techniqueOf(JOURNEY_SPECIES, own, category);
  const pick: Pick = { kind: "pick", category, armed };
  const refusal = whyIllegal(JOURNEY_SPECIES, clash, pick);
  const strength = strengthOf(JOURNEY_SPECIES, clash, chooser, category);
  const tag = isBluff(corners[chooser].stance, category) ? "feint" : own.fatigue[category] > 0 && "tired";
  const edge = hasBetterElement(JOURNEY_SPECIES, own, other);
  const outlooks = refusal ? [] : expected.map((theirs) => [theirs, outlookAgainst(bout, pick, theirs)] as const);
  const promises = outlooks.flatMap(([theirs, outlook]) =>
    outlook ? `Against ${CATEGORY_LOOKS[theirs].name}, ${longWords(outlook)}` : [],
  );
  return {
    key: category,
    id: `${own.species}/${category}`,
    numbers: [strength, tag, edge, own.tier].join(),
    kind: "pick",
    face: () =>
      cardFace({
        className: "pick-card",
        accent,
        corner: el("span", "pick-category", name),
        art: el(
          "span",
          "card-art plated",
          el("span", "pick-value", icon(emblem), String(strength), tag && el("span", "pick-tag", tag)),
        ),
        name: technique.name,
        text: [techniqueLabel(technique), edge && " ", edge && icon(EMBLEM_OF[own.element], own.element)],
      }),
    figures: refusal
      ? [el("span", "pick-outlook", clash.outcome === "playing" ? "barred" : "")]
      : outlooks.map((each) => outlookRow(...each)),
    label: [
      `${name} ${strength}${tag ? `, ${tag}` : ""}`,
      `${technique.name}: ${techniqueLabel(technique)}`,
      ...promises,
      caveat(bout),
    ]
      .filter(Boolean)
      .join(". "),
    moves: refusal ? [] : [{ action: pick, target }],
    refusal,
    tip: () => pickTip(bout, pick),
  };
}

export function stanceCard({ bout: { clash }, target }: PickContext, stance: Stance): HandCard<Choice> {
  const values = PICKS_OF[stance].map(
    (category) => [category, strengthOf(JOURNEY_SPECIES, clash, clash.chooser, category)] as const,
  );
  return {
    key: stance,
    id: stance,
    kind: "declare",
    face: () =>
      cardFace({
        className: "pick-card",
        accent: CATEGORY_LOOKS[PICKS_OF[stance][0]].accent,
        corner: el("span", "pick-category", "Stance"),
        art: el(
          "span",
          "card-art plated",
          el("span", "pick-value stance-icons", ...PICKS_OF[stance].map(categoryIcon)),
        ),
        name: STANCE_NAMES[stance],
      }),
    figures: values.map(([category, value]) => el("span", "pick-outlook", `${capitalised(category)} ${value}`)),
    label: `${STANCE_NAMES[stance]}: ${stancePicksText(stance)}`,
    moves: [{ action: { kind: "declare", stance }, target }],
  };
}
