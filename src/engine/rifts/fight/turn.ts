// The order of a round: each side's turn, the foes' intents, and the end of the fight.

import { STACK_LIMIT } from "../../combat/fighter.ts";
import { expireBlock, wound } from "../../combat/fighter-changes.ts";
import { pick, roll } from "../../core/dice.ts";
import type { Seat } from "../../core/game.ts";
import { emptyList } from "../../core/lists.ts";
import { clamp } from "../../core/numbers.ts";
import { otherSeat } from "../../core/seats.ts";
import type { PerkTotals } from "../effect-types.ts";
import { AIM_PERCENT, BACKLASH, CARDS_A_TURN, COLLAPSE, ENERGY, STUN_ENERGY } from "../rules.ts";
import { lapseFetter } from "./capture.ts";
import { cardOf, diceOf, effectContextOf, perksOf } from "./draft.ts";
import type { CompiledCard, Draft, DraftUnit } from "./draft-types.ts";
import { advanceMove, nextMove, stacksOf } from "./draft-unit.ts";
import { removeFallen } from "./effects/fallen.ts";
import { draw } from "./effects/pile-effects.ts";
import { fireTraits, runStatuses } from "./effects/triggers.ts";
import { makeMove } from "./effects/unit-effects.ts";
import { draftOf, stateOf } from "./new-draft.ts";
import { candidates, editable, emitCardMove } from "./piles.ts";
import { echoes } from "./play-card.ts";
import { followPlan, makePlan } from "./rival-ai.ts";
import { askIn, type CardInstance, HERO, idsOf, type Piles } from "./state.ts";
import { AT, MODIFIERS, modify } from "./status-index.ts";
import { chargeHp, heroOf, masterOf, pilesOf, statusBitsIn, teamOf } from "./unit-queries.ts";

/** A boss is the only unit with phases, and what it summoned goes with it. */
function foesRemain({ index, fight: { units } }: Draft): boolean {
  for (let place = 1; place < units.length; place++) {
    const unit = units[place] as DraftUnit;
    if (index.hasPhases ? unit.phase > 0 : unit.team === 1 && unit.hp > 0 && unit.role !== "ally") return true;
  }
  return false;
}

const chargeLost = ({ index, fight }: Draft): boolean => index.hasVitalCharge && chargeHp(fight) === 0;

const isDecided = (draft: Draft): boolean => heroOf(draft.fight).hp === 0 || !foesRemain(draft) || chargeLost(draft);

/** Ends the fight if it is decided. A hero who falls with the last foe wins, with 1 HP. */
export function settle(draft: Draft): void {
  const { index, fight } = draft;
  for (let ask = askIn(fight); ask && candidates(index, fight.piles, ask).length === 0; ask = askIn(fight))
    fight.asks = fight.asks.slice(1);
  if (isDecided(draft)) endFight(draft);
}

function endFight(draft: Draft): void {
  const { fight, events } = draft;
  const hero = heroOf(fight);
  const outcome = foesRemain(draft) || chargeLost(draft) ? "lost" : "won";
  if (outcome === "won") {
    if (hero.hp === 0) events.push({ kind: "clung" });
    hero.hp ||= 1;
    const rival = masterOf(fight, 1);
    for (const { side, team } of fight.units) if (team === 1) events.push({ kind: "fell", target: side });
    fight.units = fight.units.filter(({ team }) => team === 0);
    if (rival) fireTraits(draft, hero, AT.kill);
    fireTraits(draft, hero, AT.victory);
    hero.hp ||= 1;
  } else if (hero.hp === 0) {
    events.push({ kind: "fell", target: HERO });
  }
  fight.outcome = outcome;
  fight.asks = emptyList();
  events.push({ kind: "ended", outcome });
}

