// Carries out effects. These functions change the fighters that they are handed, so a game hands them copies.
import { type Dice, roll } from "../kernel/dice.ts";
import { within } from "../kernel/numbers.ts";
import type { Attack, CombatEffect } from "./effects.ts";
import type { Chronicle, WoundCause } from "./events.ts";
import { type Fighter, STACK_LIMIT, type Status } from "./fighter.ts";

export const RENT_PERCENT = 150;
export const WEAK_PERCENT = 50;
export const AILMENTS: readonly Status[] = ["burn", "rent", "weak"];

/** The damage of one hit as things stand, before the target's ward and block. */
export function hitDamage<Who>(printed: number, attacker: Fighter<Who>, target: Fighter<Who>): number {
  let damage = Math.round((printed * attacker.might) / 100) + attacker.statuses.fury;
  if (attacker.statuses.weak > 0) damage = Math.floor((damage * WEAK_PERCENT) / 100);
  if (target.statuses.rent > 0) damage = Math.floor((damage * RENT_PERCENT) / 100);
  return damage;
}

export function shiftStatus<Who>(events: Chronicle<Who>, target: Fighter<Who>, status: Status, by: number): void {
  const before = target.statuses[status];
  const total = within(0, before + by, STACK_LIMIT);
  if (total === before) return;
  target.statuses = { ...target.statuses, [status]: total };
  events.push({ kind: "status", target: target.side, status, change: total - before, total });
}

export function shiftBlock<Who>(events: Chronicle<Who>, target: Fighter<Who>, by: number): void {
  const change = Math.min(STACK_LIMIT - target.block, by);
  if (change === 0) return;
  target.block += change;
  events.push({ kind: "block", target: target.side, change, block: target.block });
}

function wound<Who>(
  events: Chronicle<Who>,
  target: Fighter<Who>,
  cause: WoundCause,
  damage: number,
  blocked = 0,
): void {
  const amount = damage - blocked;
  target.block -= blocked;
  target.hp = Math.max(0, target.hp - amount);
  events.push({ kind: "wound", target: target.side, cause, amount, blocked, hp: target.hp, block: target.block });
}

function restore<Who>(events: Chronicle<Who>, target: Fighter<Who>, by: number): void {
  const amount = Math.min(by, target.maxHp - target.hp);
  if (amount === 0) return;
  target.hp += amount;
  events.push({ kind: "heal", target: target.side, amount, hp: target.hp });
}

/** It leaves Weak and Rent for the caller to use up, since an attack on several targets is still one attack. */
export function landHits<Who>(
  events: Chronicle<Who>,
  dice: Dice,
  blow: Attack,
  attacker: Fighter<Who>,
  target: Fighter<Who>,
): void {
  for (let hit = 0; hit < blow.hits && attacker.hp > 0 && target.hp > 0; hit++) {
    const damage = hitDamage(roll(dice, blow.min, blow.max), attacker, target);
    if (target.statuses.ward > 0) {
      events.push({ kind: "warded", target: target.side });
      shiftStatus(events, target, "ward", -1);
    } else {
      wound(events, target, "attack", damage, blow.pierces ? 0 : Math.min(target.block, damage));
    }
    // Thorns are not an attack, so thorns never answer thorns.
    if (target.statuses.thorns > 0) wound(events, attacker, "thorns", target.statuses.thorns);
  }
}

export function resolve<Who>(
  events: Chronicle<Who>,
  dice: Dice,
  effect: CombatEffect,
  actor: Fighter<Who>,
  other: Fighter<Who>,
): void {
  if (actor.hp === 0) return;
  switch (effect.kind) {
    case "attack":
      landHits(events, dice, effect, actor, other);
      shiftStatus(events, actor, "weak", -1);
      shiftStatus(events, other, "rent", -1);
      break;
    case "harm":
      if (other.hp > 0) wound(events, other, "harm", effect.amount);
      break;
    case "block":
      shiftBlock(events, actor, effect.amount);
      break;
    case "heal":
      restore(events, actor, effect.amount);
      break;
    case "gain":
      shiftStatus(events, actor, effect.status, effect.amount);
      break;
    case "inflict":
      if (other.hp > 0) shiftStatus(events, other, effect.status, effect.amount);
      break;
    case "cleanse":
      for (const status of AILMENTS) shiftStatus(events, actor, status, -STACK_LIMIT);
      break;
    case "break":
      if (other.hp === 0 || other.statuses.windup === 0) break;
      events.push({ kind: "broken", target: other.side });
      shiftStatus(events, other, "windup", -STACK_LIMIT);
      shiftStatus(events, other, "stun", 1);
      break;
    default:
      effect satisfies never;
  }
}

/** Burn and Regrow act once a round. Nothing regrows while it burns. */
export function smoulder<Who>(events: Chronicle<Who>, bearer: Fighter<Who>): void {
  const { burn, regrow } = bearer.statuses;
  if (burn > 0) {
    wound(events, bearer, "burn", burn);
    shiftStatus(events, bearer, "burn", -1);
  }
  if (regrow > 0) {
    if (burn === 0) restore(events, bearer, regrow);
    shiftStatus(events, bearer, "regrow", -1);
  }
}

/** Block and Thorns last until their bearer's next turn, but for the block that is `kept`. */
export function lowerGuard<Who>(events: Chronicle<Who>, bearer: Fighter<Who>, kept = 0): void {
  if (bearer.block > kept) shiftBlock(events, bearer, kept - bearer.block);
  if (bearer.statuses.thorns > 0) shiftStatus(events, bearer, "thorns", -STACK_LIMIT);
}
