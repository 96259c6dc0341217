// What a card costs, once its owner's perks are allowed for.
import type { Card } from "../content-types.ts";
import type { PerkTotals } from "../effect-types.ts";
import type { Loadout } from "./draft-types.ts";

type Priced = Pick<Card, "rarity" | "sort" | "cost">;

/** It must name every perk that the two functions below read. */
export const changesCosts = (perks: PerkTotals): boolean =>
  perks.freeSouls +
    perks.freeAnomalies +
    perks.freePowers +
    perks.burnsAttacks +
    perks.freeFirst +
    perks.flatCost +
    perks.cheapHeavy >
  0;

const isFree = (perks: PerkTotals, { rarity, sort }: Priced): boolean =>
  (perks.freeSouls > 0 && rarity === "soul") ||
  (perks.freeAnomalies > 0 && rarity === "anomaly") ||
  (perks.freePowers > 0 && sort === "power") ||
  (perks.burnsAttacks > 0 && sort === "attack");

function changedCost(perks: PerkTotals, card: Priced, played: number): Card["cost"] {
  const { cost } = card;
  if (typeof cost !== "number") return cost;
  if (isFree(perks, card) || (perks.freeFirst > 0 && played === 0)) return 0;
  if (perks.flatCost) return 1;
  return perks.cheapHeavy && cost > 1 ? cost - 1 : cost;
}

/** `played` counts the cards before it this turn. Nothing changes a cost of X. */
export const costOf = (loadout: Loadout, card: Priced, played: number): Card["cost"] =>
  loadout.changesCosts ? changedCost(loadout.perks, card, played) : card.cost;
