// Queries about the units in a fight.
import type { Seat } from "../../core/game.ts";
import { lookUp } from "../../core/id-table.ts";
import { indexesWhere } from "../../core/lists.ts";
import type { Form, Library, Move } from "../content-types.ts";
import { currentForm, type DraftUnit } from "./draft-unit.ts";
import type { Fight, FightSetup, Piles, Unit } from "./state.ts";

/** A fight or a draft's. */
interface Field<U extends Unit> {
  units: readonly U[];
}

export const unitAt = <U extends Unit>({ units }: Field<U>, key: number | undefined): U | undefined =>
  units.find((unit) => unit.side === key);

export const heroOf = <U extends Unit>({ units }: Field<U>): U => units[0] as U;

export const masterOf = <U extends Unit>({ units }: Field<U>, team: Seat): U | undefined =>
  units.find((unit) => unit.team === team && unit.role === "hero");

export const teamOf = <U extends Unit>({ units }: Field<U>, team: Seat): U[] =>
  units.filter((unit) => unit.team === team && unit.hp > 0);

export const foesOf = <U extends Unit>({ units }: Field<U>, { team }: Unit): U[] =>
  units.filter((unit) => unit.team !== team && unit.hp > 0);

export const alliesOf = <U extends Unit>({ units }: Field<U>, own: Unit): U[] =>
  units.filter((unit) => unit.team === own.team && unit !== own && unit.hp > 0);

export const pilesOf = (fight: Fight, team: Seat): Piles | undefined => (team === 0 ? fight.piles : fight.rival?.piles);

export function formOf({ kinds }: Library, { kind, phase }: Pick<Unit, "kind" | "phase">): Form {
  const entry = lookUp(kinds, kind);
  return (phase === 2 && entry.second) || entry;
}

/** The indexes of the moves that are used in this act. */
export const movesIn = ({ moves }: Form, act = 1): number[] => indexesWhere(moves, ({ fromAct = 1 }) => fromAct <= act);

export function advanceMove(unit: DraftUnit, act: number): void {
  const { moves } = currentForm(unit);
  do unit.move = (unit.move + 1) % Math.max(1, moves.length);
  while ((moves[unit.move]?.fromAct ?? 1) > act);
}

/** The key of one of the foes that a fight opens with. */
export const keyOfFoe = ({ charge }: FightSetup, place: number): number => place + (charge ? 2 : 1);

export const windsUp = (move: Move | undefined): boolean =>
  move?.does.some((effect) => effect.kind === "apply" && effect.condition === "windup") ?? false;

/** The unit with the lowest `measure`, or the first if tied. */
export function least<U extends Unit>(units: readonly U[], measure: (unit: U) => number): U | undefined {
  let found = units[0];
  for (const unit of units) if (found && measure(unit) < measure(found)) found = unit;
  return found;
}

export const weakestOf = <U extends Unit>(units: readonly U[]): U | undefined => least(units, (unit) => unit.hp);

/** The HP of the protected unit, even if it has escaped. Zero if it fell, or there is none. */
export const chargeHp = ({ units, fled }: Fight): number => units.find(({ role }) => role === "charge")?.hp ?? fled;
