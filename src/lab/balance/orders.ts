// Making up the list of games that a study asks the pool to play.

export const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

/** Goes round the pool again and again. */
export const inTurn = <T>(pool: readonly T[], index: number): T => pool[index % pool.length] as T;
