// How cards move between a hero's piles.
import { type Dice, pick, roll } from "../../kernel/dice.ts";
import { lookUp } from "../../kernel/table.ts";
import { type Card, isUpgraded, type Library, upgradeOf } from "../library.ts";
import { HAND_LIMIT } from "../rules.ts";
import { everyEffect, type Handling, type Pile } from "../vocabulary.ts";
import type { Draft, Piles, Unit } from "./state.ts";

/** A rival's luck is its own, so that nothing it does changes what the player draws. */
export function diceFor(draft: Draft, owner: Unit, stream: "shuffle" | "whim"): Dice {
  draft.revealed = true;
  return draft.fight.dice[owner.team === 0 ? stream : "foe"];
}

export const takeFrom = (pile: string[], place: number): string => pile.splice(place, 1)[0] as string;

/** Draws as many as there are, and as the hand has room for. Says whether the discards were shuffled back. */
export function drawCards(draft: Draft, owner: Unit, piles: Piles, wanted: number): boolean {
  let shuffled = false;
  let count = 0;
  for (; count < wanted && piles.hand.length < HAND_LIMIT; count++) {
    if (piles.draw.length === 0) {
      if (piles.discard.length === 0) break;
      [piles.draw, piles.discard] = [piles.discard, []];
      draft.events.push({ kind: "shuffled", by: owner.side });
      shuffled = true;
    }
    piles.hand.push(takeFrom(piles.draw, roll(diceFor(draft, owner, "shuffle"), 0, piles.draw.length - 1)));
  }
  if (count > 0) draft.events.push({ kind: "drew", by: owner.side, count });
  return shuffled;
}

/** A card that a full hand has no room for goes to the discards. */
export function addCard(draft: Draft, owner: Unit, piles: Piles, card: string, wanted: Pile): void {
  const pile = wanted === "hand" && piles.hand.length >= HAND_LIMIT ? "discard" : wanted;
  piles[pile].push(card);
  draft.events.push({ kind: "added", by: owner.side, card, pile });
}

/** An attack stays an attack, and an upgraded card stays upgraded. */
export function someAnomaly(draft: Draft, owner: Unit, from?: Card): string {
  const { library } = draft;
  const alike = library.anomalies.filter(({ sort }) => !from || (sort === "attack") === (from.sort === "attack"));
  const { id } = pick(diceFor(draft, owner, "whim"), alike);
  return (from && isUpgraded(from.id) && upgradeOf(library, id)) || id;
}

export const pileFor = (piles: Piles, handling: Handling): string[] =>
  handling === "recall" ? piles.discard : piles.hand;

function suits(library: Library, handling: Handling, id: string): boolean {
  const { rarity, does } = lookUp(library.cards, id);
  if (handling === "mutate") return rarity !== "anomaly";
  if (handling === "hone") return upgradeOf(library, id) !== undefined;
  return (
    handling !== "recall" || !everyEffect(does).some((effect) => "handling" in effect && effect.handling === "recall")
  );
}

/** The places, in its pile, of the cards that this can be done to. */
export function candidates(library: Library, piles: Piles, handling: Handling): number[] {
  if ((handling === "recall" || handling === "copy") && piles.hand.length >= HAND_LIMIT) return [];
  return pileFor(piles, handling).flatMap((id, place) => (suits(library, handling, id) ? place : []));
}

export function handleCard(draft: Draft, owner: Unit, piles: Piles, handling: Handling, place: number): void {
  const { library, events } = draft;
  const card = pileFor(piles, handling)[place] as string;
  let into = card;
  switch (handling) {
    case "mutate":
    case "hone":
      into = handling === "hone" ? `${card}+` : someAnomaly(draft, owner, lookUp(library.cards, card));
      piles.hand[place] = into;
      break;
    case "discard":
      piles.discard.push(takeFrom(piles.hand, place));
      break;
    case "spend":
      piles.spent.push(takeFrom(piles.hand, place));
      break;
    case "recall":
      piles.hand.push(takeFrom(piles.discard, place));
      break;
    case "copy":
      piles.hand.push(card);
      break;
    default:
      handling satisfies never;
  }
  events.push({ kind: "handled", by: owner.side, handling, card, into });
}
