// Turns effects into functions. What depends on the effect alone, such as its handler, is decided here and not in the fight.

import { otherSeat } from "../../../core/seats.ts";
import type { Amount, Effect, EffectOf, Target } from "../../effect-types.ts";
import { REPEAT_LIMIT } from "../../rules.ts";
import type { Draft, DraftUnit, EffectContext, Resolver } from "../draft-types.ts";
import { amountOf, conditionHolds, countOf, recipients } from "../effect-values.ts";
import type { Piles } from "../state.ts";
import { statusEntry } from "../status-index.ts";
import { masterOf, pilesOf } from "../unit-queries.ts";
import { compileAttack } from "./attacks.ts";
import { recordKill, removeFallen } from "./fallen.ts";
import {
  applyStatus,
  breakWindUp,
  cleanse,
  double,
  giveBlock,
  harm,
  hasten,
  heal,
  release,
} from "./fighter-effects.ts";
import { addCards, drawExtra, giveEnergy, grow, handleSome } from "./pile-effects.ts";
import { activate, deploy, flee, scramble, scrap } from "./unit-effects.ts";

/** The amount is worked out once, for all recipients. Units that fall are removed at the end. */
function onUnits<Detail>(
  affect: (draft: Draft, context: EffectContext, unit: DraftUnit, amount: number, detail: Detail) => void,
  to: Target,
  amount: Amount = 0,
  detail?: Detail,
): Resolver {
  const isOnSelf = to === "self";
  if (isOnSelf || to === "target")
    return (draft, context) => {
      const unit = isOnSelf ? context.actor : context.target;
      if (unit && unit.hp > 0) {
        affect(draft, context, unit, amountOf(draft, context, amount), detail as Detail);
        recordKill(context, unit);
      }
      removeFallen(draft, context);
    };
  return (draft, context) => {
    const value = amountOf(draft, context, amount);
    const units = recipients(draft.fight, context, to);
    for (const unit of units) if (unit.hp > 0) affect(draft, context, unit, value, detail as Detail);
    for (const unit of units) recordKill(context, unit);
    removeFallen(draft, context);
  };
}

/** Finds the hero and its piles: the other side's, for an effect that is aimed at "target". A side may have none. */
function onPiles<Detail>(
  affect: (draft: Draft, context: EffectContext, owner: DraftUnit, piles: Piles, detail: Detail) => void,
  detail: Detail,
  to: Target = "self",
): Resolver {
  return (draft, context) => {
    const team = to === "target" ? otherSeat(context.actor.team) : context.actor.team;
    const owner = masterOf(draft.fight, team);
    const piles = pilesOf(draft.fight, team);
    if (owner && piles) affect(draft, context, owner, piles, detail);
  };
}

/** For an effect that counts what it removes as `released`. */
const resettingReleased =
  (resolve: Resolver): Resolver =>
  (draft, context) => {
    context.released = 0;
    resolve(draft, context);
  };

function conditional({ test, does }: EffectOf<"if">): Resolver {
  const resolve = compileEffects(does);
  return (draft, context) => {
    if (conditionHolds(draft, context, test)) resolve(draft, context);
  };
}

function repeated({ per, does }: EffectOf<"repeat">): Resolver {
  const resolve = compileEffects(does);
  return (draft, context) => {
    for (let left = Math.min(REPEAT_LIMIT, countOf(draft, context, per)); left > 0; left--) resolve(draft, context);
  };
}

/** A new kind of effect fails to compile until it has a line here. */
function compileEffect(effect: Effect): Resolver {
  // biome-ignore format: one kind to a line reads as a table
  switch (effect.kind) {
    case "if": return conditional(effect);
    case "repeat": return repeated(effect);

    case "damage": return compileAttack(effect);
    case "apply": return onUnits(applyStatus, effect.to, effect.amount, statusEntry(effect.condition));
    case "block": return onUnits(giveBlock, effect.to, effect.amount);
    case "harm": return onUnits(harm, effect.to, effect.amount);
    case "heal": return onUnits(heal, effect.to, effect.amount);
    case "release": return resettingReleased(onUnits(release, effect.to, 0, effect.what));
    case "double": return onUnits(double, effect.to, 0, effect.what);
    case "cleanse": return onUnits(cleanse, effect.to);
    case "break": return onUnits(breakWindUp, effect.to);
    case "hasten": return onUnits(hasten, effect.to);

    case "draw": return onPiles(drawExtra, effect.amount);
    case "energy": return onPiles(giveEnergy, effect.amount);
    case "handle": return onPiles(handleSome, effect);
    case "add": return onPiles(addCards, effect, effect.to);
    case "grow": return onPiles(grow, effect);

    case "deploy": return (draft, { actor }) => deploy(draft, actor, effect.unit);
    case "flee": return flee;
    case "scramble": return onUnits(scramble, effect.to);
    case "activate": return onUnits(activate, effect.to);
    case "scrap": return resettingReleased(onUnits(scrap, effect.to));
  }
}

const inSequence =
  (first: Resolver, second: Resolver): Resolver =>
  (draft, context) => {
    first(draft, context);
    second(draft, context);
  };

export const compileEffects = (effects: readonly Effect[]): Resolver =>
  effects.length === 0 ? () => {} : effects.map(compileEffect).reduce(inSequence);
