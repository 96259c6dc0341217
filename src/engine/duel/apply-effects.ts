// Resolves the effects of a card, move, item or trait, and triggers traits.

import { type Fighter, type Side, STACK_LIMIT } from "../combat/fighter.ts";
import { restoreHp, shiftBlock, shiftStatus, wound } from "../combat/fighter-changes.ts";
import { DUEL_HOOKS } from "../combat/statuses.ts";
import { clamp } from "../core/numbers.ts";
import { CONDITIONS, COUNTS } from "./conditions.ts";
import { setReadyOn } from "./hand.ts";
import { landHits } from "./hits.ts";
import type { Effect, NamedEffects, TraitTrigger } from "./rules.ts";
import type { DeedSource, Draft } from "./state.ts";

export function shiftEmber({ rules, duel, events }: Draft, by: number): void {
  const total = clamp(0, duel.ember + by, rules.ember.limit);
  if (total === duel.ember) return;
  events.push({ kind: "ember", change: total - duel.ember, total });
  duel.ember = total;
}

function resolve(draft: Draft, effect: Effect, actor: Fighter, other: Fighter): void {
  const { duel, events } = draft;
  if (actor.hp === 0 && effect.kind !== "ember" && effect.kind !== "ready") return;
  switch (effect.kind) {
    case "attack":
      landHits(draft, duel.foeDice, effect, actor, other);
      DUEL_HOOKS.run(draft, actor, "afterAttack", other);
      DUEL_HOOKS.run(draft, other, "afterAttacked", actor);
      break;
    case "harm":
      if (other.hp > 0) wound(events, other, "harm", effect.amount);
      break;
    case "block":
      shiftBlock(events, actor, effect.amount);
      break;
    case "heal":
      restoreHp(events, actor, effect.amount);
      break;
    case "gain":
      shiftStatus(events, actor, effect.status, effect.amount);
      break;
    case "inflict":
      if (other.hp > 0) shiftStatus(events, other, effect.status, effect.amount);
      break;
    case "cleanse":
      DUEL_HOOKS.cleanse(draft, actor);
      break;
    case "break":
      if (other.hp === 0 || !other.statuses.windup) break;
      events.push({ kind: "broken", target: other.side });
      shiftStatus(events, other, "windup", -STACK_LIMIT);
      shiftStatus(events, other, "stun", 1);
      break;
    case "ember":
      shiftEmber(draft, effect.amount);
      break;
    case "ready":
      duel.readyOn = {};
      events.push({ kind: "readied" });
      break;
    case "fetch":
      if (!duel.setup.cards.includes(effect.card)) break;
      setReadyOn(duel, effect.card, 0);
      draft.fetched = effect.card;
      break;
    default:
      effect satisfies never;
  }
}

function multiplied(effect: Effect, by: number): Effect {
  if (effect.kind === "attack") return { ...effect, min: effect.min * by, max: effect.max * by };
  return "amount" in effect ? { ...effect, amount: effect.amount * by } : effect;
}

export function applyEffects(draft: Draft, by: Side, source: DeedSource, deed: NamedEffects): void {
  const { duel, events } = draft;
  const actor = by === "hero" ? duel.hero : duel.foe;
  const other = by === "hero" ? duel.foe : duel.hero;
  events.push({ kind: "deed", by, source, id: deed.id });
  for (const effect of deed.does) {
    const count = effect.per && COUNTS[effect.per](duel, actor, other);
    if (count !== 0) resolve(draft, count ? multiplied(effect, count) : effect, actor, other);
  }
  events.push({ kind: "done" });
}

/** Triggers the hero's boons in the order won, and makes the foe's habits due. A trait never triggers another. */
export function fireTraits(draft: Draft, moment: TraitTrigger): void {
  const { rules, duel } = draft;
  for (const boon of draft.boons) {
    if (boon.on === moment && duel.hero.hp > 0 && (duel.foe.hp > 0 || moment === "victory"))
      applyEffects(draft, "hero", "trait", boon);
  }
  for (const { id, on, when } of draft.habits) {
    if (on === moment && duel.foe.hp > 0 && (!when || CONDITIONS[when](duel, rules)))
      duel.habitsDue = [...(duel.habitsDue ?? []), id];
  }
}

export function actOnHabits(draft: Draft): void {
  const { duel, habits } = draft;
  const due = duel.habitsDue;
  if (!due) return;
  duel.habitsDue = undefined;
  for (const id of due) {
    const habit = habits.find((each) => each.id === id);
    if (habit && duel.hero.hp > 0 && duel.foe.hp > 0) applyEffects(draft, "foe", "trait", habit);
  }
}
