// What a moment sets off: statuses, boons, powers and units' traits. Chains stop at a depth of CHAIN_LIMIT.
import type { TraitTrigger } from "../../effect-types.ts";
import { CHAIN_LIMIT } from "../../rules.ts";
import { effectContextOf, loadoutOf } from "../draft.ts";
import type { CompiledTrait, Draft, DraftUnit, EffectContext } from "../draft-types.ts";
import { currentForm, shiftStatus } from "../draft-unit.ts";
import { conditionHolds } from "../effect-values.ts";
import { HERO } from "../state.ts";
import { AT, listensTo, type Moment } from "../status-index.ts";
import type { HookContext } from "../status-rule.ts";
import { type StatusSet, stacksAt } from "../status-set.ts";

/** Updates the counter of an `every` or `once` trait, and returns whether the trait fires now. */
function isDue(
  turn: number,
  owner: DraftUnit,
  { every, oncePerTurn, oncePerFight }: CompiledTrait,
  place: number,
): boolean {
  if (!every && !oncePerTurn && !oncePerFight) return true;
  const count = place < owner.counts.length ? (owner.counts[place] as number) : 0;
  if (oncePerTurn && count === turn) return false;
  const counts = owner.counts.slice();
  while (counts.length <= place) counts.push(0);
  counts[place] = oncePerTurn ? turn : count + 1;
  owner.counts = counts;
  if (oncePerFight) return count + 1 === (every ?? 1);
  return oncePerTurn || (count + 1) % (every ?? 1) === 0;
}

const perform: HookContext["perform"] = (draft, actor, target, effects) => {
  if (draft.depth >= CHAIN_LIMIT) return;
  draft.depth++;
  draft.index.content.effects(effects)(draft, effectContextOf(actor, target));
  draft.depth--;
};

const fire: HookContext["fire"] = (draft, owner, moment, other) => fireTraits(draft, owner, AT[moment], other);

export const hookContext = (draft: Draft): HookContext => ({ draft, events: draft.events, fire, perform });

/** Runs the hooks and the expiry of the statuses in `held`. Returns whether one of them prevented the moment. */
export function runHeldStatuses(
  draft: Draft,
  bearer: DraftUnit,
  held: StatusSet,
  moment: Moment,
  other?: DraftUnit,
): boolean {
  for (const { status, number, hook } of moment.entries) {
    const stacks = stacksAt(held, number);
    if (stacks === 0) continue;
    if (hook.blockedBy === undefined || stacksAt(held, hook.blockedBy) === 0)
      hook.run?.(hookContext(draft), { bearer, stacks, other });
    if (hook.loss > 0) shiftStatus(draft.events, bearer, status, -hook.loss, number);
    if (hook.prevents) return true;
  }
  return false;
}

/** Runs a unit's statuses for a moment. Returns whether one of them prevented it. */
export const runStatuses = (draft: Draft, unit: DraftUnit, moment: Moment, other?: DraftUnit): boolean =>
  (unit.statusSet.bits & moment.bits) !== 0 && runHeldStatuses(draft, unit, unit.statusSet, moment, other);

function fireTrait(draft: Draft, context: EffectContext, trait: CompiledTrait, place: number): void {
  const { fight, events } = draft;
  if (trait.when && !conditionHolds(draft, context, trait.when)) return;
  if (!isDue(fight.turn, context.actor, trait, place)) return;
  const eventCount = events.push({ kind: "trait", by: context.actor.side, source: trait.source });
  draft.depth++;
  trait.resolve(draft, context);
  draft.depth--;
  if (events.length === eventCount) events.pop();
}

const traitsOf = (draft: Draft, unit: DraftUnit): readonly CompiledTrait[] =>
  unit.entry ? currentForm(unit).traits : loadoutOf(draft, unit.team).traits;

/** With `reacts`, fires the unit's reactions to a moment of the player's instead of its own traits. */
function fireTraitsOf(
  draft: Draft,
  unit: DraftUnit,
  { number }: Moment,
  reacts: boolean,
  other: DraftUnit | undefined,
  otherHad?: StatusSet,
): void {
  const traits = traitsOf(draft, unit);
  for (let index = 0; index < traits.length; index++) {
    const trait = traits[index] as CompiledTrait;
    if (trait.moment === number && trait.reacts === reacts)
      fireTrait(draft, effectContextOf(unit, other, otherHad), trait, index + 1);
  }
}

function fireReactions(draft: Draft, hero: DraftUnit, moment: Moment): void {
  for (const unit of draft.fight.units)
    if (unit.role === "foe" && unit.hp > 0) fireTraitsOf(draft, unit, moment, true, hero);
}

function fireAll(draft: Draft, owner: DraftUnit, moment: Moment, other?: DraftUnit, otherHad?: StatusSet): void {
  if (draft.depth >= CHAIN_LIMIT || (owner.hp === 0 && moment !== AT.fall)) return;
  runStatuses(draft, owner, moment, other);
  fireTraitsOf(draft, owner, moment, false, other, otherHad);
  if (owner.side === HERO && draft.reactionBits & moment.traitBit) fireReactions(draft, owner, moment);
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
  otherHad?: StatusSet,
): void {
  if (owner && listensTo(owner, moment)) fireAll(draft, owner, moment, other, otherHad);
}
