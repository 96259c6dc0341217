/** statuses.ts adds its ids to this, so that a new status needs no edit here and the two files form no cycle. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface StatusIds {}
export type Status = keyof StatusIds;

export type Side = "hero" | "foe";

/** The stacks of each status that a fighter has. A status with no stacks has no entry. */
export type Statuses<Id extends string = Status> = Readonly<Partial<Record<Id, number>>>;

/** Shared by all fighters who have no status, so that hooks can be skipped with one comparison. */
export const NO_STATUSES = {};

/** The most Block, or stacks of one status, that a fighter can have. A badge has room for two digits. */
export const STACK_LIMIT = 99;

export interface Fighter<Who = Side, Id extends string = Status> {
  /** Identifies the fighter in events: a side in a duel, and a number in the Rifts. */
  side: Who;
  hp: number;
  maxHp: number;
  block: number;
  /** The percentage of an attack's printed damage that this fighter deals. */
  might: number;
  /** Replaced rather than changed, so that copies of a fighter can share it. */
  statuses: Statuses<Id>;
}

/** What wounds, healing and Block need of a fighter. */
export type Vitals<Who = Side> = Omit<Fighter<Who>, "statuses">;

export function fighter<const Who>(side: Who, hp: number, maxHp: number, might = 100): Fighter<Who> {
  return { side, hp, maxHp, block: 0, might, statuses: NO_STATUSES };
}

export function copyFighter({ side, hp, maxHp, block, might, statuses }: Fighter): Fighter {
  return { side, hp, maxHp, block, might, statuses };
}

/** Fighters hold statuses in so many combinations that this scan is faster than `statuses[status]`. */
export function stacksIn<Id extends string>(statuses: Statuses<Id>, status: NoInfer<Id>): number {
  for (const held in statuses) if (held === (status as string)) return statuses[held] ?? 0;
  return 0;
}

export const stacksOf = <Id extends string>({ statuses }: { statuses: Statuses<Id> }, status: NoInfer<Id>): number =>
  stacksIn(statuses, status);
