// The types of the content that the Rifts' rules use.
import type { IdTable } from "../core/id-table.ts";
import { memoize } from "../core/memoize.ts";
import type { Effect, Perks, Rarity, RunEffect, Trait } from "./effect-types.ts";

/**
 * A card and its upgrade are two entries. The upgrade's id ends in a plus sign. A card that grows has two more for each
 * time that it has grown, such as "coral^3" and "coral^3+".
 */
export interface Card {
  id: string;
  /** A class, a faction, "neutral" or "soul". */
  family: string;
  rarity: Rarity;
  sort: "attack" | "skill" | "power";
  /** "X" takes all of the hero's energy. Null for a card that cannot be played. */
  cost: number | "X" | null;
  aim: "foe" | "ally" | null;
  does: readonly Effect[];
  /** A power's triggers, which last for the rest of the fight. */
  traits: readonly Trait[];
  /** The rules that a power changes for the rest of the fight, if any. */
  perks: Perks | undefined;
  /** What it does when it is Spent. */
  whenSpent: readonly Effect[];
  /** What it does if it is still in the hand when the turn ends. */
  lingers: readonly Effect[];
  /** Once played, it is gone for the fight. */
  fleeting: boolean;
  /** It stays in the hand between turns. */
  keep: boolean;
}

export interface Move {
  does: readonly Effect[];
  /** The damage printed on it, all hits together. Zero for a move that is not an attack. */
  force: number;
  /** It is skipped in earlier acts. */
  fromAct?: number;
}

/** How a unit fights. It cycles through its moves in order. */
export interface Form {
  moves: readonly Move[];
  traits: readonly Trait[];
}

/** A boss's second phase. It begins at half HP or, if the boss `revives`, when it would fall. */
export interface SecondPhase extends Form {
  /** The percentage of its HP that it comes back with. */
  revives?: number;
  does: readonly Effect[];
}

/** A kind of foe, Construct, decoy, or unit to protect. */
export interface UnitKind extends Form {
  id: string;
  role: "foe" | "ally" | "charge";
  hp: number;
  /** 1 or 2 for an ordinary foe. A kind with no size always starts at its first move. */
  size?: number;
  /** Either always leaves its soul. A fight is won as soon as its boss falls. */
  rank?: "elite" | "boss";
  second?: SecondPhase;
}

/** Used once, in a fight, for no energy. */
export interface Flask {
  id: string;
  aim: "foe" | null;
  does: readonly Effect[];
}

/** A relic, a class power, the passive of a faction or a realm, or a rule of a quest. */
export interface Boon {
  id: string;
  traits: readonly Trait[];
  perks: Perks;
  /** Applied once, when it is gained. */
  gives: readonly RunEffect[];
  /** For a relic that can be found: the class, faction or quest that can find it, "neutral" or "boss". */
  family?: string;
}

/** A class or a faction. */
export interface Origin {
  id: string;
  deck: readonly string[];
}

export interface Realm {
  id: string;
  passive: string;
  /** From the easiest to the hardest. */
  encounters: readonly { foes: readonly string[] }[];
  elites: readonly string[];
  /** A quest that names the realm meets the first. */
  bosses: readonly string[];
}

export interface Rival {
  id: string;
  heroClass: string;
  faction: string;
  hp: number;
  deck: readonly string[];
  boons: readonly string[];
}

export interface Offer {
  label: string;
  gives: readonly RunEffect[];
  /** Taking it leaves the site open. */
  extra?: true;
}

/** An event, an anomaly, a later step of either, or a passage of a quest. */
export interface StoryEvent {
  id: string;
  sort: "event" | "anomaly" | "sequel" | "story";
  offers: readonly Offer[];
}

export type Objective =
  { kind: "boss" | "elite" } | { kind: "rival"; rival: string } | { kind: "protect"; charge: string };

export type Tally = "gold" | "relics" | "upgrades" | "removed" | "events" | "anchors" | "elites" | "saved";

export interface Quest {
  id: string;
  /** The seed picks one where none is named. */
  realm?: string;
  rows: number;
  /** The fight in the last rift. */
  objective: Objective;
  /** A tally to reach before the last rift. Missing it makes the last fight harder. */
  demand?: { tally: Tally; least: number };
  /** A unit that accompanies the whole quest, and must survive. */
  escort?: string;
  boons: readonly string[];
  /** Foes' HP and damage compared with a quick run, in percent. */
  foeHp: number;
  foeMight: number;
  /** The factions whose Rival Heroes can be met. */
  opposed: readonly string[];
  /** The id of the story passage shown after this many rifts. */
  storyEvents: Readonly<Record<number, string>>;
  /** How many realms it crosses, if more than one. */
  floors?: number;
  /** It opens with no choice of gifts. */
  isTutorial?: boolean;
  /** For a quest with no end: each floor adds one of these, and they stack. */
  rules?: readonly string[];
}

export interface Library {
  cards: IdTable<Card>;
  kinds: IdTable<UnitKind>;
  boons: IdTable<Boon>;
  flasks: IdTable<Flask>;
  heroClasses: IdTable<Origin & { hp: number }>;
  factions: IdTable<Origin & { passive: string }>;
  realms: IdTable<Realm>;
  rivals: IdTable<Rival>;
  storyEvents: IdTable<StoryEvent>;
  quests: IdTable<Quest>;
  /** What each family can be offered, none of it upgraded. */
  stock: IdTable<readonly Card[]>;
  anomalies: readonly Card[];
  /** The units that a protection rift can ask to protect. The one with the id "escort" then joins the run. */
  charges: readonly string[];
  /** The gifts that a run can open with, beside a soul. */
  gifts: readonly Offer[];
  /** The boon that each Depth adds, from Depth 1. */
  depths: readonly string[];
  lastFoe: string;
}

export const soulCardOf = (species: string): string => `soul-${species}`;

/** The id of a card without its growth or its upgrade. */
export const printedId = (card: string): string => card.replace(/[+^].*/, "");

export const growthOf = (card: string): number => Number(card.match(/\^(\d+)/)?.[1] ?? 0);

/** The id of a card once it has grown this many times in all. */
export const withGrowth = (card: string, growth: number): string =>
  `${printedId(card)}${growth > 0 ? `^${growth}` : ""}${isUpgraded(card) ? "+" : ""}`;

export const isUpgraded = (card: string): boolean => card.endsWith("+");

const upgradesIn = memoize(
  (cards: Library["cards"]) => new Map([...cards.keys()].filter(isUpgraded).map((id) => [id.slice(0, -1), id])),
);

/** Curses have no upgrade, and nor has an upgrade. */
export const upgradeOf = ({ cards }: Library, card: string): string | undefined => upgradesIn(cards).get(card);
