// Admiral Sounding of Bellmere: a drowned diving helm over a greatcoat, leaning on his ship's anchor.
import { foliage } from "../creatures/parts/thicket.ts";
import { cloth, type Figure, horn, metal, person, smoke, TIDE } from "../kit.ts";
import { boot, brass, drape, fist, iron, leather, limbs, PORTRAIT_LIGHT, plate, studs } from "./parts/attire.ts";

const coat = cloth("#243850", { folds: 0.35 });
const facing = cloth("#849088", { folds: 0.15 });
const breeches = cloth("#303c44", { folds: 0.5 });
const copper = metal("#946838", { patina: "#2c7468" });
const rusted = metal("#56646c", { patina: "#70442c" });
const kelp = foliage("#3c6c48");
const barnacle = horn("#b0b4a0", { rings: 0 });

function greatcoat(figure: Figure): void {
  drape(figure, breeches, 0, "460,560 700,560 780,860! 440,860!");
  limbs(figure, breeches, 30, ["520,620,56 490,800,42", "630,620,56 665,800,42"]);
  boot(figure, iron, 70, { x: 490, y: 945 });
  boot(figure, iron, 70, { x: 680, y: 955, scale: 1.05 });
  drape(figure, facing, 70, "470,370 650,370 650,640! 550,670! 470,640!");
  figure.spikes(leather, 125, ["470,612,17 550,628,19 650,612,17"], { keel: 0.1 });
  plate(figure, brass, 150, "524,604! 570,606! 570,652! 524,650!");
  drape(figure, coat, 120, "420,370 500,370! 492,560 470,700 420,850! 396,815! 366,845! 410,640 410,500", [
    "450,600,6 400,810,14",
  ]);
  drape(
    figure,
    coat,
    130,
    "600,370! 730,370 730,560 800,700 920,820! 850,815! 850,870! 790,830! 750,875! 650,720 606,560",
    ["690,600,6 760,730,20 845,850,6", "660,620,6 700,750,14 750,860,4"],
  );
  figure.spikes(brass, 175, ["498,400,5 492,560,6 470,700,6 420,848,4", "602,400,5 606,560,6 650,720,6 750,872,4"]);
  figure.tufts(kelp, 180, "700,640,8 780,700,8", { count: 6, length: 130, width: 9, degrees: 80, spread: 8 });
  studs(figure, barnacle, 185, "810,760,11 832,776,8 806,784,7 790,748,6");
  studs(figure, brass, 185, "636,470,11 638,520,11 644,570,11 466,470,9 464,520,9 462,570,9");
}

function anchor(figure: Figure): void {
  limbs(figure, rusted, 140, ["0,-440,17 0,0,27", "-142,-130,14 -100,-34,23 0,6,30 100,-34,23 142,-130,14"]);
  plate(figure, rusted, 165, "-160,-204! -94,-118! -134,-116! -168,-90!");
  plate(figure, rusted, 165, "160,-204! 94,-118! 134,-116! 168,-90!");
  figure.spikes(rusted, 160, ["0,-440,9 -36,-474,9 0,-514,9 36,-474,9 0,-440,9", "0,0,26 0,56,0"]);
  figure.spikes(copper, 175, ["-92,-300,13 0,-300,17 92,-300,13"]);
  figure.tufts(kelp, 190, "-80,-296,4 -30,-292,4", { count: 5, length: 140, width: 9, degrees: 92, spread: 6 });
  studs(figure, barnacle, 190, "-70,-14,10 -50,-2,8 -84,-32,7 10,-110,8 0,-92,6 84,-22,8");
}

function epaulette(figure: Figure): void {
  figure.tufts(brass, 190, "-50,14,2 66,24,2", { count: 13, length: 64, width: 7, degrees: 90, spread: 5 });
  plate(figure, brass, 215, "-66,0 -10,-30 60,-16 80,20 0,26");
}

