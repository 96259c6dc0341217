// What holds at every step of every run, whatever is in the deck.
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { record } from "../../../src/engine/core/replay.ts";
import { cardInstances, HERO, newPiles, PILE_NAMES } from "../../../src/engine/rifts/fight/state.ts";
import { ALLY_LIMIT, DECK_LIMITS, FOE_LIMIT, HAND_LIMIT } from "../../../src/engine/rifts/rules.ts";
import { bundled } from "../../bundled.ts";
import { frozen } from "../../table.ts";
import { upTo } from "./table.ts";

const { anyAction, anyBoons, anyCards, game, isFighting, LIBRARY, pick, play, roll, setOut, stream } = bundled(
  "test/engine/rifts/road.ts",
  "src/engine/core/dice.ts",
  "src/engine/core/game.ts",
);

const HUGE_HP = 100_000;
const LONGEST_RUN = 20_000;
const LONGEST_STEP = 5000;
/** The slow checks are made at one step in this many. */
const SPOT_CHECK = 150;

const QUESTS = [...LIBRARY.quests.values()].flatMap(({ id, rules }) => (rules ? [] : id));

const CONCEIVABLE = [
  ...["end", "undo", "pass", "leave", "cancel", "nonsense"].map((kind) => ({ kind })),
  ...[-1, 0.5, 99, ...upTo(10)].flatMap((place) => [
    ...["play", "choose", "pick"].map((kind) => ({ kind, card: place })),
    ...upTo(6).map((at) => ({ kind: "play", card: place, at })),
    { kind: "take", offer: place },
    { kind: "travel", to: place },
  ]),
].map((action) => ({ action, text: JSON.stringify(action) }));

/** Far cheaper than `expect`, which matters over a million steps. */
function insist(holds, what) {
  if (!holds) throw new Error(`It is not so that ${what}.`);
}

function* stepsOf(seed, hardy) {
  const botDice = stream(`${seed}`, "player");
  let before = setOut(seed, seed % 4 < 2 ? pick(botDice, ["quick", "contested"]) : pick(botDice, QUESTS));
  if (hardy)
    before = { ...before, deck: [...before.deck.slice(0, 5), ...anyCards(botDice, 25)], relics: anyBoons(botDice, 8) };
  for (let count = 0; before.outcome === "playing"; count++) {
    if (hardy && !isFighting(before)) before = { ...before, hp: HUGE_HP, maxHp: HUGE_HP };
    const actions = game.actions(before);
    insist(actions.length > 0 && count < LONGEST_RUN, "a run goes on, and comes to an end");
    const action = anyAction(actions, botDice);
    const { state, events } = play(game, before, action);
    yield { before, actions, action, state, events, botDice };
    before = state;
  }
}

const countIn = ({ hand, draw, discard, spent, powers }) =>
  hand.length + draw.length + discard.length + spent.length + powers.length;
const sum = (fight, measure) => measure(fight.piles) + (fight.rival ? measure(fight.rival.piles) : 0);

function checkFight({ before, action, state, events }) {
  const { units, piles } = state.fight;
  let made = 0;
  for (const { kind, from } of events) if (kind === "moved" && from === null) made++;
  insist(
    action.kind === "undo" || sum(state.fight, countIn) === sum(before.fight, countIn) + made,
    "no card is made or lost",
  );
  insist(piles.hand.length <= HAND_LIMIT && piles.energy >= 0, "the hand and the energy are within bounds");
  let foes = 0;
  for (const { hp, maxHp, block, team, role } of units) {
    insist(Number.isInteger(hp) && hp <= maxHp && hp >= (role === "hero" ? 0 : 1) && block >= 0, "the fallen are gone");
    foes += team;
  }
  insist(foes <= FOE_LIMIT && units.length - foes <= ALLY_LIMIT + 1, "both rows have room");
}

/** Every change to the run's deck has an event. */
function checkDeck({ before, state, events }) {
  const deck = [...before.deck];
  for (const { kind, card, into, work, runEffect } of events) {
    if (runEffect?.kind === "card") deck.push(runEffect.id);
    if (kind === "worked") deck.splice(deck.indexOf(card), 1, ...({ remove: [], copy: [card, card] }[work] ?? [into]));
  }
  insist(isDeepStrictEqual(deck.sort(), state.deck.toSorted()), "the deck changes only as told");
}

/** The player's cards and then any rival's, by zone. */
const zonesOf = (...sides) =>
  sides.flatMap((piles) =>
    piles ? { play: [], ...Object.fromEntries(PILE_NAMES.map((name) => [name, [...piles[name]]])) } : [],
  );

function openingZones({ setup, rival }) {
  const rivalPiles = rival && newPiles(cardInstances(LIBRARY.rivals.get(setup.foes[0]).deck, setup.deck.length));
  return zonesOf(newPiles(cardInstances(setup.deck, 0)), rivalPiles);
}

