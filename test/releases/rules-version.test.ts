// Notices a change of rules, and says what must be done so that links made under the old ones still open.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { ARENA } from "../../src/content/arena/arena.ts";
import { CLASSIC } from "../../src/content/duel/classic.ts";
import { JOURNEY_SPECIES } from "../../src/content/journey/species.ts";
import { RIFTS } from "../../src/content/rifts/library.ts";
import { LIBRARY } from "../../src/content/warband/library.ts";
import { RULES_VERSION } from "../../src/engine/core/replay.ts";
import * as journeyRules from "../../src/engine/journey/rules.ts";
import * as riftsRules from "../../src/engine/rifts/rules.ts";
import { RARITY_RULES, TIERS } from "../../src/engine/souls/growth.ts";
import * as warbandRules from "../../src/engine/warband/rules.ts";
import { REPLAYABLE_MODES } from "../../src/review/all-modes.ts";
import { frozenScriptPath } from "../../src/review/fight-record.ts";
import { recordingFingerprint } from "../../src/save/fight-code.ts";
import { fightsOf } from "../review/fights.ts";
import { RELEASES } from "./fixtures.ts";

const KNOWN_RULES = {
  duel: "a02ed302a6df",
  arena: "aa3933e41738",
  rifts: "ca138310b1ec",
  warband: "e1cf0625ae74",
  journey: "de33d8e5367d",
};

const WHAT_TO_DO = `The rules have changed. If a release has rules version ${RULES_VERSION}, run "npm run freeze -- ITS_COMMIT" and raise RULES_VERSION. Then put the new value in KNOWN_RULES. See "When the rules change" in docs/adding.md`;

const FIGHT_DATA = {
  duel: CLASSIC,
  arena: ARENA,
  rifts: [RIFTS.cards, RIFTS.kinds, RIFTS.boons, RIFTS.rivals, { ...riftsRules }],
  warband: [LIBRARY, RARITY_RULES, TIERS, { ...warbandRules }],
  journey: [JOURNEY_SPECIES, RARITY_RULES, { ...journeyRules }],
};

/** Words and pictures, which can change freely. */
const COSMETIC = new Set(
  "name title icon accent flourish painting plate glyph backdrop flavour epitaph hint text skullTexts lessons lore boast".split(
    " ",
  ),
);

/** Covers the content's numbers, and the engine through the fights of some games played at random. */
function digestOf(mode) {
  const fights = [1, 3, 5, 7, 9, 11, 13, 15].flatMap((game) => fightsOf(mode, game));
  const fingerprints = fights.map((fight) => recordingFingerprint(REPLAYABLE_MODES.get(mode), fight));
  const text = JSON.stringify([FIGHT_DATA[mode], fingerprints], (key, value) => {
    if (COSMETIC.has(key)) return undefined;
    return value instanceof Map ? [...value] : value;
  });
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

test.each(Object.keys(KNOWN_RULES))("the rules of %s are the ones on record", (mode) => {
  expect(digestOf(mode), WHAT_TO_DO).toBe(KNOWN_RULES[mode]);
});

test("every earlier rules version has its frozen script and its fixtures, and today's has neither", () => {
  const earlier = Array.from({ length: RULES_VERSION - 1 }, (_, place) => place + 1);
  const frozen = [...earlier, RULES_VERSION].filter((version) => existsSync(frozenScriptPath(version)));
  const advice = 'Run "npm run freeze -- COMMIT" on the last release, and set RULES_VERSION as it says';
  expect([frozen, RELEASES.map(({ rulesVersion }) => rulesVersion).sort((a, b) => a - b)], advice).toEqual([
    earlier,
    earlier,
  ]);
});
