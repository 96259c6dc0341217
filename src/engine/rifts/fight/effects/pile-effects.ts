// The effects on cards and energy. Those belong to a side's hero, whichever unit on that side grants them.
import { STACK_LIMIT } from "../../../combat/fighter.ts";
import { pick } from "../../../core/dice.ts";
import { clamp } from "../../../core/numbers.ts";
import type { Amount, CardOperation, EffectOf } from "../../effect-types.ts";
import { cardOf, effectContextOf } from "../draft.ts";
import type { CompiledCard, Draft, DraftUnit, EffectContext } from "../draft-types.ts";
import { amountOf } from "../effect-values.ts";
import { addCard, candidates, diceFor, drawCards, handleCard, pileNameFor, someAnomaly } from "../piles.ts";
import type { Piles } from "../state.ts";
import { AT } from "../status-index.ts";
import { fireTraits } from "./triggers.ts";

/** Call it once a card has joined the Spent ones. */
export function afterSpending(draft: Draft, owner: DraftUnit, { id, whenSpent }: CompiledCard): void {
  if (whenSpent) {
    draft.events.push({ kind: "trait", by: owner.side, source: id });
    whenSpent(draft, effectContextOf(owner));
  }
  fireTraits(draft, owner, AT.spend);
}

export function handle(draft: Draft, owner: DraftUnit, piles: Piles, handling: CardOperation, place: number): void {
  const card = handleCard(draft, owner, piles, handling, place);
  if (handling === "spend") afterSpending(draft, owner, cardOf(draft.index, card));
  if (handling === "mutate" || handling === "discard") fireTraits(draft, owner, AT[handling]);
}

export function handleSome(
  draft: Draft,
  context: EffectContext,
  owner: DraftUnit,
  piles: Piles,
  { handling, pick: how, count, only }: EffectOf<"handle">,
): void {
  const { index, fight } = draft;
  if (how === "chosen" && owner.team === 0) {
    for (let asked = 0; asked < count; asked++) fight.asks = [...fight.asks, handling];
    return;
  }
  // A rival never picks a card that is in its announced plan.
  const isUnplanned = (place: number): boolean =>
    owner.team === 0 || pileNameFor(handling) !== "hand" || !fight.rival?.plan.includes(piles.hand[place]?.id ?? "");
  const open = (): number[] => candidates(index, piles, handling, only).filter(isUnplanned);
  context.released = 0;
  for (let left = how === "all" ? open().length : count; left > 0; left--) {
    const places = open();
    if (places.length === 0) return;
    context.released++;
    handle(
      draft,
      owner,
      piles,
      handling,
      how === "random" ? pick(diceFor(draft, owner, "effects"), places) : (places[0] ?? 0),
    );
  }
}

export function draw(draft: Draft, owner: DraftUnit, piles: Piles, count: number): void {
  if (drawCards(draft, owner, piles, count)) fireTraits(draft, owner, AT.shuffle);
}

export function drawExtra(draft: Draft, context: EffectContext, owner: DraftUnit, piles: Piles, amount: Amount): void {
  const held = piles.hand.length;
  draw(draft, owner, piles, amountOf(draft, context, amount));
  if (piles.hand.length > held) fireTraits(draft, owner, AT.draw);
}

export function addCards(
  draft: Draft,
  _context: EffectContext,
  owner: DraftUnit,
  piles: Piles,
  { card, count, pile }: EffectOf<"add">,
): void {
  for (let made = 0; made < count; made++) addCard(draft, owner, piles, card ?? someAnomaly(draft, owner), pile);
}

export function giveEnergy(draft: Draft, context: EffectContext, owner: DraftUnit, piles: Piles, amount: Amount): void {
  const change = clamp(0, piles.energy + amountOf(draft, context, amount), STACK_LIMIT) - piles.energy;
  piles.energy += change;
  if (change !== 0) draft.events.push({ kind: "energy", by: owner.side, change, total: piles.energy });
}

export function grow(draft: Draft, _context: EffectContext, _owner: DraftUnit, piles: Piles): void {
  piles.grown = [...piles.grown, draft.playedKey];
}
