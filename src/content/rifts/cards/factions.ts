// Each faction's five starting cards, and the three that it offers as rewards.
import { cardsOf } from "../entries.ts";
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
} from "../verbs.ts";

// biome-ignore format: one card to a line reads as a table
export const FACTION_CARDS = [
  ...cardsOf("valerii", {
    basic: [
      ["Hold the Line", "icon:shield-echoes", (up) => ({ cost: 1, does: [block(up(5, 8)), block(up(5, 8), "allies")], keep: true })],
      ["Edict", "icon:wax-seal", (up) => ({ cost: 1, does: [damage(up(5, 8)), inflict("weak"), breakWindUp()] })],
      ["Patience", "icon:hourglass", (up) => ({ cost: 1, does: [damage(per("turn", up(2, 3), 3))], keep: true })],
      ["Drill", "icon:spears", (up) => ({ cost: 1, does: [damage(up(5, 7)), block(up(3, 5))] })],
      ["Reserve", "icon:locked-chest", (up) => ({ cost: 1, does: [block(up(2, 6)), gain("surge")] })],
    ],
    uncommon: [
      ["Stasis", "icon:frozen-block", (up) => ({ cost: 1, does: [inflict("stun"), block(up(4, 9))], fleeting: true, keep: true })],
      ["Discipline", "icon:spartan-helmet", (up) => ({ cost: 1, traits: [on("end", block(per("hand", up(1, 2), 1)))] })],
    ],
    rare: [["Stopped Clock", "icon:time-trap", (up) => ({ cost: up(1, 0), traits: [every(2, "turn", gain("ward"))] })]],
  }),
  ...cardsOf("syntacta", {
    basic: [
      ["Query", "icon:magnifying-glass", (up) => ({ cost: 1, does: [damage(up(6, 9)), draw()] })],
      ["Firewall", "icon:brick-wall", (up) => ({ cost: 1, does: [block(per("played", 2, up(4, 7))), block(up(5, 8), "allies")] })],
      ["Null", "icon:cancel", (up) => ({ cost: 1, does: [release("block", "target"), inflict("weak", up(2, 3)), draw()] })],
      ["Axiom", "icon:moebius-triangle", (up) => ({ cost: 1, does: [pierce(per("hand", 1, up(4, 7)))] })],
      ["Prune", "icon:scissors", (up) => ({ cost: 0, does: [draw(up(1, 2)), choose("spend")] })],
    ],
    uncommon: [
      ["Recursion", "icon:ouroboros", (up) => ({ cost: up(1, 0), does: [gain("twin")] })],
      ["Proof", "icon:abacus", (up) => ({ cost: 1, does: [flurry(up(4, 5), per("played", 1, 1)), gain("insight")] })],
    ],
    rare: [["Total Recall", "icon:brain", (up) => ({ cost: up(1, 0), traits: [on("turn", draw())] })]],
  }),
  ...cardsOf("aethari", {
    basic: [
      ["Gild", "icon:gold-bar", (up) => ({ cost: 1, does: [block(up(5, 8)), choose("hone")] })],
      ["Bribe", "icon:two-coins", (up) => ({ cost: 0, does: [inflict("weak", up(1, 2))], fleeting: true })],
      ["Insure", "icon:contract", (up) => ({ cost: 1, does: [block(up(4, 8)), gain("ward", 1, "allies")] })],
      ["Molten Coin", "icon:melting-metal", (up) => ({ cost: 1, does: [pierce(up(4, 6)), inflict("burn", up(2, 3))] })],
      ["Extravagance", "icon:gems", (up) => ({ cost: 2, does: [damage(up(17, 23))], fleeting: true })],
    ],
    uncommon: [
      ["Invest", "icon:coins-pile", (up) => ({ cost: 1, does: [gain("surge", 2), gain("insight", up(2, 4))] })],
      ["Golden Touch", "icon:glowing-hands", (up) => ({ cost: 0, does: [wholeHand("hone"), draw(up(1, 2))] })],
    ],
    rare: [["Dividend", "icon:pay-money", (up) => ({ cost: up(2, 1), traits: [on("turn", energy())] })]],
  }),
  ...cardsOf("annalis", {
    basic: [
      ["Cite", "icon:quill-ink", (up) => ({ cost: 1, does: [damage(up(5, 9)), choose("recall")] })],
      ["Expose", "icon:all-seeing-eye", (up) => ({ cost: 1, does: [damage(up(6, 8)), inflict("rent", up(1, 2))] })],
      ["Preserve", "icon:bookmark", (up) => ({ cost: 1, does: [block(up(5, 8)), block(up(9, 13), "frailest")] })],
      ["True Name", "icon:tied-scroll", (up) => ({ cost: 1, does: [inflict("weak"), when("attacking", block(up(4, 8)))] })],
      ["Foreword", "icon:open-book", (up) => ({ cost: 1, does: [block(up(4, 7)), gain("insight", 2)] })],
    ],
    uncommon: [
      ["Testimony", "icon:public-speaker", (up) => ({ cost: 2, does: [damage(per("turn", up(2, 3), 7), "foes")] })],
      ["Marginalia", "icon:fountain-pen", (up) => ({ cost: 0, does: [choose("recall", up(1, 2)), energy()], fleeting: true })],
    ],
    rare: [["Chronicle", "icon:book-aura", (up) => ({ cost: up(2, 1), traits: [on("turn", inflict("rent", 1, "foes"))] })]],
  }),
  ...cardsOf("salvari", {
    basic: [
      ["Pry", "icon:crowbar", (up) => ({ cost: 1, does: [damage(up(6, 9)), when("felled", conjure("scrap"))] })],
      ["Patch", "icon:sticking-plaster", (up) => ({ cost: 1, does: [block(up(4, 7)), heal(up(6, 9), "frailest")] })],
      ["Sand in Eyes", "icon:sandstorm", (up) => ({ cost: 1, does: [inflict("weak"), conjure("scrap", up(1, 2))] })],
      ["Cornered", "icon:rat", (up) => ({ cost: 1, does: [damage(up(6, 8)), when("bloodied", damage(up(6, 9)))] })],
      ["Rummage", "icon:knapsack", (up) => ({ cost: 1, does: [draw(up(2, 3)), choose("discard"), block(3)] })],
    ],
    uncommon: [
      ["Field Rations", "icon:opened-food-can", (up) => ({ cost: 1, does: [cleanse(), gain("regrow", up(3, 4))], fleeting: true })],
      ["Waste Not", "icon:mine-wagon", (up) => ({ cost: 1, traits: [on("spend", harm(up(4, 6), "weakest"))] })],
    ],
    rare: [["Tinker's Luck", "icon:horseshoe", (up) => ({ cost: 1, traits: [on("turn", conjure("scrap", up(1, 2)))] })]],
  }),
];
