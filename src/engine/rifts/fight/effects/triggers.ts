// What a moment sets off: statuses, boons, powers and units' traits. Chains stop at a depth of CHAIN_LIMIT.
import { STACK_LIMIT } from "../../../combat/fighter.ts";
import type { Effect, Trait, TraitTrigger } from "../../effect-types.ts";
import { CHAIN_LIMIT } from "../../rules.ts";
import { type Draft, type EffectContext, effectContextOf } from "../draft.ts";
import { currentForm, type DraftUnit, shiftStatus } from "../draft-unit.ts";
import { conditionHolds } from "../effect-values.ts";
import { cardOf } from "../fight-index.ts";
import type { Unit } from "../state.ts";
import { AT, type Moment } from "../status-index.ts";
import type { HookContext } from "../status-rule.ts";
import type { StatusSet } from "../status-set.ts";
import { pilesOf } from "../unit-queries.ts";

/** Updates the counter of an `every` or `once` trait, and returns whether the trait fires now. */
function isDue(turn: number, owner: DraftUnit, { every, once }: Trait, place: number): boolean {
  if (!every && !once) return true;
  const count = owner.counts[place] ?? 0;
  if (once === "turn" && count === turn) return false;
  const counts: Record<number, number> = { ...owner.counts };
  counts[place] = once === "turn" ? turn : count + 1;
  owner.counts = counts;
  if (once === "fight") return count + 1 === (every ?? 1);
  return once === "turn" || (count + 1) % (every ?? 1) === 0;
}

function performTriggered(
  draft: Draft,
  actor: DraftUnit,
  target: DraftUnit | undefined,
  effects: readonly Effect[],
): void {
  if (draft.depth >= CHAIN_LIMIT) return;
  draft.depth++;
  draft.applyEffects(draft, effectContextOf(actor, target), effects);
  draft.depth--;
}

const fireByName: HookContext["fire"] = (draft, owner, moment, other) => fireTraits(draft, owner, AT[moment], other);

export const hookContext = (draft: Draft): HookContext => ({
  draft,
  events: draft.events,
  fire: fireByName,
  perform: performTriggered,
});

/** Runs the hooks and the expiry of the statuses in `held`. Returns whether one of them prevented the moment. */
export function runHeldStatuses(
  draft: Draft,
  bearer: DraftUnit,
  held: StatusSet,
  moment: Moment,
  other?: DraftUnit,
): boolean {
  for (const { status, number, hook } of moment.entries) {
    const stacks = held.stacksOf(number);
    if (stacks === 0) continue;
    hook.run?.(hookContext(draft), { bearer, stacks, other, held: held.record });
    if (hook.loss) shiftStatus(draft.events, bearer, status, hook.loss === "one" ? -1 : -STACK_LIMIT, number);
    if (hook.prevents) return true;
  }
  return false;
}

/** Runs a unit's statuses for a moment. Returns whether one of them prevented it. */
export const runStatuses = (draft: Draft, unit: DraftUnit, moment: Moment, other?: DraftUnit): boolean =>
  (unit.statusSet.bits & moment.bits) !== 0 && runHeldStatuses(draft, unit, unit.statusSet, moment, other);

function fireTrait(draft: Draft, context: EffectContext, source: string, trait: Trait, place: number): void {
  const { fight, events } = draft;
  if (trait.when && !conditionHolds(draft, context, trait.when)) return;
  if (!isDue(fight.turn, context.actor, trait, place)) return;
  const eventCount = events.push({ kind: "trait", by: context.actor.side, source });
  draft.depth++;
  draft.applyEffects(draft, context, trait.does);
  draft.depth--;
  if (events.length === eventCount) events.pop();
}

/** With `reacts`, fires the unit's reactions to a moment of the player's instead of its own traits. */
function fireUnitTraits(
  draft: Draft,
  unit: DraftUnit,
  moment: TraitTrigger,
  other: DraftUnit | undefined,
  reacts?: true,
): void {
  let place = 0;
  for (const trait of currentForm(unit).traits) {
    place++;
    if (trait.on === moment && trait.reacts === reacts)
      fireTrait(draft, effectContextOf(unit, other), unit.kind, trait, place);
  }
}

function fireHeroTraits(
  draft: Draft,
  hero: DraftUnit,
  moment: TraitTrigger,
  other: DraftUnit | undefined,
  otherHad: Unit["statuses"] | undefined,
): void {
  const { index, fight } = draft;
  const { traits } = hero.team === 0 ? index.boons : index.rivalBoons;
  for (const { source, trait, place } of traits)
    if (trait.on === moment) fireTrait(draft, effectContextOf(hero, other, otherHad), source, trait, place);
  let place = traits.length;
  for (const power of pilesOf(fight, hero.team)?.powers ?? [])
    for (const trait of cardOf(index, power).traits) {
      place++;
      if (trait.on === moment) fireTrait(draft, effectContextOf(hero, other, otherHad), power.id, trait, place);
    }
}

function fireReactions(draft: Draft, hero: DraftUnit, moment: TraitTrigger): void {
  for (const unit of draft.fight.units)
    if (unit.role === "foe" && unit.hp > 0) fireUnitTraits(draft, unit, moment, hero, true);
}

/**
 * Triggers the owner's statuses, then its boons in the order gained, then its powers in the order played, and last the
 * foes' reactions. `otherHad` is the `targetHad` of the card that caused the moment.
 */
export function fireTraits(
  draft: Draft,
  owner: DraftUnit | undefined,
  moment: Moment<TraitTrigger>,
  other?: DraftUnit,
  otherHad?: Unit["statuses"],
): void {
  if (!owner || draft.depth >= CHAIN_LIMIT || (owner.hp === 0 && moment !== AT.fall)) return;
  runStatuses(draft, owner, moment, other);
  if (owner.role !== "hero") {
    fireUnitTraits(draft, owner, moment.name, other);
    return;
  }
  // Most moments fire nothing. The index can say so, unless a power or a unit has arrived since the fight opened.
  const { index, fight } = draft;
  const bit = 1 << moment.number;
  if (owner.team === 1 || index.boons.momentBits & bit || fight.piles.powers.length > 0)
    fireHeroTraits(draft, owner, moment.name, other, otherHad);
  if (owner.team === 0 && (index.reactionBits & bit || fight.nextKey > index.firstArrival))
    fireReactions(draft, owner, moment.name);
}
