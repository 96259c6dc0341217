// How the Rifts explain themselves: the rules in brief, and the prompts of a first run.

import { keywordsIn } from "../../content/rifts/keywords.ts";
import { cardAt } from "../../content/rifts/library.ts";
import type { Fight } from "../../engine/rifts/fight/state.ts";
import {
  CARDS_A_TURN,
  CHAIN_LIMIT,
  COLLAPSE,
  ENERGY,
  FLASK_SLOTS,
  HAND_LIMIT,
  PLAY_LIMIT,
  SIGHT,
} from "../../engine/rifts/rules.ts";
import type { Run } from "../../engine/rifts/run/state.ts";
import { tabs } from "../shell/page.ts";
import type { Lesson } from "../shell/tutorial-prompts.ts";

const TABS = [
  ["rifts", "Gate"],
  ["hero", "Heroes"],
  ["compendium", "Cards"],
  ["compendium/relics", "Relics"],
  ["compendium/rules", "Rules"],
] as const;

export const riftsTabs = (current: string): HTMLElement => tabs("Rifts", TABS, current);

export const RIFTS_RULES = {
  "A run": `Cross three realms, each to its boss, building a deck as you go. Fog hides what is more than ${SIGHT} rows ahead, until you close the realm's Anchor Rift. Wounds last until the boss has fallen. A win opens the next Depth, which adds a rule.`,
  Souls:
    "An elite or a boss always leaves its soul. In an ordinary fight one foe shows a fetter: fell it in that way, in time, and its soul is yours. Binding a soul replaces a card of your deck. The first of each kind joins your collection, which gives each run an opening gift.",
  Flasks: `You carry up to ${FLASK_SLOTS}. Each is used once, in a fight, for no energy.`,
  "Your turn": `Each turn you have ${ENERGY} energy and draw ${CARDS_A_TURN} cards; a hand holds ${HAND_LIMIT}. Tap a card to play it, or drag it to its target. Hold anything to read it. Undo goes back to the last moment that something hidden was revealed.`,
  Foes: "Each foe shows what it will do, to whom, and for exactly how much. Most also react to what you do: tap one to read how. Your allies act as your turn ends, and then the foes do, from left to right.",
  Protection:
    "In a protection rift, the relic is yours only if what you guard survives. An escort travels on with its wounds, and pays when it arrives.",
  Heroes:
    "A hero lasts from run to run. Won or lost, a run pays XP, and each level offers one of two powers. Its faction's campaign is five quests, and ending it opens the Infinite Spire. A run of three realms needs no hero.",
  Rivals:
    "A Rival Hero plays a real deck by your rules. It draws a turn early, and shows the cards that it means to play.",
  Limits: `If you fall with the last foe, you win with 1 HP. A chain of triggers stops ${CHAIN_LIMIT} deep, a turn holds at most ${PLAY_LIMIT} cards, and after turn ${COLLAPSE.afterTurn} the rift collapses on you.`,
};

function lesson(id: string, text: string, due: (fight: Fight) => boolean): Lesson<Run> {
  return {
    id: `rifts-${id}`,
    text,
    due: ({ fight }) => fight?.outcome === "playing" && fight.asks.length === 0 && due(fight),
  };
}

const holding = (keyword: string) => (fight: Fight) =>
  fight.piles.hand.some(({ id }) => keywordsIn(cardAt(id)).some((held) => held === keyword));

export const RIFTS_LESSONS: Lesson<Run>[] = [
  lesson("charge", "Keep it alive. An intent names whom it is aimed at.", ({ setup }) => setup.charge !== undefined),
  lesson("play", "Tap a card to play it. Its corner is its cost in energy.", () => true),
  lesson("intent", "Each foe shows its next blow. Block soaks it up.", ({ piles }) => piles.energy > 0),
  lesson("fetter", "Fell a foe in the way that its chain says, and take its soul.", ({ fetter }) => fetter === "open"),
  lesson("end", "No energy left: end your turn, or undo.", ({ piles }) => piles.energy === 0),
  lesson("stake", "The red number is what ending the turn would cost you.", ({ turn }) => turn > 1),
  lesson("hold", "Hold a card or a fighter to read it in full.", ({ turn }) => turn > 1),
  lesson("flask", "Tap a flask to use it. It costs no energy, and works once.", ({ flasks }) => flasks.length > 0),
  lesson("vent", "Build up Density first, then Vent it.", (fight) => holding("vent")(fight) && fight.turn > 1),
  lesson("lock", "Echo-Lock now, and strike next turn, in its Window.", holding("lock")),
  lesson("overload", "Overload is taken from next turn's energy.", holding("overload")),
  lesson("deploy", "Constructs act by themselves as your turn ends.", holding("construct")),
  lesson("mutate", "A Mutated card stays an Anomaly for the whole fight.", holding("mutate")),
  {
    id: "rifts-map",
    text: "Plan a way up. Dashed trails lead to the Anchor Rift, which lifts the fog.",
    due: ({ fight, site }) => !fight && !site,
  },
];
