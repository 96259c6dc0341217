// Runs of the Rifts, prepared for a browser to open.

import { cardAt, RIFTS } from "../../src/content/rifts/library.ts";
import { RELICS } from "../../src/content/rifts/relics.ts";
import { cardLines } from "../../src/content/rifts/rules-text.ts";
import { play } from "../../src/engine/core/game.ts";
import { growthOf } from "../../src/engine/rifts/content-types.ts";
import { openFight } from "../../src/engine/rifts/fight/start-fight.ts";
import { newUnit } from "../../src/engine/rifts/fight/state.ts";
import { newHero } from "../../src/engine/rifts/heroes.ts";
import { runGame } from "../../src/engine/rifts/run/game.ts";
import { withPiles } from "../engine/rifts/piles.ts";
import { saveOf } from "./saves.ts";

export const game = runGame(RIFTS);

export const saveOfRun = (state, records = {}) =>
  saveOf({ "game:rifts": { state, underWay: true, trail: null, log: [] }, ...records });

const leave = (run) => play(game, run, { kind: "leave" }).state;
const onMap = (heroClass, seed) =>
  leave(leave(game.start({ heroClass, faction: "salvari", quest: "quick", boons: [] }, seed)));

/** Just inside a first rift that has been made one of this kind. */
export function inRift(kind, { heroClass = "anchor", seed = "ash", ...held } = {}) {
  const run = { ...onMap(heroClass, seed), ...held };
  const map = run.map.map((rift, place) => (place === 0 ? { ...rift, kind } : rift));
  return play(game, { ...run, map }, { kind: "travel", to: 0 }).state;
}

export function inFight({ hand, energy = 3, heroClass, relics = [], ...setup }) {
  const run = inRift("fight", { heroClass, relics });
  const { fight } = openFight(RIFTS, { ...run.fight.setup, boons: relics, fetter: undefined, ...setup }, "elm");
  return { ...run, fight: withPiles(fight, { energy, ...(hand && { hand }) }) };
}

/** Of the stages of a card that grows, this one has the longest name. */
const WIDEST_GROWTH = 7;

/** Every card and upgrade, the wordiest first. */
export const BY_LENGTH = [...RIFTS.cards.keys()]
  .filter((id) => [0, WIDEST_GROWTH].includes(growthOf(id)))
  .sort((a, b) => cardLines(cardAt(b)).join().length - cardLines(cardAt(a)).join().length);

const MANY_RELICS = RELICS.filter(({ traits }) => traits.some(({ every }) => every) || traits[0]?.on === "victory").map(
  ({ id }) => id,
);

/** Ten cards, four foes and three allies, all bearing something, with a fetter, flasks and relics that count. */
export function crowded(hand = BY_LENGTH.slice(0, 10)) {
  const foes = ["drowned-bell", "gloam-mantis", "storm-raven", "ember-whelp"];
  const run = inFight({
    heroClass: "machinist",
    hand,
    foes,
    relics: MANY_RELICS,
    flasks: ["lye", "pitch", "iron-tonic"],
    fetter: { foe: 3, kind: "indirect", amount: 0, lastTurn: 4 },
    charge: { id: "civilians", hp: 14, vital: false },
  });
  const built = ["turret", "mender"].map((kind, place) => newUnit(6 + place, { kind, role: "ally", team: 0 }, 5));
  const units = [...run.fight.units, ...built].map((unit) => ({
    ...unit,
    aim: unit.side % 2,
    block: unit.side % 2 === 0 ? 12 : 0,
    statuses: {
      ...unit.statuses,
      burn: 2,
      fury: 1,
      ...(unit.team === 1 && { lock: 1 }),
      ...(unit.side === 0 && { density: 11 }),
    },
  }));
  return { ...run, fight: { ...run.fight, units, nextKey: 8 } };
}

/** The rewards of an elite, with the flask slots full. */
export function afterElite() {
  const run = inRift("elite", { flasks: ["lye", "pitch", "iron-tonic"], seed: "elm" });
  const units = run.fight.units.filter(({ team }) => team === 0);
  return play(game, { ...run, fight: { ...run.fight, units } }, { kind: "end" }).state;
}

export const VETERAN = {
  ...newHero(1, "Wwwwwwwwwwwwwwwwwwwwwwww", { heroClass: "anchor", faction: "salvari" }),
  xp: 5000,
  cleared: 5,
  vow: "launch-the-boat",
};
