// How an opponent chooses. Each has a habit that can be learned, and strays from it now and then.
import { type Dice, pick, pickWeighted, roll } from "../kernel/dice.ts";
import { best, sum } from "../kernel/numbers.ts";
import { otherSeat } from "../kernel/seats.ts";
import { freshness, usesLeft } from "./reckoning.ts";
import {
  BEATS,
  CATEGORIES,
  type Category,
  COUNTER_PERCENT,
  counterTo,
  damageFor,
  ELEMENT_BEATS,
  FULL_HP,
  type Kinds,
} from "./rules.ts";
import { activeOf, type Choice, type Clash, type Contender, type Corner } from "./state.ts";

export const HABITS = ["wild", "brawler", "answerer", "presser", "guardian", "wheel", "leader"] as const;
export type Habit = (typeof HABITS)[number];

/** Percent of rounds in which a trainer keeps to the habit, and in which any opponent arms a limited ability. */
const STEADINESS = 75;
const ARMING = 35;
/** Below this, a switch would cost too much of what it saves. */
const FIT_TO_SWITCH = 60;
/** In HP: an answer this much worse than the best is all but never given. Any less, and a reader is easily read. */
const LATITUDE = 30;

const prevails = (a: Contender, b: Contender): boolean => ELEMENT_BEATS[a.element].includes(b.element);

/** Strong, fresh categories are likelier, but any can come. */
const byInstinct = (creature: Contender, whim: Dice): Category =>
  pickWeighted(whim, CATEGORIES, (category) => freshness(creature, category) ** 2);

/** Guesses the other's pick from what is strong for them and what they have picked before, and mixes its best answers. */
function byReading(own: Contender, other: Corner, whim: Dice): Category {
  const foe = activeOf(other);
  const likelihood = (category: Category): number =>
    freshness(foe, category) ** 2 * (1 + other.picks.filter((past) => past === category).length);
  const total = sum(CATEGORIES.map(likelihood));
  const expected = CATEGORIES.map((mine) => {
    const gains = CATEGORIES.map((theirs) => {
      const ours = freshness(own, mine) * (BEATS[mine] === theirs ? COUNTER_PERCENT : 100);
      const its = freshness(foe, theirs) * (BEATS[theirs] === mine ? COUNTER_PERCENT : 100);
      return Math.sign(ours - its) * damageFor(Math.max(ours, its), Math.min(ours, its)) * likelihood(theirs);
    });
    return Math.round(sum(gains) / total);
  });
  const most = Math.max(...expected);
  return pickWeighted(
    whim,
    CATEGORIES,
    (category) => Math.max(1, LATITUDE - most + (expected[CATEGORIES.indexOf(category)] ?? 0)) ** 2,
  );
}

function categoryFor(habit: Habit, own: Corner, other: Corner, whim: Dice): Category {
  const creature = activeOf(own);
  if (habit === "leader") return byReading(creature, other, whim);
  // A trainer who strays has noticed something, so one answer repeated does not beat a habit for long.
  if (roll(whim, 1, 100) > STEADINESS)
    return habit === "wild" ? pick(whim, CATEGORIES) : byReading(creature, other, whim);
  const [ownLast, otherLast] = [own.picks.at(-1), other.picks.at(-1)];
  switch (habit) {
    case "wild":
      return byInstinct(creature, whim);
    case "brawler":
      return best(CATEGORIES, (category) => creature.ratings[category]);
    case "answerer":
      return otherLast ? counterTo(otherLast) : byInstinct(creature, whim);
    case "presser":
      return best(CATEGORIES, (category) => freshness(creature, category));
    case "guardian":
      return creature.hp * 2 <= FULL_HP ? "defense" : byInstinct(creature, whim);
    case "wheel":
      return ownLast ? BEATS[ownLast] : "speed";
  }
}

/** A presser brings in the better element, and a guardian takes a creature out before it falls. */
function switchFor(habit: Habit, own: Corner, foe: Contender): number {
  const creature = activeOf(own);
  const wanted = (mate: Contender): boolean => {
    if (habit === "presser") return prevails(mate, foe) && !prevails(creature, foe);
    return habit === "guardian" && creature.hp * 4 <= FULL_HP;
  };
  return own.team.findIndex((mate) => mate !== creature && mate.hp >= FIT_TO_SWITCH && wanted(mate));
}

/** The chooser's choice. Hand it a redealt clash, so that it cannot know the other's. */
export function chooseByHabit(kinds: Kinds, { corners, chooser }: Clash, habit: Habit, whim: Dice): Choice {
  const [own, other] = [corners[chooser], corners[otherSeat(chooser)]];
  const to = switchFor(habit, own, activeOf(other));
  if (to >= 0) return { kind: "switch", to };
  const category = categoryFor(habit, own, other, whim);
  return { kind: "pick", category, armed: usesLeft(kinds, activeOf(own)) > 0 && roll(whim, 1, 100) <= ARMING };
}
