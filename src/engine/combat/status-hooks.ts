// What a status definition can say, and the code that applies definitions to a duel's fighters. The Rifts have more
// of both, and index theirs in rifts/fight/status-index.ts.

import type { EventSink } from "./events.ts";
import { type Fighter, NO_STATUSES, STACK_LIMIT, stacksIn, type Vitals } from "./fighter.ts";
import { shiftStatus } from "./fighter-changes.ts";

/** The types that differ between the duel and the Rifts. */
export interface StatusTypes {
  id: string;
  fighter: Vitals<unknown>;
  /** The first argument of every hook. */
  context: { events: unknown };
  moment: string;
  quantity: string;
}

/** The second argument of every hook. */
export interface Trigger<F extends StatusTypes["fighter"]> {
  bearer: F;
  stacks: number;
  /** The attacker or the target, if the moment has one. */
  other: F | undefined;
}

export interface StatusRule<T extends StatusTypes> {
  /** Cleanse removes it. */
  ailment?: true;
  /** Changes a number that the rules compute for the bearer. */
  modifies?: { [Q in T["quantity"]]?: (value: number, stacks: number, bearer: T["fighter"]) => number };
  on?: { [M in T["moment"]]?: (context: T["context"], trigger: Trigger<T["fighter"]>) => void };
  /** Its hooks do not run if the bearer had this other status when the moment began. */
  blockedBy?: T["id"];
  /** How many stacks it loses at a moment, after its hook for that moment has run. */
  loses?: { [M in T["moment"]]?: "one" | "all" };
  /** Cancels what this moment is about. Later statuses then do not run, so only one is used up. */
  prevents?: T["moment"];
}

/** Statuses always apply in the order of their definitions. */
export interface StatusHooks<T extends StatusTypes> {
  ailments: readonly T["id"][];
  modify(bearer: T["fighter"], quantity: T["quantity"], value: number): number;
  /** Runs the hooks and expiry of each of the bearer's statuses. Returns whether one prevented the moment. */
  run(context: T["context"], bearer: T["fighter"], moment: T["moment"], other?: T["fighter"]): boolean;
  wouldPrevent(bearer: T["fighter"], moment: T["moment"]): boolean;
  cleanse(context: T["context"], bearer: T["fighter"]): void;
}

export function statusHooks<T extends StatusTypes & { fighter: Fighter<unknown, T["id"]> }>(
  rules: Record<T["id"], StatusRule<T>>,
): StatusHooks<T> {
  const entries = Object.entries<StatusRule<T>>(rules);
  const ailments = entries.flatMap(([id, { ailment }]) => (ailment ? [id] : []));
  const entryFor = (
    id: string,
    { modifies, on, blockedBy, loses, prevents }: StatusRule<T>,
    name: T["moment"] & T["quantity"],
  ) => ({
    id,
    modify: modifies?.[name],
    hook: on?.[name],
    blockedBy,
    loss: loses?.[name],
    prevents: prevents === name,
  });
  /** For each moment or quantity, the statuses that mention it, and what each says about it. */
  const index = new Map<string, ReturnType<typeof entryFor>[]>();
  for (const [id, rule] of entries) {
    const { modifies, on, loses, prevents } = rule;
    for (const name of Object.keys({ ...modifies, ...on, ...loses, ...(prevents && { [prevents]: true }) }))
      index.set(name, [...(index.get(name) ?? []), entryFor(id, rule, name)]);
  }
  const remove = ({ events }: T["context"], bearer: Fighter<unknown, string>, id: string, stacks: number): void =>
    shiftStatus(events as EventSink<unknown, string>, bearer, id, -stacks);

  return {
    ailments,
    modify(bearer, quantity, value) {
      const relevant = bearer.statuses !== NO_STATUSES && index.get(quantity);
      if (!relevant) return value;
      let result = value;
      for (const { id, modify } of relevant) {
        const stacks = stacksIn<string>(bearer.statuses, id);
        if (stacks > 0 && modify) result = modify(result, stacks, bearer);
      }
      return result;
    },
    run(context, bearer, moment, other) {
      const held = bearer.statuses;
      const relevant = held !== NO_STATUSES && index.get(moment);
      if (!relevant) return false;
      for (const { id, hook, blockedBy, loss, prevents } of relevant) {
        const stacks = stacksIn<string>(held, id);
        if (stacks === 0) continue;
        if (!blockedBy || stacksIn<string>(held, blockedBy) === 0) hook?.(context, { bearer, stacks, other });
        if (loss) remove(context, bearer, id, loss === "one" ? 1 : STACK_LIMIT);
        if (prevents) return true;
      }
      return false;
    },
    wouldPrevent: ({ statuses }, moment) =>
      index.get(moment)?.some(({ id, prevents }) => prevents && stacksIn<string>(statuses, id) > 0) ?? false,
    cleanse(context, bearer) {
      for (const id of ailments) remove(context, bearer, id, STACK_LIMIT);
    },
  };
}
