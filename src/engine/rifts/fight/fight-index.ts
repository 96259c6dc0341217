import { mapped } from "../../core/lists.ts";
import { memoizeLast } from "../../core/memoize.ts";
import type { Library } from "../content-types.ts";
import { compiledContentOf } from "./compile-content.ts";
import type { CompiledContent, FightIndex, Loadout, Loadouts } from "./draft-types.ts";
import { loadoutsOf, loadoutWith, NO_LOADOUTS, perksOfBoons } from "./loadout.ts";
import { noRecentWork } from "./recent-work.ts";
import { cardInstances, type Fight, type FightSetup } from "./state.ts";
import { keyOfFoe } from "./unit-queries.ts";

/** A deck or a list of boons often lasts several fights. */
const indexDeck = memoizeLast((content: CompiledContent, ids: readonly string[]) => ({
  deck: cardInstances(ids, 0),
  cards: mapped(ids, content.card),
}));
const loadoutsFor = memoizeLast(
  (library: Library, boons: readonly string[]): Loadouts =>
    loadoutsOf(compiledContentOf(library), boons, perksOfBoons(library, boons)),
);

function buildIndex(library: Library, setup: FightSetup): FightIndex {
  const content = compiledContentOf(library);
  const { deck, cards } = indexDeck(content, setup.deck);
  const player = loadoutsFor(library, setup.boons);
  const person = library.rivals.get(setup.foes[0] as string);
  const kinds = person ? [] : setup.foes.map(content.kind);
  const first = kinds.at(0);
  return {
    library,
    setup,
    content,
    boonPerks: player.bare.perks,
    player,
    rival: person ? loadoutsFor(library, person.boons) : NO_LOADOUTS,
    act: setup.act ?? 1,
    deck,
    cards,
    rank: first?.rank,
    hasPhases: first?.second !== undefined,
    hasVitalCharge: setup.charge?.vital === true,
    reactionBits: kinds.reduce((bits, { reactionBits }) => bits | reactionBits, 0),
    firstArrival: keyOfFoe(setup, setup.foes.length),
    printedHp: kinds.reduce((total, { hp }) => total + hp, person?.hp ?? 0),
    recent: noRecentWork(),
  };
}

/** Whether all that an index reads is the same, as it is once a fight has been given its fetter. */
const haveSameIndex = (a: FightSetup, b: FightSetup): boolean =>
  a.foes === b.foes && a.deck === b.deck && a.boons === b.boons && a.charge === b.charge && a.act === b.act;

let last: FightIndex | undefined;

function reuseOrBuildIndex(library: Library, setup: FightSetup): FightIndex {
  if (last?.library === library && haveSameIndex(last.setup, setup)) last.setup = setup;
  else last = buildIndex(library, setup);
  return last;
}

/** Only the last is kept, since calls come in long runs for one fight. */
export const fightIndexOf = (library: Library, setup: FightSetup): FightIndex =>
  last !== undefined && last.setup === setup && last.library === library ? last : reuseOrBuildIndex(library, setup);

export const playerLoadout = ({ content, player }: FightIndex, { piles }: Pick<Fight, "piles">): Loadout =>
  loadoutWith(content, player, piles.powers);
