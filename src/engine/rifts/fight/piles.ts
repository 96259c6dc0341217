// How cards move between a hero's piles.
import { type Dice, pick, roll } from "../../core/dice.ts";
import { lookUp } from "../../core/id-table.ts";
import { appended, indexesWhere, takeFrom, without } from "../../core/lists.ts";
import { type Card, isUpgraded, type Library, upgradeOf } from "../content-types.ts";
import { type CardFilter, type CardOperation, everyEffect, type Pile } from "../effect-types.ts";
import { HAND_LIMIT } from "../rules.ts";
import { type Draft, diceOf } from "./draft.ts";
import { type CardInstance, HERO, type MoveCause, type PileName, type Piles, type Unit } from "./state.ts";

/** A rival rolls on the foes' stream, so that nothing it does changes what the player draws. */
export function diceFor(draft: Draft, owner: Unit, stream: "shuffle" | "effects"): Dice {
  draft.revealed = true;
  const { shuffle, effects, foe } = diceOf(draft);
  return owner.team === 1 ? foe : stream === "shuffle" ? shuffle : effects;
}

export function putOn(piles: Piles, name: PileName, card: CardInstance): void {
  if (name === "discard") piles.discard = appended(piles.discard, card);
  else piles[name] = appended(piles[name], card);
}

function moveCard(
  draft: Draft,
  owner: Unit,
  piles: Piles,
  place: number,
  from: PileName,
  to: PileName,
  cause: MoveCause,
): void {
  const card = piles[from][place] as CardInstance;
  piles[from] = without(piles[from], place);
  putOn(piles, to, card);
  draft.events.push({ kind: "moved", by: owner.side, card, from, to, cause });
}

/** Returns the new draw pile. */
function shuffleDiscards({ events }: Draft, owner: Unit, piles: Piles): CardInstance[] {
  const cards = piles.discard;
  for (const card of cards)
    events.push({ kind: "moved", by: owner.side, card, from: "discard", to: "draw", cause: "shuffle" });
  piles.discard = [];
  events.push({ kind: "shuffled", by: owner.side });
  return cards.slice();
}

/** Until the first draw, the draw pile is in the deck's order. */
function fixedFirstDraw({ fight }: Draft, owner: Unit, cardsLeft: number): number | undefined {
  const { firstCard, deck } = fight.setup;
  if (firstCard === undefined || owner.side !== HERO || fight.turn > 1) return undefined;
  return cardsLeft === deck.length && firstCard < deck.length ? firstCard : undefined;
}

/** Stops early when no card is left or the hand is full. Returns whether the discards were shuffled back. */
export function drawCards(draft: Draft, owner: Unit, piles: Piles, wanted: number): boolean {
  let pile = piles.draw.slice();
  const hand = piles.hand.slice();
  let shuffled = false;
  let count = 0;
  for (; count < wanted && hand.length < HAND_LIMIT; count++) {
    if (pile.length === 0) {
      if (piles.discard.length === 0) break;
      pile = shuffleDiscards(draft, owner, piles);
      shuffled = true;
    }
    const place =
      fixedFirstDraw(draft, owner, pile.length) ?? roll(diceFor(draft, owner, "shuffle"), 0, pile.length - 1);
    const card = takeFrom(pile, place);
    hand.push(card);
    draft.events.push({ kind: "moved", by: owner.side, card, from: "draw", to: "hand", cause: "draw" });
  }
  piles.draw = pile;
  piles.hand = hand;
  if (count > 0) draft.events.push({ kind: "drew", by: owner.side, count });
  return shuffled;
}

const newCard = ({ fight }: Draft, id: string): CardInstance => ({ key: fight.nextCardKey++, id });

/** A card meant for a full hand goes to the discards. */
export function addCard(draft: Draft, owner: Unit, piles: Piles, id: string, wanted: Pile): void {
  const to = wanted === "hand" && piles.hand.length >= HAND_LIMIT ? "discard" : wanted;
  const card = newCard(draft, id);
  putOn(piles, to, card);
  draft.events.push({ kind: "moved", by: owner.side, card, from: null, to, cause: "add" });
}

