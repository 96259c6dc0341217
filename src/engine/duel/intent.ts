import { type Fighter, fighter } from "../combat/fighter.ts";
import { DUEL_HOOKS } from "../combat/statuses.ts";
import { pickWeighted } from "../core/dice.ts";
import { lookUp } from "../core/id-table.ts";
import type { Range } from "../core/outcome-range.ts";
import { CONDITIONS, intendedMove } from "./conditions.ts";
import { hitDamage } from "./hits.ts";
import { type Move, type NamedEffects, type Rules, SKULLS } from "./rules.ts";
import type { Duel } from "./state.ts";

/** A foe that has wound up must use its follow-up move. Otherwise it avoids repeating its last move. */
export function chooseIntent(rules: Rules, duel: Duel): void {
  const weigh = (move: Move): number => move.weights[SKULLS - duel.skulls] ?? 0;
  const woundUp = CONDITIONS.woundUp(duel, rules);
  const open = lookUp(rules.foes, duel.foeId).moves.filter(
    (move) =>
      weigh(move) > 0 &&
      (move.when ? CONDITIONS[move.when](duel, rules) : true) &&
      woundUp === (move.when === "woundUp"),
  );
  const fresh = open.length > 1 ? open.filter((move) => move.id !== duel.intent) : open;
  duel.intent = pickWeighted(duel.foeDice, fresh, weigh).id;
}

/** The damage per hit of the intended move if it were made now. Undefined if it is not an attack or will be skipped. */
export function threat(rules: Rules, duel: Duel): (Range & { hits: number }) | undefined {
  const attack = intendedMove(rules, duel).does.find((effect) => effect.kind === "attack");
  if (!attack || DUEL_HOOKS.wouldPrevent(duel.foe, "act")) return undefined;
  const { foe, hero } = duel;
  return {
    low: hitDamage(attack.min, foe, hero),
    high: hitDamage(attack.max, foe, hero),
    hits: attack.hits,
  };
}

/** The ATK stat: the lowest and highest total damage of these attacks, ignoring statuses. */
export function attackRange(deeds: readonly NamedEffects[], attacker: Fighter): Range {
  const plain = fighter(attacker.side, 1, 1, attacker.might);
  const attacks = deeds.flatMap(({ does }) => does.filter((effect) => effect.kind === "attack"));
  const totals = attacks.flatMap(({ min, max, hits }) =>
    [min, max].map((printed) => hitDamage(printed, plain, plain) * hits),
  );
  return { low: Math.min(...totals), high: Math.max(...totals) };
}
