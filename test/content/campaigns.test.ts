// Lasting heroes, their campaigns, their rivals and the Spire.

import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { CAMPAIGN_QUESTS, CAMPAIGNS } from "../../src/content/rifts/campaigns/campaigns.ts";
import { PAIRS } from "../../src/content/rifts/classes-and-factions.ts";
import {
  afterRun,
  hasEnded,
  nextQuest,
  powersAt,
  runPlanOf,
  unchosen,
  withPower,
} from "../../src/content/rifts/hero-progress.ts";
import { RIFTS } from "../../src/content/rifts/library.ts";
import { SPECIALISATIONS } from "../../src/content/rifts/powers.ts";
import { boonText } from "../../src/content/rifts/reward-text.ts";
import { SPIRE, SPIRE_RELICS } from "../../src/content/rifts/spire.ts";
import { greedyBot } from "../../src/engine/core/bots.ts";
import { stream } from "../../src/engine/core/dice.ts";
import { play } from "../../src/engine/core/game.ts";
import { levelAt, newHero, xpEarned, xpFor } from "../../src/engine/rifts/heroes.ts";
import { fightSetup, PERCENT_LIMIT } from "../../src/engine/rifts/run/encounters.ts";
import { abandon, runGame } from "../../src/engine/rifts/run/game.ts";
import { floorRules } from "../../src/engine/rifts/run/quest.ts";
import { RunSchema } from "../../src/save/rifts-schema.ts";

const game = runGame(RIFTS);
const ANCHOR = { heroClass: "anchor", faction: "valerii" };

/** The same position with our side whole and every foe at its last HP. */
function rigged(run) {
  if (run.fight?.outcome !== "playing") return run;
  const units = run.fight.units.map((unit) =>
    unit.team === 1 ? { ...unit, hp: 1, might: 1, block: 0 } : { ...unit, hp: unit.maxHp },
  );
  return { ...run, fight: { ...run.fight, units } };
}

/** Plays on, with every fight rigged, and takes `vow` where it is offered. */
function walkOver(from, { vow, until = () => false } = {}) {
  const [bot, botDice] = [greedyBot(game), stream("walk", "whim")];
  const met = [];
  let run = from;
  while (run.outcome === "playing" && !until(run)) {
    const offer = run.site?.offers.findIndex(({ gives }) => gives[0]?.id === vow && gives[0]?.kind === "vow") ?? -1;
    run = rigged(run);
    const step = play(game, run, offer >= 0 ? { kind: "take", offer } : bot(run, botDice));
    met.push(...step.events.flatMap(({ kind, site }) => (kind === "met" ? site : [])));
    run = step.state;
  }
  return { run, met };
}

describe("campaigns", () => {
  const branches = [...CAMPAIGNS.values()].flatMap(({ id, paths }) => [...paths.keys()].map((vow) => [id, vow]));

  test.each(branches)("the %s, vowing to %s, reach that vow's ending and then the Spire", (faction, vow) => {
    let hero = newHero(
      1,
      "Test",
      PAIRS.find((pair) => pair.faction === faction),
    );
    const told = [];
    for (const quest of CAMPAIGNS.get(faction).paths.get(vow)) {
      expect(nextQuest(hero)).toBe(quest);
      const { run, met } = walkOver(game.start(runPlanOf(hero), `${vow} ${hero.cleared}`), { vow });
      expect(met).toEqual(expect.arrayContaining(Object.values(quest.storyEvents)));
      told.push(...met);
      hero = afterRun(hero, run);
    }
    expect(told.filter((id) => id.startsWith("ending"))).toEqual([told.at(-1)]);
    expect([hasEnded(hero), hero.vow, nextQuest(hero)]).toEqual([true, vow, SPIRE]);
    expect(runPlanOf(hero).boons).toHaveLength(4);
  });

  test("a vow changes what the last two quests ask, and not only what they say", () => {
    const terms = ({ realm, objective, demand, escort, boons }) =>
      JSON.stringify([realm, objective, demand, escort, boons]);
    for (const { paths } of CAMPAIGNS.values()) {
      const [one, other] = [...paths.values()].map((quests) => quests.map(terms));
      expect(one.map((asked, place) => asked === other[place])).toEqual([true, true, true, false, false]);
    }
  });

  test("each keepsake is a relic that its hero does not have yet, and each named rival is of an opposed faction", () => {
    for (const quests of [...CAMPAIGNS.values()].flatMap(({ paths }) => [...paths.values()])) {
      const keepsakes = quests.flatMap(({ keepsake }) => keepsake ?? []);
      expect(new Set(keepsakes.filter((id) => RIFTS.boons.get(id)?.family)).size).toBe(4);
    }
    for (const { objective, opposed } of CAMPAIGN_QUESTS.filter((quest) => quest.objective.kind === "rival"))
      expect(opposed).toContain(RIFTS.rivals.get(objective.rival).faction);
  });

  test("an unmet demand makes the last fight harder, and no other", () => {
    const quest = CAMPAIGN_QUESTS.find(({ demand }) => demand?.tally === "gold");
    const run = game.start({ ...ANCHOR, quest: quest.id, boons: [] }, "ash");
    const foeHp = (gold, kind) => fightSetup(RIFTS, { ...run, gold }, kind).foeHp;
    expect(foeHp(0, "boss")).toBeGreaterThan(foeHp(quest.demand.least, "boss"));
    expect(foeHp(0, "fight")).toBe(foeHp(quest.demand.least, "fight"));
  });
});

