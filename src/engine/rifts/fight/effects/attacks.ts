// The effect that deals damage.
import { wound } from "../../../combat/fighter-changes.ts";
import { percentOf } from "../../../combat/statuses.ts";
import { type EffectOf, NO_PERKS } from "../../effect-types.ts";
import { type Draft, type EffectContext, opposingPerks, perksOf } from "../draft.ts";
import type { DraftUnit } from "../draft-unit.ts";
import { amountOf, recipients } from "../effect-values.ts";
import { AT, MODIFIERS, modify } from "../status-index.ts";
import { masterOf } from "../unit-queries.ts";
import { recordKills, removeFallen } from "./fallen.ts";
import { applyStatus } from "./fighter-effects.ts";
import { fireTraits, runHeldStatuses, runStatuses } from "./triggers.ts";

function againstOwnSide(draft: Draft, actor: DraftUnit, target: DraftUnit, printed: number): number {
  const raised = percentOf(printed, 100 + opposingPerks(draft, actor).infighting);
  return target === actor ? Math.ceil(raised / 2) : raised;
}

/** The damage of one hit, before the target's Ward and Block. */
export function hitDamage(printed: number, attacker: DraftUnit, target: DraftUnit): number {
  const base = modify(attacker, MODIFIERS.baseDamage, Math.round((printed * attacker.might) / 100));
  return modify(target, MODIFIERS.damageTaken, modify(attacker, MODIFIERS.damageDealt, base));
}

/** Returns whether the attack was made, rather than evaded. */
function strike(
  draft: Draft,
  actor: DraftUnit,
  target: DraftUnit,
  amount: number,
  hits: number,
  pierces: boolean,
): boolean {
  const { fight, events } = draft;
  const aimed = target.team === actor.team ? againstOwnSide(draft, actor, target, amount) : amount;
  const printed = modify(target, MODIFIERS.printedDamageTaken, aimed);
  let damage = hitDamage(printed, actor, target);
  events.push({ kind: "attack", by: actor.side, target: target.side, damage, hits });
  if (runStatuses(draft, target, AT.targeted, actor)) return false;

  const { hp } = target;
  for (let hit = 0; hit < hits && actor.hp > 0 && target.hp > 0; hit++) {
    if (hit > 0) damage = hitDamage(printed, actor, target);
    if (!runStatuses(draft, target, AT.hit, actor))
      wound(events, target, "attack", damage, pierces ? 0 : Math.min(target.block, damage));
    runStatuses(draft, target, AT.afterHit, actor);
  }
  runStatuses(draft, target, AT.afterAttacked, actor);
  if (target.team === actor.team) return true;
  fireTraits(draft, target, target.hp < hp ? AT.hurt : AT.parry, actor);
  if (target.hp < hp && target.role !== "hero") fireTraits(draft, masterOf(fight, target.team), AT.allyHurt, actor);
  return true;
}

/** An attack on several targets is one attack: its damage is computed once, and "afterAttack" runs once. */
function attackAll(draft: Draft, context: EffectContext, effect: EffectOf<"damage">): void {
  const { actor } = context;
  const damage = amountOf(draft, context, effect.amount);
  const hits = amountOf(draft, context, effect.hits);
  const perks = actor.role === "hero" ? perksOf(draft, actor.team) : NO_PERKS;
  const targets = recipients(draft.fight, context, perks.hitsAll ? "foes" : effect.to);
  if (damage <= 0 || hits <= 0 || targets.length === 0) return;
  const amount = Math.max(damage, perks.leastHit);
  const pierces = effect.pierces || perks.pierces > 0;
  // A status gained during the attack did not affect it, and so is not used up by it.
  const held = actor.statusSet;
  for (const target of targets) {
    const hasLanded = actor.hp > 0 && target.hp > 0 && strike(draft, actor, target, amount, hits, pierces);
    if (perks.hitBurn && hasLanded && target.hp > 0) applyStatus(draft, context, target, perks.hitBurn * hits, "burn");
  }
  if (actor.hp > 0 && held.bits & AT.afterAttack.bits)
    runHeldStatuses(draft, actor, held, AT.afterAttack, context.target);
  recordKills(context, targets);
}

export function dealDamage(draft: Draft, context: EffectContext, effect: EffectOf<"damage">): void {
  attackAll(draft, context, effect);
  removeFallen(draft, context);
}
