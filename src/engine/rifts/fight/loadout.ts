// Adds up a hero's boons and its powers in play.

import { lookUp } from "../../core/id-table.ts";
import { emptyList } from "../../core/lists.ts";
import { memoizeLast } from "../../core/memoize.ts";
import type { Library } from "../content-types.ts";
import { NO_PERKS, noPerks, type Perks, type PerkTotals } from "../effect-types.ts";
import { changesCosts } from "./card-costs.ts";
import type { CompiledContent, CompiledTrait, Draft, Loadout, Loadouts } from "./draft-types.ts";
import type { CardInstance } from "./state.ts";
import { momentBitsOf } from "./status-index.ts";
import { heroOf, masterOf } from "./unit-queries.ts";

/** Changes `totals`. */
function addPerks(totals: Record<keyof Perks, number>, perks: Perks): PerkTotals {
  for (const perk in perks) totals[perk as keyof Perks] += perks[perk as keyof Perks] ?? 0;
  return totals;
}

// V8 treats a field that has never changed as a constant, and recompiles its readers when it does. So each changes once here.
addPerks(noPerks(), Object.fromEntries(Object.keys(NO_PERKS).map((perk) => [perk, 1])));

function sumPerks({ boons }: Library, held: readonly string[]): PerkTotals {
  const totals = noPerks();
  for (const id of held) addPerks(totals, lookUp(boons, id).perks);
  return totals;
}

/** Cached by the list's identity. A run keeps one list until its boons change. */
export const perksOfBoons = memoizeLast(sumPerks);

const newLoadout = (powers: readonly CardInstance[], perks: PerkTotals, traits: readonly CompiledTrait[]): Loadout => ({
  powers,
  perks,
  changesCosts: changesCosts(perks),
  traits,
  momentBits: momentBitsOf(traits),
});

export function loadoutsOf(content: CompiledContent, boons: readonly string[], perks: PerkTotals): Loadouts {
  const traits = emptyList<CompiledTrait>();
  for (const id of boons) for (const trait of content.boonTraits(id)) traits.push(trait);
  const bare = newLoadout([], perks, traits);
  return { bare, latest: bare };
}

const NO_LOADOUT: Loadout = newLoadout([], NO_PERKS, emptyList());
export const NO_LOADOUTS: Loadouts = { bare: NO_LOADOUT, latest: NO_LOADOUT };

function addPowers(content: CompiledContent, bare: Loadout, powers: readonly CardInstance[]): Loadout {
  const traits = bare.traits.slice();
  let totals: PerkTotals | undefined;
  for (const { id } of powers) {
    const power = content.card(id);
    for (const trait of power.traits) traits.push(trait);
    if (power.perks) totals = addPerks(totals ?? addPerks(noPerks(), bare.perks), power.perks);
  }
  return newLoadout(powers, totals ?? bare.perks, traits);
}

export function loadoutWith(content: CompiledContent, loadouts: Loadouts, powers: readonly CardInstance[]): Loadout {
  if (powers.length === 0) return loadouts.bare;
  if (powers !== loadouts.latest.powers) loadouts.latest = addPowers(content, loadouts.bare, powers);
  return loadouts.latest;
}

/** Call it when a power comes into play or a foe arrives. The player's moments also fire the foes' reactions. */
export function updateLoadouts(draft: Draft): void {
  const { index, fight } = draft;
  draft.player = loadoutWith(index.content, index.player, fight.piles.powers);
  draft.reactionBits = index.reactionBits;
  if (fight.nextKey > index.firstArrival)
    for (const { entry } of fight.units) if (entry) draft.reactionBits |= entry.reactionBits;
  heroOf(fight).momentBits = draft.player.momentBits | draft.reactionBits;
  if (!fight.rival) return;
  draft.rival = loadoutWith(index.content, index.rival, fight.rival.piles.powers);
  const rival = masterOf(fight, 1);
  if (rival) rival.momentBits = draft.rival.momentBits;
}