/** A power that happens twice is in force twice. */
export function copyPower(draft: Draft, owner: Unit, piles: Piles, { key, id }: CardInstance): void {
  const card = newCard(draft, id);
  putOn(piles, "powers", card);
  draft.events.push({ kind: "moved", by: owner.side, card, from: null, to: "powers", cause: "copy", original: key });
}

/** An attack stays an attack, and an upgraded card stays upgraded. */
export function someAnomaly(draft: Draft, owner: Unit, from?: Card): string {
  const { library } = draft;
  const alike = library.anomalies.filter(({ sort }) => !from || (sort === "attack") === (from.sort === "attack"));
  const { id } = pick(diceFor(draft, owner, "effects"), alike);
  return (from && isUpgraded(from.id) && upgradeOf(library, id)) || id;
}

export const pileNameFor = (handling: CardOperation): PileName =>
  handling === "recall" ? "discard" : handling === "fetch" ? "draw" : handling === "reclaim" ? "spent" : "hand";

export const pileFor = (piles: Piles, handling: CardOperation): readonly CardInstance[] => piles[pileNameFor(handling)];

function passes({ sort, rarity, cost, does }: Card, only: CardFilter): boolean {
  if (only === "deploy") return everyEffect(does).some(({ kind }) => kind === "deploy");
  return only === "free" ? cost === 0 : sort === only || rarity === only;
}

/** A card that brings others back cannot be brought back in the same way, or two of them would loop. */
function isEligible(library: Library, handling: CardOperation, id: string, only?: CardFilter): boolean {
  const card = lookUp(library.cards, id);
  if (only && !passes(card, only)) return false;
  if (handling === "mutate") return card.rarity !== "anomaly";
  if (handling === "hone") return upgradeOf(library, id) !== undefined;
  if (handling !== "recall" && handling !== "reclaim") return true;
  return !everyEffect(card.does).some((effect) => effect.kind === "handle" && effect.handling === handling);
}

/** The indexes, in `pileFor`, of the cards that are eligible. */
export function candidates(library: Library, piles: Piles, handling: CardOperation, only?: CardFilter): number[] {
  if (piles.hand.length >= HAND_LIMIT && (handling === "copy" || pileNameFor(handling) !== "hand")) return [];
  return indexesWhere(pileFor(piles, handling), ({ id }) => isEligible(library, handling, id, only));
}

/** Returns the card as it was. */
export function handleCard(
  draft: Draft,
  owner: Unit,
  piles: Piles,
  handling: CardOperation,
  place: number,
): CardInstance {
  const { library, events } = draft;
  const card = pileFor(piles, handling)[place] as CardInstance;
  switch (handling) {
    case "mutate":
    case "hone": {
      const into = handling === "hone" ? `${card.id}+` : someAnomaly(draft, owner, lookUp(library.cards, card.id));
      piles.hand = piles.hand.with(place, { key: card.key, id: into });
      events.push({ kind: "changed", by: owner.side, card, into, cause: handling });
      break;
    }
    case "discard":
      moveCard(draft, owner, piles, place, "hand", "discard", handling);
      break;
    case "spend":
      moveCard(draft, owner, piles, place, "hand", "spent", handling);
      break;
    case "recall":
    case "fetch":
    case "reclaim":
      moveCard(draft, owner, piles, place, pileNameFor(handling), "hand", handling);
      break;
    case "copy": {
      const copy = newCard(draft, card.id);
      putOn(piles, "hand", copy);
      events.push({
        kind: "moved",
        by: owner.side,
        card: copy,
        from: null,
        to: "hand",
        cause: handling,
        original: card.key,
      });
      break;
    }
    default:
      handling satisfies never;
  }
  return card;
}