function refillEnergy(draft: Draft, hero: DraftUnit, piles: Piles): void {
  const { events } = draft;
  const perks = perksOf(draft, hero.team);
  const kept = perks.keepsEnergy ? piles.energy : 0;
  const forgiven = perks.keepsOverload ? stacksOf(hero, "overload") : 0;
  const energy = modify(hero, MODIFIERS.energy, ENERGY + perks.energy + kept + forgiven);
  // A hero who is prevented from acting loses energy instead of a move.
  const penalty = runStatuses(draft, hero, AT.act) ? STUN_ENERGY : 0;
  piles.energy = clamp(0, energy - penalty, STACK_LIMIT);
  piles.played = 0;
  runStatuses(draft, hero, AT.refill);
  if (energy >= 0) return;
  events.push({ kind: "backlash", by: hero.side });
  if (hero.hp > 0) wound(events, hero, "harm", -energy * BACKLASH);
}

function dealHand(draft: Draft, hero: DraftUnit, piles: Piles): void {
  const count = modify(hero, MODIFIERS.handSize, CARDS_A_TURN + perksOf(draft, hero.team).draw);
  runStatuses(draft, hero, AT.deal);
  draw(draft, hero, piles, count);
}

function fadeBlock(draft: Draft, unit: DraftUnit): void {
  const { keepsBlock, keptBlock, alliesKeepBlock } = perksOf(draft, unit.team);
  const isHero = unit.role === "hero";
  if (isHero ? keepsBlock : alliesKeepBlock) return;
  expireBlock(draft.events, unit, modify(unit, MODIFIERS.keptBlock, isHero ? keptBlock : 0));
}

function openTurn(draft: Draft, team: Seat): void {
  const { fight, events } = draft;
  events.push({ kind: "turn", team });
  for (const unit of fight.units) {
    if (unit.team !== team || unit.hp === 0) continue;
    if (unit.block > 0) fadeBlock(draft, unit);
    runStatuses(draft, unit, AT.turnStart);
    runStatuses(draft, unit, AT.upkeep);
  }
  removeFallen(draft);
  if (isDecided(draft)) return;

  const hero = masterOf(fight, team);
  const piles = pilesOf(fight, team);
  if (hero && piles) refillEnergy(draft, hero, piles);
  if (hero && piles && team === 0) dealHand(draft, hero, piles);
  // These hooks can fell other units, whose own still run.
  if (statusBitsIn(fight) & AT.enemyTurnStart.bits)
    for (const unit of teamOf(fight, otherSeat(team))) runStatuses(draft, unit, AT.enemyTurnStart, hero);
  for (const unit of fight.units) if (unit.team === team) fireTraits(draft, unit, AT.turn);
}

const isKept = ({ keep, sort, rarity }: CompiledCard, { keepsHand, keepsAttacks }: PerkTotals): boolean =>
  keep || ((keepsHand > 0 || (keepsAttacks > 0 && sort === "attack")) && rarity !== "curse");

function discardHand(draft: Draft, hero: DraftUnit, piles: Piles): void {
  const { index, events } = draft;
  const held = piles.hand;
  const perks = perksOf(draft, hero.team);
  const hand = emptyList<CardInstance>();
  const discard = editable(draft, piles.discard);
  let lingering: CompiledCard[] | undefined;
  for (const card of held) {
    const entry = cardOf(index, card);
    if (entry.lingers) lingering = [...(lingering ?? []), entry];
    if (isKept(entry, perks)) hand.push(card);
    else {
      discard.push(card);
      emitCardMove(draft, hero, card, "hand", "discard", "endTurn");
    }
  }
  piles.hand = hand;
  piles.discard = discard;
  if (!lingering) return;
  for (const { id, lingers } of lingering) {
    events.push({ kind: "trait", by: hero.side, source: id });
    lingers?.(draft, effectContextOf(hero));
  }
}

