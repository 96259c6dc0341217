// A rough worth of a position, counted in the hero's HP.
import { type Fighter, STATUSES, type Status } from "../combat/fighter.ts";
import { soulsCaptured } from "./hunt.ts";
import { type Rules, rankOf } from "./rules.ts";
import type { Duel } from "./state.ts";

const FOE_HP = 0.5;
/** More than a whole foe's bar, so that opening the next rift never looks like a loss. */
const RIFT = 75;
const EMBER = 2;
const KEEPSAKE = 9;
const ENDING = 200;

/** What one stack is worth to a hero who bears it, and to a foe. */
const STACK: Record<Status, readonly [hero: number, foe: number]> = {
  burn: [-2.5, -1.4],
  rent: [-4, -3.5],
  weak: [-3, -4.5],
  stun: [0, -10],
  ward: [7, 3],
  thorns: [0, 0.5],
  fury: [2.5, 2.5],
  regrow: [2.5, 1],
  windup: [0, 10],
};

function standing({ statuses, side }: Fighter): number {
  let worth = 0;
  for (const status of STATUSES) worth += statuses[status] * STACK[status][side === "hero" ? 0 : 1];
  return worth;
}

export function score(rules: Rules, duel: Duel): number {
  const { hero, foe, setup, phase } = duel;
  const kept = KEEPSAKE * (setup.cards.length + setup.boons.length + duel.items.length);
  const carried = RIFT * soulsCaptured(duel) + kept;
  switch (phase) {
    case "fight": {
      const defence = hero.block * 0.6 - foe.block * FOE_HP * 0.5;
      return carried + hero.hp - FOE_HP * foe.hp + EMBER * duel.ember + defence + standing(hero) - standing(foe);
    }
    case "won":
    case "captured":
      return carried + Math.min(hero.maxHp, hero.hp + rankOf(rules, setup.rank).heal) - RIFT / 2;
    case "triumph":
      return carried + hero.hp + ENDING;
    case "lost":
      return carried - FOE_HP * foe.hp - ENDING;
  }
}
