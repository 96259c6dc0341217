// A hero's boons, indexed: its perks added up, and its traits by the moment that fires them.
import { lookUp } from "../../core/id-table.ts";
import { memoizeLast } from "../../core/memoize.ts";
import type { Library } from "../content-types.ts";
import { NO_PERKS, noPerks, type Perks, type PerkTotals, TRAIT_TRIGGERS, type Trait } from "../effect-types.ts";
import type { CardInstance, Fight, Piles, Unit } from "./state.ts";

interface HeldTrait {
  /** The id of its boon. */
  source: string;
  trait: Trait;
  /** Its key in the hero's `counts`. */
  place: number;
}

export interface BoonIndex {
  perks: PerkTotals;
  traits: readonly HeldTrait[];
  /** A bit for the number of each moment that fires one of them. */
  momentBits: number;
  /** The perks with those of the powers in play, for the list that was last asked about. */
  empowered: { powers: readonly CardInstance[]; perks: PerkTotals };
}

/** Changes `totals`. */
function addPerks(totals: Record<keyof Perks, number>, perks: Perks): PerkTotals {
  for (const perk in perks) totals[perk as keyof Perks] += perks[perk as keyof Perks] ?? 0;
  return totals;
}

// V8 treats a field that has never changed as a constant, and recompiles its readers when it does. So each changes once here.
addPerks(noPerks(), Object.fromEntries(Object.keys(NO_PERKS).map((perk) => [perk, 1])));

export function indexBoons({ boons }: Library, held: readonly string[]): BoonIndex {
  const perks = noPerks();
  const traits: HeldTrait[] = [];
  let momentBits = 0;
  for (const source of held) {
    const boon = lookUp(boons, source);
    addPerks(perks, boon.perks);
    for (const trait of boon.traits) {
      traits.push({ source, trait, place: traits.length + 1 });
      momentBits |= 1 << TRAIT_TRIGGERS.indexOf(trait.on);
    }
  }
  return { perks, traits, momentBits, empowered: { powers: [], perks } };
}

export const NO_BOONS: BoonIndex = {
  perks: NO_PERKS,
  traits: [],
  momentBits: 0,
  empowered: { powers: [], perks: NO_PERKS },
};

/** Cached by the list's identity. Every state of a fight shares one list. */
export const boonIndexOf = memoizeLast(indexBoons);

/** The perks of a hero's boons and of its powers in play, added up. */
export function perksWith({ cards }: Library, boons: BoonIndex, { powers }: Piles): PerkTotals {
  if (powers.length === 0) return boons.perks;
  if (powers === boons.empowered.powers) return boons.empowered.perks;
  let totals: PerkTotals | undefined;
  for (const { id } of powers) {
    const { perks } = lookUp(cards, id);
    if (!perks) continue;
    totals ??= addPerks(noPerks(), boons.perks);
    addPerks(totals, perks);
  }
  boons.empowered = { powers, perks: totals ?? boons.perks };
  return boons.empowered.perks;
}

/** What a boon or a power shows as it is fought with: how far it has counted, or that it has been used. */
export type BoonCounter = { count: number; of: number } | "used";

function counterOf({ turn, units }: Fight, { every, once }: Trait, place: number): BoonCounter | undefined {
  const count = (units[0] as Unit).counts[place] ?? 0;
  if (once === "turn" ? count === turn : once === "fight" && count >= (every ?? 1)) return "used";
  return every ? { count: count % every, of: every } : undefined;
}

export function boonCounters({ library, fight }: { library: Library; fight: Fight }): Map<string, BoonCounter> {
  const counters = new Map<string, BoonCounter>();
  for (const { source, trait, place } of boonIndexOf(library, fight.setup.boons).traits) {
    const counter = counterOf(fight, trait, place);
    if (counter) counters.set(source, counter);
  }
  return counters;
}

/** The player's powers in the order played, each with its counter if it has one. */
export function powersInPlay(library: Library, fight: Fight): { id: string; counter: BoonCounter | undefined }[] {
  let place = boonIndexOf(library, fight.setup.boons).traits.length;
  return fight.piles.powers.map(({ id }) => ({
    id,
    counter: lookUp(library.cards, id)
      .traits.map((trait) => counterOf(fight, trait, ++place))
      .find(Boolean),
  }));
}
