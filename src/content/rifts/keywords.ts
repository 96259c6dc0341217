// The glossary as it reads in the Rifts: the duel's entries where they hold, and the words that only the Rifts use.

import type { Card } from "../../engine/rifts/library.ts";
import {
  ALLY_LIMIT,
  BACKLASH,
  BLOCK_PER_DENSITY,
  ENERGY,
  STUN_ENERGY,
  WINDOW_PERCENT,
} from "../../engine/rifts/rules.ts";
import { type Condition, type Effect, everyEffect, type Gauge } from "../../engine/rifts/vocabulary.ts";
import { type Definition, GLOSSARY, term } from "../glossary.ts";

export type Keyword =
  | Condition
  | "block"
  | "energy"
  | "harm"
  | "vent"
  | "ground"
  | "hasten"
  | "construct"
  | "scrap"
  | "mutate"
  | "scramble"
  | "fleeting"
  | "keep"
  | "power";

const { block, rent, weak, ward, thorns, fury, regrow, windup, burn, stun } = GLOSSARY;

// biome-ignore format: one keyword to a line reads as a table
export const KEYWORDS: Record<Keyword, Definition> = {
  energy: term("Energy", "icon:power-lightning", "orange", `Pays for cards. You have ${ENERGY} each turn, and what is left over is lost.`),
  harm: term("Harm", "icon:blood", "red", "Lost HP that is not an attack. No Block, Ward or Evade stops it."),
  block, rent, weak, ward, thorns, fury, regrow, windup,
  burn: { ...burn, text: "Loses this much HP as its turn starts, through Block. Then Burn falls by 1." },
  stun: { ...stun, text: `A foe loses its next move. A hero loses ${STUN_ENERGY} energy. Either is then Wary.` },
  wary: term("Wary", "icon:awareness", "steel", "Cannot be Stunned or Redirected until its next turn is over."),
  density: term("Density", "icon:stone-block", "steel", `Each point keeps up to ${BLOCK_PER_DENSITY} of your Block from fading between turns.`),
  vent: term("Vent", "icon:falling-rocks", "steel", "Spend all your Density."),
  taunted: term("Taunt", "icon:shouting", "red", "Its next attack on one target must be on the hero."),
  intercept: term("Intercept", "icon:shield-reflect", "steel", "Each takes one attack that was meant for an ally, until your next turn."),
  lock: term("Echo-Lock", "icon:targeted", "ash", "After exactly this many turns, its Window opens. Of two locks, the sooner holds."),
  window: term("Window", "icon:bullseye", "gold", `For this turn only, attacks on it deal ${WINDOW_PERCENT - 100}% more, before Fury.`),
  hasten: term("Hasten", "icon:fast-forward-button", "ash", "Bring an Echo-Lock a turn nearer. From 1, the Window opens now."),
  evade: term("Evade", "icon:dodge", "ash", "Each dodges one whole attack, until its bearer's next turn."),
  lure: term("Lure", "icon:magnet", "amber", "Attacks on one target of its side land on it instead."),
  overload: term("Overload", "icon:overdrive", "electric", `That much less energy next turn. Each point that cannot be repaid costs ${BACKLASH} HP.`),
  ground: term("Ground", "icon:plug", "electric", "Cancel all your Overload."),
  construct: term("Deploy", "icon:sentry-gun", "orange", `Allies act as your turn ends, and aim at the weakest foe. There is room for ${ALLY_LIMIT}; then the oldest is Scrapped.`),
  scrap: term("Scrap", "icon:cogsplosion", "orange", "Destroy a Construct or a decoy of your own."),
  mutate: term("Mutate", "icon:dna2", "grass", "A card in your hand becomes a random, stronger Anomaly for this fight. An attack stays an attack."),
  scramble: term("Scramble", "icon:spiral-bottle", "grass", "A foe trades its intent for another of its moves, and loses any wind-up. A rival forgets its last planned card."),
  redirected: term("Redirect", "icon:divert", "grass", "Its next attack on one target strikes its weakest ally, or itself at half force. Then it is Wary."),
  surge: term("Surge", "icon:battery-plus", "orange", "That much more energy next turn."),
  insight: term("Insight", "icon:third-eye", "cyan", "That many more cards next turn."),
  twin: term("Twin", "icon:mirror-mirror", "cyan", "The next card happens twice, unless it only grants a power."),
  fleeting: term("Fleeting", "icon:smoking-orb", "ash", "Once played, it is Spent: gone until the fight is over."),
  keep: term("Keep", "icon:bookmark", "gold", "It stays in your hand between turns."),
  power: term("Power", "icon:aura", "gold", "Once played, it acts for the rest of the fight."),
};

function keywordOf(effect: Effect): Keyword | Keyword[] {
  switch (effect.kind) {
    case "apply":
      return effect.condition === "lock" ? ["lock", "window"] : effect.condition;
    case "release":
      return effect.what === "density"
        ? ["vent", "density"]
        : effect.what === "overload"
          ? ["ground", "overload"]
          : effect.what;
    case "hasten":
    case "scramble":
    case "scrap":
      return effect.kind;
    case "harm":
      return effect.to === "self" ? [] : "harm";
    case "break":
      return "windup";
    case "deploy":
      return "construct";
    case "handle":
      return effect.handling === "mutate" ? "mutate" : effect.handling === "spend" ? "fleeting" : [];
    case "if":
      return effect.test === "window" ? "window" : [];
    default:
      return [];
  }
}

// biome-ignore format: a table
const GAUGE_KEYWORDS: Partial<Record<Gauge, Keyword>> = {
  density: "density", overload: "overload", evade: "evade", locks: "lock", burn: "burn", spent: "fleeting", anomalies: "mutate",
};

type Worded = Partial<Pick<Card, "does" | "traits" | "lingers" | "fleeting" | "keep">>;

export const effectsIn = ({ does = [], traits = [], lingers = [] }: Worded): Effect[] =>
  everyEffect([...does, ...lingers, ...traits.flatMap((trait) => trait.does)]);

export function keywordsIn(entry: Worded): Keyword[] {
  const printed = (["fleeting", "keep"] as const).filter((keyword) => entry[keyword]);
  const gauged = effectsIn(entry).flatMap(
    (effect) => ("amount" in effect && typeof effect.amount === "object" && GAUGE_KEYWORDS[effect.amount.of]) || [],
  );
  return [...new Set([...effectsIn(entry).flatMap(keywordOf), ...gauged, ...printed])];
}
