import type { Luck } from "./game.ts";
import { foldSeed } from "./seed.ts";

/** The state of an Alea generator. Rolling changes it in place, so a game rolls on a copy. */
export interface Dice {
  c: number;
  s0: number;
  s1: number;
  s2: number;
}

const MULTIPLIER = 2091639;
const GRAIN = 1 / 0x1_0000_0000;

/** Alea has two fixed points. One always rolls the minimum, and the other the maximum. */
const FORCED_DICE: Record<Luck, Dice> = {
  low: { c: 0, s0: 0, s1: 0, s2: 0 },
  high: { c: MULTIPLIER - 1, s0: 1 - GRAIN, s1: 1 - GRAIN, s2: 1 - GRAIN },
};

export const copyDice = ({ c, s0, s1, s2 }: Dice): Dice => ({ c, s0, s1, s2 });

/** Alea's string hash, continued from `from`. */
function hashed(from: number, text: string): number {
  let hash = from;
  for (let place = 0; place < text.length; place++) {
    const scaled = 0.02519603282416938 * (hash + text.charCodeAt(place));
    const whole = Math.floor(scaled);
    const mixed = (scaled - whole) * whole;
    const carry = Math.floor(mixed);
    hash = carry + (mixed - carry) * 0x1_0000_0000;
  }
  return hash;
}

const BLANK_0 = hashed(0xefc8249d, " ");
const BLANK_1 = hashed(BLANK_0, " ");
const BLANK_2 = hashed(BLANK_1, " ");

/** Every stream of a seed hashes this text first. Streams come in runs with one seed, so the last is kept. */
let prefix = { seed: "", text: "/", hash: hashed(BLANK_2, "/") };

function prefixOf(seed: string): typeof prefix {
  if (seed === prefix.seed) return prefix;
  const text = `${foldSeed(seed)}/`;
  prefix = { seed, text, hash: hashed(BLANK_2, text) };
  return prefix;
}

const wrappedGap = (blank: number, hash: number): number => (((blank >>> 0) - (hash >>> 0)) >>> 0) * GRAIN;

/**
 * Each purpose has its own named stream, so that extra rolls on one never shift another. It is seeded as seedrandom's
 * Alea is, which a test checks, in less than half the time.
 */
export function stream(seed: string, name: string, luck?: Luck): Dice {
  if (luck) return copyDice(FORCED_DICE[luck]);
  const { text, hash } = prefixOf(seed);
  const first = hashed(hash, name);
  const second = hashed(hashed(first, text), name);
  const third = hashed(hashed(second, text), name);
  return { c: 1, s0: wrappedGap(BLANK_0, first), s1: wrappedGap(BLANK_1, second), s2: wrappedGap(BLANK_2, third) };
}

/** One step of Alea. */
export function fraction(dice: Dice): number {
  const product = MULTIPLIER * dice.s0 + dice.c * GRAIN;
  dice.c = product | 0;
  dice.s0 = dice.s1;
  dice.s1 = dice.s2;
  dice.s2 = product - dice.c;
  return dice.s2;
}

/** A whole number from `min` to `max`, each equally likely. If they are equal, the dice do not advance. */
export function roll(dice: Dice, min: number, max: number): number {
  return min === max ? min : min + Math.floor(fraction(dice) * (max - min + 1));
}

/** The first `roll` of a stream, in a third of the time: Alea's first step reads only one of its three hashes. */
export function firstRoll(seed: string, name: string, min: number, max: number): number {
  return roll({ c: 1, s0: wrappedGap(BLANK_0, hashed(prefixOf(seed).hash, name)), s1: 0, s2: 0 }, min, max);
}

export function pick<T>(dice: Dice, pool: readonly T[]): T {
  const picked = pool[roll(dice, 0, pool.length - 1)];
  if (picked === undefined) throw new Error("There is nothing to pick from.");
  return picked;
}

export function pickWeighted<T>(dice: Dice, pool: readonly T[], weigh: (entry: T) => number): T {
  const total = pool.reduce((sum, entry) => sum + weigh(entry), 0);
  let remaining = roll(dice, 1, total);
  for (const entry of pool) {
    remaining -= weigh(entry);
    if (remaining <= 0 && total > 0) return entry;
  }
  throw new Error("There is nothing with any weight to pick from.");
}

/** `pickWeighted` for weights that are known beforehand. `total` is their sum, and is above zero. */
export function pickIndex(dice: Dice, weights: readonly number[], total: number): number {
  let index = 0;
  for (let remaining = roll(dice, 1, total); remaining > 0; index++) remaining -= weights[index] as number;
  return index - 1;
}

/** Up to `count` different entries, in random order. */
export function sample<T>(dice: Dice, pool: readonly T[], count: number): T[] {
  const left = pool.slice();
  const drawn: T[] = [];
  while (drawn.length < count && left.length > 0) {
    const place = roll(dice, 0, left.length - 1);
    drawn.push(left[place] as T);
    left[place] = left[left.length - 1] as T;
    left.pop();
  }
  return drawn;
}
