// The text of boons, habits and skulls, generated from what they do.
import {
  type Condition,
  DESPERATE_HP,
  type Effect,
  type Foe,
  HEAVY_COST,
  HOARDED_EMBER,
  type RuleChange,
  SMASH_DAMAGE,
  type TraitTrigger,
} from "../../engine/duel/rules.ts";
import { inFull } from "../duel/rules-text.ts";
import { listed } from "../text-helpers.ts";

const TRIGGERS: Record<TraitTrigger, string> = {
  rift: "When a rift opens",
  turn: "Each turn",
  desperate: `Each turn you start at ${DESPERATE_HP} HP or less`,
  strike: "When you Strike",
  guard: "When you Guard",
  draw: "When you Draw",
  item: "When you use an item",
  cast: "When you cast a card",
  heavy: `When you cast a card that costs ${HEAVY_COST} or more`,
  smash: `When you deal ${SMASH_DAMAGE} or more at once`,
  attack: "When you attack",
  repeat: "When you attack on two turns running",
  idle: "When you end a turn without attacking",
  end: "When you end a turn",
  parry: "When the foe's attack costs you no HP",
  wounded: "When the foe's attack costs you HP",
  skull: "When one of the foe's skulls goes dark",
  victory: "When the foe falls",
};

const CONDITIONS: Record<Condition, string> = {
  woundUp: "while it is wound up",
  hurt: "while it is hurt",
  blocking: "while it has Block",
  warded: "while it has a Ward",
  unwarded: "while it has no Ward",
  burning: "while it burns",
  unburnt: "while it does not burn",
  waiting: "while it is not about to attack",
  heroHoardsEmber: `with ${HOARDED_EMBER} or more Ember`,
  heroHasNoEmber: "with no Ember",
};

export const triggerText = (on: TraitTrigger, does: readonly Effect[], when?: Condition): string =>
  `${TRIGGERS[on]}${when ? ` ${CONDITIONS[when]}` : ""}: ${inFull(does)}`;

/** A foe's effects, with the foe as their subject. */
export const habitText = (on: TraitTrigger, does: readonly Effect[], when?: Condition): string =>
  triggerText(on, does, when).replace(
    /(?<=[:.] )(Deal|Gain|Heal|Inflict|Shed)\b/g,
    (verb) => `It ${verb.toLowerCase()}s`,
  );

const moreOrLess = (by: number): string => `${Math.abs(by)} ${by < 0 ? "less" : "more"}`;

export function changeText(change: RuleChange, nameOf: (deed: string) => string): string {
  switch (change.kind) {
    case "extend":
      return `Added to ${nameOf(change.deed)}: ${inFull(change.does)}`;
    case "cost": {
      if (change.card) return `${nameOf(change.card)} costs ${moreOrLess(change.by)}.`;
      return `Cards ${change.least ? `of ${change.least} Ember or more ` : ""}cost ${moreOrLess(change.by)}.`;
    }
    case "cooldown":
      return `Cooldowns are ${Math.abs(change.by)} turn ${change.by < 0 ? "shorter" : "longer"}.`;
    case "keepBlock":
      return `You keep up to ${change.most} Block between turns.`;
    case "income":
      return `You gain ${change.perTurn} Ember each turn.`;
  }
}

/** What a foe starts to do in its second or third phase, and what its habits do as that begins. */
export function skullText({ moves, traits }: Pick<Foe, "moves" | "traits">, phase: 1 | 2): string {
  const learnt = moves.filter(({ weights }) => weights[phase] > 0 && weights[phase - 1] === 0);
  const habits = traits.filter(({ on }) => on === "skull").map(({ does }) => habitText("skull", does).split(": ")[1]);
  const names = learnt.map(
    ({ name, does }) => `${name} (${inFull(does).toLowerCase().slice(0, -1).replaceAll(".", ",")})`,
  );
  return [...(names.length > 0 ? [`It learns ${listed(names, "and")}.`] : []), ...habits].join(" ");
}
