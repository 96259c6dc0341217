// Which unit a single-target attack really hits, once statuses have diverted it.
import type { Effect } from "../effect-types.ts";
import type { Draft } from "./draft.ts";
import type { DraftUnit } from "./draft-unit.ts";
import { statusesWith } from "./status-index.ts";

const RETARGETING = statusesWith(({ retarget }) => retarget);
const TAKING_ATTACKS = statusesWith(({ takesAttack }) => takesAttack);

/** Whether these effects include an attack on a single target. Only such an attack can be diverted. */
const strikesOne = (does: readonly Effect[]): boolean =>
  does.some((effect) =>
    effect.kind === "if" || effect.kind === "repeat"
      ? strikesOne(effect.does)
      : effect.kind === "damage" && effect.to === "target",
  );

/** The attacker's statuses come first, and then the defenders'. The one that diverts the attack may use itself up. */
function divert(draft: Draft, attacker: DraftUnit, aimed: DraftUnit): DraftUnit {
  for (const { number, hook: retarget } of RETARGETING.entries) {
    const victim = attacker.statusSet.stacksOf(number) > 0 && retarget(draft, attacker, aimed);
    if (victim) return victim;
  }
  const others = draft.fight.units.filter((unit) => unit !== aimed && unit.team === aimed.team);
  if (others.length === 0) return aimed;
  for (const { number, hook: takesAttack } of TAKING_ATTACKS.entries)
    for (const unit of [aimed, ...others])
      if (unit.statusSet.stacksOf(number) > 0 && takesAttack(draft, unit, aimed)) return unit;
  return aimed;
}

export function victimOf(draft: Draft, attacker: DraftUnit, aimed: DraftUnit, does: readonly Effect[]): DraftUnit {
  const mayDivert =
    attacker.statusSet.bits & RETARGETING.bits ||
    draft.fight.units.some(({ statusSet }) => statusSet.bits & TAKING_ATTACKS.bits);
  return mayDivert && strikesOne(does) ? divert(draft, attacker, aimed) : aimed;
}