function takeMove(draft: Draft, unit: DraftUnit): void {
  const { index, fight } = draft;
  const { phase } = unit;
  runStatuses(draft, unit, AT.move);
  if (!runStatuses(draft, unit, AT.act)) {
    makeMove(draft, unit);
    if (unit.role === "foe" && echoes(draft, fight.turn) && unit.phase === phase && !isDecided(draft))
      makeMove(draft, unit);
  } else if (nextMove(unit)?.windsUp) {
    // A stunned wind-up move is repeated next turn, so that the big attack after it is always announced.
    return;
  }
  if (unit.phase === phase) advanceMove(unit, index.act);
}

/** Ends the hero's part of a turn. The rest of its side then acts, from left to right. */
function closeTurn(draft: Draft, team: Seat): void {
  const { fight } = draft;
  const hero = masterOf(fight, team);
  const piles = pilesOf(fight, team);
  fireTraits(draft, hero, AT.end);
  if (hero && piles) discardHand(draft, hero, piles);
  for (const unit of fight.units) {
    if (unit.team !== team) continue;
    if (isDecided(draft)) return;
    if (unit.role === "hero" || unit.hp === 0) continue;
    takeMove(draft, unit);
    fireTraits(draft, unit, AT.end);
  }
  for (const unit of fight.units) runStatuses(draft, unit, unit.team === team ? AT.turnEnd : AT.enemyTurnEnd);
}

const isBesideHero = ({ team, role }: DraftUnit): boolean => team === 0 && role !== "hero";

function chooseTarget(draft: Draft, foe: DraftUnit): void {
  const { fight } = draft;
  const allies = fight.units.filter(isBesideHero);
  const charge = allies.find(({ role }) => role === "charge");
  if (roll(diceOf(draft, "foe"), 1, 100) <= AIM_PERCENT[charge ? "charge" : "ally"])
    foe.aim = (charge ?? pick(diceOf(draft, "foe"), allies)).side;
}

function declareIntents(draft: Draft): void {
  const { fight } = draft;
  const hasAllies = fight.units.some(isBesideHero);
  for (const unit of fight.units) {
    if (unit.role !== "foe") continue;
    unit.aim = HERO;
    if (hasAllies && nextMove(unit)?.force) chooseTarget(draft, unit);
  }
  if (fight.rival) planRivalTurn(draft);
}

/** A rival draws its hand now, a turn early, so that its plan can be shown as its intent. */
function planRivalTurn(draft: Draft): void {
  const { index, fight } = draft;
  const rival = masterOf(fight, 1);
  if (!rival || !fight.rival) return;
  dealHand(draft, rival, fight.rival.piles);
  fight.rival.plan = idsOf(fight.rival.piles.hand);
  const simulation = draftOf(index.library, stateOf(draft));
  openTurn(simulation, 1);
  // The plan may use only cards that the rival already holds, and none drawn at random during the simulation.
  if (simulation.revealed && simulation.fight.rival) simulation.fight.rival.piles.hand = fight.rival.piles.hand;
  fight.rival.plan = makePlan(simulation);
}

export function openRound(draft: Draft): void {
  const { fight, events } = draft;
  declareIntents(draft);
  fight.turn++;
  lapseFetter(draft);
  const overdue = fight.turn - COLLAPSE.afterTurn - draft.index.boonPerks.collapseTurns;
  if (overdue > 0) {
    events.push({ kind: "collapse" });
    const hero = heroOf(fight);
    if (hero.hp > 0) wound(events, hero, "harm", overdue * COLLAPSE.harm);
  }
  openTurn(draft, 0);
}

/** Ends the player's turn, plays the enemy side's, and opens the next round. */
export function endTurn(draft: Draft): void {
  draft.revealed = true;
  closeTurn(draft, 0);
  if (isDecided(draft)) return;
  openTurn(draft, 1);
  if (draft.fight.rival && !isDecided(draft)) followPlan(draft);
  if (isDecided(draft)) return;
  closeTurn(draft, 1);
  if (!isDecided(draft)) openRound(draft);
}
