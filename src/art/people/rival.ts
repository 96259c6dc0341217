// Wren, the rival: a quick young trainer in a fox mask, lunging with a soul ready in one hand.
import { AMBER, cloth, type Figure, flames, fur, horn, person } from "../kit.ts";
import { boot, brass, drape, eyes, fist, leather, limbs, PORTRAIT_LIGHT, plate, studs } from "./parts/attire.ts";

const scarf = cloth("#a82420", { folds: 0.35 });
const tunic = cloth("#34585c", { folds: 0.35 });
const hose = cloth("#403844", { folds: 0.5 });
const wraps = cloth("#988c74", { folds: 0.3 });
const lacquer = horn("#d0c4ac", { rings: 0.04 });
const hair = fur("#583420");

function body(figure: Figure): void {
  drape(figure, scarf, 0, "520,400! 660,350 780,370 930,270! 890,350! 945,360! 800,440 670,410 540,460!", [
    "560,420,6 670,380,12 790,405,14 900,340,3",
  ]);
  drape(figure, scarf, 10, "540,430! 700,450 800,490 920,480! 870,520! 895,555! 780,548 680,490");
  limbs(figure, hose, 30, ["560,660,52 630,750,42! 712,800,31", "490,660,52 385,730,44! 395,830,31"]);
  boot(figure, leather, 70, { x: 400, y: 950, scale: 0.92 });
  boot(figure, leather, 70, { x: 790, y: 900, scale: 0.92, degrees: -34 });
  drape(figure, tunic, 90, "410,440 540,420 585,500 585,610 660,690! 560,730! 520,680! 470,725! 420,690! 450,600", [
    "540,630,4 590,705,12",
  ]);
  figure.spikes(leather, 145, ["545,450,10 500,540,11 455,600,10", "448,618,13 510,628,15 588,604,13"], { keel: 0.1 });
  plate(figure, leather, 165, "556,620! 612,606! 626,668! 570,682!");
  studs(figure, brass, 195, "492,627,15 590,636,7");
}

function arms(figure: Figure): void {
  limbs(figure, tunic, 70, ["430,470,38 340,540,30"]);
  limbs(figure, wraps, 90, ["340,542,28 240,526,21"]);
  limbs(figure, leather, 110, [
    "236,526,22 190,528,20",
    "186,530,11 146,520,9! 128,490,5",
    "190,536,10 156,542,9! 122,526,5",
    "214,516,11 222,484,7",
  ]);
  figure.glow("176,424 208,454 176,490 144,456", AMBER);
  limbs(figure, tunic, 150, ["565,470,40 660,540,31"]);
  limbs(figure, wraps, 170, ["662,542,28 700,620,22"]);
  fist(figure, leather, 190, { x: 712, y: 655, degrees: -110, scale: 0.78 });
}

function mask(figure: Figure): void {
  plate(figure, lacquer, 240, "-92,-40! -104,-110 -92,-184! -48,-130 -26,-76!");
  plate(figure, lacquer, 250, "0,-76! 36,-140 88,-190! 94,-110 72,-36!");
  figure.ink("30,-84! 78,-158! 68,-66!", 0.8);
  figure.ink("-84,-70! -88,-152! -52,-88!", 0.8);
  figure.layer(lacquer, 265, (layer) => {
    layer.mass("-92,-50 -20,-90 60,-60 80,0 102,38! 40,66 -40,100 -104,108! -112,80 -92,40 -116,24!", { depth: 0.6 });
    layer.ridge("-34,-20,10 -56,40,26 -100,90,16", 24);
  });
  for (const stripe of [
    "-34,-28,3 -28,-56,13 -20,-86,3",
    "14,36,7 76,20,5",
    "14,54,6 60,46,4",
    "-10,-26,4 24,-40,8 60,-40,3",
  ])
    figure.tint(stripe, "#b02814");
  eyes(figure, AMBER);
  figure.ink("-118,80! -86,80! -102,104!");
  figure.ink("-98,102,2 -40,84,3 0,66,1", 0.85);
}

function head(figure: Figure): void {
  figure.spikes(scarf, 180, ["-70,126,22 10,146,30 100,106,24", "-70,100,22 10,116,28 100,76,24"], { keel: 0.3 });
  drape(figure, hair, 190, "-60,-70 40,-100 116,-50 120,40 60,90 -40,60");
  figure.tufts(hair, 220, "70,-70,10 104,-10,12 90,56,10", {
    count: 18,
    length: 90,
    width: 16,
    degrees: -5,
    spread: 30,
  });
  mask(figure);
}

export default person({
  seed: 106,
  element: "fire",
  focus: { x: 455, y: 275, radius: 155 },
  bloom: 0.25,
  lights: PORTRAIT_LIGHT,
  sculpt(figure) {
    body(figure);
    arms(figure);
    figure.place({ x: 460, y: 295, scale: 1.05, degrees: -4 }, head);
  },
  behind: (picture) => flames(picture, ["176,462,46 180,400,32 196,320,3"], AMBER, { size: 0.4, curl: 14 }),
});
