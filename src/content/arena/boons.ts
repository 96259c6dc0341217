import { block, gain, harm, heal, inflict } from "../../engine/combat/effects.ts";
import { type Effect, ember, type Moment, type Trait } from "../../engine/duel/rules.ts";
import type { Emblem } from "../duel/ruleset.ts";
import { type Accent, type Icon, idOf } from "../looks.ts";

function boon(name: string, icon: Icon, accent: Accent, on: Moment, ...does: Effect[]): Trait & Emblem {
  return { id: idOf(name), name, icon, accent, on, does };
}

export const BOONS = [
  boon("Kindling", "icon:campfire", "orange", "rift", ember(2)),
  boon("Whetted Horns", "icon:bull-horns", "red", "rift", gain("fury", 1)),
  boon("Vigil Candle", "icon:candle-skull", "cyan", "rift", gain("ward", 1)),
  boon("Obsidian Scales", "icon:scale-mail", "steel", "turn", block(1)),
  boon("Last Light", "icon:lantern-flame", "gold", "desperate", block(4)),
  boon("Branding Iron", "icon:flaming-trident", "amber", "strike", inflict("burn", 2)),
  boon("Leech's Tooth", "icon:bestial-fangs", "life", "strike", heal(2)),
  boon("Barbed Hide", "icon:spiked-armor", "grass", "guard", gain("thorns", 4)),
  boon("Bellows", "icon:bellows", "orange", "guard", ember(1)),
  boon("Gambler's Ash", "icon:dice-fire", "ash", "draw", block(4)),
  boon("Alchemist's Pact", "icon:bubbling-flask", "water", "item", ember(2), heal(6)),
  boon("Molten Wake", "icon:fire-wave", "fire", "heavy", block(6)),
  boon("Bloodlust", "icon:bloody-sword", "red", "repeat", harm(2)),
  boon("Riposte", "icon:sword-clash", "steel", "parry", harm(5)),
  boon("Skull Tithe", "icon:crowned-skull", "gold", "skull", ember(1), heal(2)),
  boon("Dread Mask", "icon:devil-mask", "ash", "skull", inflict("weak", 1)),
  boon("Soul Siphon", "icon:vortex", "cyan", "victory", heal(8)),
];
