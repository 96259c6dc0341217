// How a Rival Hero chooses its cards a turn ahead, and then plays them.
import { loadoutOf } from "./draft.ts";
import type { Draft } from "./draft-types.ts";
import { score } from "./evaluate.ts";
import { draftOf, stateOf } from "./new-draft.ts";
import { canTarget, cardRefusal, playCard } from "./play-card.ts";
import { idsOf } from "./state.ts";
import { heroOf, masterOf, weakestOf } from "./unit-queries.ts";

/** Plays a card with this id, if the rival holds one and it is playable. Returns whether it did. */
function tryCard(draft: Draft, id: string): boolean {
  const { index, fight } = draft;
  const rival = masterOf(fight, 1);
  const piles = fight.rival?.piles;
  const card = index.content.card(id);
  const place = piles?.hand.findIndex((held) => held.id === id) ?? -1;
  if (!rival?.hp || !piles || place < 0 || cardRefusal(fight, rival, loadoutOf(draft, 1), piles, card)) return false;
  const aimed = card.aimsAtFoe ? heroOf(fight) : weakestOf(fight.units.filter((unit) => canTarget(rival, card, unit)));
  playCard(draft, rival, piles, place, aimed);
  return true;
}

export function followPlan(draft: Draft): void {
  for (const id of draft.fight.rival?.plan ?? []) if (heroOf(draft.fight).hp > 0) tryCard(draft, id);
}

/**
 * Repeatedly picks the card with the best score gain for its cost. `simulation` is the fight at the start of the
 * rival's turn.
 */
export function makePlan(simulation: Draft): string[] {
  const { library } = simulation.index;
  const plan: string[] = [];
  const unplayed = idsOf(simulation.fight.rival?.piles.hand ?? []);
  let fight = stateOf(simulation);
  for (;;) {
    const before = score(library, fight, 1);
    const trials = unplayed.flatMap((id) => {
      const trial = draftOf(library, fight);
      if (!tryCard(trial, id)) return [];
      const after = stateOf(trial);
      const gain = (score(library, after, 1) - before) / (trial.paid + 0.5);
      return gain > 0 ? { id, gain, fight: after } : [];
    });
    const [best] = trials.sort((a, b) => b.gain - a.gain);
    if (!best) return plan;
    plan.push(...unplayed.splice(unplayed.indexOf(best.id), 1));
    fight = best.fight;
  }
}
