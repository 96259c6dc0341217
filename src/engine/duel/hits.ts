// The damage of an attack, and how its hits land.
import type { Attack } from "../combat/effect-types.ts";
import type { EventSink } from "../combat/events.ts";
import type { Fighter, Side } from "../combat/fighter.ts";
import { wound } from "../combat/fighter-changes.ts";
import { DUEL_HOOKS } from "../combat/statuses.ts";
import { type Dice, roll } from "../core/dice.ts";

/** The damage of one hit, before the target's Ward and Block. */
export function hitDamage(printed: number, attacker: Fighter, target: Fighter): number {
  const base = DUEL_HOOKS.modify(attacker, "baseDamage", Math.round((printed * attacker.might) / 100));
  return DUEL_HOOKS.modify(target, "damageTaken", DUEL_HOOKS.modify(attacker, "damageDealt", base));
}

export function landHits(
  context: { events: EventSink<Side> },
  dice: Dice,
  { min, max, hits, pierces }: Attack,
  attacker: Fighter,
  target: Fighter,
): void {
  for (let hit = 0; hit < hits && attacker.hp > 0 && target.hp > 0; hit++) {
    const damage = hitDamage(roll(dice, min, max), attacker, target);
    if (!DUEL_HOOKS.run(context, target, "hit", attacker))
      wound(context.events, target, "attack", damage, pierces ? 0 : Math.min(target.block, damage));
    DUEL_HOOKS.run(context, target, "afterHit", attacker);
  }
}
