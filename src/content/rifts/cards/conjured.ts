// The cards that are never offered: what a Mutation makes, what other cards make, and what foes leave behind.
import { cardsOf } from "../entries.ts";
import {
  anomaly,
  atRandom,
  block,
  damage,
  draw,
  energy,
  flurry,
  gain,
  harm,
  heal,
  inflict,
  overload,
  per,
  pierce,
  redirect,
  scramble,
} from "../verbs.ts";

// biome-ignore format: one card to a line reads as a table
export const CONJURED_CARDS = [
  ...cardsOf("catalyst", {
    anomaly: [
      ["Hungry Light", "icon:gluttonous-smile", (up) => ({ cost: 1, does: [damage(up(15, 20)), harm(2, "self")] })],
      ["Tooth Rain", "icon:front-teeth", (up) => ({ cost: 1, does: [flurry(3, up(3, 4), "foes")] })],
      ["Yesterday", "icon:anticlockwise-rotation", (up) => ({ cost: 0, does: [damage(up(6, 9)), draw()] })],
      ["Wet Fire", "icon:burning-blobs", (up) => ({ cost: 1, does: [inflict("burn", up(3, 4)), damage(per("burn", 1, 3))] })],
      ["Inside Out", "icon:internal-organ", (up) => ({ cost: 1, does: [pierce(up(10, 14)), inflict("rent"), scramble()] })],
      ["Contagion", "icon:virus", (up) => ({ cost: 1, does: [damage(up(10, 14)), atRandom("mutate")] })],
      ["Glass Skin", "icon:crystal-shine", (up) => ({ cost: 1, does: [block(up(9, 12)), gain("thorns", up(3, 5)), block(5, "allies")] })],
      ["Spare Heart", "icon:heart-organ", (up) => ({ cost: 0, does: [energy(), block(up(3, 7))] })],
      ["Third Eye", "icon:third-eye", (up) => ({ cost: 0, does: [block(up(4, 7)), draw(2)] })],
      ["Wrong Angle", "icon:moebius-star", (up) => ({ cost: 1, does: [redirect(), block(up(2, 6))] })],
      ["Budding", "icon:sprout-disc", (up) => ({ cost: 1, does: [block(up(8, 12)), anomaly(1, "draw")] })],
      ["Borrowed Skin", "icon:ghost-ally", (up) => ({ cost: 1, does: [gain("evade"), heal(up(1, 3))], fleeting: true })],
    ],
  }),
  ...cardsOf("neutral", {
    token: [
      ["Sliver", "icon:plain-dagger", (up) => ({ cost: 0, does: [damage(up(3, 5))], fleeting: true })],
      ["Scrap", "icon:cog-lock", (up) => ({ cost: 0, does: [block(up(3, 5))], fleeting: true, keep: true })],
    ],
    hazard: [
      ["Ash", "icon:smoking-orb", () => ({ cost: null })],
      ["Cinder", "icon:small-fire", () => ({ cost: null, lingers: [harm(2, "self")] })],
      ["Silt", "icon:swamp", () => ({ cost: 1, fleeting: true, keep: true })],
      ["Static", "icon:static", () => ({ cost: 0, does: [overload(1)], fleeting: true, lingers: [harm(3, "self")] })],
      ["Dread", "icon:terror", () => ({ cost: null, lingers: [gain("weak")] })],
    ],
  }),
];
