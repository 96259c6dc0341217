// The effects that change a unit's HP, Block or statuses.

import { STACK_LIMIT } from "../../../combat/fighter.ts";
import { restoreHp, shiftBlock, wound } from "../../../combat/fighter-changes.ts";
import type { RiftsStatus } from "../../effect-types.ts";
import { perksOf } from "../draft.ts";
import type { Draft, DraftUnit, EffectContext } from "../draft-types.ts";
import { shiftStatus, stacksOf } from "../draft-unit.ts";
import { foeIn } from "../effect-values.ts";
import { AILMENTS, AT, type StatusEntry, statusEntry } from "../status-index.ts";
import { stacksAt } from "../status-set.ts";
import { STATUS_RULES, tickLock } from "../statuses.ts";
import { fireTraits, hookContext } from "./triggers.ts";

export function harm({ events }: Draft, _context: EffectContext, unit: DraftUnit, amount: number): void {
  if (amount > 0) wound(events, unit, "harm", amount);
}

export function heal({ events }: Draft, _context: EffectContext, unit: DraftUnit, amount: number): void {
  restoreHp(events, unit, amount);
}

export function giveBlock(draft: Draft, _context: EffectContext, unit: DraftUnit, amount: number): void {
  shiftBlock(draft.events, unit, amount);
  if (amount > 0 && unit.role === "hero") fireTraits(draft, unit, AT.block);
}

const isResisted = (unit: DraftUnit, resistedBy: RiftsStatus | undefined): boolean =>
  resistedBy !== undefined && stacksOf(unit, resistedBy) > 0;

export function applyStatus(
  draft: Draft,
  context: EffectContext,
  unit: DraftUnit,
  amount: number,
  { status, number, stack, onSelf, onFoe, ailment, resistedBy }: StatusEntry,
): void {
  const { actor } = context;
  if (amount <= 0) return;
  if (isResisted(unit, resistedBy)) {
    draft.events.push({ kind: "resisted", target: unit.side });
    return;
  }
  const held = stacksAt(unit.statusSet, number);
  shiftStatus(draft.events, unit, status, stack ? stack(held, amount) - held : amount, number);
  if (onSelf && unit === actor) fireTraits(draft, actor, onSelf, foeIn(context));
  if (onFoe && unit.team !== actor.team) fireTraits(draft, actor, onFoe, unit);
  if (ailment && unit.team !== actor.team) fireTraits(draft, unit, AT.afflicted, actor);
}

/** Breaking a wind-up is a Stun, so a unit that resists the Stun keeps its wind-up. */
export function breakWindUp(draft: Draft, context: EffectContext, unit: DraftUnit): void {
  if (stacksOf(unit, "windup") === 0) return;
  if (!isResisted(unit, STATUS_RULES.stun.resistedBy)) {
    draft.events.push({ kind: "broken", target: unit.side });
    shiftStatus(draft.events, unit, "windup", -STACK_LIMIT);
  }
  applyStatus(draft, context, unit, 1, statusEntry("stun"));
}

const heldBy = (unit: DraftUnit, what: RiftsStatus | "block"): number =>
  what === "block" ? unit.block : stacksOf(unit, what);

export function double(
  draft: Draft,
  context: EffectContext,
  unit: DraftUnit,
  _amount: number,
  what: RiftsStatus | "block",
): void {
  if (what === "block") giveBlock(draft, context, unit, unit.block);
  else applyStatus(draft, context, unit, heldBy(unit, what), statusEntry(what));
}

export function release(
  draft: Draft,
  context: EffectContext,
  unit: DraftUnit,
  _amount: number,
  what: RiftsStatus | "block",
): void {
  const held = heldBy(unit, what);
  context.released += held;
  if (what === "block") {
    shiftBlock(draft.events, unit, -held);
    return;
  }
  const { onRelease, keptOnRelease } = statusEntry(what);
  if (!keptOnRelease || !perksOf(draft, unit.team)[keptOnRelease]) shiftStatus(draft.events, unit, what, -held);
  if (onRelease) fireTraits(draft, unit, onRelease, unit === context.actor ? foeIn(context) : undefined);
}

export function cleanse(draft: Draft, _context: EffectContext, unit: DraftUnit): void {
  for (const status of AILMENTS) shiftStatus(draft.events, unit, status, -STACK_LIMIT);
}

export function hasten(draft: Draft, { actor }: EffectContext, unit: DraftUnit): void {
  tickLock(hookContext(draft), unit, actor);
}
