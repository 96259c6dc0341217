// What follows a wound: a boss's second phase, and the removal of units that have fallen.

import { STACK_LIMIT } from "../../../combat/fighter.ts";
import { restoreHp } from "../../../combat/fighter-changes.ts";
import { checkCapture } from "../capture.ts";
import { effectContextOf } from "../draft.ts";
import type { Draft, DraftUnit, EffectContext } from "../draft-types.ts";
import { shiftStatus } from "../draft-unit.ts";
import { AT } from "../status-index.ts";
import { heroOf } from "../unit-queries.ts";
import { fireTraits } from "./triggers.ts";

/** A boss that is felled from above half its HP never reaches its second phase, unless it revives. */
function checkPhase(draft: Draft, boss: DraftUnit): void {
  const { fight, events } = draft;
  const second = boss.entry?.second;
  if (!second || !(second.revives ? boss.hp === 0 : boss.hp > 0 && boss.hp * 2 <= boss.maxHp)) return;
  [boss.phase, boss.move, boss.counts] = [2, 0, []];
  events.push({ kind: "phase", target: boss.side });
  shiftStatus(events, boss, "windup", -STACK_LIMIT);
  if (second.revives) restoreHp(events, boss, Math.ceil((boss.maxHp * second.revives) / 100));
  second.resolve(draft, effectContextOf(boss, heroOf(fight)));
}

function removeUnit(draft: Draft, fallen: DraftUnit, context: EffectContext | undefined): void {
  const { fight, events } = draft;
  fight.units = fight.units.filter((unit) => unit !== fallen);
  events.push({ kind: "fell", target: fallen.side });
  if (fallen.role === "foe") checkCapture(draft, fallen);
  if (context && fallen.team !== context.actor.team) context.felled = true;
  fireTraits(draft, fallen, AT.fall);
  for (const unit of fight.units) fireTraits(draft, unit, unit.team === fallen.team ? AT.allyLost : AT.kill);
  removeFallen(draft, context);
}

/** Removes units at 0 HP, other than heroes, and fires the triggers for each. A wounded boss changes phase first. */
export function removeFallen(draft: Draft, context?: EffectContext): void {
  const { index, fight } = draft;
  if (index.hasPhases) for (const unit of fight.units) if (unit.phase === 1) checkPhase(draft, unit);
  const { units } = fight;
  for (let place = 1; place < units.length; place++) {
    const unit = units[place] as DraftUnit;
    if (unit.hp > 0 || !unit.entry) continue;
    removeUnit(draft, unit, context);
    return;
  }
}

/** Records a kill that `removeFallen` would miss: a Rival Hero, which is never removed, or a unit that a trigger removed first. */
export function recordKill(context: EffectContext, { hp, team }: DraftUnit): void {
  if (hp === 0 && team !== context.actor.team) context.felled = true;
}
