import { expect, test } from "vitest";
import { NO_STATUSES, STACK_LIMIT } from "../../../src/engine/combat/fighter.ts";
import { pick, roll, stream } from "../../../src/engine/core/dice.ts";
import {
  EMPTY_SET,
  recordOf,
  stacksAt,
  statusNumber,
  statusSetOf,
  withStacks,
} from "../../../src/engine/rifts/fight/status-set.ts";
import { RIFTS_STATUSES } from "../../../src/engine/rifts/fight/statuses.ts";

test("a set that loses its last status is the one that all units with none share", () => {
  expect(recordOf(withStacks(statusSetOf({ burn: 3 }), statusNumber("burn"), 0))).toBe(NO_STATUSES);
});

test("a set follows any changes as a plain record would, and leaves the earlier sets as they were", () => {
  const dice = stream("status sets", "changes");
  const history = [{ set: EMPTY_SET, expected: {} }];
  while (history.length < 500) {
    const { set, expected } = pick(dice, history.slice(-3));
    const status = pick(dice, RIFTS_STATUSES);
    const total = roll(dice, 0, 2) > 0 ? roll(dice, 1, STACK_LIMIT) : 0;
    const held = Object.entries({ ...expected, [status]: total }).filter(([, stacks]) => stacks > 0);
    history.push({ set: withStacks(set, statusNumber(status), total), expected: Object.fromEntries(held) });
  }
  for (const { set, expected } of history) {
    expect(recordOf(set)).toEqual(expected);
    for (const each of [set, statusSetOf(expected)])
      expect(RIFTS_STATUSES.map((status) => stacksAt(each, statusNumber(status)))).toEqual(
        RIFTS_STATUSES.map((status) => expected[status] ?? 0),
      );
  }
});
