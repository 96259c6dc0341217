// The class powers. Each level from 2 to 10 offers the next of both specialisations.
import type { Trait } from "../../engine/rifts/effect-types.ts";
import type { Icon } from "../visual-names.ts";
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
} from "./effect-builders.ts";
import { type BoonEntry, boon } from "./entry-builders.ts";

export interface Specialisation {
  heroClass: string;
  name: string;
  /** From level 2 upwards. */
  powers: readonly BoonEntry[];
}

type PowerRow = readonly [id: string, name: string, trait: Trait];

function path(heroClass: string, name: string, icon: Icon, powers: readonly PowerRow[]): Specialisation {
  return {
    heroClass,
    name,
    powers: powers.map(([id, title, trait]) => boon(id, title, icon, { traits: [trait] })),
  };
}

// biome-ignore format: one power to a line reads as a table
export const SPECIALISATIONS = [
  path("anchor", "Bulwark", "icon:defensive-wall", [
    ["set-feet", "Set Feet", on("open", block(5))],
    ["long-shadow", "Long Shadow", on("turn", block(2, "allies"), gain("intercept"))],
    ["unmoved", "Unmoved", onceA("turn", "parry", density(1))],
    ["rough-stone", "Rough Stone", provided("guarded", on("end", gain("thorns", 2)))],
    ["scar-tissue", "Scar Tissue", onceA("fight", "hurt", block(5), density(2))],
    ["slow-breath", "Slow Breath", every(3, "skill", block(4))],
    ["come-and-try", "Come and Try", every(3, "turn", taunt("foes"), inflict("weak", 1, "weakest"))],
    ["last-wall", "Last Wall", provided("bloodied", on("turn", block(3)))],
    ["the-old-rock", "The Old Rock", on("end", block(per("density", 1, 0, 3)))],
  ]),
  path("anchor", "Avalanche", "icon:falling-boulder", [
    ["loose-scree", "Loose Scree", on("open", density(3))],
    ["tremor", "Tremor", on("vent", harm(5, "foes"))],
    ["full-weight", "Full Weight", on("heavy", density(2))],
    ["rubble", "Rubble", on("vent", block(8))],
    ["gathering-mass", "Gathering Mass", every(2, "turn", density(1))],
    ["fault-line", "Fault Line", onceA("fight", "vent", inflict("rent", 2, "foes"))],
    ["buried", "Buried", on("kill", density(3))],
    ["runout", "Runout", onceA("turn", "vent", draw())],
    ["whole-hillside", "Whole Hillside", every(2, "vent", energy(), gain("fury"))],
  ]),
  path("drifter", "Executioner", "icon:guillotine", [
    ["named-already", "Named Already", on("open", lock(2, "weakest"))],
    ["cold-eye", "Cold Eye", on("window", harm(6))],
    ["steady-hand", "Steady Hand", onceA("turn", "lock", block(5))],
    ["next-name", "Next Name", on("kill", lock(1, "weakest"))],
    ["right-on-time", "Right on Time", onceA("turn", "window", draw())],
    ["open-vein", "Open Vein", provided("window", onceA("turn", "attack", inflict("burn", 2)))],
    ["clean-work", "Clean Work", onceA("turn", "kill", energy())],
    ["dread-hour", "Dread Hour", on("window", inflict("weak"))],
    ["no-appeal", "No Appeal", every(3, "window", gain("twin"))],
  ]),
  path("drifter", "Phantom", "icon:ghost", [
    ["sleeve-blade", "Sleeve Blade", on("open", conjure("sliver", 2))],
    ["light-feet", "Light Feet", every(4, "free", block(3))],
    ["parting-cut", "Parting Cut", on("evade", harm(4))],
    ["fading-smile", "Fading Smile", on("allyLost", conjure("sliver"))],
    ["not-quite-there", "Not Quite There", onTurn(3, gain("evade"))],
    ["flow", "Flow", provided("combo", onceA("turn", "attack", harm(2)))],
    ["understudy", "Understudy", on("deploy", draw())],
    ["glass-habit", "Glass Habit", every(2, "turn", conjure("sliver"))],
    ["already-gone", "Already Gone", provided("bloodied", onceA("fight", "turn", gain("evade"), deploy("decoy")))],
  ]),
  path("conduit", "Tempest", "icon:lightning-storm", [
    ["first-flash", "First Flash", on("open", harm(3, "foes"))],
    ["crackle", "Crackle", onceA("turn", "overload", harm(2, "weakest"))],
    ["tailwind", "Tailwind", onTurn(2, energy())],
    ["scorched-earth", "Scorched Earth", on("ground", inflict("burn", 2, "foes"))],
    ["live-wire", "Live Wire", provided("overloaded", onceA("turn", "attack", block(2)))],
    ["rising-pitch", "Rising Pitch", every(4, "overload", gain("fury"))],
    ["kindling", "Kindling", onceA("turn", "burn", harm(2))],
    ["rolling-thunder", "Rolling Thunder", on("kill", harm(3, "foes"))],
    ["endless-sky", "Endless Sky", every(4, "overload", gain("surge"))],
  ]),
  path("conduit", "Silencer", "icon:sound-off", [
    ["hush", "Hush", on("open", inflict("weak", 1, "weakest"))],
    ["dead-calm", "Dead Calm", onceA("turn", "suppress", block(3))],
    ["rubber-soles", "Rubber Soles", on("ground", block(3))],
    ["pins-and-needles", "Pins and Needles", on("suppress", harm(3))],
    ["faraday-veil", "Faraday Veil", provided("overloaded", on("end", block(2), block(2, "allies")))],
    ["listening", "Listening", onceA("turn", "ground", draw())],
    ["frayed-nerves", "Frayed Nerves", every(3, "suppress", inflict("rent"))],
    ["backwash", "Backwash", onceA("fight", "hurt", inflict("weak", 1, "foes"))],
    ["the-long-silence", "The Long Silence", onTurn(4, inflict("stun", 1, "weakest"))],
  ]),
  path("machinist", "Gunsmith", "icon:sentry-gun", [
    ["test-shot", "Test Shot", onceA("fight", "deploy", activate("target"))],
    ["thick-casing", "Thick Casing", on("deploy", block(6, "target"))],
    ["maintenance", "Maintenance", on("turn", heal(2, "frailest"))],
    ["covering-fire", "Covering Fire", provided("accompanied", onceA("turn", "attack", harm(4)))],
    ["rifling", "Rifling", on("deploy", gain("fury", 1, "target"))],
    ["gun-shield", "Gun Shield", provided("accompanied", on("end", block(6)))],
    ["prefabricated", "Prefabricated", onTurn(1, deploy("turret"))],
    ["return-fire", "Return Fire", onceA("turn", "allyHurt", harm(6))],
    ["broadside", "Broadside", every(2, "turn", activate("allies"))],
  ]),
  path("machinist", "Scrapper", "icon:cogsplosion", [
    ["offcuts", "Offcuts", on("open", conjure("scrap"))],
    ["sharp-edges", "Sharp Edges", on("allyLost", harm(2, "weakest"))],
    ["spare-plate", "Spare Plate", every(3, "allyLost", conjure("scrap"))],
    ["booby-trap", "Booby Trap", onTurn(2, deploy("mine"))],
    ["post-mortem", "Post-mortem", every(3, "allyLost", gain("insight"))],
    ["hot-slag", "Hot Slag", every(3, "allyLost", inflict("burn", 2, "foes"))],
    ["reclaimed", "Reclaimed", onceA("fight", "allyLost", deploy("turret"))],
    ["temper", "Temper", every(5, "allyLost", gain("fury"))],
    ["nothing-wasted", "Nothing Wasted", every(4, "allyLost", gain("surge"))],
  ]),
  path("catalyst", "Chimera", "icon:dna2", [
    ["born-wrong", "Born Wrong", on("open", atRandom("mutate"))],
    ["thick-hide", "Thick Hide", onceA("turn", "mutate", block(2))],
    ["spatter", "Spatter", on("mutate", harm(2, "weakest"))],
    ["dormant-strain", "Dormant Strain", on("shuffle", anomaly(1, "draw"))],
    ["quick-mitosis", "Quick Mitosis", every(3, "mutate", draw())],
    ["knit-flesh", "Knit Flesh", every(4, "anomaly", heal(2))],
    ["second-stage", "Second Stage", onTurn(3, choose("mutate", 2))],
    ["extra-limb", "Extra Limb", every(5, "anomaly", gain("fury"))],
    ["final-form", "Final Form", every(4, "anomaly", energy())],
  ]),
  path("catalyst", "Trickster", "icon:duality-mask", [
    ["loaded-dice", "Loaded Dice", on("open", draw())],
    ["smoke-screen", "Smoke Screen", on("meddle", block(3))],
    ["headache", "Headache", on("meddle", harm(3))],
    ["sly-disposal", "Sly Disposal", onceA("turn", "spend", harm(3, "weakest"))],
    ["misdirection", "Misdirection", onceA("turn", "meddle", draw())],
    ["rattled", "Rattled", every(2, "meddle", inflict("rent"))],
    ["not-me", "Not Me", onceA("fight", "hurt", scramble("foes"), inflict("weak", 1, "foes"))],
    ["free-lunch", "Free Lunch", every(2, "meddle", energy())],
    ["last-laugh", "Last Laugh", onTurn(4, redirect("weakest"))],
  ]),
];
