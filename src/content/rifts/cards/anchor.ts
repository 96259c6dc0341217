// Three ways to build: hoard Density and Vent it, turn Block itself into a weapon, or make every blow cost its dealer.
import { cardsOf } from "../entries.ts";
import {
  block,
  breakWindUp,
  cleanse,
  damage,
  density,
  draw,
  energy,
  flurry,
  gain,
  harm,
  inflict,
  on,
  onceA,
  per,
  release,
  taunt,
  vent,
  when,
} from "../verbs.ts";

// biome-ignore format: one card to a line reads as a table
export const ANCHOR_CARDS = cardsOf("anchor", {
  basic: [
    ["Chain Blow", "icon:flail", (up) => ({ cost: 1, does: [damage(up(7, 10))] })],
    ["Brace", "icon:shield", (up) => ({ cost: 1, does: [block(up(6, 9)), density(1)] })],
    ["Landslide", "icon:falling-boulder", (up) => ({ cost: 1, does: [vent(), damage(per("released", up(3, 4), 6))], keep: true })],
    ["Stand Fast", "icon:shouting", (up) => ({ cost: 1, does: [block(up(8, 11)), taunt()] })],
    ["Dead Weight", "icon:anchor", (up) => ({ cost: 2, does: [damage(up(13, 17)), density(up(2, 3))] })],
  ],
  common: [
    ["Rockfall", "icon:falling-rocks", (up) => ({ cost: 2, does: [vent(), damage(per("released", up(3, 4), 8), "foes")] })],
    ["Settle", "icon:stone-pile", (up) => ({ cost: 0, does: [density(up(2, 3))] })],
    ["Shield Bash", "icon:shield-bash", (up) => ({ cost: up(1, 0), does: [damage(per("block", 1, 3))] })],
    ["Step In", "icon:shield-reflect", (up) => ({ cost: 1, does: [block(up(10, 13)), gain("intercept", 2)] })],
    ["Barnacles", "icon:spiked-shell", (up) => ({ cost: 1, does: [block(up(6, 8)), gain("thorns", up(3, 5))] })],
    ["Undertow", "icon:fishing-hook", (up) => ({ cost: 1, does: [damage(up(8, 12)), when("attacking", density(2))] })],
    ["Lend Stone", "icon:stone-wall", (up) => ({ cost: 1, does: [block(per("density", 1, up(7, 10))), block(up(8, 11), "allies")] })],
    ["Grindstone", "icon:stone-wheel", (up) => ({ cost: 1, does: [damage(per("density", 1, up(8, 11)))] })],
    ["Riposte", "icon:shield-impact", (up) => ({ cost: 1, does: [damage(up(8, 10)), when("guarded", inflict("rent", up(1, 2)))] })],
    ["Dust Cloud", "icon:dust-cloud", (up) => ({ cost: 1, does: [vent(), block(per("released", 2, up(4, 8))), inflict("weak", 1, "foes")] })],
  ],
  uncommon: [
    ["Bedrock", "icon:stone-stack", (up) => ({ cost: 1, does: [density(up(1, 4))], traits: [on("turn", density(1))] })],
    ["Aftershock", "icon:quake-stomp", (up) => ({ cost: 1, traits: [on("vent", block(up(5, 7)), density(up(1, 2)))] })],
    ["Spite", "icon:spiked-armor", (up) => ({ cost: 1, traits: [on("parry", harm(up(4, 6)))] })],
    ["Rampart", "icon:defensive-wall", (up) => ({ cost: 2, does: [block(up(15, 20)), density(2), taunt("foes")] })],
    ["Pressure", "icon:eruption", (up) => ({ cost: 0, does: [vent(), energy(per("released", 1, up(0, 1), 2)), draw()] })],
    ["Crush Depth", "icon:sinking-ship", (up) => ({ cost: 1, does: [vent(), harm(per("released", up(2, 3))), inflict("stun")], fleeting: true })],
    ["Topple", "icon:broken-wall", (up) => ({ cost: 1, does: [release("block"), damage(per("released", 2, up(2, 7)))] })],
    ["Keel Haul", "icon:crossed-chains", (up) => ({ cost: 2, does: [flurry(up(9, 11), 2), breakWindUp(), taunt()] })],
    ["Weather It", "icon:lighthouse", (up) => ({ cost: 1, does: [cleanse(), block(per("foes", up(3, 4), 4)), draw()] })],
    ["Iron Briar", "icon:barbed-wire", (up) => ({ cost: 1, does: [gain("thorns", per("density", 1, up(4, 7))), taunt("foes")] })],
  ],
  rare: [
    ["Singularity", "icon:black-hole-bolas", (up) => ({ cost: up(1, 0), does: [density(per("density", 1, 2))], fleeting: true })],
    ["Living Wall", "icon:rock-golem", (up) => ({ cost: up(2, 1), traits: [on("end", block(per("density", 1, 2)))] })],
    ["Tectonics", "icon:earth-crack", (up) => ({ cost: 2, traits: [on("density", harm(up(3, 4), "foes"))] })],
    ["Grudge", "icon:tombstone", (up) => ({ cost: up(2, 1), traits: [onceA("turn", "hurt", density(2), gain("fury"))] })],
    ["Mountainfall", "icon:mountains", (up) => ({ cost: 3, does: [damage(per("density", up(3, 4), 18)), block(up(10, 14))] })],
  ],
});
