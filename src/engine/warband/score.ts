// A rough worth of a position, counted in nexus health.
import type { Seat } from "../kernel/game.ts";
import { nexusDamage, tollFor } from "./rules.ts";
import { type Battle, championAt, type Host, otherSeat } from "./state.ts";

const VICTORY = 100;
/** What a point of cost on the field is worth. */
const PRESENCE = 1;

function worth(host: Host, enemy: Host, withPlan: boolean): number {
  let total = host.nexus;
  const count = (card: number, lane: number, hp?: number): void => {
    const { cost, health, attack } = championAt(host, card);
    const healthy = (hp ?? health) / health;
    total += cost * PRESENCE * healthy - tollFor(cost) * (1 - healthy) * 0.5;
    if (!enemy.lanes[lane] && !(withPlan ? false : enemy.plan.some((placed) => placed.lane === lane)))
      total += nexusDamage(attack);
  };
  for (const [lane, unit] of host.lanes.entries()) if (unit) count(unit.card, lane, unit.hp);
  if (withPlan) for (const { card, lane } of host.plan) count(card, lane);
  return total;
}

/** Counts this seat's own placements, and never the other's. */
export function score({ hosts, outcome }: Battle, seat: Seat): number {
  const [own, enemy] = [hosts[seat], hosts[otherSeat(seat)]];
  if (outcome === "playing") return worth(own, enemy, true) - worth(enemy, own, false);
  return outcome === "drawn" ? 0 : (outcome === "won") === (seat === 0) ? VICTORY : -VICTORY;
}