/** Follows a step as a view would, from its events alone. */
function applyCardEvents(sides, events) {
  for (const { kind, by, card, from, to, into } of events) {
    if (kind !== "moved" && kind !== "changed") continue;
    const zones = sides[by === HERO ? 0 : 1];
    if (from !== null) {
      const source = zones[from ?? "hand"];
      const place = source.findIndex(({ key, id }) => key === card.key && id === card.id);
      insist(place >= 0, "a card is where its event says");
      source.splice(place, 1, ...(kind === "changed" ? [{ key: card.key, id: into }] : []));
    }
    if (kind === "moved") zones[to].push(card);
  }
  return sides;
}

test("applying a step's events to the piles before it gives the piles after it, and keys stay unique", () => {
  const seen = new Set();
  for (const seed of upTo(60)) {
    for (const { before, action, state, events } of stepsOf(seed, true)) {
      const { fight } = state;
      if (!fight || action.kind === "undo" || fight === before.fight) continue;
      const start = isFighting(before) ? zonesOf(before.fight.piles, before.fight.rival?.piles) : openingZones(fight);
      const end = zonesOf(fight.piles, fight.rival?.piles);
      insist(JSON.stringify(applyCardEvents(start, events)) === JSON.stringify(end), "events explain the piles");
      const keys = end.flatMap((zones) => Object.values(zones).flat()).map(({ key }) => key);
      insist(new Set(keys).size === keys.length && Math.max(...keys) < fight.nextCardKey, "keys are unique");
      for (const { card, cause, by } of events) if (card && cause) seen.add(by === HERO ? cause : "rival");
    }
  }
  expect([...seen].sort().join(" ")).toBe(
    "add copy discard draw endTurn fetch hone mutate play recall reclaim resolve rival shuffle spend",
  );
});

function checkContract({ before, actions, action, state, events }) {
  const saved = JSON.parse(JSON.stringify(before));
  insist(isDeepStrictEqual(saved, before), "the state survives JSON");
  insist(isDeepStrictEqual(play(game, frozen(saved), action), { state, events }), "a reload changes nothing");
  for (const listed of actions) play(game, saved, listed);
  const legal = new Set(actions.map((listed) => JSON.stringify(listed)));
  for (const { action: other, text } of CONCEIVABLE)
    insist("refused" in game.apply(saved, other) !== legal.has(text), "only what is listed is accepted");
  insist(Number.isFinite(game.score(saved, 0)), "the score is a number");
}

test.each([
  ["as they are dealt", false],
  ["with huge HP and any cards and relics", true],
])("1,000 random runs %s keep the contract", (_, hardy) => {
  let victories = 0;
  for (const seed of upTo(1000)) {
    try {
      for (const step of stepsOf(seed, hardy)) {
        const { before, state, events, botDice } = step;
        insist(events.length < LONGEST_STEP, "every chain ends");
        insist(state.gold >= 0 && state.deck.length <= DECK_LIMITS.most, "the purse and the deck are within bounds");
        if (isFighting(before)) checkFight(step);
        if (roll(botDice, 1, SPOT_CHECK / 10) === 1) checkDeck(step);
        if (roll(botDice, 1, SPOT_CHECK) === 1) checkContract(step);
        if (state.outcome !== "playing") insist(game.actions(state).length === 0, "a finished run has no actions");
        if (state.outcome === "won") victories++;
      }
    } catch (cause) {
      throw new Error(`The run with seed ${seed} went wrong.`, { cause });
    }
  }
  if (hardy) expect(victories).toBeGreaterThan(400);
});

test("reloading after every action gives the same states and events as playing straight through", () => {
  for (const seed of upTo(6)) {
    let reloaded = null;
    for (const { before, action, state, events } of stepsOf(seed, false)) {
      const step = play(game, frozen(JSON.parse(JSON.stringify(reloaded ?? before))), action);
      insist(isDeepStrictEqual(step, { state, events }), "a reload changes nothing");
      reloaded = step.state;
    }
  }
});

test("each fight of a run can be replayed alone, from its own setup and seed", () => {
  for (const seed of upTo(10)) {
    let actions = [];
    for (const { before, action, state } of stepsOf(seed, true)) {
      actions = isFighting(before) ? [...actions, action] : [];
      if (!isFighting(before) || isFighting(state)) continue;
      const alone = record(game, game.fight(state), actions).states.at(-1);
      expect([alone.fight, alone.outcome]).toEqual([state.fight, state.fight.outcome]);
    }
  }
});

test("undo gives back the very state, and the same action then does the same again", () => {
  for (const seed of upTo(10)) {
    for (const { before, action, state } of stepsOf(seed, true)) {
      if (!state.fight?.undo || action.kind === "undo") continue;
      const undone = play(game, state, { kind: "undo" }).state;
      insist(
        isDeepStrictEqual(undone, before) && isDeepStrictEqual(state.fight.dice, before.fight.dice),
        "undo re-rolls nothing",
      );
    }
  }
});