function arms(figure: Figure): void {
  limbs(figure, coat, 110, ["430,410,50 365,510,42! 300,505,38"]);
  limbs(figure, facing, 150, ["318,508,42 296,505,44"]);
  fist(figure, leather, 200, { x: 232, y: 500, scale: 1.15 });
  limbs(figure, coat, 160, ["730,410,54 830,520,46! 760,590,38"]);
  limbs(figure, facing, 195, ["772,578,42 756,594,44"]);
  fist(figure, leather, 235, { x: 704, y: 622, degrees: -30 });
  figure.place({ x: 420, y: 376, scale: 0.85, mirror: true }, epaulette);
  figure.place({ x: 730, y: 372, scale: 1.1, degrees: 8 }, epaulette);
}

function helm(figure: Figure): void {
  figure.spikes(iron, 150, ["100,-40,15 180,-50,15 216,30,15 180,140,15"], { keel: 0.1 });
  plate(figure, copper, 200, "-112,96! 120,96! 130,140 0,188 -120,140");
  studs(figure, brass, 240, "-92,138,8 -50,158,8 0,168,8 56,158,8 102,136,8");
  figure.layer(copper, 210, (layer) =>
    layer.mass("0,-128 92,-90 128,0 94,90 0,122 -92,90 -126,0 -92,-90", { power: 0.55, depth: 0.7 }),
  );
  figure.glow("-42,-66 16,-40 34,6 14,56 -42,76 -94,54 -110,4 -92,-44", TIDE, { hot: 0.4, edge: 0.4 });
  figure.ink("-42,-46 4,-24 8,20! -14,40 -20,70! -62,70! -68,40 -88,20! -84,-26", 0.93);
  figure.glow("-32,8! -18,-6 4,-12! -6,8", TIDE, { edge: 0.8 });
  figure.glow("-52,8! -64,-4 -82,-10! -74,8", TIDE, { edge: 0.8 });
  figure.spikes(brass, 300, [
    "-42,-70,11 16,-46,12 38,6,12 16,58,12 -42,80,11 -96,56,10 -114,4,10 -96,-48,10 -42,-70,11",
    "-80,30,4 -78,68,4",
    "-44,30,5 -44,78,5",
    "-6,30,5 -6,68,5",
  ]);
  figure.glow("92,-36 110,-4 96,34 76,0", TIDE, { hot: 0.55 });
  figure.spikes(brass, 295, ["92,-40,6 114,-4,6 96,38,6 72,0,7 92,-40,6"]);
  studs(figure, barnacle, 300, "56,84,11 74,70,8 40,98,7");
  figure.tufts(kelp, 300, "84,56,6 104,46,6", { count: 4, length: 130, width: 9, degrees: 88, spread: 8 });
}

function bicorne(figure: Figure): void {
  drape(figure, coat, 310, "-204,-50! -120,-112 -60,-176 20,-190 90,-156 140,-100 216,-44! 100,-66 -10,-88 -110,-72");
  figure.spikes(brass, 345, ["-204,-50,3 -120,-112,6 -60,-176,7 20,-190,7 90,-156,7 140,-100,6 216,-44,3"]);
  studs(figure, facing, 350, "-14,-136,24");
  studs(figure, brass, 370, "-14,-136,11");
  figure.tufts(kelp, 350, "150,-72,4 196,-54,4", { count: 4, length: 100, width: 7, degrees: 90, spread: 4 });
}

export default person({
  seed: 102,
  element: "water",
  focus: { x: 550, y: 210, radius: 155 },
  bloom: 0.3,
  lights: PORTRAIT_LIGHT,
  sculpt(figure) {
    greatcoat(figure);
    figure.place({ x: 218, y: 890, degrees: 2 }, anchor);
    arms(figure);
    for (const part of [helm, bicorne]) figure.place({ x: 560, y: 240, degrees: -4 }, part);
  },
  behind: (picture) => smoke(picture, "300,900,230 560,900,260 790,890,180", "#389090", { opacity: 0.6, squash: 3 }),
});
