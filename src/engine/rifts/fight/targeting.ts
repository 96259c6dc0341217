// Which unit a single-target attack really hits, once statuses have diverted it.
import type { Draft, DraftUnit } from "./draft-types.ts";
import { statusesWith } from "./status-index.ts";
import { stacksAt } from "./status-set.ts";
import { statusBitsIn } from "./unit-queries.ts";

const RETARGETING = statusesWith(({ retarget }) => retarget);
const TAKING_ATTACKS = statusesWith(({ takesAttack }) => takesAttack);

/** The attacker's statuses come first, and then the defenders'. The one that diverts the attack may use itself up. */
function divert(draft: Draft, attacker: DraftUnit, aimed: DraftUnit): DraftUnit {
  for (const { number, hook: retarget } of RETARGETING.entries) {
    const victim = stacksAt(attacker.statusSet, number) > 0 && retarget(draft, attacker, aimed);
    if (victim) return victim;
  }
  const others = draft.fight.units.filter((unit) => unit !== aimed && unit.team === aimed.team);
  if (others.length === 0) return aimed;
  for (const { number, hook: takesAttack } of TAKING_ATTACKS.entries)
    for (const unit of [aimed, ...others])
      if (stacksAt(unit.statusSet, number) > 0 && takesAttack(draft, unit, aimed)) return unit;
  return aimed;
}

export function victimOf(draft: Draft, attacker: DraftUnit, aimed: DraftUnit): DraftUnit {
  const mayDivert = attacker.statusSet.bits & RETARGETING.bits || statusBitsIn(draft.fight) & TAKING_ATTACKS.bits;
  return mayDivert ? divert(draft, attacker, aimed) : aimed;
}
