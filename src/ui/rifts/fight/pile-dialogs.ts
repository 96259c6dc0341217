// The piles, opened.
import { RIFTS } from "../../../content/rifts/library.ts";
import type { CardOperation } from "../../../engine/rifts/effect-types.ts";
import { fightIndexOf } from "../../../engine/rifts/fight/fight-index.ts";
import { candidates, pileFor } from "../../../engine/rifts/fight/piles.ts";
import { type Fight, type FightAction, idsOf } from "../../../engine/rifts/fight/state.ts";
import { buttonRow, type DialogSpec } from "../../kit/dialog.ts";
import { el } from "../../kit/dom.ts";
import { actionButton } from "../../shell/overlay.ts";
import type { Shell } from "../../shell/shell.ts";
import { cardButton, cardShelf, stacksOf } from "../card.ts";

export function pilesDialog({ tips }: Shell, { piles, rival }: Fight): DialogSpec {
  const shelves = {
    "Deck, in no order": idsOf(piles.draw),
    Discards: idsOf(piles.discard),
    Spent: idsOf(piles.spent),
    Powers: idsOf(piles.powers),
    ...(rival && { "The rival's plan": rival.plan, "The rival's powers": idsOf(rival.piles.powers) }),
  };
  const body = Object.entries(shelves).flatMap(([name, cards]) => [
    el("h3", "section-title", `${name}: ${cards.length}`),
    cards.length > 0 && cardShelf(tips, cards),
  ]);
  return { title: "THE PILES", kind: "wide", body };
}

/** The choices that are not made from the hand. */
const PILE_CHOICES: Partial<Record<CardOperation, string>> = {
  recall: "Recall a discard",
  fetch: "Take a card from your deck",
  reclaim: "Take back a Spent card",
};

export function pileChoiceOverlay(
  { tips }: Shell,
  fight: Fight | null,
  press: (action: FightAction) => void,
): DialogSpec | undefined {
  const ask = fight?.asks[0];
  const title = ask && PILE_CHOICES[ask];
  if (!fight || !ask || !title) return undefined;
  const places = candidates(fightIndexOf(RIFTS, fight.setup), fight.piles, ask);
  const cards = stacksOf(idsOf(pileFor(fight.piles, ask)))
    .filter(({ place }) => places.includes(place))
    .map(({ id, place, caption }) => cardButton(tips, id, () => press({ kind: "choose", card: place }), caption));
  for (const card of cards) card.dataset.action = "choose";
  const undo = fight.undo !== null && actionButton("undo", "button-secondary", "Undo", () => press({ kind: "undo" }));
  const skip = actionButton("pass", "button-secondary", "Skip", () => press({ kind: "pass" }));
  return {
    title,
    kind: "site wide",
    body: [el("div", "card-grid", ...cards), buttonRow(undo, skip)],
  };
}