describe("heroes", () => {
  test("there are two specialisations of nine powers a class, no two alike, and none named like a card", () => {
    const powers = SPECIALISATIONS.flatMap((path) => path.powers);
    for (const heroClass of RIFTS.heroClasses.keys())
      for (let level = 2; level <= 10; level++) expect(powersAt(heroClass, level)).toHaveLength(2);
    expect(new Set(powers.map(boonText)).size).toBe(90);
    expect([...RIFTS.boons.keys()].filter((id) => RIFTS.cards.has(id) || RIFTS.kinds.has(id))).toEqual([]);
  });

  test("a level comes at exactly its XP, and the tenth is the last", () => {
    expect([0, 50, 51, 1682, 1683, 1e9].map(levelAt)).toEqual([1, 1, 2, 9, 10, 10]);
  });

  test("powers mix freely, one a level, and only those that are earned", () => {
    const [[wall2, slide2], [, slide3], [wall4]] = [2, 3, 4].map((level) =>
      powersAt("anchor", level).map(({ id }) => id),
    );
    const hero = { ...newHero(1, "Test", ANCHOR), xp: xpFor(3) };
    expect(unchosen(hero)).toEqual([2, 3]);
    expect([slide2, slide3, wall4, wall2, "hush"].reduce(withPower, hero).powers).toEqual([wall2, slide3]);
  });

  test("giving up pays for every rift that was closed, and not for the one in hand", () => {
    const from = game.start(runPlanOf(newHero(1, "Test", ANCHOR)), "ash");
    const xpAt = (until) => xpEarned(abandon(RIFTS, walkOver(from, { until }).run).state);
    expect(xpAt(({ fight }) => fight)).toBe(0);
    expect(xpAt(({ path, fight, site }) => path.length === 2 && !fight && !site)).toBe(20);
  });

  test("a lost run pays for the rifts that it closed, and neither moves the campaign nor binds a vow", () => {
    const hero = { ...newHero(1, "Test", ANCHOR), cleared: 2 };
    const run = game.start(runPlanOf(hero), "ash");
    const lost = {
      ...run,
      outcome: "lost",
      vow: "stop-the-clocks",
      ahead: ["rift"],
      tallies: { ...run.tallies, rifts: 6, elites: 1 },
    };
    expect(afterRun(hero, lost)).toMatchObject({ xp: 65, cleared: 2, vow: null, runs: [{ won: false, xp: 65 }] });
  });
});

test("each legal pair has one rival, whose deck is of its own class and faction", () => {
  const rivals = [...RIFTS.rivals.values()];
  expect(rivals.map(({ heroClass, faction }) => `${faction} ${heroClass}`).sort()).toEqual(
    PAIRS.map(({ heroClass, faction }) => `${faction} ${heroClass}`).sort(),
  );
  for (const { deck, heroClass, faction } of rivals)
    expect(new Set(deck.map((id) => RIFTS.cards.get(id).family))).toEqual(new Set([heroClass, faction]));
});

describe("the Spire", () => {
  const foot = game.start({ ...ANCHOR, quest: SPIRE.id, boons: [] }, "ash");

  test("each floor adds exactly one rule", () => {
    for (let floor = 1; floor <= 120; floor++)
      expect([...floorRules(RIFTS, { ...foot, floor }).values()].reduce((sum, stacks) => sum + stacks)).toBe(floor);
  });

  test("a climb to floor 100 can still be saved, and is hardly larger there than on floor 25", () => {
    const { run: lowest } = walkOver(foot, { until: ({ floor, fight }) => floor === 10 && fight });
    const { run: low } = walkOver(lowest, { until: ({ floor, fight }) => floor === 25 && fight });
    const { run: high } = walkOver(low, { until: ({ floor, fight }) => floor === 100 && fight });
    expect(high).toMatchObject({ floor: 100, outcome: "playing" });
    expect(v.parse(RunSchema, JSON.parse(JSON.stringify(high)))).toEqual(high);
    expect(high.fight.setup.foeHp).toBeGreaterThan(lowest.fight.setup.foeHp);
    expect(high.fight.setup.foeHp).toBeLessThanOrEqual(PERCENT_LIMIT);
    // Only relics are still added, and each of those once.
    const rulesIn = ({ fight, relics }) => fight.setup.boons.length - new Set(relics).size;
    expect(rulesIn(high)).toBe(rulesIn(low));
    expect(JSON.stringify(high).length).toBeLessThan(JSON.stringify(low).length * 1.2);
    expect(SPIRE_RELICS.filter(({ id }) => high.relics.includes(id))).not.toEqual([]);
  }, 120_000);
});
