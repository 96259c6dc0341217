import { cardsOf } from "../card-builder.ts";
import {
  atRandom,
  block,
  breakWindUp,
  choose,
  cleanse,
  damage,
  draw,
  energy,
  flurry,
  gain,
  harm,
  heal,
  inflict,
  on,
  per,
  pierce,
  release,
  wholeHand,
} from "../effect-builders.ts";

// biome-ignore format: one card to a line reads as a table
export const NEUTRAL_CARDS = cardsOf("neutral", {
  common: [
    ["wide-swing", "Wide Swing", (up) => ({ cost: 1, does: [damage(per("foes", 2, up(5, 8)), "foes")] })],
    ["kick", "Kick", (up) => ({ cost: 0, does: [damage(up(5, 8)), breakWindUp()] })],
    ["second-wind", "Second Wind", (up) => ({ cost: 0, does: [cleanse(), block(per("lostHp", 1, up(6, 9), 5))] })],
    ["shatter", "Shatter", (up) => ({ cost: 1, does: [release("block", "target"), damage(per("released", 2, up(13, 17)))] })],
    ["ambush", "Ambush", (up) => ({ cost: 1, does: [damage(per("draw", 1, up(9, 13), 2))] })],
    ["dig-in", "Dig In", (up) => ({ cost: "X", does: [block(per("paid", up(10, 13), up(12, 15))), gain("surge")] })],
    ["bone-pile", "Bone Pile", (up) => ({ cost: 1, does: [damage(per("discard", 1, up(6, 10)))] })],
  ],
  uncommon: [
    ["war-cry", "War Cry", (up) => ({ cost: 1, does: [gain("fury", up(2, 3)), gain("fury", 1, "allies")], fleeting: true })],
    ["blood-price", "Blood Price", (up) => ({ cost: 0, does: [harm(up(3, 1), "self"), energy(2)] })],
    ["clean-slate", "Clean Slate", (up) => ({ cost: 0, does: [wholeHand("discard"), draw(up(4, 5))], fleeting: true })],
    ["warding-sign", "Warding Sign", (up) => ({ cost: 0, does: [gain("ward", up(1, 2)), gain("ward", 1, "allies")] })],
    ["resonance", "Resonance", (up) => ({ cost: 1, does: [flurry(up(12, 15), per("powers", 1, 1))] })],
    ["soul-leech", "Soul Leech", (up) => ({ cost: 1, does: [pierce(up(11, 15)), heal(per("souls", 1, 1))], fleeting: true })],
    ["soul-lantern", "Soul Lantern", (up) => ({ cost: 0, does: [atRandom("fetch", up(2, 3), "soul"), block(per("souls", 1))] })],
    ["black-cat", "Black Cat", (up) => ({ cost: 1, does: [damage(per("curses", up(5, 7), up(12, 15))), draw(per("heldCurses", 1))] })],
  ],
  rare: [
    ["rift-lance", "Rift Lance", (up) => ({ cost: 3, does: [pierce(up(28, 36)), inflict("rent", 2)] })],
    ["momentum", "Momentum", (up) => ({ cost: 0, traits: [on("heavy", block(up(4, 6)), draw())] })],
    ["deja-vu", "Deja Vu", (up) => ({ cost: 0, does: [gain("twin"), choose("recall", up(1, 2))], fleeting: true })],
    ["treasure-map", "Treasure Map", (up) => ({ cost: 0, does: [choose("fetch", up(1, 2)), energy()], fleeting: true })],
  ],
});
