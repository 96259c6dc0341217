// The five classes and the five factions. Each one's id also names its painting.
import { tableOf } from "../../engine/kernel/table.ts";
import type { Origin } from "../../engine/rifts/library.ts";
import type { Accent, Flourish } from "../looks.ts";
import { type BoonEntry, boon, deckOf } from "./entries.ts";
import { block, draw, every, heal, inflict, on, provided } from "./verbs.ts";

interface Named extends Origin {
  name: string;
  accent: Accent;
  line: string;
}

export interface Calling extends Named {
  hp: number;
  flourish: Flourish;
}

export interface Faction extends Named {
  passive: string;
  boon: BoonEntry;
  callings: readonly string[];
}

// biome-ignore format: one class to a few lines reads as a table
export const CALLINGS = tableOf<Calling>([
  {
    id: "anchor", name: "Anchor", accent: "steel", flourish: "rock", hp: 74,
    line: "Gathers Density to keep its Block, then Vents it all in one blow.",
    deck: deckOf({ "Chain Blow": 5, Brace: 4, Landslide: 2, "Stand Fast": 2, "Dead Weight": 2 }),
  },
  {
    id: "drifter", name: "Drifter", accent: "ash", flourish: "blades", hp: 65,
    line: "Echo-Locks a foe, and has the knife ready when its Window opens.",
    deck: deckOf({ "Twin Cut": 4, Sidestep: 4, Mark: 3, Execute: 2, Afterimage: 2 }),
  },
  {
    id: "conduit", name: "Conduit", accent: "electric", flourish: "electric", hp: 72,
    line: "Strikes every foe at once, with energy borrowed from next turn.",
    deck: deckOf({ Spark: 4, "Static Veil": 3, Arc: 4, Dampen: 2, "Earth Wire": 2 }),
  },
  {
    id: "machinist", name: "Machinist", accent: "orange", flourish: "cinders", hp: 66,
    line: "Builds up to three Constructs, which fight and take blows.",
    deck: deckOf({ Wrench: 5, Plating: 4, Turret: 3, Bastion: 1, Crank: 2 }),
  },
  {
    id: "catalyst", name: "Catalyst", accent: "grass", flourish: "grass", hp: 58,
    line: "Mutates its own cards, and turns foes on each other.",
    deck: deckOf({ "Acid Flask": 5, Crystallise: 4, Mutagen: 3, Fumes: 1, "Wrong Foot": 2 }),
  },
]);

function faction(spec: Omit<Faction, "passive" | "deck">, ...cards: string[]): Faction {
  return { ...spec, passive: spec.boon.id, deck: deckOf(Object.fromEntries(cards.map((name) => [name, 1]))) };
}

// biome-ignore format: one faction to a few lines reads as a table
export const FACTIONS = tableOf([
  faction({
    id: "valerii", name: "Valerii", accent: "steel", line: "Seek stability, by holding the world still.",
    callings: ["anchor", "conduit", "machinist"],
    boon: boon("Stillness", "icon:ionic-column", { traits: [provided("unguarded", on("end", block(3)))] }),
  }, "Hold the Line", "Edict", "Patience", "Drill", "Reserve"),
  faction({
    id: "syntacta", name: "Syntacta", accent: "cyan", line: "Seek logic, by turning the world into data.",
    callings: ["anchor", "drifter", "conduit", "machinist"],
    boon: boon("Inference", "icon:circuitry", { traits: [every(4, "card", draw())] }),
  }, "Query", "Firewall", "Null", "Axiom", "Prune"),
  faction({
    id: "aethari", name: "Aethari", accent: "gold", line: "Seek prosperity, by transmuting the world.",
    callings: ["anchor", "drifter", "conduit", "catalyst"],
    boon: boon("Transmutation", "icon:scales", { perks: { gold: 40, honed: 30 } }),
  }, "Gild", "Bribe", "Insure", "Molten Coin", "Extravagance"),
  faction({
    id: "annalis", name: "Annalis", accent: "red", line: "Seek truth, by recording the world.",
    callings: ["anchor", "drifter", "conduit"],
    boon: boon("The Record", "icon:scroll-unfurled", { traits: [on("open", inflict("rent", 1, "foes"))], perks: { sight: 1 } }),
  }, "Cite", "Expose", "Preserve", "True Name", "Foreword"),
  faction({
    id: "salvari", name: "Salvari", accent: "life", line: "Seek survival, by scavenging the world.",
    callings: ["anchor", "drifter", "machinist", "catalyst"],
    boon: boon("Scavenger", "icon:vulture", { traits: [on("kill", heal(1))] }),
  }, "Pry", "Patch", "Sand in Eyes", "Cornered", "Rummage"),
]);

export const PAIRS = [...FACTIONS.values()].flatMap(({ id, callings }) =>
  callings.map((calling) => ({ calling, faction: id })),
);
