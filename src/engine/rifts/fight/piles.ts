// How cards move between a hero's piles.
import { type Dice, pick, roll } from "../../core/dice.ts";
import { lookUp } from "../../core/id-table.ts";
import { emptyList, indexesWhere } from "../../core/lists.ts";
import { type Card, isUpgraded, upgradeOf } from "../content-types.ts";
import type { CardFilter, CardOperation, Pile } from "../effect-types.ts";
import { HAND_LIMIT } from "../rules.ts";
import { cardOf, diceOf } from "./draft.ts";
import type { CompiledCard, Draft, DraftUnit, FightIndex } from "./draft-types.ts";
import { type CardInstance, type CardZone, HERO, type MoveCause, type PileName, type Piles } from "./state.ts";

/** A rival rolls on the foes' stream, so that nothing it does changes what the player draws. */
export function diceFor(draft: Draft, owner: DraftUnit, stream: "shuffle" | "effects"): Dice {
  draft.revealed = true;
  return diceOf(draft, owner.team === 1 ? "foe" : stream);
}

export function emitCardMove(
  draft: Draft,
  { side }: DraftUnit,
  card: CardInstance,
  from: CardZone | null,
  to: CardZone,
  cause: MoveCause,
): void {
  if (!draft.lookahead) draft.events.push({ kind: "moved", by: side, card, from, to, cause });
}

/** Removes one card, and returns it. The rest keep their order. `splice` is several times too slow. */
function takeFrom(pile: CardInstance[], place: number): CardInstance {
  const card = pile[place] as CardInstance;
  for (let next = place + 1; next < pile.length; next++) pile[next - 1] = pile[next] as CardInstance;
  pile.pop();
  return card;
}

/** A pile that the draft may change, and must then store. */
export const editable = ({ lookahead }: Draft, pile: readonly CardInstance[]): CardInstance[] =>
  lookahead ? (pile as CardInstance[]) : pile.slice();

function withCard(draft: Draft, pile: readonly CardInstance[], card: CardInstance): CardInstance[] {
  const cards = editable(draft, pile);
  cards.push(card);
  return cards;
}

export function withoutCard(draft: Draft, pile: readonly CardInstance[], place: number): CardInstance[] {
  const cards = editable(draft, pile);
  takeFrom(cards, place);
  return cards;
}

/** A `Loadout` knows its powers by the list's identity, so that list is always replaced. */
export function putOn(draft: Draft, piles: Piles, name: PileName, card: CardInstance): void {
  if (name === "discard") piles.discard = withCard(draft, piles.discard, card);
  else if (name === "powers") piles.powers = [...piles.powers, card];
  else piles[name] = withCard(draft, piles[name], card);
}

function moveCard(
  draft: Draft,
  owner: DraftUnit,
  piles: Piles,
  place: number,
  from: PileName,
  to: PileName,
  cause: MoveCause,
): void {
  const card = piles[from][place] as CardInstance;
  piles[from] = withoutCard(draft, piles[from], place);
  putOn(draft, piles, to, card);
  emitCardMove(draft, owner, card, from, to, cause);
}

/** Returns the new draw pile. */
function shuffleDiscards(draft: Draft, owner: DraftUnit, piles: Piles): CardInstance[] {
  const { events } = draft;
  const cards = piles.discard;
  for (const card of cards) emitCardMove(draft, owner, card, "discard", "draw", "shuffle");
  piles.discard = emptyList();
  events.push({ kind: "shuffled", by: owner.side });
  return editable(draft, cards);
}

/** Until the first draw, the draw pile is in the deck's order. */
function fixedFirstDraw({ fight }: Draft, owner: DraftUnit, cardsLeft: number): number | undefined {
  const { firstCard, deck } = fight.setup;
  if (firstCard === undefined || owner.side !== HERO || fight.turn > 1) return undefined;
  return cardsLeft === deck.length && firstCard < deck.length ? firstCard : undefined;
}

