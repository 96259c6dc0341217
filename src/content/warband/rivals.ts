// The ladder: twenty named rivals, and then endless seeded ones.
import { pick, stream } from "../../engine/kernel/dice.ts";
import { lookUp } from "../../engine/kernel/table.ts";
import { type Build, buildUnder, REACH, TIERS } from "../../engine/souls/growth.ts";
import type { Rival } from "../../engine/warband/contest.ts";
import { deckFault } from "../../engine/warband/deck.ts";
import { STYLES, type Style } from "../../engine/warband/styles.ts";
import { BESTIARY } from "../bestiary.ts";
import { LIBRARY } from "./library.ts";

export interface RivalEntry extends Rival {
  boast: string;
}

/** So many copies, each grown as far as it can go without passing this score. */
type Troop = readonly [species: string, copies: number, ceiling: number];

/** The most that each cost can buy: one point short of the next tier. Holding a creature there is the expert's art. */
const [WEAK, NORMAL, ELITE, LEGENDARY] = [TIERS[1].from - 1, TIERS[2].from - 1, TIERS[3].from - 1, TIERS[4].from - 1];

const musterOf = (troops: readonly Troop[]): Build[] =>
  troops.flatMap(([species, copies, ceiling]) =>
    Array<Build>(copies).fill(buildUnder(lookUp(BESTIARY, species), ceiling)),
  );

/** The first troop's creature is the rival's emblem. */
function rival(name: string, style: Style, boast: string, ...troops: Troop[]): RivalEntry {
  const deck = musterOf(troops);
  const fault = deckFault(LIBRARY, deck);
  if (fault) throw new Error(`${name}'s deck is illegal. ${fault}`);
  return { name, style, boast, deck };
}

// biome-ignore format: one rival to a pair of lines reads as a table
export const LADDER: readonly RivalEntry[] = [
  rival("The Ratcatcher", "wild", "I never caught one. They just follow me.",
    ["cairn-rat", 3, 70], ["arc-bat", 6, 70], ["brine-imp", 3, WEAK]),
  rival("The Mudlark", "swarm", "There are always more in the mud.",
    ["mire-toad", 3, 80], ["brine-imp", 7, 70], ["thornling", 2, 70]),
  rival("The Kennel Keeper", "raider", "Leave a gate open. Go on.",
    ["cinder-hound", 4, 80], ["ember-whelp", 4, 70], ["arc-bat", 4, 70]),
  rival("The Hedge Warden", "warden", "Nothing gets through a good hedge.",
    ["briar-wolf", 5, 95], ["thornling", 3, 70], ["sporecap", 4, WEAK]),
  rival("The Lamplighter", "hunter", "They go for whatever flickers.",
    ["ashmoth", 4, 85], ["spark-wisp", 4, 80], ["arc-bat", 4, 70]),
  rival("The Quarry Master", "phalanx", "One stone is a pebble. Five are a wall.",
    ["ledge-watcher", 3, 90], ["shale-beetle", 5, 85], ["cairn-rat", 4, 70]),
  rival("The Wrecker", "raider", "Follow my light. The harbour is just here.",
    ["reef-reaver", 3, 110], ["drowned-bell", 3, 100], ["brine-imp", 6, 85]),
  rival("The Charcoal Burner", "giant", "A slow fire, and a very large one.",
    ["kiln-brute", 3, 160], ["cinder-hound", 4, 95], ["ember-whelp", 5, 80]),
  rival("The Falconer", "hunter", "By the time you hear them, choose another lane.",
    ["storm-raven", 4, 120], ["coil-eel", 3, 120], ["spark-wisp", 5, 115]),
  rival("The Widow's Maid", "warden", "Madam is at home. Madam is always at home.",
    ["pyre-widow", 2, 170], ["ashmoth", 4, 115], ["sporecap", 6, 110]),
  rival("The Boar King", "swarm", "Forward. There is no second order.",
    ["flint-boar", 3, 150], ["brine-imp", 3, 120], ["cinder-hound", 6, 120]),
  rival("The Green Abbess", "phalanx", "We are all one root, child. You too, presently.",
    ["hollow-matron", 2, 190], ["moss-stag", 3, 180], ["thornling", 5, 120], ["gloam-mantis", 2, 120]),
  rival("The Ferryman", "hunter", "Everyone pays the toll.",
    ["lantern-maw", 2, 220], ["tide-serpent", 2, 180], ["drowned-bell", 2, 120], ["mire-toad", 6, 120]),
  rival("The Oathkeeper", "warden", "I swore to hold this lane. I forget for whom.",
    ["gale-revenant", 3, 230], ["thunder-ram", 1, 220], ["coil-eel", 3, 180], ["arc-bat", 5, 120]),
  rival("The Gem Cutter", "tactician", "Every deck has one flaw. Hold still.",
    ["geode-basilisk", 2, ELITE], ["stunhklem", 3, ELITE], ["ledge-watcher", 4, NORMAL], ["shale-beetle", 3, NORMAL]),
  rival("The Last Smith", "giant", "I made one perfect thing, and fed it the rest.",
    ["slag-wyrm", 2, 330], ["kiln-brute", 3, 230], ["pyre-widow", 3, NORMAL], ["ember-whelp", 4, NORMAL]),
  rival("The Drowned Admiral", "tactician", "The fleet is all here. Look down.",
    ["ondrath", 2, LEGENDARY], ["tide-serpent", 3, ELITE], ["drowned-bell", 3, NORMAL], ["reef-reaver", 4, NORMAL]),
  rival("The Sexton", "phalanx", "I keep a plot for everyone. Yours has a view.",
    ["yewgrave", 2, LEGENDARY], ["hollow-matron", 3, ELITE], ["briar-wolf", 2, ELITE], ["moss-stag", 5, NORMAL]),
  rival("The Storm's Herald", "hunter", "I am only the quiet before.",
    ["vaelstrom", 2, LEGENDARY], ["thunder-ram", 3, ELITE], ["gale-revenant", 2, ELITE], ["storm-raven", 5, NORMAL]),
  rival("The First Hunter", "tactician", "Not one of mine has a point that it does not need.",
    ["solharrow", 2, LEGENDARY], ["orogoth", 2, LEGENDARY], ["lantern-maw", 4, ELITE], ["gloam-mantis", 4, NORMAL]),
].map((entry, index) => ({ ...entry, rung: index + 1 }));

const RANKS = ["Echo", "Shade", "Exile", "Pilgrim", "Herald", "Heir"];
const HAUNTS = ["Ash", "the Deep", "Thorns", "the Gale", "the Cairns", "Dusk", "the Rift"];

/** Twelve ceilings whose costs fill the budget. */
const CURVES: readonly (readonly number[])[] = [
  Array(12).fill(ELITE),
  [...Array(4).fill(LEGENDARY), ...Array(4).fill(ELITE), ...Array(4).fill(NORMAL)],
  [...Array(6).fill(LEGENDARY), ...Array(6).fill(NORMAL)],
];

/** The same rung always holds the same rival. */
export function rivalAt(rung: number): RivalEntry {
  const named = LADDER[rung - 1];
  if (named) return named;
  const dice = stream(String(rung), "rival");
  const troops = pick(dice, CURVES).map((ceiling): Troop => {
    const able = [...BESTIARY.values()].filter(({ rarity }) => ceiling === NORMAL || REACH[rarity].abilitySlots > 1);
    return [pick(dice, able).id, 1, ceiling];
  });
  const name = `${pick(dice, RANKS)} of ${pick(dice, HAUNTS)}`;
  return { ...rival(name, pick(dice, STYLES.slice(1)), "The ladder has no top.", ...troops), rung };
}
