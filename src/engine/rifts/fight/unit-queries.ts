// Queries about the units in a fight.
import type { Seat } from "../../core/game.ts";
import { lookUp } from "../../core/id-table.ts";
import { indexesWhere } from "../../core/lists.ts";
import type { Form, Library, Move } from "../content-types.ts";
import type { DraftFight, DraftUnit } from "./draft-types.ts";
import type { FightOf, FightSetup, Piles, Unit, UnitFields } from "./state.ts";

/** A fight or a draft's. */
interface Field<U extends UnitFields> {
  units: readonly U[];
}

export function unitAt<U extends UnitFields>({ units }: Field<U>, key: number | undefined): U | undefined {
  if (key !== undefined) for (const unit of units) if (unit.side === key) return unit;
  return undefined;
}

export const heroOf = <U extends UnitFields>({ units }: Field<U>): U => units[0] as U;

const isRival = ({ team, role }: UnitFields): boolean => team === 1 && role === "hero";

export function masterOf<U extends UnitFields>(fight: FightOf<U>, team: Seat): U | undefined {
  if (team === 0) return heroOf(fight);
  return fight.rival ? fight.units.find(isRival) : undefined;
}

export const teamOf = <U extends UnitFields>({ units }: Field<U>, team: Seat): U[] =>
  units.filter((unit) => unit.team === team && unit.hp > 0);

export const foesOf = <U extends UnitFields>({ units }: Field<U>, { team }: UnitFields): U[] =>
  units.filter((unit) => unit.team !== team && unit.hp > 0);

export const alliesOf = <U extends UnitFields>({ units }: Field<U>, own: UnitFields): U[] =>
  units.filter((unit) => unit.team === own.team && unit !== own && unit.hp > 0);

/** A bit for each status that any unit holds. */
export function statusBitsIn({ units }: DraftFight): number {
  let bits = 0;
  for (let place = 0; place < units.length; place++) bits |= (units[place] as DraftUnit).statusSet.bits;
  return bits;
}

export const pilesOf = (fight: FightOf<UnitFields>, team: Seat): Piles | undefined =>
  team === 0 ? fight.piles : fight.rival?.piles;

export function formOf({ kinds }: Library, { kind, phase }: Pick<Unit, "kind" | "phase">): Form {
  const entry = lookUp(kinds, kind);
  return (phase === 2 && entry.second) || entry;
}

/** The indexes of the moves that are used in this act. */
export const movesIn = ({ moves }: { moves: readonly Pick<Move, "fromAct">[] }, act = 1): number[] =>
  indexesWhere(moves, ({ fromAct = 1 }) => fromAct <= act);

/** The key of one of the foes that a fight opens with. */
export const keyOfFoe = ({ charge }: FightSetup, place: number): number => place + (charge ? 2 : 1);

export const windsUp = (move: Move | undefined): boolean =>
  move?.does.some((effect) => effect.kind === "apply" && effect.condition === "windup") ?? false;

/** The unit with the lowest `measure`, or the first if tied. */
export function least<U extends UnitFields>(units: readonly U[], measure: (unit: U) => number): U | undefined {
  let found = units[0];
  for (const unit of units) if (found && measure(unit) < measure(found)) found = unit;
  return found;
}

export const weakestOf = <U extends UnitFields>(units: readonly U[]): U | undefined => least(units, (unit) => unit.hp);

/** The HP of the protected unit, even if it has escaped. Zero if it fell, or there is none. */
export const chargeHp = ({ units, fled }: FightOf<UnitFields>): number =>
  units.find(({ role }) => role === "charge")?.hp ?? fled;
