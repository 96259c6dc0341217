// Resolves effects, each by the handler of its kind.

import { otherSeat } from "../../../core/seats.ts";
import type { Amount, Effect, EffectOf, Target } from "../../effect-types.ts";
import { REPEAT_LIMIT } from "../../rules.ts";
import type { Draft, EffectContext } from "../draft.ts";
import type { DraftUnit } from "../draft-unit.ts";
import { amountOf, conditionHolds, countOf, recipients } from "../effect-values.ts";
import type { Piles } from "../state.ts";
import { masterOf, pilesOf } from "../unit-queries.ts";
import { dealDamage } from "./attacks.ts";
import { recordKills, removeFallen } from "./fallen.ts";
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
  draft: Draft,
  context: EffectContext,
  affect: (draft: Draft, context: EffectContext, unit: DraftUnit, amount: number, detail: Detail) => void,
  to: Target,
  amount: Amount = 0,
  detail?: Detail,
): void {
  const value = amountOf(draft, context, amount);
  const targets = recipients(draft.fight, context, to);
  for (const unit of targets) if (unit.hp > 0) affect(draft, context, unit, value, detail as Detail);
  recordKills(context, targets);
  removeFallen(draft, context);
}

/** Finds the hero and its piles: the other side's, for an effect that is aimed at "target". A side may have none. */
function onPiles<Detail>(
  draft: Draft,
  context: EffectContext,
  affect: (draft: Draft, context: EffectContext, owner: DraftUnit, piles: Piles, detail: Detail) => void,
  detail: Detail,
  to: Target = "self",
): void {
  const team = to === "target" ? otherSeat(context.actor.team) : context.actor.team;
  const owner = masterOf(draft.fight, team);
  const piles = pilesOf(draft.fight, team);
  if (owner && piles) affect(draft, context, owner, piles, detail);
}

function repeat(draft: Draft, context: EffectContext, { per, does }: EffectOf<"repeat">): void {
  for (let left = Math.min(REPEAT_LIMIT, countOf(draft, context, per)); left > 0; left--)
    applyEffects(draft, context, does);
}

/** A new kind of effect fails to compile until it has a line here. The commonest come first. */
function applyEffect(draft: Draft, context: EffectContext, effect: Effect): void {
  // biome-ignore format: one kind to a line reads as a table
  switch (effect.kind) {
    case "damage": dealDamage(draft, context, effect); break;
    case "apply": onUnits(draft, context, applyStatus, effect.to, effect.amount, effect.condition); break;
    case "block": onUnits(draft, context, giveBlock, effect.to, effect.amount); break;
    case "if": if (conditionHolds(draft, context, effect.test)) applyEffects(draft, context, effect.does); break;
    case "repeat": repeat(draft, context, effect); break;

    case "harm": onUnits(draft, context, harm, effect.to, effect.amount); break;
    case "heal": onUnits(draft, context, heal, effect.to, effect.amount); break;
    case "release": context.released = 0; onUnits(draft, context, release, effect.to, 0, effect.what); break;
    case "double": onUnits(draft, context, double, effect.to, 0, effect.what); break;
    case "cleanse": onUnits(draft, context, cleanse, effect.to); break;
    case "break": onUnits(draft, context, breakWindUp, effect.to); break;
    case "hasten": onUnits(draft, context, hasten, effect.to); break;

    case "draw": onPiles(draft, context, drawExtra, effect.amount); break;
    case "energy": onPiles(draft, context, giveEnergy, effect.amount); break;
    case "handle": onPiles(draft, context, handleSome, effect); break;
    case "add": onPiles(draft, context, addCards, effect, effect.to); break;
    case "grow": onPiles(draft, context, grow, effect); break;

    case "deploy": deploy(draft, context, effect); break;
    case "flee": flee(draft, context); break;
    case "scramble": onUnits(draft, context, scramble, effect.to); break;
    case "activate": onUnits(draft, context, activate, effect.to); break;
    case "scrap": context.released = 0; onUnits(draft, context, scrap, effect.to); break;
    default: effect satisfies never;
  }
}

export function applyEffects(draft: Draft, context: EffectContext, effects: readonly Effect[]): void {
  for (const effect of effects) applyEffect(draft, context, effect);
}
