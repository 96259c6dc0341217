import * as v from "valibot";
import { readSeed } from "../engine/kernel/seed.ts";
import type { Table } from "../engine/kernel/table.ts";

/** One record of the profile: where it is kept, what a player would call it, and what it must look like. */
export interface Slot<T> {
  key: string;
  label: string;
  schema: v.GenericSchema<unknown, T>;
}

export const whole = (min = 0, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** Milliseconds since 1970, up to the last that a Date can hold. */
export const moment = whole(0, 8.64e15);

export const SeedSchema = v.pipe(
  v.string(),
  v.check((seed) => "seed" in readSeed(seed), "the seed is empty or too long"),
);

const fraction = v.pipe(v.number(), v.minValue(0), v.ltValue(1));
export const DiceSchema = v.object({ c: whole(0, 2 ** 21), s0: fraction, s1: fraction, s2: fraction });

export const OutcomeSchema = v.picklist(["playing", "won", "lost", "drawn"]);

export const idIn = (table: Table<unknown>): v.GenericSchema<string> => v.picklist([...table.keys()]);

const PROBLEM_LIMIT = 160;

/** A record is replaced and never changed, so one that has passed a schema need not be checked again at each press. */
const passed = new WeakMap<object, { schema: unknown; value: unknown }>();

export function validate<T>({ schema }: Slot<T>, raw: unknown): { value: T } | { problem: string } {
  const known = passed.get(raw as object);
  if (known?.schema === schema) return { value: known.value as T };
  const result = v.safeParse(schema, raw, { abortEarly: true });
  if (result.success) {
    if (typeof raw === "object" && raw) passed.set(raw, { schema, value: result.output });
    return { value: result.output };
  }
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const wrong = issue.input === undefined ? "is missing" : `cannot be ${issue.received}`;
  const problem = issue.type === "check" ? issue.message : `${path ?? "the record"} ${wrong}`;
  return { problem: problem.slice(0, PROBLEM_LIMIT) };
}
