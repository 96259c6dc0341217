// The sum that decides a round, step by step.
import type { Seat } from "../kernel/game.ts";
import { otherSeat, type Pair, pairOf, SEATS } from "../kernel/seats.ts";
import { lookUp } from "../kernel/table.ts";
import {
  BEATS,
  type Category,
  type Circumstance,
  COUNTER_PERCENT,
  ELEMENT_BEATS,
  ELEMENT_PERCENT,
  FATIGUE_PERCENT,
  FULL_HP,
  type Kinds,
  type Knack,
} from "./rules.ts";
import { activeOf, type Choice, type Contender, type Corner, type Reckoning, type Term } from "./state.ts";

export type Pick = Extract<Choice, { kind: "pick" }>;

export interface Verdict {
  reckonings: Pair<Reckoning>;
  winner: Seat | null;
  /** Each side's ability, if it is at work this round and has not been negated. */
  knacks: Pair<Knack | undefined>;
  /** Whether each side's ability has changed anything so far. */
  told: [boolean, boolean];
}

const FIRST_STEPS: readonly Knack["kind"][] = [
  "steal",
  "force",
  "negateElement",
  "negateCounter",
  "negateFatigue",
  "negateAbility",
];

export const usesLeft = (kinds: Kinds, { species, spent }: Contender): number =>
  (lookUp(kinds, species).knack.uses ?? 0) - spent;

/** A rating after its fatigue, which is what a pick is worth before anything else is known. */
export const freshness = ({ ratings, fatigue }: Contender, category: Category): number =>
  Math.round((ratings[category] * (100 - FATIGUE_PERCENT * fatigue[category])) / 100);

function holds(when: Circumstance, own: Corner, category: Category): boolean {
  switch (when) {
    case "opening":
      return activeOf(own).rounds === 0;
    case "hurt":
      return activeOf(own).hp * 2 <= FULL_HP;
    case "varied":
      return own.picks.length >= 2 && !own.picks.slice(-2).includes(category);
  }
}

export function reckon(kinds: Kinds, corners: Pair<Corner>, picks: Pair<Pick>): Verdict {
  const creatures = pairOf((seat) => activeOf(corners[seat]));
  const offered = pairOf((seat) => {
    const { does, uses } = lookUp(kinds, creatures[seat].species).knack;
    return uses === undefined || picks[seat].armed ? does : undefined;
  });
  // A negate comes too late for a steal or a force, and at the same moment as another negate.
  const knacks = pairOf((seat) => {
    const knack = offered[seat];
    return offered[otherSeat(seat)]?.kind === "negateAbility" && knack && !FIRST_STEPS.includes(knack.kind)
      ? undefined
      : knack;
  });
  const told: Verdict["told"] = [picks[0].armed, picks[1].armed];
  const has = (seat: Seat, kind: Knack["kind"]): boolean => knacks[seat]?.kind === kind;
  for (const seat of SEATS)
    told[seat] ||= has(seat, "negateAbility") && knacks[otherSeat(seat)] !== offered[otherSeat(seat)];

  const traded = (category: Category): boolean =>
    SEATS.some((seat) => picks[seat].category === category && has(seat, "steal"));
  const categories = pairOf((seat) => {
    const theirs = knacks[otherSeat(seat)];
    return theirs?.kind === "force" ? theirs.category : picks[seat].category;
  });
  const inverted = has(0, "invert") || has(1, "invert");

  function sum(seat: Seat): Reckoning {
    const other = otherSeat(seat);
    const [category, knack] = [categories[seat], knacks[seat]];
    let value = creatures[seat].ratings[category];
    const terms: Term[] = [{ kind: "rating", value }];
    const scale = (kind: Term["kind"], percent: number): void => {
      value = Math.round((value * percent) / 100);
      terms.push({ kind, percent, value });
    };
    /** Applies a step, unless that seat's ability cancels it. */
    const unless = (by: Seat, negate: Knack["kind"], kind: Term["kind"], percent: number): void => {
      if (has(by, negate)) told[by] = true;
      else scale(kind, percent);
    };

    if (traded(category)) {
      value = creatures[other].ratings[category];
      terms.push({ kind: "steal", value });
    }
    const tired = creatures[seat].fatigue[category];
    if (tired > 0) unless(seat, "negateFatigue", "fatigue", 100 - FATIGUE_PERCENT * tired);
    const counters = inverted ? BEATS[categories[other]] === category : BEATS[category] === categories[other];
    if (counters) unless(other, "negateCounter", "counter", COUNTER_PERCENT);
    if (ELEMENT_BEATS[creatures[seat].element].includes(creatures[other].element))
      unless(other, "negateElement", "element", ELEMENT_PERCENT);

    const sharpened = knack?.kind === "sharpen" && terms.some(({ kind }) => kind === "counter");
    if (sharpened || (knack?.kind === "boost" && holds(knack.when, corners[seat], category))) {
      scale("ability", 100 + knack.percent);
      told[seat] = true;
    }
    return { category, terms, value };
  }

  const reckonings = pairOf(sum);
  const lead = reckonings[0].value - reckonings[1].value;
  const plain = lead === 0 ? null : lead > 0 ? 0 : 1;
  const edges = pairOf((seat) => {
    const knack = knacks[seat];
    return knack?.kind === "edge" && Math.abs(lead) <= knack.margin;
  });
  if (edges[0] === edges[1]) return { reckonings, winner: plain, knacks, told };
  const winner = edges[0] ? 0 : 1;
  told[winner] ||= winner !== plain;
  return { reckonings, winner, knacks, told };
}
