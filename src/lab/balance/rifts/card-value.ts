// Estimates what a card or a relic is worth to a deck, by trying it in test fights.
import { cardAt, RIFTS } from "../../../content/rifts/library.ts";
import { type Dice, fraction } from "../../../engine/core/dice.ts";
import { clamp, mean } from "../../../engine/core/numbers.ts";
import { growthOf, printedId, withGrowth } from "../../../engine/rifts/content-types.ts";
import { draftOf, stateOf } from "../../../engine/rifts/fight/new-draft.ts";
import type { Fight, FightSetup, PileName } from "../../../engine/rifts/fight/state.ts";
import { heroOf } from "../../../engine/rifts/fight/unit-queries.ts";
import { GROWTH_LIMIT } from "../../../engine/rifts/rules.ts";
import { fightSetup } from "../../../engine/rifts/run/encounters.ts";
import type { Run } from "../../../engine/rifts/run/state.ts";
import type { Archetype } from "./archetypes.ts";
import { type Beam, bestLine, FIGHTS } from "./turn-search.ts";

export interface CardValues {
  /** The points that it adds to the best line of a turn in which it is held. */
  card(id: string): number;
  /** The HP that it saves in a fight. */
  relic(id: string): number;
}

const TEST_FIGHTS = ["anchor", "elite", "fight"] as const;
/** Test fights are a few rifts ahead, and start below full HP so that healing has value. */
const TEST_HERO = { riftsOn: 3, health: 0.8 };
export const TURNS_SAMPLED = 3;
const FAST_BEAM: Beam = { width: 1, steps: 0, shortlist: 3 };
const WIDE_BEAM: Beam = { width: 2, steps: 60, shortlist: 3 };
/** Caps the gain from one position, so that a single winning turn does not dominate the mean. */
const MOST_GAIN = 30;
const POWER = { turns: 3.5, pointsAnEnergy: 5 };
/** A card that grows is valued as it will be after growing this many more times. */
const EXPECTED_GROWTH = 3;
/** A placeholder power for the baseline. It has no effect, but the score counts it like any power. */
const PLACEHOLDER_POWER = "ash";

/** Every test fight may end as it opens, which leaves no position to measure. */
const meanGain = (gains: readonly number[]): number =>
  gains.length > 0 ? mean(gains.map((gain) => clamp(-MOST_GAIN, gain, MOST_GAIN))) : 0;

/** Plays a fight, and returns its state at the start of each turn and at the end. */
function playTestFight(setup: FightSetup, seed: string, turns = Infinity): Fight[] {
  let fight = FIGHTS.start(setup, seed);
  const states = [fight];
  while (fight.outcome === "playing" && states.length < turns) {
    fight = bestLine(fight, FAST_BEAM).fight;
    states.push(fight);
  }
  return states;
}

function withCard(from: Fight, pile: PileName, id: string): Fight {
  const fight = stateOf(draftOf(RIFTS, from));
  fight.piles[pile] = [...fight.piles[pile], { key: fight.nextCardKey++, id }];
  return fight;
}

function withoutLastCard(from: Fight): Fight {
  const fight = stateOf(draftOf(RIFTS, from));
  fight.piles.hand = fight.piles.hand.slice(0, -1);
  return fight;
}

const worthOf = (fight: Fight): number => bestLine(fight, WIDE_BEAM).worth;

/** Two, because many powers act only every other turn, or every few cards. */
function twoTurnsWith(fight: Fight, power: string): number {
  const first = bestLine(withCard(fight, "powers", power), FAST_BEAM);
  return (first.fight.outcome === "playing" ? bestLine(first.fight, FAST_BEAM) : first).worth;
}

function asItWillGrow(id: string): string {
  const grown = withGrowth(id, Math.min(GROWTH_LIMIT, growthOf(id) + EXPECTED_GROWTH));
  return RIFTS.cards.has(grown) ? grown : id;
}

function memoized(measure: (id: string) => number): (id: string) => number {
  const known = new Map<string, number>();
  return (id) => known.get(id) ?? (known.set(id, measure(id)).get(id) as number);
}

/** `world` must be a redealt run, so that the test fights use the realm's foes but not the real upcoming ones. */
export function cardValuesFor(world: Run, dice: Dice): CardValues {
  const tallies = { ...world.tallies, rifts: world.tallies.rifts + TEST_HERO.riftsOn };
  const testRun = { ...world, hp: Math.ceil(world.maxHp * TEST_HERO.health), escort: null, flasks: [], tallies };
  const testFights = TEST_FIGHTS.map((kind) => ({
    setup: fightSetup(RIFTS, testRun, kind),
    seed: String(fraction(dice)),
  }));
  // One card is removed from each hand, to make room for the card under test.
  const positions = testFights
    .flatMap(({ setup, seed }) => playTestFight(setup, seed, TURNS_SAMPLED))
    .filter(({ outcome }) => outcome === "playing")
    .map((fight) => {
      const oneShort = withoutLastCard(fight);
      return { fight, oneShort, without: worthOf(oneShort), unpowered: twoTurnsWith(fight, PLACEHOLDER_POWER) };
    });

  const inHand = (id: string): number =>
    meanGain(positions.map(({ oneShort, without }) => worthOf(withCard(oneShort, "hand", id)) - without));
  const inForce = (id: string): number =>
    meanGain(positions.map(({ fight, unpowered }) => twoTurnsWith(fight, id) - unpowered));
  const hpLeft = (relics: readonly string[]): number =>
    mean(
      testFights.map(
        ({ setup, seed }) =>
          heroOf(playTestFight({ ...setup, boons: [...setup.boons, ...relics] }, seed).pop() as Fight).hp,
      ),
    );
  let hpLeftUnaided: number | undefined;

  return {
    // The score counts every power alike, so a power is also tried already in force, and the two figures are averaged.
    card: memoized((id) => {
      const { sort, cost } = cardAt(id);
      if (sort !== "power") return inHand(asItWillGrow(id));
      const lasting = (inForce(id) / 2) * POWER.turns - Number(cost) * POWER.pointsAnEnergy;
      return (inHand(id) + Math.max(0, lasting)) / 2;
    }),
    relic: memoized((id) => {
      hpLeftUnaided ??= hpLeft([]);
      return hpLeft([id]) - hpLeftUnaided;
    }),
  };
}

/** The points that a bot adds to a card of its archetype, and takes from the other cards that its class can draft. */
export const LEANING = { towards: 5, away: 1 };

export function leaningTowards({ heroClass, cards }: Archetype, values: CardValues): CardValues {
  function leaningOf(id: string): number {
    const { family, rarity } = cardAt(id);
    if (cards.includes(printedId(id))) return LEANING.towards;
    return family === heroClass && rarity !== "basic" ? -LEANING.away : 0;
  }
  return { card: memoized((id) => values.card(id) + leaningOf(id)), relic: values.relic };
}
