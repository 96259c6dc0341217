import { tableOf } from "../../engine/kernel/table.ts";
import type { Ability, Aim, Edge, Power, Trigger } from "../../engine/warband/abilities.ts";
import { type Icon, idOf } from "../looks.ts";

export interface AbilityEntry extends Ability {
  icon: Icon;
}

function ability(name: string, icon: Icon, weight: number, on: Trigger, does: Power): AbilityEntry {
  return { id: idOf(name), name, icon, weight, on, does };
}

const damage = (aim: Aim, percent: number): Power => ({ kind: "damage", aim, percent });
const poison = (aim: Aim, percent: number): Power => ({ kind: "poison", aim, percent });
const heal = (aim: Aim, percent: number): Power => ({ kind: "heal", aim, percent });
const boost = (aim: Aim, edge: Edge, percent: number): Power => ({ kind: "boost", aim, edge, percent });

export const ABILITIES = tableOf([
  ability("Scorch", "icon:fire-breath", 10, "deploy", damage("opposite", 30)),
  ability("Snipe", "icon:eye-target", 10, "deploy", damage("weakest", 50)),
  ability("Quake", "icon:earth-crack", 20, "deploy", damage("enemies", 30)),
  ability("Leap", "icon:jump-across", 4, "deploy", { kind: "leap" }),
  ability("Shell", "icon:turtle-shell", 12, "deploy", { kind: "ward", aim: "self" }),
  ability("Rally", "icon:hunting-horn", 12, "deploy", boost("neighbours", "attack", 30)),
  ability("Scavenge", "icon:card-draw", 14, "deploy", { kind: "draw" }),
  ability("Petrify", "icon:medusa-head", 14, "deploy", boost("opposite", "speed", -100)),
  ability("Cleave", "icon:axe-swing", 14, "strike", damage("flanks", 30)),
  ability("Venom", "icon:poison-bottle", 10, "strike", poison("opposite", 25)),
  ability("Drain", "icon:bestial-fangs", 10, "strike", { kind: "drain", percent: 35 }),
  ability("Sunder", "icon:broken-shield", 10, "strike", boost("opposite", "guard", -40)),
  ability("Thorns", "icon:thorny-vine", 10, "struck", damage("opposite", 35)),
  ability("Enrage", "icon:enrage", 10, "struck", boost("self", "attack", 20)),
  ability("Harden", "icon:stone-wall", 12, "struck", boost("self", "guard", 25)),
  ability("Devour", "icon:shark-jaws", 12, "kill", heal("self", 40)),
  ability("Plunder", "icon:crowned-skull", 10, "kill", { kind: "nexus", amount: -3 }),
  ability("Burst", "icon:unlit-bomb", 10, "death", damage("opposite", 70)),
  ability("Spores", "icon:mushroom-gills", 10, "death", poison("enemies", 35)),
  ability("Rebirth", "icon:sunrise", 24, "death", { kind: "return", percent: 35 }),
  ability("Regrow", "icon:sprout", 10, "roundEnd", heal("self", 10)),
  ability("Mend", "icon:healing", 12, "roundEnd", heal("neighbours", 8)),
  ability("Knell", "icon:ringing-bell", 20, "roundEnd", { kind: "nexus", amount: -1 }),
  ability("Sanctuary", "icon:holy-oak", 12, "roundEnd", { kind: "nexus", amount: 1 }),
  ability("Bulwark", "icon:checked-shield", 12, "aura", boost("neighbours", "guard", 20)),
  ability("Tailwind", "icon:wind-slap", 10, "aura", boost("neighbours", "speed", 60)),
  ability("Blaze", "icon:fire-ring", 14, "aura", boost("neighbours", "attack", 15)),
]);
