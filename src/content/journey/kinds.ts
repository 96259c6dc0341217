// What each creature brings to the Journey: its one ability, and how readily it is caught.
import type { Ability, Kind, Knack } from "../../engine/journey/rules.ts";
import { lookUp, tableOf } from "../../engine/kernel/table.ts";
import type { Rarity } from "../../engine/souls/growth.ts";
import { BESTIARY, type Creature } from "../bestiary.ts";
import { idOf } from "../looks.ts";

type Row = readonly [name: string, does: Knack, uses: number | "always", ...bearers: string[]];

// biome-ignore format: one ability to a line reads as a table
const ROWS: readonly Row[] = [
  ["Pilfer", { kind: "steal" }, 2, "brine-imp", "cairn-rat"],
  ["Goad", { kind: "force", category: "attack" }, 1, "lantern-maw", "cinder-hound"],
  ["Stony Gaze", { kind: "force", category: "defense" }, 1, "geode-basilisk", "pyre-widow"],
  ["Thick Hide", { kind: "negateElement" }, "always", "mire-toad", "kiln-brute"],
  ["Sidestep", { kind: "negateCounter" }, 2, "ashmoth", "gale-revenant"],
  ["Tireless", { kind: "negateFatigue" }, 2, "thunder-ram", "orogoth"],
  ["Hush", { kind: "negateAbility" }, "always", "drowned-bell", "ledge-watcher"],
  ["Ambush", { kind: "boost", percent: 30, when: "opening" }, "always", "gloam-mantis", "arc-bat"],
  ["Cornered", { kind: "boost", percent: 12, when: "hurt" }, "always", "ember-whelp", "slag-wyrm"],
  ["Fickle", { kind: "boost", percent: 10, when: "varied" }, "always", "spark-wisp"],
  ["Keen Eye", { kind: "sharpen", percent: 15 }, "always", "storm-raven", "vaelstrom"],
  ["Turnabout", { kind: "invert" }, 2, "coil-eel"],
  ["Stubborn", { kind: "edge", margin: 6 }, "always", "stunhklem"],
  ["All In", { kind: "gamble" }, 1, "flint-boar"],
  ["Carapace", { kind: "armour", amount: 5 }, "always", "shale-beetle", "reef-reaver"],
  ["Savage", { kind: "venom", amount: 3 }, "always", "briar-wolf"],
  ["Barbs", { kind: "recoil", amount: 6 }, "always", "thornling"],
  ["Greening", { kind: "regrow", amount: 2 }, "always", "moss-stag", "yewgrave"],
  ["Siphon", { kind: "drain", percent: 20 }, "always", "hollow-matron"],
  ["Undying", { kind: "endure" }, "always", "solharrow"],
  ["Drowse", { kind: "exhaust" }, "always", "sporecap", "ondrath"],
  ["Second Wind", { kind: "rally" }, "always", "tide-serpent"],
];

/** Percent, at full HP. */
const CATCH_RATE: Record<Rarity, number> = { common: 30, uncommon: 22, rare: 14, epic: 9, mythic: 6 };

const abilityOf = ([name, does, uses]: Row): Ability => ({
  id: idOf(name),
  name,
  does,
  ...(uses !== "always" && { uses }),
});

export const KNACKS = tableOf(ROWS.map(abilityOf));

export const KINDS = tableOf(
  [...BESTIARY.values()].map((creature): Kind & Creature => {
    const row = ROWS.find(([, , , ...bearers]) => bearers.includes(creature.id));
    if (!row) throw new Error(`${creature.name} has no Journey ability.`);
    return { ...creature, knack: lookUp(KNACKS, idOf(row[0])), catchRate: CATCH_RATE[creature.rarity] };
  }),
);
