// The rules of the statuses, arranged by the moment or the quantity that they act on.
import { type RiftsStatus, TRAIT_TRIGGERS, type TraitTrigger } from "../effect-types.ts";
import type { DraftUnit } from "./draft-unit.ts";
import { QUANTITIES, type Quantity, type RiftsStatusRule, STATUS_MOMENTS, type StatusMoment } from "./status-rule.ts";
import { bitsOf, statusNumber } from "./status-set.ts";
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
  loss: "one" | "all" | undefined;
  prevents: boolean;
}

export interface Moment<Name extends StatusMoment = StatusMoment> extends HookList<MomentRule> {
  name: Name;
  /** Its index in TRAIT_TRIGGERS, if it is one. */
  number: number;
}

function momentOf(name: StatusMoment, number: number): Moment {
  const { bits, entries } = statusesWith(({ on, loses, prevents }) => {
    const rule = { run: on?.[name], loss: loses?.[name], prevents: prevents === name };
    return rule.run || rule.loss || rule.prevents ? rule : undefined;
  });
  return { name, number, bits, entries };
}

export const AT = Object.fromEntries(
  [...TRAIT_TRIGGERS, ...STATUS_MOMENTS].map((name, number) => [name, momentOf(name, number)]),
) as { [Name in StatusMoment]: Moment<Name> };

type Modifiers = HookList<(value: number, stacks: number, bearer: DraftUnit) => number>;

export const MODIFIERS = Object.fromEntries(
  QUANTITIES.map((name) => [name, statusesWith(({ modifies }) => modifies?.[name])]),
) as Record<Quantity, Modifiers>;

function applyModifiers(bearer: DraftUnit, { entries }: Modifiers, value: number): number {
  let result = value;
  for (const { number, hook } of entries) {
    const stacks = bearer.statusSet.stacksOf(number);
    if (stacks > 0) result = hook(result, stacks, bearer);
  }
  return result;
}

/** A number as the bearer's statuses change it. */
export const modify = (bearer: DraftUnit, modifiers: Modifiers, value: number): number =>
  bearer.statusSet.bits & modifiers.bits ? applyModifiers(bearer, modifiers, value) : value;

export const AILMENTS = statusesWith(({ ailment }) => ailment).entries.map(({ status }) => status);

/** What an effect needs to know to apply or release a status. */
interface StatusEntry extends Pick<RiftsStatusRule, "stack" | "resistedBy" | "keptOnRelease" | "ailment"> {
  number: number;
  onSelf: Moment<TraitTrigger> | undefined;
  onFoe: Moment<TraitTrigger> | undefined;
  onRelease: Moment<TraitTrigger> | undefined;
}

export const STATUS_ENTRIES: ReadonlyMap<string, StatusEntry> = new Map(
  statusesWith((rule) => rule).entries.map(({ status, number, hook: rule }) => {
    const { stack, resistedBy, keptOnRelease, ailment, fires = {} } = rule;
    const [onSelf, onFoe, onRelease] = [fires.onSelf, fires.onFoe, fires.onRelease].map((name) => name && AT[name]);
    return [status, { number, stack, resistedBy, keptOnRelease, ailment, onSelf, onFoe, onRelease }];
  }),
);
