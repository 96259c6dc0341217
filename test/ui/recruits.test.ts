// @vitest-environment jsdom
import { expect, test } from "vitest";
import { LIBRARY } from "../../src/content/warband/library.ts";
import { rivalAt } from "../../src/content/warband/rivals.ts";
import { contestGame } from "../../src/engine/warband/battle-with-rival.ts";
import { offerButton } from "../../src/ui/warband/recruits.ts";

function pyreWidowAfter(rung) {
  const contest = contestGame(LIBRARY).start({ deck: rivalAt(1).deck, rival: rivalAt(rung) }, "k16");
  return offerButton(contest, "pyre-widow", [], () => {}).textContent;
}

test("a recruit's offer shows an ability as its own only once it has the level for it", () => {
  expect(pyreWidowAfter(1)).toMatch(/level [1-4] of .*Venom\s[^.]+\. Learns Drain at level 5\.$/);
  expect(pyreWidowAfter(20)).toMatch(/Venom\s.*\sDrain\sWhen/);
});
