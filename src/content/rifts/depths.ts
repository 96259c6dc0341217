// The rule that each Depth adds to those before it.
import { block, every, gain, gift, maxHp, on } from "./effect-builders.ts";
import { type BoonSpec, boon } from "./entry-builders.ts";

const rule = (id: string, name: string, spec: BoonSpec) => boon(id, name, "icon:hole-ladder", spec);

// biome-ignore format: one Depth to a line reads as a table
export const DEPTHS = [
  rule("old-elites", "Old Elites", { perks: { eliteHp: 25 } }),
  rule("sharp-teeth", "Sharp Teeth", { perks: { foeMight: 15 } }),
  rule("short-fetters", "Short Fetters", { perks: { fetterTurns: -1 } }),
  rule("cold-fires", "Cold Fires", { perks: { rest: -5 } }),
  rule("old-wounds", "Old Wounds", { perks: { recovery: -50 } }),
  rule("tyrants", "Tyrants", { perks: { bossHp: 20 } }),
  rule("famine-prices", "Famine Prices", { perks: { prices: 20 } }),
  rule("ill-omen", "Ill Omen", { gives: [gift("ash")] }),
  rule("cracked-belt", "Cracked Belt", { perks: { flaskSlots: -1 } }),
  rule("thick-fog", "Thick Fog", { perks: { sight: -1 } }),
  rule("vengeance", "Vengeance", { traits: [on("kill", gain("fury", 1, "foes"))] }),
  rule("frailty", "Frailty", { gives: [maxHp(-8)] }),
  rule("dug-in", "Dug In", { traits: [on("open", block(5, "foes"))] }),
  rule("wrath", "Wrath", { perks: { bossMight: 20 } }),
  rule("no-mercy", "No Mercy", { traits: [every(4, "turn", gain("fury", 1, "foes"))] }),
];
