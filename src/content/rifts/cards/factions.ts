// Each faction's five starting cards, and the three that it offers as rewards.

import { cardsOf } from "../card-builder.ts";
import {
  block,
  breakWindUp,
  choose,
  cleanse,
  conjure,
  damage,
  draw,
  energy,
  every,
  flurry,
  gain,
  harm,
  heal,
  inflict,
  on,
  per,
  pierce,
  release,
  when,
  wholeHand,
} from "../effect-builders.ts";

// biome-ignore format: one card to a line reads as a table
export const FACTION_CARDS = [
  ...cardsOf("valerii", {
    basic: [
      ["hold-the-line", "Hold the Line", (up) => ({ cost: 1, does: [block(per("turn", 1, up(4, 7))), block(up(5, 8), "allies")], keep: true })],
      ["edict", "Edict", (up) => ({ cost: 1, does: [damage(up(5, 8)), inflict("weak"), breakWindUp()] })],
      ["patience", "Patience", (up) => ({ cost: 1, does: [damage(per("turn", up(2, 3), 3))], keep: true })],
      ["drill", "Drill", (up) => ({ cost: 1, does: [damage(up(5, 7)), block(up(3, 5))] })],
      ["reserve", "Reserve", (up) => ({ cost: 1, does: [block(up(2, 6)), gain("surge")] })],
    ],
    uncommon: [
      ["stasis", "Stasis", (up) => ({ cost: up(1, 0), does: [inflict("stun"), block(8)], fleeting: true, keep: true })],
      ["discipline", "Discipline", (up) => ({ cost: 0, traits: [on("end", block(per("hand", up(2, 3), 3)))] })],
    ],
    rare: [["stopped-clock", "Stopped Clock", (up) => ({ cost: up(1, 0), does: [gain("ward", 2), draw()], traits: [every(2, "turn", gain("ward"))] })]],
  }),
  ...cardsOf("syntacta", {
    basic: [
      ["query", "Query", (up) => ({ cost: 1, does: [damage(up(6, 9)), draw()] })],
      ["firewall", "Firewall", (up) => ({ cost: 1, does: [block(per("played", 2, up(4, 7))), block(up(5, 8), "allies")] })],
      ["null", "Null", (up) => ({ cost: 1, does: [release("block", "target"), inflict("weak", up(2, 3)), draw()] })],
      ["axiom", "Axiom", (up) => ({ cost: 1, does: [pierce(per("hand", 1, up(4, 7)))] })],
      ["prune", "Prune", (up) => ({ cost: 0, does: [draw(up(1, 2)), choose("spend")] })],
    ],
    uncommon: [
      ["recursion", "Recursion", (up) => ({ cost: 0, does: up([gain("twin")], [gain("twin"), draw()]) })],
      ["proof", "Proof", (up) => ({ cost: 1, does: [flurry(up(5, 7), per("played", 1, 1)), gain("insight")] })],
    ],
    rare: [["total-recall", "Total Recall", (up) => ({ cost: up(1, 0), traits: [on("turn", draw())] })]],
  }),
  ...cardsOf("aethari", {
    basic: [
      ["gild", "Gild", (up) => ({ cost: 1, does: [block(up(5, 8)), choose("hone")] })],
      ["bribe", "Bribe", (up) => ({ cost: 0, does: [inflict("weak", up(1, 2))], fleeting: true })],
      ["insure", "Insure", (up) => ({ cost: 1, does: [block(up(4, 8)), gain("ward", 1, "allies")] })],
      ["molten-coin", "Molten Coin", (up) => ({ cost: 1, does: [pierce(up(4, 6)), inflict("burn", up(2, 3))] })],
      ["extravagance", "Extravagance", (up) => ({ cost: 2, does: [damage(per("upgrades", 1, up(17, 23)))], fleeting: true })],
    ],
    uncommon: [
      ["invest", "Invest", (up) => ({ cost: up(1, 0), does: [gain("surge", 3), gain("insight", 2)] })],
      ["golden-touch", "Golden Touch", (up) => ({ cost: 0, does: [wholeHand("hone"), draw(up(1, 2))] })],
    ],
    rare: [["dividend", "Dividend", (up) => ({ cost: up(1, 0), traits: [on("turn", energy())] })]],
  }),
  ...cardsOf("annalis", {
    basic: [
      ["cite", "Cite", (up) => ({ cost: 1, does: [damage(up(5, 9)), choose("recall")] })],
      ["expose", "Expose", (up) => ({ cost: 1, does: [damage(up(6, 8)), inflict("rent", up(1, 2))] })],
      ["preserve", "Preserve", (up) => ({ cost: 1, does: [block(up(5, 8)), block(up(9, 13), "frailest")] })],
      ["true-name", "True Name", (up) => ({ cost: 1, does: [inflict("weak"), when("attacking", block(up(4, 8)))] })],
      ["foreword", "Foreword", (up) => ({ cost: 1, does: [block(up(4, 7)), gain("insight", 2)] })],
    ],
    uncommon: [
      ["testimony", "Testimony", (up) => ({ cost: 2, does: [damage(per("turn", up(2, 3), 9), "foes"), choose("recall")] })],
      ["marginalia", "Marginalia", (up) => ({ cost: 0, does: [choose("recall", up(1, 2)), energy()], fleeting: true })],
    ],
    rare: [["chronicle", "Chronicle", (up) => ({ cost: up(1, 0), traits: [on("turn", inflict("rent", 1, "foes"))] })]],
  }),
  ...cardsOf("salvari", {
    basic: [
      ["pry", "Pry", (up) => ({ cost: 1, does: [damage(up(6, 9)), when("felled", conjure("scrap"))] })],
      ["patch", "Patch", (up) => ({ cost: 1, does: [block(up(4, 7)), heal(up(6, 9), "frailest")] })],
      ["sand-in-eyes", "Sand in Eyes", (up) => ({ cost: 1, does: [inflict("weak"), conjure("scrap", up(1, 2))] })],
      ["cornered", "Cornered", (up) => ({ cost: 1, does: [damage(up(6, 8)), when("bloodied", damage(up(6, 9)))] })],
      ["rummage", "Rummage", (up) => ({ cost: 1, does: [draw(up(2, 3)), choose("discard"), block(3)] })],
    ],
    uncommon: [
      ["field-rations", "Field Rations", (up) => ({ cost: up(1, 0), does: [cleanse(), gain("regrow", 4), draw()], fleeting: true })],
      ["waste-not", "Waste Not", (up) => ({ cost: 1, traits: [on("spend", harm(up(6, 9), "weakest"))] })],
    ],
    rare: [["tinkers-luck", "Tinker's Luck", (up) => ({ cost: up(1, 0), traits: [on("turn", conjure("scrap", 2))] })]],
  }),
];
