// Sets up a Warband battle as it might lie on the table, and plays it.
import fc from "fast-check";
import { BESTIARY } from "../../../src/content/bestiary.ts";
import { LIBRARY } from "../../../src/content/warband/library.ts";
import { play } from "../../../src/engine/kernel/game.ts";
import { buildAt, printed, REACH, STATS } from "../../../src/engine/souls/growth.ts";
import { battleGame } from "../../../src/engine/warband/battle.ts";
import { deckFault } from "../../../src/engine/warband/deck.ts";
import { freshUnit } from "../../../src/engine/warband/field.ts";
import { DECK_SIZE, LANES, NEXUS_HEALTH } from "../../../src/engine/warband/rules.ts";

export const game = battleGame(LIBRARY);
export const FIGHT = { kind: "fight" };

const DUMMY = { species: "dummy", name: "Dummy", cost: 1, attack: 9, health: 500, speed: 5, guard: 0, abilities: [] };

function seated({ lanes = [], hand = [], deck = [], nexus = NEXUS_HEALTH }) {
  const host = { roster: [], nexus, deck: [], hand: [], plan: [], lanes: Array(LANES).fill(null), fought: [] };
  const enlist = (figures) => host.roster.push({ ...DUMMY, ...figures }) - 1;
  for (const [lane, creature] of lanes.entries()) {
    if (!creature) continue;
    const { deploying, hp, stood = 1, poison = 0, ...figures } = creature;
    const card = enlist(figures);
    if (deploying) {
      host.hand.push(card);
      host.plan.push({ card, lane });
    } else {
      host.lanes[lane] = { ...freshUnit(host, card), stood, poison, ...(hp && { hp }) };
    }
  }
  host.hand.push(...hand.map(enlist));
  host.deck.push(...deck.map(enlist));
  return host;
}

/**
 * Each side is its lanes, or `{ lanes, hand, deck, nexus }`. A creature is a dummy of 9 attack, 500 health and 5 Speed,
 * but for what is said of it; one that is `deploying` is in the plan. Cards are numbered in the order written.
 */
export function given(ours = [], theirs = [], round = 1) {
  const hosts = [ours, theirs].map((side) => seated(Array.isArray(side) ? { lanes: side } : side));
  const battle = { seed: "table", decks: [[], []], round, planner: 0, awaited: false, hosts, outcome: "playing" };
  return tableAfter({ state: battle, events: [] });
}

function tableAfter({ state, events }) {
  const [ours, theirs] = state.hosts;
  return { battle: state, ours, theirs, events };
}

export function after(table, ...actions) {
  return tableAfter(actions.reduce((step, action) => play(game, step.state, action), { state: table.battle }));
}

/** Both seats press FIGHT. */
export const fought = (table) => after(table, FIGHT, FIGHT);

export const refusalOf = ({ battle }, action) => game.apply(battle, action).refused;

export const eventsOf = ({ events }, kind) => events.filter((event) => event.kind === kind);

/** The health in each lane, up to the last creature. */
export function healthOf({ lanes }) {
  return lanes.slice(0, lanes.findLastIndex(Boolean) + 1).map((unit) => unit?.hp ?? null);
}

export const TWELVE_WHELPS = Array(DECK_SIZE).fill(printed("ember-whelp"));

const anyBuild = fc
  .tuple(
    fc.constantFrom(...BESTIARY.values()),
    fc.nat(100),
    fc.record(Object.fromEntries(STATS.map((stat) => [stat, fc.nat(3)])), { noNullPrototype: true }),
  )
  .map(([species, grown, lean]) => buildAt(species, 1 + (grown % REACH[species.rarity].topLevel), lean));

/** Any creatures at any level, with printed Whelps standing in for as many as the budget needs. */
export const anyDeck = fc.array(anyBuild, { minLength: DECK_SIZE, maxLength: DECK_SIZE }).map((builds) => {
  const decks = builds.map((_, standIns) => [...TWELVE_WHELPS.slice(0, standIns), ...builds.slice(standIns)]);
  return decks.find((deck) => !deckFault(LIBRARY, deck));
});
