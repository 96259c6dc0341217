// The basic changes to a fighter. Each mutates the fighter and emits its event, so callers pass copies.
import { clamp } from "../core/numbers.ts";
import type { EventSink, WoundCause } from "./events.ts";
import { type Fighter, NO_STATUSES, STACK_LIMIT, type Statuses, stacksOf, type Vitals } from "./fighter.ts";

function withStacks<Id extends string>(statuses: Statuses<Id>, status: Id, total: number): Statuses<Id> {
  const result: Partial<Record<Id, number>> = {};
  let isEmpty = total === 0;
  for (const key in statuses) {
    if (key === (status as string)) continue;
    result[key as Id] = statuses[key];
    isEmpty = false;
  }
  if (total > 0) result[status] = total;
  return isEmpty ? (NO_STATUSES as Statuses<Id>) : result;
}

export function shiftStatus<Who, Id extends string>(
  events: NoInfer<EventSink<Who, Id>>,
  target: Fighter<Who, Id>,
  status: NoInfer<Id>,
  by: number,
): void {
  const before = stacksOf(target, status);
  const total = clamp(0, before + by, STACK_LIMIT);
  if (total === before) return;
  target.statuses = withStacks(target.statuses, status, total);
  events.push({ kind: "status", target: target.side, status, change: total - before, total });
}

export function shiftBlock<Who>(events: EventSink<Who>, target: Vitals<Who>, by: number): void {
  const change = Math.min(STACK_LIMIT - target.block, by);
  if (change === 0) return;
  target.block += change;
  events.push({ kind: "block", target: target.side, change, block: target.block });
}

export function wound<Who>(
  events: EventSink<Who>,
  target: Vitals<Who>,
  cause: WoundCause,
  damage: number,
  blocked = 0,
): void {
  const amount = damage - blocked;
  target.block -= blocked;
  target.hp = Math.max(0, target.hp - amount);
  events.push({ kind: "wound", target: target.side, cause, amount, blocked, hp: target.hp, block: target.block });
}

export function restoreHp<Who>(events: EventSink<Who>, target: Vitals<Who>, by: number): void {
  const amount = Math.min(by, target.maxHp - target.hp);
  if (amount === 0) return;
  target.hp += amount;
  events.push({ kind: "heal", target: target.side, amount, hp: target.hp });
}

/** Removes all Block above `kept`, as a fighter's turn starts. */
export function expireBlock<Who>(events: EventSink<Who>, bearer: Vitals<Who>, kept = 0): void {
  if (bearer.block > kept) shiftBlock(events, bearer, kept - bearer.block);
}
