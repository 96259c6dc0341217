// A card's cost and text as they are now, for the hero who holds it.

import { NO_STATUSES } from "../../engine/combat/fighter.ts";
import { costOf } from "../../engine/rifts/fight/card-costs.ts";
import { draftUnitOf } from "../../engine/rifts/fight/draft-unit.ts";
import { hitDamage } from "../../engine/rifts/fight/effects/attacks.ts";
import { fightIndexOf, playerLoadout } from "../../engine/rifts/fight/fight-index.ts";
import type { Fight } from "../../engine/rifts/fight/state.ts";
import { heroOf } from "../../engine/rifts/fight/unit-queries.ts";
import type { CardEntry } from "./entry-builders.ts";
import { RIFTS } from "./library.ts";
import { cardLines } from "./rules-text.ts";

export interface CurrentText {
  cost: CardEntry["cost"];
  lines: string[];
}

/** Fixed damage allows for the hero's statuses and relics. What scales or depends on the target is left to the preview. */
export function currentText(fight: Fight, card: CardEntry): CurrentText {
  const index = fightIndexOf(RIFTS, fight.setup);
  const hero = draftUnitOf(index.content, heroOf(fight));
  const anyone = draftUnitOf(index.content, { ...heroOf(fight), statuses: NO_STATUSES });
  const loadout = playerLoadout(index, fight);
  return {
    cost: costOf(loadout, card, fight.piles.played),
    lines: cardLines(card, (printed) => hitDamage(Math.max(printed, loadout.perks.leastHit), hero, anyone)),
  };
}
