// The search bot in a fight: a beam search over this turn's cards, in one sampled state.
import { RIFTS } from "../../../content/rifts/library.ts";
import { play } from "../../../engine/core/game.ts";
import { countInPiles } from "../../../engine/rifts/fight/effect-values.ts";
import { score } from "../../../engine/rifts/fight/evaluate.ts";
import { fightIndexOf } from "../../../engine/rifts/fight/fight-index.ts";
import { fightGame } from "../../../engine/rifts/fight/game.ts";
import { pileFor } from "../../../engine/rifts/fight/piles.ts";
import { type Fight, type FightAction, idsOf } from "../../../engine/rifts/fight/state.ts";
import { heroOf } from "../../../engine/rifts/fight/unit-queries.ts";

export const FIGHTS = fightGame(RIFTS);

export interface Beam {
  /** The lines that are kept after each card. */
  width: number;
  /** Once this many actions have been tried, only the best line is followed further. */
  steps: number;
  /** If given, only this many lines after each card are judged by ending the turn: those that score best as they stand. */
  shortlist?: number;
}

export interface Line {
  actions: readonly FightAction[];
  /** Where the actions lead, and what that is worth. */
  fight: Fight;
  worth: number;
}

/** Next turn's attacks can still be blocked, so they weigh less than within a turn. */
const THREAT_WEIGHT = 0.6;
/** In the score's points. HP gets extra weight, because lost HP carries over to later fights. */
const WORTH = { energy: 4.5, card: 1.5, curse: -2.5, hp: 0.3, vitalHp: 2 };
const END: FightAction = { kind: "end" };

/** Scores a fight at the start of a turn, or once it is over. */
function scoreFight(fight: Fight): number {
  const { energy, hand } = fight.piles;
  const vitalUnit = fight.setup.charge?.vital ? fight.units.find(({ role }) => role === "charge") : undefined;
  const standing =
    score(RIFTS, fight, 0, THREAT_WEIGHT) + heroOf(fight).hp * WORTH.hp + (vitalUnit?.hp ?? 0) * WORTH.vitalHp;
  if (fight.outcome !== "playing") return standing;
  const curses = countInPiles(fightIndexOf(RIFTS, fight.setup), fight.piles, "curse");
  return standing + energy * WORTH.energy + hand.length * WORTH.card + curses * WORTH.curse;
}

/** A line's score plus its unspent energy and cards. Without this, the beam would drop cards that only set up others. */
const priorityOf = ({ worth, fight: { piles } }: Line): number =>
  worth + Math.min(piles.energy, piles.hand.length) * WORTH.energy + piles.hand.length;

const byPriority = (a: Line, b: Line): number => priorityOf(b) - priorityOf(a);

/** The actions that continue the turn, with one for each distinct card. */
function distinctActions(fight: Fight): FightAction[] {
  const pile = idsOf(fight.asks[0] ? pileFor(fight.piles, fight.asks[0]) : fight.piles.hand);
  return FIGHTS.actions(fight).filter((action) =>
    "card" in action
      ? pile.indexOf(pile[action.card] ?? "") === action.card
      : action.kind === "pass" || action.kind === "drink",
  );
}

function copiesIn({ piles }: Fight, id: string): number {
  let copies = 0;
  for (const card of piles.hand) if (card.id === id) copies++;
  return copies;
}

const holdsSameCards = (fight: Fight, other: Fight): boolean =>
  fight.piles.hand.length === other.piles.hand.length &&
  fight.piles.hand.every(({ id }) => copiesIn(fight, id) === copiesIn(other, id));

/** The same for hands that hold the same cards, and seldom for others. */
function handHash({ piles }: Fight): number {
  let hash = 0;
  for (const { id } of piles.hand) hash += id.length * id.charCodeAt(0) + id.charCodeAt(id.length >> 1);
  return hash;
}

/** Makes a test that passes a position only once. Two are the same if they have the same score, energy and hand. */
function firstVisits(): (fight: Fight, worth: number) => boolean {
  const byHash = new Map<number, { fight: Fight; worth: number }[]>();
  return (fight, worth) => {
    const hash = handHash(fight) + Math.round(worth * 1000);
    const alike = byHash.get(hash);
    const isKnown = alike?.some(
      (other) =>
        other.worth === worth &&
        other.fight.piles.energy === fight.piles.energy &&
        other.fight.asks.length === fight.asks.length &&
        holdsSameCards(fight, other.fight),
    );
    if (isKnown) return false;
    if (alike) alike.push({ fight, worth });
    else byHash.set(hash, [{ fight, worth }]);
    return true;
  };
}

/** The best sequence of actions found for this turn. Each is scored after ending the turn and playing the foes' moves. */
export function bestLine(world: Fight, beam: Beam): Line {
  const isNew = firstVisits();
  let best: Line | undefined;
  /** The lines that are one card longer than those being expanded, each with its score as it stands. */
  let longer: Line[] = [];
  let steps = 0;

  function advance(from: Fight, action: FightAction): Fight {
    steps++;
    return play(FIGHTS, from, action).state;
  }

  function linesFrom({ fight: from, actions }: Line): Line[] {
    const lines: Line[] = [];
    for (const action of distinctActions(from)) {
      const fight = advance(from, action);
      const worth = score(RIFTS, fight, 0);
      if (isNew(fight, worth)) lines.push({ actions: [...actions, action], fight, worth });
    }
    return lines;
  }

  /**
   * A card and the choices that it asks for count as one step of the search. Several choices in a row would multiply, so
   * past the budget only the best answer to each but the last is followed.
   */
  function expand(line: Line): void {
    const lines = linesFrom(line);
    const asking = lines.filter(({ fight }) => fight.asks.length > 0).sort(byPriority);
    for (const next of lines) if (next.fight.asks.length === 0) longer.push(next);
    for (const [place, next] of asking.entries())
      if (place === 0 || line.fight.asks.length === 0 || steps < beam.steps) expand(next);
  }

  function judge(line: Line): void {
    const { actions, fight } = line;
    const over = fight.outcome !== "playing";
    const after = over ? fight : advance(fight, END);
    line.worth = scoreFight(after);
    if (!best || line.worth > best.worth)
      best = { actions: over ? actions : [...actions, END], fight: after, worth: line.worth };
  }

  const start = { actions: [], fight: world, worth: score(RIFTS, world, 0) };
  isNew(world, start.worth);
  if (world.asks.length > 0) expand(start);
  else longer.push(start);
  while (longer.length > 0) {
    const judged = beam.shortlist ? longer.sort(byPriority).slice(0, beam.shortlist) : longer;
    for (const line of judged) judge(line);
    const open = judged.filter(({ fight }) => fight.outcome === "playing").sort(byPriority);
    longer = [];
    for (const line of open.slice(0, steps < beam.steps ? beam.width : 1)) expand(line);
  }
  if (!best) throw new Error("The search found no way to end the turn.");
  return best;
}
