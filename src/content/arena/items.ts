import { block, cleanse, gain, harm, heal, inflict } from "../../engine/combat/effects.ts";
import { type Deed, type Effect, ember, readyAll } from "../../engine/duel/rules.ts";
import type { Emblem } from "../duel/ruleset.ts";
import { type Accent, type Icon, idOf } from "../looks.ts";

function item(name: string, icon: Icon, accent: Accent, ...does: Effect[]): Deed & Emblem {
  return { id: idOf(name), name, icon, accent, does };
}

export const ITEMS = [
  item("Healing Draught", "icon:health-potion", "life", heal(20), ember(1)),
  item("Bottled Ember", "icon:fire-bottle", "orange", ember(6), readyAll()),
  item("Blast Pot", "icon:unlit-bomb", "amber", harm(24)),
  item("Grave Dust", "icon:powder", "ash", inflict("weak", 2), inflict("rent", 1)),
  item("Warding Bell", "icon:ringing-bell", "cyan", gain("ward", 2)),
  item("Demon's Blood", "icon:pouring-chalice", "red", gain("fury", 4)),
  item("Spring Water", "icon:water-flask", "water", cleanse(), gain("regrow", 5), block(6)),
  item("Thunderstone", "icon:rune-stone", "electric", inflict("stun", 1), harm(6)),
];
