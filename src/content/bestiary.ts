import { tableOf } from "../engine/kernel/table.ts";
import type { Element } from "./looks.ts";

export const RARITIES = ["common", "uncommon", "rare", "epic", "mythic"] as const;
export type Rarity = (typeof RARITIES)[number];

export interface Creature {
  /** Also the name of its painting and its portrait. */
  id: string;
  name: string;
  element: Element;
  rarity: Rarity;
  lore: string;
}

export const idOf = (name: string): string => name.toLowerCase().replaceAll("'", "").replaceAll(" ", "-");

function kin(element: Element, rows: readonly (readonly [name: string, rarity: Rarity, lore: string])[]): Creature[] {
  return rows.map(([name, rarity, lore]) => ({ id: idOf(name), name, element, rarity, lore }));
}

export const BESTIARY = tableOf([
  ...kin("fire", [
    ["Ember Whelp", "common", "It hoards one coin, and has melted it eleven times."],
    ["Cinder Hound", "common", "It still guards the hearth of a house that it burned down."],
    ["Ashmoth", "uncommon", "It reached the flame, and found that it was hungry still."],
    ["Kiln Brute", "uncommon", "The potters fled long ago. Nobody told it to stop firing."],
    ["Pyre Widow", "rare", "She spins with smoke, and mourns each thing that she catches."],
    ["Slag Wyrm", "epic", "All that the great forges threw away has gathered, and is coming home."],
    ["Solharrow", "mythic", "Each of its deaths was a dawn somewhere. It remembers them all."],
  ]),
  ...kin("water", [
    ["Brine Imp", "common", "It steals warmth from sailors, and has no idea what to do with it."],
    ["Mire Toad", "common", "Half of the marsh's islands are only waiting."],
    ["Reef Reaver", "uncommon", "One claw for the hull, and one for whatever comes out."],
    ["Drowned Bell", "uncommon", "It tolls once for each ship, a day before the storm."],
    ["Tide Serpent", "rare", "Cut it and the sea closes the wound. The sea has always been on its side."],
    ["Lantern Maw", "epic", "To the drowning, its light looks just like a window at home."],
    ["Ondrath", "mythic", "The tides are its breathing. It has not yet woken."],
  ]),
  ...kin("grass", [
    ["Thornling", "common", "It wants very badly to be held."],
    ["Sporecap", "common", "It walks to wherever something is about to die, and waits politely."],
    ["Briar Wolf", "uncommon", "It slept in a hedge for one winter too long, and the hedge got up with it."],
    ["Gloam Mantis", "uncommon", "It will let you make any mistake once."],
    ["Moss Stag", "rare", "A forest follows in its hoofprints, a hundred years behind."],
    ["Hollow Matron", "epic", "There is room inside her for every child who strays from the path."],
    ["Yewgrave", "mythic", "Kings were buried at its roots. It has their voices now."],
  ]),
  ...kin("electric", [
    ["Spark Wisp", "common", "A piece of lightning that missed, and is still looking."],
    ["Arc Bat", "common", "It screams in thunder, and sees by the flash."],
    ["Storm Raven", "uncommon", "It does not foretell the storm. It fetches it."],
    ["Coil Eel", "uncommon", "It left the river when it learned that the air would carry a current."],
    ["Thunder Ram", "rare", "Count from the flash to the crash. That is how long you have."],
    ["Gale Revenant", "epic", "The knight blew away years ago. The oath did not."],
    ["Vaelstrom", "mythic", "The calm at the heart of the hurricane is its eye, and it is open."],
  ]),
  ...kin("rock", [
    ["Shale Beetle", "common", "It sheds a slate each year. Whole towns are roofed with its past."],
    ["Cairn Rat", "common", "It takes one stone from every grave, and is building its own."],
    ["Flint Boar", "uncommon", "Its tusks struck the first fire, by accident, in a temper."],
    ["Ledge Watcher", "uncommon", "The cathedral fell. It keeps watch over the place where the door was."],
    ["Stunhklem", "rare", "The temple's last pillar, which would not lie down with the others."],
    ["Geode Basilisk", "epic", "Those who meet its gaze turn to stone, and are beautiful inside."],
    ["Orogoth", "mythic", "The maps are not wrong. The mountain has moved."],
  ]),
]);
