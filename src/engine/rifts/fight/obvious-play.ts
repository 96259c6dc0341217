// Plays a fight in advance as someone who reads nothing would, to see which fetters that would meet.
import type { Library } from "../content-types.ts";
import { fetterAfter } from "./capture.ts";
import { cardOf } from "./draft.ts";
import type { Draft, Felling } from "./draft-types.ts";
import { handle } from "./effects/pile-effects.ts";
import { beginAction, draftOf } from "./new-draft.ts";
import { candidates } from "./piles.ts";
import { cardRefusal, firstTarget, playCard } from "./play-card.ts";
import { askIn, type CardInstance, type Fetter, type Fight } from "./state.ts";
import { endTurn, settle } from "./turn.ts";
import { heroOf, keyOfFoe } from "./unit-queries.ts";

/** Returns whether any card could be played. */
function playFirstCard(draft: Draft): boolean {
  const { index, fight, player } = draft;
  const { piles, units } = fight;
  const hero = heroOf(fight);
  for (let place = 0; place < piles.hand.length; place++) {
    const card = cardOf(index, piles.hand[place] as CardInstance);
    if (cardRefusal(fight, hero, player, piles, card)) continue;
    playCard(draft, hero, piles, place, firstTarget(hero, card, units));
    return true;
  }
  return false;
}

/** The same as taking the first of the legal actions, without listing them. */
function takeFirstAction(draft: Draft): void {
  const { index, fight } = draft;
  beginAction(draft);
  const ask = askIn(fight);
  if (ask) {
    fight.asks = fight.asks.slice(1);
    handle(draft, heroOf(fight), fight.piles, ask, candidates(index, fight.piles, ask)[0] as number);
  } else if (!playFirstCard(draft)) endTurn(draft);
  settle(draft);
}

/**
 * Returns a test of whether always taking the first legal action would meet a fetter. A fetter does not change how a
 * fight goes, so the fight is played once, and only as far as the tests need.
 */
export function obviousPlayOf(library: Library, opened: Fight): (fetter: Fetter) => boolean {
  const draft = draftOf(library, opened);
  const { fight } = draft;
  const { piles } = fight;
  // A lookahead changes these in place.
  piles.hand = piles.hand.slice();
  piles.draw = piles.draw.slice();
  piles.discard = piles.discard.slice();
  piles.spent = piles.spent.slice();
  const fellings: Felling[] = [];
  draft.lookahead = { fellings };

  return (fetter) => {
    const key = keyOfFoe(fight.setup, fetter.foe);
    for (let next = 0; ; next++) {
      while (next === fellings.length && fight.outcome === "playing" && fight.turn <= fetter.lastTurn)
        takeFirstAction(draft);
      const felling = fellings.at(next);
      if (!felling || felling.turn > fetter.lastTurn) return false;
      const result = fetterAfter(felling, fetter, key);
      if (result !== "open") return result === "met";
    }
  };
}
