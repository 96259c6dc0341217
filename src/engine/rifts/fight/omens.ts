// What each foe is about to do. It is read from a rehearsal of End turn, so it is what would really happen.
import type { Library } from "../library.ts";
import { HP_LIMIT } from "../rules.ts";
import { heroOf, unitAt } from "./field.ts";
import { draftOf, type Fight, fightDice, HERO } from "./state.ts";
import { answer } from "./turn.ts";

export interface Blow {
  target: number;
  damage: number;
  hits: number;
}

export interface Omen {
  /** It may be stunned, or fall to Burn or a Construct, before it can act. */
  fate: "acts" | "stunned" | "falls";
  blows: Blow[];
  /** The cards that a rival will get to play. */
  cards: string[];
}

export interface Omens {
  /** By key, for foes and allies alike. */
  of: Map<number, Omen>;
  /** The HP that each unit would lose. */
  losses: Map<number, number>;
}

/** Enough that the hero outlasts any turn, so that the last foe's blow is shown even if the first would kill. */
const LIFE_TO_SPARE = HP_LIMIT * 1e6;

export function omensOf(library: Library, fight: Fight): Omens {
  const omens: Omens = { of: new Map(), losses: new Map() };
  if (fight.outcome !== "playing") return omens;
  const draft = draftOf(library, fight);
  draft.fight.dice = fightDice("omens", "low");
  const hero = heroOf(draft.fight);
  // Its share of its HP is kept, since some effects ask about that.
  [hero.hp, hero.maxHp] = [hero.hp * LIFE_TO_SPARE, hero.maxHp * LIFE_TO_SPARE];
  answer(draft);

  const omenOf = (key: number): Omen => {
    const omen = omens.of.get(key) ?? { fate: "acts", blows: [], cards: [] };
    omens.of.set(key, omen);
    return omen;
  };
  for (const event of draft.events) {
    if (event.kind === "attack")
      omenOf(event.by).blows.push({ target: event.target, damage: event.damage, hits: event.hits });
    if (event.kind === "card") omenOf(event.by).cards.push(event.card);
    if (event.kind === "move") omenOf(event.by);
    if (event.kind === "stunned" && unitAt(fight, event.target)?.role !== "hero") omenOf(event.target).fate = "stunned";
    if (event.kind === "fell" && !omens.of.has(event.target)) omenOf(event.target).fate = "falls";
    if (event.kind === "wound") omens.losses.set(event.target, (omens.losses.get(event.target) ?? 0) + event.amount);
  }
  omens.of.delete(HERO);
  return omens;
}
