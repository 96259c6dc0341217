// One round, in order: the hero's action, upkeep, the foe's move, and the start of the hero's next turn.

import type { Fighter } from "../combat/fighter.ts";
import { expireBlock, shiftStatus } from "../combat/fighter-changes.ts";
import { DUEL_HOOKS } from "../combat/statuses.ts";
import { lookUp } from "../core/id-table.ts";
import { actOnHabits, applyEffects, fireTraits, shiftEmber } from "./apply-effects.ts";
import { attacks, intendedMove } from "./conditions.ts";
import { deal, redraw, setReadyOn } from "./hand.ts";
import { chooseIntent } from "./intent.ts";
import {
  DESPERATE_HP,
  HEAVY_COST,
  type NamedEffects,
  rankOf,
  SKULLS,
  SMASH_DAMAGE,
  type TraitTrigger,
} from "./rules.ts";
import type { Draft } from "./state.ts";

/** Removes a skull for each third of HP lost. Healing does not restore one. */
function updateSkulls(draft: Draft): void {
  const { duel, events } = draft;
  while (duel.foe.hp > 0 && duel.foe.hp * SKULLS <= duel.foe.maxHp * (duel.skulls - 1)) {
    events.push({ kind: "skull", left: --duel.skulls });
    fireTraits(draft, "skull");
  }
}

/** Updates skulls and the phase after anything that can deal damage. Returns whether the fight continues. */
function checkFightContinues(draft: Draft): boolean {
  const { rules, duel, events } = draft;
  if (rules.skullsAreThirds) updateSkulls(draft);
  if (duel.foe.hp === 0) {
    if (duel.hero.hp === 0) {
      duel.hero.hp = 1;
      events.push({ kind: "clung" });
    }
    duel.phase = "won";
    duel.skulls = rules.skullsAreThirds ? 0 : SKULLS - 1;
    events.push({ kind: "fell", target: "foe" });
    fireTraits(draft, "victory");
  } else if (duel.hero.hp === 0) {
    duel.phase = "lost";
    events.push({ kind: "fell", target: "hero" });
  }
  return duel.phase === "fight";
}

function startTurnOf(draft: Draft, fighter: Fighter, blockKept?: number): void {
  expireBlock(draft.events, fighter, blockKept);
  DUEL_HOOKS.run(draft, fighter, "turnStart");
}

function playFoeTurn(draft: Draft): void {
  const { rules, duel, events } = draft;
  const { foe, hero } = duel;
  events.push({ kind: "turn", side: "foe" });
  startTurnOf(draft, foe);
  const isStunned = DUEL_HOOKS.run(draft, foe, "act");
  // A move that is lost still uses up its wind-up.
  DUEL_HOOKS.run(draft, foe, "move");
  if (isStunned) return;
  const move = intendedMove(rules, duel);
  const hpBefore = hero.hp;
  applyEffects(draft, "foe", "move", move);
  if (attacks(move)) fireTraits(draft, hero.hp === hpBefore ? "parry" : "wounded");
}

/** Runs at the start of each of the hero's turns, including the first of a rift. */
export function beginTurn(draft: Draft): void {
  const { rules, duel } = draft;
  duel.usedItem = false;
  fireTraits(draft, "turn");
  if (duel.hero.hp <= DESPERATE_HP) fireTraits(draft, "desperate");
  actOnHabits(draft);
  if (!checkFightContinues(draft)) return;
  chooseIntent(rules, duel);
  deal(duel, draft.fetched);
}

/** `dealt` is the HP that the hero's action took from the foe. */
function endTurn(draft: Draft, attacked: boolean, dealt: number): void {
  const { rules, duel, events } = draft;
  if (dealt >= SMASH_DAMAGE) fireTraits(draft, "smash");
  fireTraits(draft, attacked ? "attack" : "idle");
  if (attacked && duel.attackedLastTurn) fireTraits(draft, "repeat");
  fireTraits(draft, "end");
  duel.attackedLastTurn = attacked;
  duel.turn++;
  if (!checkFightContinues(draft)) return;

  DUEL_HOOKS.run(draft, duel.foe, "upkeep");
  DUEL_HOOKS.run(draft, duel.hero, "upkeep");
  if (!checkFightContinues(draft)) return;

  playFoeTurn(draft);
  actOnHabits(draft);
  if (!checkFightContinues(draft)) return;

  const { collapse } = rankOf(rules, duel.setup.rank);
  if (collapse && duel.turn >= collapse.afterTurn) {
    events.push({ kind: "collapse" });
    shiftStatus(events, duel.foe, "fury", collapse.fury);
  }
  startTurnOf(draft, duel.hero, rules.blockKept);
  shiftEmber(draft, rules.ember.perTurn);
  events.push({ kind: "turn", side: "hero" });
  beginTurn(draft);
}

/** Returns the HP that it takes from the foe. */
function perform(draft: Draft, source: "card" | "basic", deed: NamedEffects): number {
  const { foe } = draft.duel;
  const hpBefore = foe.hp;
  applyEffects(draft, "hero", source, deed);
  return hpBefore - foe.hp;
}

export function cast(draft: Draft, id: string): void {
  const { rules, duel } = draft;
  const card = lookUp(rules.cards, id);
  shiftEmber(draft, -card.cost);
  if (card.cooldown > 0) setReadyOn(duel, id, duel.turn + 1 + card.cooldown);
  const dealt = perform(draft, "card", card);
  fireTraits(draft, "cast");
  if (card.cost >= HEAVY_COST) fireTraits(draft, "heavy");
  endTurn(draft, attacks(card), dealt);
}

export function doBasic(draft: Draft, deed: NamedEffects, moment: TraitTrigger): void {
  const dealt = perform(draft, "basic", deed);
  fireTraits(draft, moment);
  endTurn(draft, attacks(deed), dealt);
}

export function draw(draft: Draft): void {
  shiftEmber(draft, -draft.rules.drawCost);
  redraw(draft.duel);
  draft.events.push({ kind: "drew", count: draft.duel.hand.length });
  fireTraits(draft, "draw");
  checkFightContinues(draft);
}

export function spendItem(draft: Draft, id: string): void {
  const { rules, duel } = draft;
  duel.items = duel.items.toSpliced(duel.items.indexOf(id), 1);
  duel.usedItem = true;
  applyEffects(draft, "hero", "item", lookUp(rules.items, id));
  fireTraits(draft, "item");
  checkFightContinues(draft);
}
