import { expect, test } from "vitest";
import { NO_STATUSES, STACK_LIMIT } from "../../../src/engine/combat/fighter.ts";
import { pick, roll, stream } from "../../../src/engine/core/dice.ts";
import { MOST_SETS, StatusSet, statusNumber } from "../../../src/engine/rifts/fight/status-set.ts";
import { RIFTS_STATUSES } from "../../../src/engine/rifts/fight/statuses.ts";

test("equal statuses are one set, in whatever order they were gained", () => {
  expect(StatusSet.of({ burn: 3, evade: 1 })).toBe(StatusSet.of({ evade: 1, burn: 3 }));
  expect(StatusSet.of({ burn: 3 }).with(statusNumber("burn"), 0).record).toBe(NO_STATUSES);
});

test("a set follows any changes as a plain record would, also once the known sets have been forgotten", () => {
  const dice = stream("status sets", "changes");
  const first = StatusSet.of({ burn: 3 });
  const expected = { burn: 3 };
  let set = first;
  for (let change = 0; change < MOST_SETS * 2; change++) {
    const status = pick(dice, RIFTS_STATUSES);
    const total = roll(dice, 0, 2) > 0 ? roll(dice, 1, STACK_LIMIT) : 0;
    set = set.with(statusNumber(status), total);
    if (total > 0) expected[status] = total;
    else delete expected[status];
    if (change % 100 > 0) continue;
    expect(set.record).toEqual(expected);
    for (const each of RIFTS_STATUSES) expect(set.stacksOf(statusNumber(each))).toBe(expected[each] ?? 0);
  }
  expect(StatusSet.of(first.record)).not.toBe(first);
  expect(StatusSet.of(first.record).record).toEqual({ burn: 3 });
});
