// The types of an action in progress, and of the compiled content that it runs. They refer to each other.
import type { Card, Library, UnitKind } from "../content-types.ts";
import type { CardOperation, Effect, PerkTotals, Trait } from "../effect-types.ts";
import type { CardStrength } from "./card-strength.ts";
import type { CardInstance, Fight, FightDice, FightEvent, FightOf, FightSetup, Unit, UnitFields } from "./state.ts";
import type { StatusSet } from "./status-set.ts";

/** The context of one card, move or trigger while its effects resolve. */
export interface EffectContext {
  actor: DraftUnit;
  target: DraftUnit | undefined;
  released: number;
  felled: boolean;
  /** The target's statuses as the card was played, since its first hit may use one up. */
  targetHad: StatusSet | undefined;
}

/** A list of effects, compiled. */
export type Resolver = (draft: Draft, context: EffectContext) => void;

export interface CompiledTrait extends Pick<Trait, "when" | "every"> {
  /** The id of its boon, its power or its unit's kind. */
  source: string;
  /** The number of its `Moment`. */
  moment: number;
  oncePerTurn: boolean;
  oncePerFight: boolean;
  reacts: boolean;
  resolve: Resolver;
}

export interface CompiledCard extends Pick<Card, "id" | "rarity" | "sort" | "cost" | "fleeting" | "keep" | "perks"> {
  aimsAtFoe: boolean;
  aimsAtAlly: boolean;
  /** It scraps or activates the ally that it is aimed at. */
  commandsAlly: boolean;
  hasUpgrade: boolean;
  strength: CardStrength;
  /** The operations that its effects do to cards. */
  handles: readonly CardOperation[];
  deploys: boolean;
  /** It attacks a single target, and so can be diverted. */
  strikesOne: boolean;
  resolve: Resolver;
  whenSpent: Resolver | undefined;
  lingers: Resolver | undefined;
  traits: readonly CompiledTrait[];
}

export interface CompiledMove {
  force: number;
  fromAct: number;
  windsUp: boolean;
  strikesOne: boolean;
  resolve: Resolver;
}

export interface CompiledForm {
  moves: readonly CompiledMove[];
  traits: readonly CompiledTrait[];
}

export interface CompiledKind extends Pick<UnitKind, "role" | "hp" | "size" | "rank"> {
  first: CompiledForm;
  second: { form: CompiledForm; revives: number; resolve: Resolver } | undefined;
  /** The bits of the moments that fire its own traits, and of the player's that it reacts to, in either phase. */
  momentBits: number;
  reactionBits: number;
}

/** A library's entries by id. Each is compiled when it is first asked for. */
export interface CompiledContent {
  card(id: string): CompiledCard;
  kind(id: string): CompiledKind;
  flask(id: string): Resolver;
  boonTraits(id: string): readonly CompiledTrait[];
  effects(effects: readonly Effect[]): Resolver;
}

/** What a hero's boons and its powers in play add up to. */
export interface Loadout {
  powers: readonly CardInstance[];
  perks: PerkTotals;
  /** Whether any of its perks changes what a card costs. */
  changesCosts: boolean;
  /** Those of its boons in the order gained, and then of its powers in the order played. */
  traits: readonly CompiledTrait[];
  /** The bits of the moments that fire them. */
  momentBits: number;
}

/** A hero's loadout before any power, and the one that was last asked for. */
export interface Loadouts {
  readonly bare: Loadout;
  latest: Loadout;
}

/** What follows from a fight's setup alone. All of the fight's states share it. */
export interface FightIndex {
  library: Library;
  setup: FightSetup;
  content: CompiledContent;
  /** The perks of the player's boons, without its powers. */
  boonPerks: PerkTotals;
  player: Loadouts;
  rival: Loadouts;
  act: number;
  /** The player's deck as the first draw pile, and its cards. Both are in the order of the keys. */
  deck: readonly CardInstance[];
  cards: readonly CompiledCard[];
  /** The first foe's. */
  rank: UnitKind["rank"];
  hasPhases: boolean;
  hasVitalCharge: boolean;
  /** The bits of the player's moments that the opening foes react to, and the key of the first unit to arrive after them. */
  reactionBits: number;
  firstArrival: number;
  /** The sum of the foes' HP, before scaling. */
  printedHp: number;
  recent: RecentWork;
}

/** What the last actions left behind. It only saves work: a state that it does not know gives the same results. */
export interface RecentWork {
  /** The units of the last draft. The next can usually take their `entry` and `statusSet` from these. */
  units: readonly DraftUnit[];
  /** The last state that an action gave, and its draft, which the next action from that state can go on with. */
  state: Fight | undefined;
  draft: Draft | undefined;
  /** States that each followed the one before by an action that can be undone. */
  undoable: Fight[];
}

/** A copy of a unit that an action can change. */
export interface DraftUnit extends UnitFields {
  /** Undefined for a hero. */
  readonly entry: CompiledKind | undefined;
  statusSet: StatusSet;
  /** Its HP as the action began. */
  hpBefore: number;
  /** The unit as the last state had it. */
  before: Unit;
  /** A moment whose bit is clear here fires no trait for it. */
  momentBits: number;
}

/** How a foe was felled. */
export interface Felling {
  key: number;
  turn: number;
  /** The HP that the last wound would have taken, and the HP that there was to take. */
  blow: number;
  hpBefore: number;
  isHerosAttack: boolean;
  /** Which of the turn's cards did it, from 1. Zero if it was not a card. */
  card: number;
  move: number;
  /** The keys of the units that still had HP. */
  standing: readonly number[];
}

export type DraftFight = FightOf<DraftUnit>;

/** A mutable copy of the fight, and the events so far. */
export interface Draft {
  index: FightIndex;
  fight: DraftFight;
  events: FightEvent[];
  /** `updateLoadouts` keeps these in step with the powers in play. */
  player: Loadout;
  rival: Loadout;
  /** The bits of the player's moments that some foe reacts to. */
  reactionBits: number;
  /** The dice that other states hold too. */
  sharedDice: FightDice;
  /**
   * Given if the draft only looks ahead, and will give no state. It then changes its piles in place, emits no event
   * when a card moves, and records each foe that falls.
   */
  lookahead: { fellings: Felling[] } | undefined;
  /** Whether the player has learned anything that was hidden. */
  revealed: boolean;
  /** How many triggers deep the present effect is. */
  depth: number;
  /** The key of the card in play, and the energy that it counts as paid. */
  playedKey: number;
  paid: number;
}
