// The types of the effects, triggers and rewards that cards, moves, relics and powers are made of.

/** fight/statuses.ts adds its ids to this, so that a new status needs no edit here and the two files form no cycle. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface RiftsStatusIds {}
export type RiftsStatus = keyof RiftsStatusIds;

/** An effect's target, relative to its actor. */
export type Target =
  | "self"
  /** The foe that a card or move is aimed at, or whoever set off a trigger. */
  | "target"
  /** The ally that a card is aimed at. */
  | "ally"
  | "foes"
  /** The foe with the least HP. */
  | "weakest"
  /** The rest of its own side. */
  | "allies"
  /** Whichever of those has lost the most HP. */
  | "frailest"
  /** The hero of its own side. */
  | "master"
  | "everyone";

/** Something that can be counted when an effect lands. A foe that has no cards counts the player's. */
export type Counter =
  /** The amount that this card's, move's or trigger's last `release`, `scrap` or `handle` removed. */
  | "released"
  /** The energy that was paid for the card in play. */
  | "paid"
  | "thorns"
  | "lostHp"
  | "alliesBlock"
  | "foesBurn"
  /** Foes and allies that have fallen. */
  | "fallen"
  | "flasks"
  | "density"
  | "block"
  | "overload"
  | "evade"
  | "allies"
  | "foes"
  /** Foes that are Echo-Locked or in their Window. */
  | "locks"
  /** These three are the target's. */
  | "burn"
  | "weak"
  | "fury"
  /** Cards played earlier this turn. */
  | "played"
  | "hand"
  | "draw"
  | "discard"
  | "spent"
  | "powers"
  | "heldAttacks"
  | "heldAnomalies"
  | "heldCurses"
  /** In the hand, the deck and the discards. */
  | "anomalies"
  | "curses"
  /** In the deck that the hero brought to the fight. */
  | "souls"
  | "upgrades"
  | "targetBlock"
  | "energy"
  | "turn";

/** An amount that scales: `base + each * floor(count / every)`, where `of` says what to count. */
export interface Scaled {
  base: number;
  each: number;
  every: number;
  of: Counter;
}
export type Amount = number | Scaled;

export type EffectCondition =
  | "window"
  | "attacking"
  | "ailing"
  | "felled"
  | "overloaded"
  | "opener"
  | "combo"
  | "bloodied"
  | "unguarded"
  | "guarded"
  | "accompanied"
  | "crowd"
  | "drained"
  | "evading"
  | "emptyHand"
  | "alone"
  | "targetUnguarded"
  | "oddTurn"
  | "evenTurn";

/** What can be done to a card in a fight. The last three take it from the discards, the deck and the Spent cards. */
export const CARD_OPERATIONS = ["mutate", "discard", "spend", "copy", "hone", "recall", "fetch", "reclaim"] as const;
export type CardOperation = (typeof CARD_OPERATIONS)[number];

/** A sort, a rarity, a printed cost of 0, or a card that Deploys. */
export type CardFilter = "attack" | "skill" | "power" | "soul" | "anomaly" | "free" | "deploy";

export type Pile = "hand" | "draw" | "discard";

export type Effect =
  | { kind: "damage"; amount: Amount; hits: Amount; pierces: boolean; to: Target }
  /** `harm` is lost HP that is not an attack. */
  | { kind: "harm" | "block" | "heal"; amount: Amount; to: Target }
  | { kind: "apply"; condition: RiftsStatus; amount: Amount; to: Target }
  /** Removes all of something, and counts it as `released`. */
  | { kind: "release"; what: RiftsStatus | "block"; to: Target }
  | { kind: "double"; what: RiftsStatus | "block"; to: Target }
  | { kind: "cleanse" | "break" | "hasten" | "scramble" | "activate" | "scrap"; to: Target }
  | { kind: "draw" | "energy"; amount: Amount }
  | { kind: "deploy"; unit: string }
  /** Unless the player chooses the cards, it counts them as `released`, and may be limited to `only` one kind. */
  | { kind: "handle"; handling: CardOperation; pick: "chosen" | "random" | "all"; count: number; only?: CardFilter }
  /** With no `card`, each is a random Anomaly. */
  | { kind: "add"; card?: string; count: number; pile: Pile; to: "self" | "target" }
  | { kind: "flee" }
  /** The card in play grows once the fight is won. `by` and `noun` say what that adds to it. */
  | { kind: "grow"; by: number; noun: string }
  | { kind: "repeat"; per: Counter; does: readonly Effect[] }
  | { kind: "if"; test: EffectCondition; does: readonly Effect[] };

export type EffectOf<Kind extends Effect["kind"]> = Effect & { kind: Kind };

