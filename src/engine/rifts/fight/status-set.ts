// A unit's statuses, in a form that is quick to ask about and to change. Equal sets are one object, which remembers the
// sets that it has been changed into.
import { NO_STATUSES, STACK_LIMIT, type Statuses } from "../../combat/fighter.ts";
import type { RiftsStatus } from "../effect-types.ts";

/** Past this many sets, all are forgotten. */
export const MOST_SETS = 20_000;

const STATUS_IDS: RiftsStatus[] = [];
const STATUS_NUMBERS = new Map<RiftsStatus, number>();

/** Statuses are numbered as they are first met. The numbers are never stored. */
export function statusNumber(status: RiftsStatus): number {
  const known = STATUS_NUMBERS.get(status);
  if (known !== undefined) return known;
  STATUS_NUMBERS.set(status, STATUS_IDS.length);
  return STATUS_IDS.push(status) - 1;
}

/** Past 32 statuses, two share a bit. So a clear bit rules a status out, and a set one only suggests it. */
export const bitsOf = (numbers: readonly number[]): number => numbers.reduce((bits, number) => bits | (1 << number), 0);

export class StatusSet {
  static readonly #byName = new Map<string, StatusSet>();
  static readonly #byRecord = new Map<object, StatusSet>();
  static readonly NONE = new StatusSet([]);

  /** The same statuses, as a state holds them. */
  readonly record: Statuses<RiftsStatus>;
  readonly bits: number;
  readonly #stacks: readonly number[];
  readonly #changes = new Map<number, StatusSet>();

  private constructor(stacks: readonly number[]) {
    const held = [...stacks.keys()].filter((number) => stacks[number]);
    const entries = held.map((number) => [STATUS_IDS[number], stacks[number]]);
    this.record = held.length > 0 ? Object.fromEntries(entries) : NO_STATUSES;
    this.bits = bitsOf(held);
    this.#stacks = stacks;
  }

  static of(record: Statuses<RiftsStatus>): StatusSet {
    if (record === NO_STATUSES) return StatusSet.NONE;
    const known = StatusSet.#byRecord.get(record);
    if (known) return known;
    let set = StatusSet.NONE;
    for (const status in record)
      set = set.with(statusNumber(status as RiftsStatus), record[status as RiftsStatus] ?? 0);
    return set;
  }

  stacksOf(number: number): number {
    return this.bits & (1 << number) ? (this.#stacks[number] ?? 0) : 0;
  }

  with(number: number, total: number): StatusSet {
    const key = number * (STACK_LIMIT + 1) + total;
    return this.#changes.get(key) ?? this.#learnChange(key, number, total);
  }

  #learnChange(key: number, changed: number, total: number): StatusSet {
    const known = StatusSet.#byName;
    if (known.size >= MOST_SETS) {
      for (const set of [StatusSet.NONE, ...known.values()]) set.#changes.clear();
      known.clear();
      StatusSet.#byRecord.clear();
    }
    const stacks = STATUS_IDS.map((_, number) => (number === changed ? total : this.stacksOf(number)));
    const name = String.fromCharCode(...stacks);
    const set = stacks.some(Boolean) ? (known.get(name) ?? new StatusSet(stacks)) : StatusSet.NONE;
    known.set(name, set);
    StatusSet.#byRecord.set(set.record, set);
    this.#changes.set(key, set);
    return set;
  }
}
