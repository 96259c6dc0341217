// The class powers. Each level from 2 to 10 offers the next of both specialisations.
import type { Trait } from "../../engine/rifts/vocabulary.ts";
import type { Icon } from "../looks.ts";
import { type BoonEntry, boon } from "./entries.ts";
import {
  activate,
  anomaly,
  atRandom,
  block,
  choose,
  conjure,
  density,
  deploy,
  draw,
  energy,
  every,
  gain,
  harm,
  heal,
  inflict,
  lock,
  on,
  onceA,
  onTurn,
  per,
  provided,
  redirect,
  scramble,
  taunt,
} from "./verbs.ts";

export interface Specialisation {
  calling: string;
  name: string;
  /** From level 2 upwards. */
  powers: readonly BoonEntry[];
}

function path(calling: string, name: string, icon: Icon, powers: Readonly<Record<string, Trait>>): Specialisation {
  return {
    calling,
    name,
    powers: Object.entries(powers).map(([title, trait]) => boon(title, icon, { traits: [trait] })),
  };
}

// biome-ignore format: one power to a line reads as a table
export const SPECIALISATIONS = [
  path("anchor", "Bulwark", "icon:defensive-wall", {
    "Set Feet": on("open", block(5)),
    "Long Shadow": on("turn", block(2, "allies"), gain("intercept")),
    "Unmoved": onceA("turn", "parry", density(1)),
    "Rough Stone": provided("guarded", on("end", gain("thorns", 2))),
    "Scar Tissue": onceA("fight", "hurt", block(5), density(2)),
    "Slow Breath": every(3, "skill", block(2)),
    "Come and Try": every(3, "turn", taunt("foes"), inflict("weak", 1, "weakest")),
    "Last Wall": provided("bloodied", on("turn", block(3))),
    "The Old Rock": on("end", block(per("density", 1, 0, 3))),
  }),
  path("anchor", "Avalanche", "icon:falling-boulder", {
    "Loose Scree": on("open", density(3)),
    "Tremor": on("vent", harm(5, "foes")),
    "Full Weight": on("heavy", density(2)),
    "Rubble": on("vent", block(8)),
    "Gathering Mass": every(2, "turn", density(1)),
    "Fault Line": onceA("fight", "vent", inflict("rent", 2, "foes")),
    "Buried": on("kill", density(3)),
    "Runout": onceA("turn", "vent", draw()),
    "Whole Hillside": every(2, "vent", energy(), gain("fury")),
  }),
  path("drifter", "Executioner", "icon:guillotine", {
    "Named Already": on("open", lock(2, "weakest")),
    "Cold Eye": on("window", harm(4)),
    "Steady Hand": onceA("turn", "lock", block(3)),
    "Next Name": on("kill", lock(1, "weakest")),
    "Right on Time": onceA("turn", "window", draw()),
    "Open Vein": provided("window", onceA("turn", "attack", inflict("burn", 2))),
    "Clean Work": onceA("turn", "kill", energy()),
    "Dread Hour": every(3, "window", inflict("weak")),
    "No Appeal": every(3, "window", gain("twin")),
  }),
  path("drifter", "Phantom", "icon:ghost", {
    "Sleeve Blade": on("open", conjure("sliver", 2)),
    "Light Feet": every(3, "free", block(3)),
    "Parting Cut": on("evade", harm(4)),
    "Fading Smile": on("allyLost", conjure("sliver")),
    "Not Quite There": onTurn(3, gain("evade")),
    "Flow": provided("combo", onceA("turn", "attack", harm(2))),
    "Understudy": on("deploy", draw()),
    "Glass Habit": every(2, "turn", conjure("sliver")),
    "Already Gone": provided("bloodied", onceA("fight", "turn", gain("evade"), deploy("decoy"))),
  }),
  path("conduit", "Tempest", "icon:lightning-storm", {
    "First Flash": on("open", harm(3, "foes")),
    "Crackle": onceA("turn", "overload", harm(2, "weakest")),
    "Tailwind": onTurn(2, energy()),
    "Scorched Earth": on("ground", inflict("burn", 2, "foes")),
    "Live Wire": provided("overloaded", onceA("turn", "attack", block(2))),
    "Rising Pitch": every(4, "overload", gain("fury")),
    "Kindling": onceA("turn", "burn", harm(2)),
    "Rolling Thunder": on("kill", harm(3, "foes")),
    "Endless Sky": every(4, "overload", gain("surge")),
  }),
  path("conduit", "Silencer", "icon:sound-off", {
    "Hush": on("open", inflict("weak", 1, "weakest")),
    "Dead Calm": onceA("turn", "suppress", block(3)),
    "Rubber Soles": on("ground", block(3)),
    "Pins and Needles": on("suppress", harm(3)),
    "Faraday Veil": provided("overloaded", on("end", block(2), block(2, "allies"))),
    "Listening": onceA("turn", "ground", draw()),
    "Frayed Nerves": every(3, "suppress", inflict("rent")),
    "Backwash": onceA("fight", "hurt", inflict("weak", 1, "foes")),
    "The Long Silence": onTurn(4, inflict("stun", 1, "weakest")),
  }),
  path("machinist", "Gunsmith", "icon:sentry-gun", {
    "Test Shot": onceA("fight", "deploy", activate("target")),
    "Thick Casing": on("deploy", block(6, "target")),
    "Maintenance": on("turn", heal(2, "frailest")),
    "Covering Fire": provided("accompanied", onceA("turn", "attack", harm(4))),
    "Rifling": on("deploy", gain("fury", 1, "target")),
    "Gun Shield": provided("accompanied", on("end", block(5))),
    "Prefabricated": onTurn(1, deploy("turret")),
    "Return Fire": onceA("turn", "allyHurt", harm(6)),
    "Broadside": every(2, "turn", activate("allies")),
  }),
  path("machinist", "Scrapper", "icon:cogsplosion", {
    "Offcuts": on("open", conjure("scrap")),
    "Sharp Edges": on("allyLost", harm(2, "weakest")),
    "Spare Plate": every(3, "allyLost", conjure("scrap")),
    "Booby Trap": onTurn(2, deploy("mine")),
    "Post-mortem": every(3, "allyLost", gain("insight")),
    "Hot Slag": every(3, "allyLost", inflict("burn", 2, "foes")),
    "Reclaimed": onceA("fight", "allyLost", deploy("turret")),
    "Temper": every(5, "allyLost", gain("fury")),
    "Nothing Wasted": every(4, "allyLost", gain("surge")),
  }),
  path("catalyst", "Chimera", "icon:dna2", {
    "Born Wrong": on("open", atRandom("mutate")),
    "Thick Hide": onceA("turn", "mutate", block(2)),
    "Spatter": on("mutate", harm(2, "weakest")),
    "Dormant Strain": on("shuffle", anomaly(1, "draw")),
    "Quick Mitosis": every(3, "mutate", draw()),
    "Knit Flesh": every(4, "anomaly", heal(2)),
    "Second Stage": onTurn(3, choose("mutate", 2)),
    "Extra Limb": every(5, "anomaly", gain("fury")),
    "Final Form": every(4, "anomaly", energy()),
  }),
  path("catalyst", "Trickster", "icon:duality-mask", {
    "Loaded Dice": on("open", draw()),
    "Smoke Screen": on("meddle", block(3)),
    "Headache": on("meddle", harm(3)),
    "Sly Disposal": onceA("turn", "spend", harm(3, "weakest")),
    "Misdirection": onceA("turn", "meddle", draw()),
    "Rattled": every(2, "meddle", inflict("rent")),
    "Not Me": onceA("fight", "hurt", scramble("foes"), inflict("weak", 1, "foes")),
    "Free Lunch": every(2, "meddle", energy()),
    "Last Laugh": onTurn(4, redirect("weakest")),
  }),
];
