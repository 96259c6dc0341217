// The effect that deals damage.
import { wound } from "../../../combat/fighter-changes.ts";
import { percentOf } from "../../../combat/statuses.ts";
import { type EffectOf, NO_PERKS } from "../../effect-types.ts";
import { opposingPerks, perksOf } from "../draft.ts";
import type { Draft, DraftUnit, EffectContext, Resolver } from "../draft-types.ts";
import { amountOf, recipients } from "../effect-values.ts";
import { AT, MODIFIERS, modify, statusEntry } from "../status-index.ts";
import type { StatusSet } from "../status-set.ts";
import { masterOf } from "../unit-queries.ts";
import { recordKill, removeFallen } from "./fallen.ts";
import { applyStatus } from "./fighter-effects.ts";
import { fireTraits, runHeldStatuses, runStatuses } from "./triggers.ts";

/** An attack whose amounts have been worked out. */
interface Attack {
  damage: number;
  hits: number;
  pierces: boolean;
  /** The Burn that each hit applies. */
  burn: number;
}

function againstOwnSide(draft: Draft, actor: DraftUnit, target: DraftUnit, printed: number): number {
  const raised = percentOf(printed, 100 + opposingPerks(draft, actor).infighting);
  return target === actor ? Math.ceil(raised / 2) : raised;
}

/** The damage of one hit, before the target's Ward and Block. */
export function hitDamage(printed: number, attacker: DraftUnit, target: DraftUnit): number {
  const base = modify(attacker, MODIFIERS.baseDamage, Math.round((printed * attacker.might) / 100));
  return modify(target, MODIFIERS.damageTaken, modify(attacker, MODIFIERS.damageDealt, base));
}

function strike(draft: Draft, context: EffectContext, target: DraftUnit, attack: Attack): void {
  const { fight, events } = draft;
  const { actor } = context;
  const { hits, pierces, burn } = attack;
  if (actor.hp === 0 || target.hp === 0) return;
  const aimed = target.team === actor.team ? againstOwnSide(draft, actor, target, attack.damage) : attack.damage;
  const printed = modify(target, MODIFIERS.printedDamageTaken, aimed);
  let damage = hitDamage(printed, actor, target);
  events.push({ kind: "attack", by: actor.side, target: target.side, damage, hits });
  if (runStatuses(draft, target, AT.targeted, actor)) return;

  const { hp } = target;
  for (let hit = 0; hit < hits && actor.hp > 0 && target.hp > 0; hit++) {
    if (hit > 0) damage = hitDamage(printed, actor, target);
    if (!runStatuses(draft, target, AT.hit, actor))
      wound(events, target, "attack", damage, pierces ? 0 : Math.min(target.block, damage));
    runStatuses(draft, target, AT.afterHit, actor);
  }
  runStatuses(draft, target, AT.afterAttacked, actor);
  if (target.team !== actor.team) {
    fireTraits(draft, target, target.hp < hp ? AT.hurt : AT.parry, actor);
    if (target.hp < hp && target.role !== "hero") fireTraits(draft, masterOf(fight, target.team), AT.allyHurt, actor);
  }
  if (burn > 0 && target.hp > 0) applyStatus(draft, context, target, burn * hits, statusEntry("burn"));
}

/** `held` are the actor's statuses as it began. One gained since did not affect the attack, and so is not used up by it. */
function finishAttack(draft: Draft, { actor, target }: EffectContext, held: StatusSet): void {
  if (actor.hp > 0 && held.bits & AT.afterAttack.bits) runHeldStatuses(draft, actor, held, AT.afterAttack, target);
}

/** An attack on several targets is one attack, so "afterAttack" runs once. */
function attackAll(draft: Draft, context: EffectContext, targets: readonly DraftUnit[], attack: Attack): void {
  if (targets.length === 0) return;
  const held = context.actor.statusSet;
  for (const target of targets) strike(draft, context, target, attack);
  finishAttack(draft, context, held);
  for (const target of targets) recordKill(context, target);
}

/** The same for the context's own target, which most attacks have. */
function attackTarget(draft: Draft, context: EffectContext, attack: Attack): void {
  const { actor, target } = context;
  if (!target || target.hp === 0) return;
  const held = actor.statusSet;
  strike(draft, context, target, attack);
  finishAttack(draft, context, held);
  recordKill(context, target);
}

export function compileAttack({ amount, hits: times, pierces, to }: EffectOf<"damage">): Resolver {
  return (draft, context) => {
    const { actor } = context;
    const perks = actor.entry ? NO_PERKS : perksOf(draft, actor.team);
    const printed = amountOf(draft, context, amount);
    const hits = amountOf(draft, context, times);
    if (printed > 0 && hits > 0) {
      const damage = Math.max(printed, perks.leastHit);
      const attack = { damage, hits, pierces: pierces || perks.pierces > 0, burn: perks.hitBurn };
      const whom = perks.hitsAll ? "foes" : to;
      if (whom === "target") attackTarget(draft, context, attack);
      else attackAll(draft, context, recipients(draft.fight, context, whom), attack);
    }
    removeFallen(draft, context);
  };
}