/** Stops early when no card is left or the hand is full. Returns whether the discards were shuffled back. */
export function drawCards(draft: Draft, owner: DraftUnit, piles: Piles, wanted: number): boolean {
  const held = piles.hand.length;
  const count = Math.min(wanted, HAND_LIMIT - held, piles.draw.length + piles.discard.length);
  if (count <= 0) return false;
  const shuffles = count > piles.draw.length;
  const dice = diceFor(draft, owner, "shuffle");
  const fixed = fixedFirstDraw(draft, owner, piles.draw.length);
  const hand = editable(draft, piles.hand);
  let pile = editable(draft, piles.draw);
  for (let drawn = 0; drawn < count; drawn++) {
    if (pile.length === 0) pile = shuffleDiscards(draft, owner, piles);
    const place = drawn === 0 && fixed !== undefined ? fixed : roll(dice, 0, pile.length - 1);
    const card = takeFrom(pile, place);
    hand.push(card);
    emitCardMove(draft, owner, card, "draw", "hand", "draw");
  }
  piles.draw = pile;
  piles.hand = hand;
  draft.events.push({ kind: "drew", by: owner.side, count });
  return shuffles;
}

const newCard = ({ fight }: Draft, id: string): CardInstance => ({ key: fight.nextCardKey++, id });

/** A card meant for a full hand goes to the discards. */
export function addCard(draft: Draft, owner: DraftUnit, piles: Piles, id: string, wanted: Pile): void {
  const to = wanted === "hand" && piles.hand.length >= HAND_LIMIT ? "discard" : wanted;
  const card = newCard(draft, id);
  putOn(draft, piles, to, card);
  emitCardMove(draft, owner, card, null, to, "add");
}

/** A power that happens twice is in force twice. */
export function copyPower(draft: Draft, owner: DraftUnit, piles: Piles, { key, id }: CardInstance): void {
  const card = newCard(draft, id);
  putOn(draft, piles, "powers", card);
  draft.events.push({ kind: "moved", by: owner.side, card, from: null, to: "powers", cause: "copy", original: key });
}

/** An attack stays an attack, and an upgraded card stays upgraded. */
export function someAnomaly(draft: Draft, owner: DraftUnit, from?: Card): string {
  const { library } = draft.index;
  const alike = library.anomalies.filter(({ sort }) => !from || (sort === "attack") === (from.sort === "attack"));
  const { id } = pick(diceFor(draft, owner, "effects"), alike);
  return (from && isUpgraded(from.id) && upgradeOf(library, id)) || id;
}

export const pileNameFor = (handling: CardOperation): PileName =>
  handling === "recall" ? "discard" : handling === "fetch" ? "draw" : handling === "reclaim" ? "spent" : "hand";

export const pileFor = (piles: Piles, handling: CardOperation): readonly CardInstance[] => piles[pileNameFor(handling)];

function passes({ sort, rarity, cost, deploys }: CompiledCard, only: CardFilter): boolean {
  if (only === "deploy") return deploys;
  return only === "free" ? cost === 0 : sort === only || rarity === only;
}

/** A card that brings others back cannot be brought back in the same way, or two of them would loop. */
function isEligible(card: CompiledCard, handling: CardOperation, only?: CardFilter): boolean {
  if (only && !passes(card, only)) return false;
  if (handling === "mutate") return card.rarity !== "anomaly";
  if (handling === "hone") return card.hasUpgrade;
  return (handling !== "recall" && handling !== "reclaim") || !card.handles.includes(handling);
}

/** The indexes, in `pileFor`, of the cards that are eligible. */
export function candidates(index: FightIndex, piles: Piles, handling: CardOperation, only?: CardFilter): number[] {
  if (piles.hand.length >= HAND_LIMIT && (handling === "copy" || pileNameFor(handling) !== "hand")) return [];
  return indexesWhere(pileFor(piles, handling), (card) => isEligible(cardOf(index, card), handling, only));
}

/** Returns the card as it was. */
export function handleCard(
  draft: Draft,
  owner: DraftUnit,
  piles: Piles,
  handling: CardOperation,
  place: number,
): CardInstance {
  const { index, events } = draft;
  const card = pileFor(piles, handling)[place] as CardInstance;
  switch (handling) {
    case "mutate":
    case "hone": {
      const into =
        handling === "hone" ? `${card.id}+` : someAnomaly(draft, owner, lookUp(index.library.cards, card.id));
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
      putOn(draft, piles, "hand", copy);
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
