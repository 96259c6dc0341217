// What a card can do, estimated from its text.
import { lookUp } from "../../core/id-table.ts";
import { sum } from "../../core/numbers.ts";
import type { Card, Library } from "../content-types.ts";
import { type Amount, type Effect, everyEffect } from "../effect-types.ts";

/** A scaling amount is estimated as if this many were counted. */
const TYPICAL_COUNT = 3;

export interface CardStrength {
  /** All of its damage, and its largest hit. */
  damage: number;
  hit: number;
  cost: number | null;
  isIndirect: boolean;
}

const typical = (amount: Amount): number =>
  typeof amount === "number" ? amount : amount.base + amount.each * Math.floor(TYPICAL_COUNT / amount.every);

const isIndirect = (library: Library, effect: Effect): boolean =>
  (effect.kind === "harm" && effect.to !== "self" && effect.to !== "allies") ||
  (effect.kind === "apply" && (effect.condition === "burn" || effect.condition === "thorns")) ||
  (effect.kind === "deploy" && lookUp(library.kinds, effect.unit).moves.some(({ force }) => force > 0));

/** An X card is measured as if 1 were paid. */
export function measureCard(library: Library, { cost, does, traits }: Card): CardStrength {
  const attacks = everyEffect(does).filter((effect) => effect.kind === "damage");
  const damage = sum(attacks.map(({ amount, hits }) => typical(amount) * typical(hits)));
  const hit = Math.max(0, ...attacks.map(({ amount }) => typical(amount)));
  const effects = everyEffect([...does, ...traits.flatMap((trait) => trait.does)]);
  return {
    damage,
    hit,
    cost: cost === "X" ? 1 : cost,
    isIndirect: effects.some((effect) => isIndirect(library, effect)),
  };
}
