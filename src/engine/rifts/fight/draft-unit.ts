// A unit while an action changes it.
import { STACK_LIMIT } from "../../combat/fighter.ts";
import { lookUp } from "../../core/id-table.ts";
import { clamp } from "../../core/numbers.ts";
import type { Form, Library, Move, UnitKind } from "../content-types.ts";
import type { RiftsStatus } from "../effect-types.ts";
import type { FightEvent, Unit } from "./state.ts";
import { StatusSet, statusNumber } from "./status-set.ts";

const HERO_FORM: Form = { moves: [], traits: [] };

/** A copy of a unit, with what follows from its kind and its statuses, so that neither is looked up at each step. */
export interface DraftUnit extends Unit {
  /** Undefined for a hero. */
  readonly entry: UnitKind | undefined;
  /** The same as `statuses`. Change both through `shiftStatus`. */
  statusSet: StatusSet;
}

// Both copies are written out field by field, which is several times faster than spreading.
export function draftUnitOf({ kinds }: Library, unit: Unit): DraftUnit {
  const { side, hp, maxHp, block, might, statuses, kind, role, team, counts, move, aim, phase } = unit;
  const entry = role === "hero" ? undefined : lookUp(kinds, kind);
  const statusSet = StatusSet.of(statuses);
  return { side, hp, maxHp, block, might, statuses, kind, role, team, counts, move, aim, phase, entry, statusSet };
}

export function plainUnitOf(unit: DraftUnit): Unit {
  const { side, hp, maxHp, block, might, statuses, kind, role, team, counts, move, aim, phase } = unit;
  return { side, hp, maxHp, block, might, statuses, kind, role, team, counts, move, aim, phase };
}

/** A hero's has no moves and no traits. */
export const currentForm = ({ entry, phase }: DraftUnit): Form => (phase === 2 ? entry?.second : entry) ?? HERO_FORM;

export const nextMove = (unit: DraftUnit): Move | undefined => currentForm(unit).moves.at(unit.move);

export function shiftStatus(
  events: FightEvent[],
  unit: DraftUnit,
  status: RiftsStatus,
  by: number,
  number = statusNumber(status),
): void {
  const before = unit.statusSet.stacksOf(number);
  const total = clamp(0, before + by, STACK_LIMIT);
  if (total === before) return;
  unit.statusSet = unit.statusSet.with(number, total);
  unit.statuses = unit.statusSet.record;
  events.push({ kind: "status", target: unit.side, status, change: total - before, total });
}
