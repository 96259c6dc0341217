import type { Outcome } from "../../kernel/game.ts";
import type { Fight, FightAction, FightEvent, FightSetup } from "../fight/state.ts";
import type { Library, Offer } from "../library.ts";
import type { DeckWork, Fortune } from "../vocabulary.ts";

export const RIFT_KINDS = [
  "fight",
  "elite",
  "protection",
  "shop",
  "rest",
  "event",
  "cache",
  "sanctuary",
  "rival",
  "anchor",
  "boss",
] as const;
export type RiftKind = (typeof RIFT_KINDS)[number];

export interface Rift {
  row: number;
  column: number;
  kind: RiftKind;
  /** The places, in the map, of the rifts that it leads to. */
  next: readonly number[];
}

export interface Expedition {
  calling: string;
  faction: string;
  quest: string;
  /** Class powers and keepsakes. */
  boons: readonly string[];
  /** The lasting hero who is making the run, if one is. */
  hero?: { id: number; name: string };
}

/** A whole run, or one of its fights alone. */
export type RunSetup = Expedition | { fight: FightSetup };

/** Anywhere that the hero stops to choose: a shop, a rest, the spoils of a fight, a tale. */
export interface Site {
  /** A tale, or one of SITES. */
  id: string;
  /** What the hero was handed on arriving. */
  gifts: readonly Fortune[];
  offers: readonly (Offer & { taken?: true })[];
  /** The offer for which a card is being picked. */
  picking: number | null;
}

export const SITES = [
  "quest",
  "shop",
  "rest",
  "cache",
  "sanctuary",
  "spoils",
  "arrival",
  "floor",
  "won",
  "lost",
] as const;
export type SiteId = (typeof SITES)[number];

export interface Run {
  setup: Expedition;
  seed: string;
  outcome: Outcome;
  realm: string;
  /** Only an endless quest has a second. */
  floor: number;
  map: readonly Rift[];
  /** The rifts entered on this floor, and the hero's HP on setting out for each. */
  path: readonly number[];
  pulse: readonly number[];
  seen: readonly number[];
  hp: number;
  maxHp: number;
  gold: number;
  deck: readonly string[];
  relics: readonly string[];
  /** `left` counts the rifts until it arrives. One that travels a whole quest has none. */
  escort: { id: string; hp: number; left: number | null } | null;
  vow: string | null;
  /** `relics`, `events` and `anomalies` say how far each seeded order has been dealt. They follow the route alone. */
  tallies: Record<
    "relics" | "events" | "anomalies" | "rifts" | "elites" | "anchors" | "saved" | "removed" | "turns",
    number
  >;
  /** A finished fight stays until its site has been left. */
  fight: Fight | null;
  site: Site | null;
  /** What comes before the map is next seen: the rift itself after an anomaly, an ambush, an escort's arrival, a tale. */
  ahead: readonly string[];
}

export type RunAction =
  | FightAction
  | { kind: "travel"; to: number }
  | { kind: "take"; offer: number }
  | { kind: "pick"; card: number }
  | { kind: "cancel" }
  | { kind: "leave" };

export type RunEvent =
  | FightEvent
  | { kind: "entered"; rift: RiftKind }
  | { kind: "met"; site: string }
  /** With the amount that was really gained or lost. */
  | { kind: "fortune"; fortune: Fortune }
  | { kind: "worked"; work: DeckWork; card: string; into: string }
  | { kind: "gambled"; won: boolean }
  | { kind: "finished"; outcome: "won" | "lost" };

export interface RunShape {
  setup: RunSetup;
  state: Run;
  action: RunAction;
  event: RunEvent;
}

/** A copy of a run whose fields are free to be replaced, with what has happened to it. */
export interface Leg {
  library: Library;
  run: Run;
  events: RunEvent[];
}

/** Written out field by field, which is several times faster than spreading. */
export function copyRun(run: Run): Run {
  const { setup, seed, outcome, realm, floor, map, path, pulse, seen, hp, maxHp, gold, deck, relics } = run;
  const { escort, vow, tallies, fight, site, ahead } = run;
  // biome-ignore format: the same names as above
  return {
    setup, seed, outcome, realm, floor, map, path, pulse, seen, hp, maxHp, gold, deck, relics,
    escort, vow, tallies, fight, site, ahead,
  };
}

export const riftOf = ({ map, path }: Run): Rift | undefined => map[path.at(-1) ?? -1];

export function tally(run: Run, name: keyof Run["tallies"], by = 1): number {
  const before = run.tallies[name];
  run.tallies = { ...run.tallies, [name]: before + by };
  return before;
}
