// A Rival Hero for each legal pair. Each plays its class's and its faction's starting cards, and four that it has earned.
import { lookUp } from "../../engine/kernel/table.ts";
import type { Rival } from "../../engine/rifts/library.ts";
import { idOf } from "../looks.ts";
import { CALLINGS, FACTIONS } from "./origins.ts";

export interface RivalEntry extends Rival {
  name: string;
  boast: string;
}

function rival(name: string, faction: string, calling: string, hp: number, earned: string, boast: string): RivalEntry {
  const { deck, passive } = lookUp(FACTIONS, faction);
  const cards = [...lookUp(CALLINGS, calling).deck, ...deck, ...earned.split(", ").map(idOf)];
  return { id: idOf(name), name, calling, faction, hp, deck: cards, boons: [passive], boast };
}

// biome-ignore format: one rival to a pair of lines reads as a table
export const RIVALS = [
  rival("Warden Holt", "valerii", "anchor", 50, "Rampart, Bedrock, Grindstone, Shield Bash",
    "I was told to stand here. Nobody has told me to stop."),
  rival("Sister Lull", "valerii", "conduit", 57, "Numb, Numb, Paralyse, Insulate",
    "Hush. You are making things happen."),
  rival("Clerk Bracket", "valerii", "machinist", 92, "Mender, Scaffold, Take Cover, Spotter",
    "That rift is closed for repairs. So, shortly, are you."),
  rival("Constant", "syntacta", "anchor", 53, "Settle, Rockfall, Tectonics, Undertow",
    "Everything else in the equation may vary."),
  rival("Remainder", "syntacta", "drifter", 50, "Long Game, Pre-empt, Appointment, Crescendo",
    "I have the time of your death to three places."),
  rival("Sine", "syntacta", "conduit", 50, "Chain Bolt, Corona, Discharge, Hot Wire",
    "You are noise. I am about to be signal."),
  rival("Iterator Nine", "syntacta", "machinist", 86, "Calibrate, Battery, Rivet Gun, Tune",
    "Eight of me have lost to you. It has been most instructive."),
  rival("Lord Bullion", "aethari", "anchor", 54, "Mountainfall, Barnacles, Grindstone, Riposte",
    "Do you know what I weigh? To the ounce?"),
  rival("The Collector", "aethari", "drifter", 49, "First Blood, Stalk, Coup de Grace, Hamstring",
    "It is nothing personal. It is merely due."),
  rival("Madam Filament", "aethari", "conduit", 50, "Ignite, Wildfire, Seek the Flaw, Heat Haze",
    "I never pay for anything until the turn after."),
  rival("Quicksilver", "aethari", "catalyst", 92, "Splice, Cocoon, Volatility, Dizzy Brew",
    "Hold still. You could be worth something."),
  rival("Brother Stele", "annalis", "anchor", 53, "Spite, Step In, Keel Haul, Topple",
    "What is carved does not get revised."),
  rival("Erratum", "annalis", "drifter", 60, "Fan of Glass, Whetstone, Second Echo, Blur",
    "The record says that you died here. I am the correction."),
  rival("The Illuminator", "annalis", "conduit", 56, "Thunderclap, Ball Lightning, Last Amp, Cage",
    "Let us have a little light on this."),
  rival("Big Keel", "salvari", "anchor", 56, "Undertow, Grudge, Iron Briar, Rockfall",
    "Nice armour. Was it heavy to bring all this way for me?"),
  rival("Magpie", "salvari", "drifter", 54, "Slip, From Shadow, Counter, First Blood",
    "I only take what people have finished with. Are you finished?"),
  rival("Uncle Solder", "salvari", "machinist", 72, "Mine, Shrapnel, Hurl Scrap, Weld",
    "Mind your feet. Some of the floor is mine."),
  rival("Dregs", "salvari", "catalyst", 96, "Dissolve, Residue, Splash, Culture",
    "Found it in a ditch. Drank it. Want to see?"),
];