export const TRAIT_TRIGGERS = [
  "open",
  "turn",
  "end",
  "victory",
  "card",
  "attack",
  "skill",
  "power",
  /** A card that costs nothing, and one that costs 2 or more. */
  "free",
  "heavy",
  "anomaly",
  "soul",
  /** An effect gives its owner Block, or draws it cards. */
  "block",
  "draw",
  "shuffle",
  "spend",
  "discard",
  "mutate",
  "density",
  "vent",
  "overload",
  "ground",
  "lock",
  "window",
  "evade",
  "deploy",
  "allyLost",
  "allyHurt",
  /** Its owner makes a foe Weak or Stunned. */
  "suppress",
  "burn",
  /** Its owner Scrambles or Redirects a foe. */
  "meddle",
  "kill",
  /** An attack on its owner: "hurt" if it lost HP, and "parry" if it lost none. */
  "hurt",
  "parry",
  /** A foe gives its owner an ailment. */
  "afflicted",
  "fall",
] as const;
export type TraitTrigger = (typeof TRAIT_TRIGGERS)[number];

export interface Trait {
  on: TraitTrigger;
  does: readonly Effect[];
  /** Only at each nth such moment. */
  every?: number;
  once?: "turn" | "fight";
  when?: EffectCondition;
  /** A foe's reaction: the moment is the player's and not its own, and "target" is the player. */
  reacts?: true;
}

/** Changes to the rules. Each is summed over all of a hero's boons and powers. Most are percentages. */
export const noPerks = () => ({
  energy: 0,
  draw: 0,
  /** Every third card, and the foes' moves on every third turn, happen twice. */
  echo: 0,
  foeHp: 0,
  foeMight: 0,
  rest: 0,
  /** Further steps that can be seen through the fog. */
  sight: 0,
  gold: 0,
  prices: 0,
  /** Further cards in each reward. */
  choices: 0,
  /** The chance that an offered card is upgraded. */
  honed: 0,
  anomalies: 0,
  eliteHp: 0,
  bossHp: 0,
  bossMight: 0,
  /** The hero's damage. */
  might: 0,
  /** The share of HP that is restored between realms. */
  recovery: 0,
  flaskSlots: 0,
  /** Further turns before a fetter lapses, and before the rift collapses. */
  fetterTurns: 0,
  collapseTurns: 0,
  /** The most cards that can be played in a turn. */
  cardLimit: 0,
  /** What is added to the energy paid for an X card, and the Block that is kept between turns. */
  xBonus: 0,
  keptBlock: 0,
  /** The least printed damage of the hero's hits, and the Burn that each applies. */
  leastHit: 0,
  hitBurn: 0,
  allyHp: 0,
  /** The Fury that an ally gains with each attack. */
  allyFury: 0,
  /** What is added to the damage that foes deal to their own side. */
  infighting: 0,
  /** The max HP that is gained for each soul captured, and for each card reward that is skipped. */
  soulHp: 0,
  skipHp: 0,
  /** Each of the rest is a rule that is in force if it is above zero. */
  keepsHand: 0,
  keepsBlock: 0,
  keepsEnergy: 0,
  keepsAttacks: 0,
  keepsDensity: 0,
  keepsThorns: 0,
  keepsEvade: 0,
  keepsOverload: 0,
  alliesKeepBlock: 0,
  foesKeepBurn: 0,
  foesKeepWindows: 0,
  foesNeverWary: 0,
  hitsAll: 0,
  pierces: 0,
  twinSouls: 0,
  twinPowers: 0,
  twinFreeAttacks: 0,
  freeFirst: 0,
  freeAnomalies: 0,
  /** Attacks cost 0, and are Fleeting. */
  burnsAttacks: 0,
  cheapHeavy: 0,
  freeSouls: 0,
  freePowers: 0,
  flatCost: 0,
  doubleFlasks: 0,
  looseFetters: 0,
  noSleep: 0,
});

export type PerkTotals = Readonly<ReturnType<typeof noPerks>>;
export const NO_PERKS: PerkTotals = noPerks();
export type Perks = Partial<PerkTotals>;

export const DECK_EDITS = ["upgrade", "remove", "copy", "transform"] as const;
export type DeckEdit = (typeof DECK_EDITS)[number];

export type Rarity = "basic" | "common" | "uncommon" | "rare" | "soul" | "anomaly" | "token" | "curse";

/** A reward or a cost between fights. */
export type RunEffect =
  /** `hone` upgrades that many cards at random. A loss of gold or HP is a price, and must be affordable. */
  | { kind: "gold" | "hp" | "maxHp" | "hone"; amount: number }
  | { kind: "card" | "relic" | "flask" | "vow"; id: string }
  /** Records the capture of a species. */
  | { kind: "soul"; id: string }
  /** Puts this soul card in place of a card of the player's choice. */
  | { kind: "bind"; id: string }
  /** These become a named card, relic or flask when they are offered. */
  | { kind: "someCard"; rarity: Rarity }
  | { kind: "someRelic" | "someFlask" }
  /** Done to a card of the player's choice. */
  | { kind: "work"; work: DeckEdit }
  /** Leads to a later step of an event, after this many more rifts. With none, it follows at once. */
  | { kind: "sequel"; id: string; rifts: number }
  | { kind: "rest" | "reveal" | "ambush" }
  | { kind: "gamble"; percent: number; win: readonly RunEffect[]; lose: readonly RunEffect[] };

/** The effects, each followed by those that it holds. */
export function everyEffect(does: readonly Effect[]): Effect[] {
  const effects: Effect[] = [];
  for (const effect of does) {
    effects.push(effect);
    if ("does" in effect) effects.push(...everyEffect(effect.does));
  }
  return effects;
}
