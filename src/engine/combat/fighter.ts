export type Side = "hero" | "foe";

export const STATUSES = ["burn", "rent", "weak", "stun", "ward", "thorns", "fury", "regrow", "windup"] as const;
export type Status = (typeof STATUSES)[number];
export type Statuses = Record<Status, number>;

/** Block and statuses stop here, so that no number outgrows its badge. */
export const STACK_LIMIT = 99;

export interface Fighter<Who = Side> {
  /** What events call it. A duel has two sides; a crowded fight numbers its fighters. */
  side: Who;
  hp: number;
  maxHp: number;
  block: number;
  /** The percentage of an attack's printed damage that this fighter deals. */
  might: number;
  /** Replaced rather than changed, so that copies of a fighter can share it. */
  statuses: Readonly<Statuses>;
}

const UNTOUCHED: Statuses = { burn: 0, rent: 0, weak: 0, stun: 0, ward: 0, thorns: 0, fury: 0, regrow: 0, windup: 0 };

export function fighter<const Who>(side: Who, hp: number, maxHp: number, might = 100): Fighter<Who> {
  return { side, hp, maxHp, block: 0, might, statuses: UNTOUCHED };
}

export function copyFighter({ side, hp, maxHp, block, might, statuses }: Fighter): Fighter {
  return { side, hp, maxHp, block, might, statuses };
}
