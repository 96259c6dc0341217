// Who stands where, what each bears, and whom a blow really reaches.
import { STACK_LIMIT } from "../../combat/fighter.ts";
import type { Seat } from "../../kernel/game.ts";
import { within } from "../../kernel/numbers.ts";
import { lookUp } from "../../kernel/table.ts";
import type { Library, Move } from "../library.ts";
import { type Condition, type Effect, MARKS, type Mark } from "../vocabulary.ts";
import type { Draft, Fight, Piles, Unit } from "./state.ts";

const MARK_SET: ReadonlySet<string> = new Set(MARKS);

export const isMark = (condition: Condition): condition is Mark => MARK_SET.has(condition);

export const borne = (unit: Unit, condition: Condition): number =>
  isMark(condition) ? unit.marks[condition] : unit.statuses[condition];

export const unitAt = ({ units }: Fight, key: number | undefined): Unit | undefined =>
  units.find((unit) => unit.side === key);

export const heroOf = ({ units }: Fight): Unit => units[0] as Unit;

export const masterOf = ({ units }: Fight, team: Seat): Unit | undefined =>
  units.find((unit) => unit.team === team && unit.role === "hero");

export const teamOf = ({ units }: Fight, team: Seat): Unit[] =>
  units.filter((unit) => unit.team === team && unit.hp > 0);

export const foesOf = ({ units }: Fight, { team }: Unit): Unit[] =>
  units.filter((unit) => unit.team !== team && unit.hp > 0);

export const alliesOf = ({ units }: Fight, own: Unit): Unit[] =>
  units.filter((unit) => unit.team === own.team && unit !== own && unit.hp > 0);

export const pilesOf = (fight: Fight, team: Seat): Piles | undefined => (team === 0 ? fight.piles : fight.rival?.piles);

export const moveOf = ({ kinds }: Library, unit: Unit): Move | undefined =>
  unit.role === "hero" ? undefined : lookUp(kinds, unit.kind).moves[unit.move];

export const windsUp = (move: Move | undefined): boolean =>
  move?.does.some((effect) => effect.kind === "apply" && effect.condition === "windup") ?? false;

/** The first of equals. */
export function least(units: readonly Unit[], measure: (unit: Unit) => number): Unit | undefined {
  let found = units[0];
  for (const unit of units) if (found && measure(unit) < measure(found)) found = unit;
  return found;
}

export const weakestOf = (units: readonly Unit[]): Unit | undefined => least(units, (unit) => unit.hp);

/** The HP that the charge has, here or safely away. Zero if it fell, or there never was one. */
export const chargeHp = ({ units, fled }: Fight): number => units.find(({ role }) => role === "charge")?.hp ?? fled;

export function shiftMark({ events }: Draft, unit: Unit, mark: Mark, by: number): void {
  const before = unit.marks[mark];
  const total = within(0, before + by, STACK_LIMIT);
  if (total === before) return;
  const marks = { ...unit.marks };
  marks[mark] = total;
  unit.marks = marks;
  events.push({ kind: "mark", target: unit.side, mark, change: total - before, total });
}

export function clearMark(draft: Draft, unit: Unit, mark: Mark): void {
  if (unit.marks[mark] > 0) shiftMark(draft, unit, mark, -STACK_LIMIT);
}

/** Whether there is an attack on one target among these, which is all that `victimOf` can turn. */
export const strikesOne = (does: readonly Effect[]): boolean =>
  does.some((effect) =>
    effect.kind === "if" ? strikesOne(effect.does) : effect.kind === "damage" && effect.to === "target",
  );

/** Whom an attack on one target lands on: Redirect comes first, then Taunt, a Lure and Intercept. It spends what turns it. */
export function victimOf(draft: Draft, attacker: Unit, aimed: Unit): Unit {
  const { fight } = draft;
  if (attacker.marks.redirected > 0) {
    clearMark(draft, attacker, "redirected");
    shiftMark(draft, attacker, "wary", 2);
    return weakestOf(alliesOf(fight, attacker)) ?? attacker;
  }
  const master = masterOf(fight, aimed.team);
  if (master && attacker.marks.taunted > 0) {
    shiftMark(draft, attacker, "taunted", -1);
    return master;
  }
  if (aimed.marks.lure > 0) return aimed;
  const lure = fight.units.find((unit) => unit.team === aimed.team && unit.hp > 0 && unit.marks.lure > 0);
  if (lure) return lure;
  if (!master || master === aimed || master.marks.intercept === 0) return aimed;
  shiftMark(draft, master, "intercept", -1);
  return master;
}
