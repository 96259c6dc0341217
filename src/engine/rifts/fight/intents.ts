// The foes' intents. They are computed by simulating End turn, so they match what would really happen.
import type { Library } from "../content-types.ts";
import { HP_LIMIT } from "../rules.ts";
import type { Draft } from "./draft-types.ts";
import { draftOf } from "./new-draft.ts";
import { type Fight, type FightEvent, fightDice, HERO } from "./state.ts";
import { endTurn } from "./turn.ts";
import { chargeHp, heroOf, unitAt } from "./unit-queries.ts";

export interface IntendedHit {
  target: number;
  damage: number;
  hits: number;
}

export interface UnitIntent {
  /** It may be stunned, or fall to Burn or a Construct, before it can act. */
  fate: "acts" | "stunned" | "falls";
  blows: IntendedHit[];
  /** The move that it will make, which is not its current one if it changes phase first. */
  move?: { phase: number; move: number };
  /** The cards that a rival will get to play. */
  cards: string[];
}

export interface Intents {
  /** By unit key, for foes and allies. */
  of: Map<number, UnitIntent>;
  /** The HP that each unit would lose before the player next acts, including Burn, backlash and the collapse. */
  losses: Map<number, number>;
}

/** An HP multiplier large enough to survive any turn. */
const SPARED_HP_FACTOR = HP_LIMIT * 1e6;

/** Simulates End turn. Units in `spared` cannot fall, but keep their HP ratio, which some effects test. */
function simulateEndTurn(library: Library, fight: Fight, spared: readonly number[]): Draft {
  const draft = draftOf(library, fight);
  draft.fight.dice = fightDice("intents", "low");
  for (const unit of draft.fight.units)
    if (spared.includes(unit.side)) [unit.hp, unit.maxHp] = [unit.hp * SPARED_HP_FACTOR, unit.maxHp * SPARED_HP_FACTOR];
  endTurn(draft);
  return draft;
}

function readIntents(fight: Fight, events: readonly FightEvent[]): Intents {
  const intents: Intents = { of: new Map(), losses: new Map() };
  const intentOf = (key: number): UnitIntent => {
    const intent = intents.of.get(key) ?? { fate: "acts", blows: [], cards: [] };
    intents.of.set(key, intent);
    return intent;
  };
  let isNextTurn = false;
  for (const event of events) {
    if (event.kind === "wound")
      intents.losses.set(event.target, (intents.losses.get(event.target) ?? 0) + event.amount);
    isNextTurn ||= event.kind === "turn" && event.team === 0;
    if (isNextTurn) continue;
    if (event.kind === "attack")
      intentOf(event.by).blows.push({ target: event.target, damage: event.damage, hits: event.hits });
    if (event.kind === "card") intentOf(event.by).cards.push(event.card);
    if (event.kind === "move") intentOf(event.by).move ??= { phase: event.phase, move: event.move };
    if (event.kind === "stunned" && unitAt(fight, event.target)?.role !== "hero")
      intentOf(event.target).fate = "stunned";
    if (event.kind === "fell" && !intents.of.has(event.target)) intentOf(event.target).fate = "falls";
  }
  intents.of.delete(HERO);
  return intents;
}

export function intentsOf(library: Library, fight: Fight): Intents {
  if (fight.outcome !== "playing") return readIntents(fight, []);
  const real = simulateEndTurn(library, fight, []);
  const intents = readIntents(fight, real.events);
  const vital = fight.setup.charge?.vital === true;
  if (heroOf(real.fight).hp > 0 && (!vital || chargeHp(real.fight) > 0)) return intents;

  // Defeat would end the turn early. Simulate it again without defeat, so that every foe's intent is shown.
  const spared = fight.units.flatMap(({ side, role }) => (side === HERO || (vital && role === "charge") ? side : []));
  const fullTurn = readIntents(fight, simulateEndTurn(library, fight, spared).events);
  for (const [key, lost] of intents.losses) fullTurn.losses.set(key, Math.max(lost, fullTurn.losses.get(key) ?? 0));
  return fullTurn;
}
