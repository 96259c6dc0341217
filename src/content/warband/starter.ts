/** The souls that a new player is given, with their levels. They are also the first deck. */
export const STARTER: readonly (readonly [species: string, level: number])[] = [
  ["ember-whelp", 1],
  ["ember-whelp", 1],
  ["ember-whelp", 1],
  ["brine-imp", 2],
  ["thornling", 2],
  ["spark-wisp", 2],
  ["shale-beetle", 2],
  ["cinder-hound", 3],
  ["mire-toad", 3],
  ["arc-bat", 2],
  ["flint-boar", 3],
  ["moss-stag", 5],
];
