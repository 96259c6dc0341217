// A unit's statuses, in a form that is quick to ask about and to change.
import { NO_STATUSES, STACK_LIMIT, type Statuses } from "../../combat/fighter.ts";
import type { RiftsStatus } from "../effect-types.ts";

const STATUS_IDS: RiftsStatus[] = [];
const STATUS_NUMBERS = Object.create(null) as Partial<Record<RiftsStatus, number>>;

/** Statuses are numbered as they are first met. The numbers are never stored. */
export function statusNumber(status: RiftsStatus): number {
  const known = STATUS_NUMBERS[status];
  if (known !== undefined) return known;
  STATUS_NUMBERS[status] = STATUS_IDS.length;
  return STATUS_IDS.push(status) - 1;
}

/** Past 32 statuses, two share a bit. So a clear bit rules a status out, and a set one only suggests it. */
export const bitsOf = (numbers: readonly number[]): number => numbers.reduce((bits, number) => bits | (1 << number), 0);

/** A linked list, in the order of the statuses' numbers. A change gives a new set. Most hold one status or two. */
export interface StatusSet {
  readonly number: number;
  readonly stacks: number;
  readonly rest: StatusSet | undefined;
  /** A bit for each status that it holds. */
  readonly bits: number;
  /** The same statuses as a state holds them, once `recordOf` has been asked. */
  record: Statuses<RiftsStatus> | undefined;
}

/** It ends every list, so its number is above any status's. */
export const EMPTY_SET: StatusSet = { number: 999, stacks: 0, rest: undefined, bits: 0, record: NO_STATUSES };

const prepend = (number: number, stacks: number, rest: StatusSet): StatusSet => ({
  number,
  stacks,
  rest,
  bits: rest.bits | (1 << number),
  record: undefined,
});

export function stacksAt(set: StatusSet, number: number): number {
  if ((set.bits & (1 << number)) === 0) return 0;
  let link = set;
  while (link.number < number) link = link.rest as StatusSet;
  return link.number === number ? link.stacks : 0;
}

export function withStacks(set: StatusSet, number: number, stacks: number): StatusSet {
  if (set.number < number) return prepend(set.number, set.stacks, withStacks(set.rest as StatusSet, number, stacks));
  const rest = set.number === number ? (set.rest as StatusSet) : set;
  return stacks > 0 ? prepend(number, stacks, rest) : rest;
}

export function statusSetOf(record: Statuses<RiftsStatus>): StatusSet {
  let set = EMPTY_SET;
  let status: RiftsStatus;
  for (status in record) set = withStacks(set, statusNumber(status), record[status] ?? 0);
  set.record ??= record;
  return set;
}

function writeRecord(set: StatusSet): Statuses<RiftsStatus> {
  const record: Partial<Record<RiftsStatus, number>> = {};
  for (let link = set; link.rest; link = link.rest) record[STATUS_IDS[link.number] as RiftsStatus] = link.stacks;
  return record;
}

/** Writing a record is slow. Most hold one status, and there are few enough of those to keep them all. */
const SINGLE_RECORDS = new Map<number, Statuses<RiftsStatus>>();

function findRecord(set: StatusSet): Statuses<RiftsStatus> {
  if (set.rest !== EMPTY_SET) return writeRecord(set);
  const key = set.number * (STACK_LIMIT + 1) + set.stacks;
  let record = SINGLE_RECORDS.get(key);
  if (!record) {
    record = writeRecord(set);
    SINGLE_RECORDS.set(key, record);
  }
  return record;
}

export function recordOf(set: StatusSet): Statuses<RiftsStatus> {
  set.record ??= findRecord(set);
  return set.record;
}
