// A card's cost and text as they are now, for the hero who holds it.

import { NO_STATUSES } from "../../engine/combat/fighter.ts";
import { boonIndexOf, perksWith } from "../../engine/rifts/fight/boon-index.ts";
import { draftUnitOf } from "../../engine/rifts/fight/draft-unit.ts";
import { hitDamage } from "../../engine/rifts/fight/effects/attacks.ts";
import { costOf } from "../../engine/rifts/fight/play-card.ts";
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
  const hero = draftUnitOf(RIFTS, heroOf(fight));
  const anyone = draftUnitOf(RIFTS, { ...hero, statuses: NO_STATUSES });
  const perks = perksWith(RIFTS, boonIndexOf(RIFTS, fight.setup.boons), fight.piles);
  return {
    cost: costOf(perks, card, fight.piles.played),
    lines: cardLines(card, (printed) => hitDamage(Math.max(printed, perks.leastHit), hero, anyone)),
  };
}
