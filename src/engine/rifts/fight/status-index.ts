// The rules of the statuses, arranged by the moment or the quantity that they act on.
import { STACK_LIMIT } from "../../combat/fighter.ts";
import { lookUp } from "../../core/id-table.ts";
import { type RiftsStatus, TRAIT_TRIGGERS, type TraitTrigger } from "../effect-types.ts";
import type { CompiledTrait, DraftUnit } from "./draft-types.ts";
import { QUANTITIES, type Quantity, type RiftsStatusRule, STATUS_MOMENTS, type StatusMoment } from "./status-rule.ts";
import { bitsOf, stacksAt, statusNumber } from "./status-set.ts";
import { STATUS_RULES } from "./statuses.ts";

/** The statuses that define one hook, in the order of the rules. A unit whose set has none of `bits` holds none of them. */
export interface HookList<Hook> {
  bits: number;
  entries: readonly { status: RiftsStatus; number: number; hook: Hook }[];
}

export function statusesWith<Hook>(pick: (rule: RiftsStatusRule) => Hook | undefined): HookList<Hook> {
  const entries = (Object.keys(STATUS_RULES) as RiftsStatus[]).flatMap((status) => {
    const [number, hook] = [statusNumber(status), pick(STATUS_RULES[status])];
    return hook ? [{ status, number, hook }] : [];
  });
  return { bits: bitsOf(entries.map(({ number }) => number)), entries };
}

interface MomentRule {
  run: NonNullable<RiftsStatusRule["on"]>[StatusMoment];
  /** The number of the status that keeps `run` from running. */
  blockedBy: number | undefined;
  /** The stacks that it loses. */
  loss: number;
  prevents: boolean;
}

export interface Moment<Name extends StatusMoment = StatusMoment> extends HookList<MomentRule> {
  name: Name;
  /** Its index in TRAIT_TRIGGERS, if it is one. */
  number: number;
  /** Its bit in a `momentBits`. Some moments share one. */
  traitBit: number;
}

const LOSSES = { none: 0, one: 1, all: STACK_LIMIT };

function momentOf(name: StatusMoment, number: number): Moment {
  const { bits, entries } = statusesWith(({ on, blockedBy, loses, prevents }) => {
    const rule = {
      run: on?.[name],
      blockedBy: blockedBy && statusNumber(blockedBy),
      loss: LOSSES[loses?.[name] ?? "none"],
      prevents: prevents === name,
    };
    return rule.run || rule.loss || rule.prevents ? rule : undefined;
  });
  return { name, number, traitBit: 1 << number, bits, entries };
}

export const AT = Object.fromEntries(
  [...TRAIT_TRIGGERS, ...STATUS_MOMENTS].map((name, number) => [name, momentOf(name, number)]),
) as { [Name in StatusMoment]: Moment<Name> };

type MomentBits = Pick<Moment, "traitBit" | "bits">;

export const anyOf = (moments: readonly Moment[]): MomentBits =>
  moments.reduce((all, { traitBit, bits }) => ({ traitBit: all.traitBit | traitBit, bits: all.bits | bits }), {
    traitBit: 0,
    bits: 0,
  });

/** If this is false, the moment sets off none of the unit's traits or statuses. Most moments set off nothing. */
export const listensTo = (unit: DraftUnit, moment: MomentBits): boolean =>
  ((unit.momentBits & moment.traitBit) | (unit.statusSet.bits & moment.bits)) !== 0;

export const momentBitsOf = (traits: readonly CompiledTrait[]): number =>
  traits.reduce((bits, { moment }) => bits | (1 << moment), 0);

type Modifiers = HookList<(value: number, stacks: number, bearer: DraftUnit) => number>;

export const MODIFIERS = Object.fromEntries(
  QUANTITIES.map((name) => [name, statusesWith(({ modifies }) => modifies?.[name])]),
) as Record<Quantity, Modifiers>;

function applyModifiers(bearer: DraftUnit, { entries }: Modifiers, value: number): number {
  let result = value;
  for (const { number, hook } of entries) {
    const stacks = stacksAt(bearer.statusSet, number);
    if (stacks > 0) result = hook(result, stacks, bearer);
  }
  return result;
}

/** A number as the bearer's statuses change it. */
export const modify = (bearer: DraftUnit, modifiers: Modifiers, value: number): number =>
  bearer.statusSet.bits & modifiers.bits ? applyModifiers(bearer, modifiers, value) : value;

export const AILMENTS = statusesWith(({ ailment }) => ailment).entries.map(({ status }) => status);

/** What an effect needs to know to apply or release a status. */
export interface StatusEntry extends Pick<RiftsStatusRule, "stack" | "resistedBy" | "keptOnRelease" | "ailment"> {
  status: RiftsStatus;
  number: number;
  onSelf: Moment<TraitTrigger> | undefined;
  onFoe: Moment<TraitTrigger> | undefined;
  onRelease: Moment<TraitTrigger> | undefined;
}

const STATUS_ENTRIES: ReadonlyMap<string, StatusEntry> = new Map(
  statusesWith((rule) => rule).entries.map(({ status, number, hook: rule }) => {
    const { stack, resistedBy, keptOnRelease, ailment, fires = {} } = rule;
    const [onSelf, onFoe, onRelease] = [fires.onSelf, fires.onFoe, fires.onRelease].map((name) => name && AT[name]);
    return [status, { status, number, stack, resistedBy, keptOnRelease, ailment, onSelf, onFoe, onRelease }];
  }),
);

export const statusEntry = (status: RiftsStatus): StatusEntry => lookUp(STATUS_ENTRIES, status);
