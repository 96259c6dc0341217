// The envoy of the Syntacta: one cyan lens in place of a face, robes ruled like a ledger, and tablets that float.
import { ARCANE, cloth, type Figure, metal, person, stone } from "../kit.ts";
import { drape, limbs, PORTRAIT_LIGHT, plate } from "./parts/attire.ts";
import { disc, hoop, lens, openHand } from "./parts/gear.ts";

const teal = cloth("#28505c", { folds: 0.15 });
const chalk = cloth("#94a8ac", { folds: 0.1 });
const graphite = metal("#1c242c", { patina: "#202830" });
const slate = stone("#385058", { moss: "#304048" });
const nickel = metal("#8c9ca4", { patina: "#546470" });

function robes(figure: Figure): void {
  drape(figure, teal, 20, "440,360! 620,360! 640,600! 730,944! 330,944! 420,600!");
  for (const rule of ["440,600,2 372,936,3", "620,600,2 690,936,3"]) figure.rune(rule, ARCANE);
  drape(figure, chalk, 100, "470,400! 584,400! 586,620! 622,910! 524,960! 430,910! 468,620!");
  for (let y = 540; y < 910; y += 36) {
    const half = 44 + Math.max(0, y - 620) * 0.12;
    figure.ink(`${526 - half},${y},3 ${526 + half},${y},3`, 0.75);
    figure.rune(`${526 - half + figure.random(8, half * 2 - 28)},${y},4 526,${y},4`, ARCANE, { hot: 0.7 });
  }
}

function arms(figure: Figure): void {
  drape(figure, teal, 120, "440,380! 380,480! 296,470! 310,740! 400,660! 462,520!");
  for (const rule of ["304,480,4 318,720,4", "340,490,2 348,694,2", "376,496,2 378,668,2"]) figure.rune(rule, ARCANE);
  openHand(figure, nickel, 150, { x: 296, y: 500, degrees: -66, scale: 0.85 });
  drape(figure, teal, 140, "620,380! 700,400! 750,600! 720,800! 610,650! 640,560!");
  for (const rule of ["620,646,4 716,780,4", "640,610,2 724,724,2", "656,574,2 732,668,2"]) figure.rune(rule, ARCANE);
  limbs(figure, nickel, 180, [
    "650,610,20 590,580,19",
    "592,576,10 548,540,5",
    "588,584,10 536,566,5",
    "592,592,9 544,592,5",
  ]);
  plate(figure, chalk, 200, "450,330! 610,330! 750,384! 690,440! 524,510! 380,440! 330,384!", "526,350,10 524,496,20");
  figure.rune("360,388,3 394,424,3! 524,484,4! 680,424,3! 716,388,3", ARCANE, { hot: 0.7 });
}

function head(figure: Figure): void {
  figure.glow(hoop("8,-10,170", 3, 150, 390), ARCANE, { hot: 0.7, edge: 0.8 });
  limbs(figure, graphite, 230, ["0,80,50 0,130,58"]);
  plate(
    figure,
    nickel,
    240,
    "-84,-150! 10,-190! 96,-140! 112,20! 70,120! -24,156! -96,100! -110,0!",
    "-10,-180,10 -24,-90,14",
  );
  plate(figure, graphite, 290, "-86,-86! -24,-110! 56,-84! 64,30! 36,98! -26,128! -76,86! -92,10!");
  lens(figure, graphite, 340, "-22,-6,56", ARCANE, 0.85);
  figure.ink(hoop("-26,-6,30", 3), 0.7);
  figure.ink(disc("-28,-6,12"), 0.95);
}

function tablet(figure: Figure): void {
  figure.rocks(slate, 120, ["-58,-60 -30,-96 30,-96 58,-60 58,76 0,104 -58,76"], { cuts: 2, rough: 1.2, depth: 0.5 });
  figure.rune(hoop("0,-46,22", 5), ARCANE, { hot: 0.9 });
  for (let y = 0; y <= 66; y += 22) {
    const end = figure.random(-16, 16);
    figure.rune(`-34,${y},3 ${end},${y},3`, ARCANE, { hot: 0.85 });
    figure.rune(`32,${y},4 34,${y},4`, ARCANE, { hot: 0.85 });
  }
}

export default person({
  seed: 132,
  element: "water",
  focus: { x: 520, y: 230, radius: 135 },
  bloom: 0.35,
  lights: PORTRAIT_LIGHT,
  sculpt(figure) {
    robes(figure);
    arms(figure);
    figure.place({ x: 530, y: 238, scale: 0.88 }, head);
    figure.place({ x: 170, y: 320, degrees: -10, scale: 1.15 }, tablet);
    figure.place({ x: 170, y: 660, degrees: 8, scale: 0.8 }, tablet);
    figure.place({ x: 830, y: 240, degrees: 12, scale: 0.85 }, tablet);
    figure.place({ x: 866, y: 560, degrees: -6 }, tablet);
  },
});
