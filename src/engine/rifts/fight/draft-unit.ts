// A unit while an action changes it.

import { STACK_LIMIT } from "../../combat/fighter.ts";
import { emptyList } from "../../core/lists.ts";
import type { RiftsStatus } from "../effect-types.ts";
import type { CompiledContent, CompiledForm, CompiledMove, DraftUnit } from "./draft-types.ts";
import type { FightEvent, Unit } from "./state.ts";
import { recordOf, stacksAt, statusNumber, statusSetOf, withStacks } from "./status-set.ts";

const HERO_FORM: CompiledForm = { moves: emptyList(), traits: emptyList() };

/**
 * `like` is an earlier copy that may be of the same unit, and can save looking up its kind and its statuses. Both
 * copies here are written out field by field, which is several times faster than spreading.
 */
export function draftUnitOf(content: CompiledContent, unit: Unit, like?: DraftUnit): DraftUnit {
  const { side, hp, maxHp, block, might, statuses, kind, role, team, counts, move, aim, phase } = unit;
  const entry = role === "hero" ? undefined : like?.entry && like.kind === kind ? like.entry : content.kind(kind);
  const statusSet = like?.statusSet.record === statuses ? like.statusSet : statusSetOf(statuses);
  const momentBits = entry ? entry.momentBits : 0;
  // biome-ignore format: the same names as above
  return {
    side, hp, maxHp, block, might, statusSet, kind, role, team, counts, move, aim, phase, entry, hpBefore: hp, before: unit,
    momentBits,
  };
}

const isUnchanged = (unit: DraftUnit, before: Unit): boolean =>
  unit.hp === before.hp &&
  unit.block === before.block &&
  unit.statusSet.record === before.statuses &&
  unit.counts === before.counts &&
  unit.move === before.move &&
  unit.aim === before.aim &&
  unit.phase === before.phase &&
  unit.maxHp === before.maxHp &&
  unit.might === before.might;

/** A unit that has not changed is shared with the last state. */
export function plainUnitOf(unit: DraftUnit): Unit {
  if (isUnchanged(unit, unit.before)) return unit.before;
  const { side, hp, maxHp, block, might, kind, role, team, counts, move, aim, phase } = unit;
  const statuses = recordOf(unit.statusSet);
  unit.before = { side, hp, maxHp, block, might, statuses, kind, role, team, counts, move, aim, phase };
  return unit.before;
}

/** A hero's has no moves and no traits. */
export const currentForm = ({ entry, phase }: DraftUnit): CompiledForm =>
  (phase === 2 ? entry?.second?.form : entry?.first) ?? HERO_FORM;

export function nextMove(unit: DraftUnit): CompiledMove | undefined {
  const { moves } = currentForm(unit);
  return unit.move < moves.length ? moves[unit.move] : undefined;
}

export function advanceMove(unit: DraftUnit, act: number): void {
  const { moves } = currentForm(unit);
  do unit.move = (unit.move + 1) % Math.max(1, moves.length);
  while ((nextMove(unit)?.fromAct ?? 1) > act);
}

export const stacksOf = ({ statusSet }: DraftUnit, status: RiftsStatus): number =>
  statusSet.bits === 0 ? 0 : stacksAt(statusSet, statusNumber(status));

export function shiftStatus(
  events: FightEvent[],
  unit: DraftUnit,
  status: RiftsStatus,
  by: number,
  number = statusNumber(status),
): void {
  const before = stacksAt(unit.statusSet, number);
  // Not `clamp`: V8 compiles that for fractions, since other callers give it some.
  const total = Math.max(0, Math.min(STACK_LIMIT, before + by));
  if (total === before) return;
  unit.statusSet = withStacks(unit.statusSet, number, total);
  events.push({ kind: "status", target: unit.side, status, change: total - before, total });
}
