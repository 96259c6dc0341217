// Evaluates an effect's amounts, conditions and targets.
import { sum } from "../../core/numbers.ts";
import { isUpgraded } from "../content-types.ts";
import type { Amount, Counter, EffectCondition, Rarity, Target } from "../effect-types.ts";
import { cardOf } from "./draft.ts";
import type { Draft, DraftFight, DraftUnit, EffectContext, FightIndex } from "./draft-types.ts";
import { nextMove, stacksOf } from "./draft-unit.ts";
import type { CardInstance, Piles } from "./state.ts";
import { AILMENTS } from "./status-index.ts";
import { stacksAt, statusNumber } from "./status-set.ts";
import { alliesOf, foesOf, least, masterOf, pilesOf, weakestOf } from "./unit-queries.ts";

/** The target to pass on to triggers. Undefined if it is on the actor's side, so that they never hit an ally. */
export const foeIn = ({ actor, target }: Pick<EffectContext, "actor" | "target">): DraftUnit | undefined =>
  target?.team === actor.team ? undefined : target;

function countIn(index: FightIndex, pile: readonly CardInstance[], rarity: Rarity): number {
  let count = 0;
  for (const card of pile) if (cardOf(index, card).rarity === rarity) count++;
  return count;
}

/** Counts a rarity in the hand, the deck and the discards. */
export const countInPiles = (index: FightIndex, { hand, draw, discard }: Piles, rarity: Rarity): number =>
  countIn(index, hand, rarity) + countIn(index, draw, rarity) + countIn(index, discard, rarity);

export function countOf(
  { index, fight, paid }: Draft,
  { actor, target, released }: EffectContext,
  counter: Counter,
): number {
  const piles = pilesOf(fight, actor.team) ?? fight.piles;
  switch (counter) {
    case "released":
      return released;
    case "paid":
      return paid;
    case "lostHp":
      return actor.maxHp - actor.hp;
    case "alliesBlock":
      return sum(alliesOf(fight, actor).map(({ block }) => block));
    case "foesBurn":
      return sum(foesOf(fight, actor).map((foe) => stacksOf(foe, "burn")));
    case "fallen":
      return fight.nextKey - fight.units.length - Number(fight.fled > 0);
    case "flasks":
      return fight.flasks.length;
    case "thorns":
    case "density":
    case "overload":
    case "evade":
      return stacksOf(actor, counter);
    case "block":
      return actor.block;
    case "allies":
      return alliesOf(fight, actor).length;
    case "foes":
      return foesOf(fight, actor).length;
    case "locks":
      return foesOf(fight, actor).filter((foe) => stacksOf(foe, "lock") + stacksOf(foe, "window") > 0).length;
    case "burn":
    case "weak":
    case "fury":
      return target ? stacksOf(target, counter) : 0;
    case "played":
    case "energy":
      return piles[counter];
    case "hand":
    case "draw":
    case "discard":
    case "spent":
    case "powers":
      return piles[counter].length;
    case "heldAttacks":
      return piles.hand.filter((card) => cardOf(index, card).sort === "attack").length;
    case "heldAnomalies":
      return countIn(index, piles.hand, "anomaly");
    case "heldCurses":
      return countIn(index, piles.hand, "curse");
    case "upgrades":
      return fight.setup.deck.filter(isUpgraded).length;
    case "anomalies":
      return countInPiles(index, piles, "anomaly");
    case "curses":
      return countInPiles(index, piles, "curse");
    case "souls":
      return index.cards.filter(({ rarity }) => rarity === "soul").length;
    case "targetBlock":
      return target?.block ?? 0;
    case "turn":
      return fight.turn;
  }
}

export function amountOf(draft: Draft, context: EffectContext, amount: Amount): number {
  if (typeof amount === "number") return amount;
  return amount.base + amount.each * Math.floor(countOf(draft, context, amount.of) / amount.every);
}

function intendsToAttack({ index, fight: { rival } }: Draft, unit: DraftUnit): boolean {
  if (unit.role !== "hero") return (nextMove(unit)?.force ?? 0) > 0;
  return unit.team === 1 && rival !== null && rival.plan.some((id) => index.content.card(id).sort === "attack");
}

export function conditionHolds(draft: Draft, context: EffectContext, test: EffectCondition): boolean {
  const { actor, target, targetHad } = context;
  switch (test) {
    case "window":
      return target !== undefined && stacksOf(target, "window") > 0;
    case "attacking":
      return target !== undefined && intendsToAttack(draft, target);
    case "ailing":
      return (
        target !== undefined &&
        AILMENTS.some((status) => stacksOf(target, status) || (targetHad && stacksAt(targetHad, statusNumber(status))))
      );
    case "felled":
      return context.felled;
    case "overloaded":
      return stacksOf(actor, "overload") > 0;
    case "opener":
      return countOf(draft, context, "played") === 0;
    case "combo":
      return countOf(draft, context, "played") >= 2;
    case "bloodied":
      return actor.hp * 2 <= actor.maxHp;
    case "unguarded":
      return actor.block === 0;
    case "guarded":
      return actor.block > 0;
    case "accompanied":
      return countOf(draft, context, "allies") > 0;
    case "crowd":
      return countOf(draft, context, "foes") > 1;
    case "drained":
      return countOf(draft, context, "energy") === 0;
    case "evading":
      return stacksOf(actor, "evade") > 0;
    case "emptyHand":
      return countOf(draft, context, "hand") === 0;
    case "alone":
      return countOf(draft, context, "allies") === 0;
    case "targetUnguarded":
      return target?.block === 0;
    case "oddTurn":
    case "evenTurn":
      return draft.fight.turn % 2 === (test === "oddTurn" ? 1 : 0);
  }
}

const ifAlive = (unit: DraftUnit | undefined): DraftUnit[] => (unit && unit.hp > 0 ? [unit] : []);

export function recipients(fight: DraftFight, { actor, target }: EffectContext, whom: Target): DraftUnit[] {
  switch (whom) {
    case "self":
      return ifAlive(actor);
    case "target":
    case "ally":
      return ifAlive(target);
    case "foes":
      return foesOf(fight, actor);
    case "weakest":
      return ifAlive(weakestOf(foesOf(fight, actor)));
    case "allies":
      return alliesOf(fight, actor);
    case "frailest":
      return ifAlive(least(alliesOf(fight, actor), (unit) => unit.hp - unit.maxHp));
    case "master":
      return ifAlive(masterOf(fight, actor.team));
    case "everyone":
      return fight.units.filter((unit) => unit.hp > 0);
  }
}
