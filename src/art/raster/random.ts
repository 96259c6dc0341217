/** Draws the next number between `low` and `high`, by default 0 and 1. */
export type Random = (low?: number, high?: number) => number;

/** Mulberry32. Every choice the painter makes comes from one of these, so a repaint changes nothing. */
export function seeded(seed: number): Random {
  let state = seed;
  return (low = 0, high = 1) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), 1 | state);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return low + ((high - low) * ((bits ^ (bits >>> 14)) >>> 0)) / 2 ** 32;
  };
}
