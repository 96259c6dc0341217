// What each foe is about to do. It is read from a rehearsal of End turn, so it is what would really happen.
import type { Library } from "../library.ts";
import { HP_LIMIT } from "../rules.ts";
import { chargeHp, heroOf, unitAt } from "./field.ts";
import { type Draft, draftOf, type Fight, type FightEvent, fightDice, HERO } from "./state.ts";
import { endTurn } from "./turn.ts";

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
  /** The HP that each unit would lose before the player next acts, so with Burn, backlash and the collapse. */
  losses: Map<number, number>;
}

/** Enough to outlast any turn. */
const LIFE_TO_SPARE = HP_LIMIT * 1e6;

/** Those whose keys are `spared` cannot fall. Their share of their HP is kept, since some effects ask about that. */
function rehearse(library: Library, fight: Fight, spared: readonly number[]): Draft {
  const draft = draftOf(library, fight);
  draft.fight.dice = fightDice("omens", "low");
  for (const unit of draft.fight.units)
    if (spared.includes(unit.side)) [unit.hp, unit.maxHp] = [unit.hp * LIFE_TO_SPARE, unit.maxHp * LIFE_TO_SPARE];
  endTurn(draft);
  return draft;
}

function readOmens(fight: Fight, events: readonly FightEvent[]): Omens {
  const omens: Omens = { of: new Map(), losses: new Map() };
  const omenOf = (key: number): Omen => {
    const omen = omens.of.get(key) ?? { fate: "acts", blows: [], cards: [] };
    omens.of.set(key, omen);
    return omen;
  };
  let answered = false;
  for (const event of events) {
    if (event.kind === "wound") omens.losses.set(event.target, (omens.losses.get(event.target) ?? 0) + event.amount);
    answered ||= event.kind === "turn" && event.team === 0;
    if (answered) continue;
    if (event.kind === "attack")
      omenOf(event.by).blows.push({ target: event.target, damage: event.damage, hits: event.hits });
    if (event.kind === "card") omenOf(event.by).cards.push(event.card);
    if (event.kind === "move") omenOf(event.by);
    if (event.kind === "stunned" && unitAt(fight, event.target)?.role !== "hero") omenOf(event.target).fate = "stunned";
    if (event.kind === "fell" && !omens.of.has(event.target)) omenOf(event.target).fate = "falls";
  }
  omens.of.delete(HERO);
  return omens;
}

export function omensOf(library: Library, fight: Fight): Omens {
  if (fight.outcome !== "playing") return readOmens(fight, []);
  const real = rehearse(library, fight, []);
  const omens = readOmens(fight, real.events);
  const vital = fight.setup.charge?.vital === true;
  if (heroOf(real.fight).hp > 0 && (!vital || chargeHp(real.fight) > 0)) return omens;

  // The turn would be cut short by defeat. The last foe's blow is shown all the same, even if the first would kill.
  const spared = fight.units.flatMap(({ side, role }) => (side === HERO || (vital && role === "charge") ? side : []));
  const whole = readOmens(fight, rehearse(library, fight, spared).events);
  for (const [key, lost] of omens.losses) whole.losses.set(key, Math.max(lost, whole.losses.get(key) ?? 0));
  return whole;
}
