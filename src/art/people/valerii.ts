// The envoy of the Valerii: a marble-masked marshal in white and steel, holding an hourglass whose sand has stopped.
import { cloth, type Figure, horn, metal, person, ramp, rgb } from "../kit.ts";
import { boot, brass, drape, fist, limbs, PORTRAIT_LIGHT, plate, studs } from "./parts/attire.ts";
import { disc, hoop } from "./parts/gear.ts";

const FROST = ramp("#000000", "#182c48", "#5880b0", rgb("#98c4f0", 1.4), rgb("#d0e8ff", 2.4), rgb("#ffffff", 4));
const white = cloth("#bcbcc0", { folds: 0.3 });
const slate = cloth("#34405c", { folds: 0.4 });
const steel = metal("#707c90", { patina: "#404858" });
const blued = metal("#3c465c", { patina: "#283040" });
const marble = horn("#d4d0cc", { rings: 0 });

function body(figure: Figure): void {
  drape(figure, slate, 0, "440,360 700,360 790,640 830,930! 390,930! 400,600");
  limbs(figure, steel, 40, ["520,640,48 510,830,34", "630,640,48 650,830,34"]);
  boot(figure, steel, 70, { x: 512, y: 955, scale: 0.9 });
  boot(figure, steel, 70, { x: 656, y: 957, scale: 0.9 });
  drape(figure, white, 110, "484,570! 660,570! 690,800! 610,810! 572,690! 534,814! 450,796!", [
    "510,610,5 490,796,14",
    "630,610,5 650,800,14",
  ]);
  plate(
    figure,
    steel,
    140,
    "460,370! 680,370! 684,480 650,590! 556,616! 488,590! 458,480",
    "550,380,10 542,480,24 556,606,8",
  );
  figure.spikes(slate, 190, ["660,390,20 570,490,22 490,570,18"], { depth: 0.4 });
  figure.spikes(brass, 195, ["484,592,11 560,614,13 656,590,11"], { keel: 0.2 });
  studs(figure, brass, 215, "558,614,21 600,456,17");
}

function sword(figure: Figure): void {
  plate(figure, steel, 200, "676,660! 732,660! 728,890 704,960! 680,890", "704,664,14 704,940,6");
  figure.spikes(brass, 225, ["624,664,10 704,652,13 784,664,10", "704,650,11 704,540,11"]);
  studs(figure, brass, 240, "704,534,19");
  limbs(figure, steel, 200, ["720,440,42 800,540,34! 750,592,28"]);
  fist(figure, white, 250, { x: 706, y: 598, scale: 0.9 });
}

function mantle(figure: Figure): void {
  drape(figure, white, 20, "690,370 790,410 850,640 900,944! 830,930! 780,950! 750,640", [
    "790,480,6 830,740,18 850,926,10",
  ]);
  drape(figure, white, 20, "470,380 410,420 376,680 340,940! 400,930! 440,946! 450,640", ["420,560,6 390,920,16"]);
}

function pauldrons(figure: Figure): void {
  plate(figure, marble, 190, "376,440! 396,370 490,346! 484,440!");
  plate(figure, steel, 235, "680,440! 796,424! 816,484! 712,496!");
  plate(figure, marble, 255, "636,346! 740,350 800,390 816,440! 664,452!");
  figure.spikes(brass, 300, ["664,452,7 816,440,7", "376,440,6 484,440,6"]);
}

function hourglass(figure: Figure): void {
  for (let hour = 0; hour < 360; hour += 30) figure.glow(hoop("0,-6,160", 4, hour - 5, hour + 5), FROST, { hot: 0.7 });
  figure.glow("-58,-116! 58,-116! 54,-54 8,0! 54,54 58,116! -58,116! -54,54 -8,0! -54,-54", FROST, {
    hot: 0.2,
    edge: 2,
  });
  figure.glow("-50,-62! 50,-62! 0,-4!", FROST, { edge: 0.7 });
  figure.glow("-54,114! 0,78! 54,114!", FROST, { edge: 0.7 });
  for (const grain of ["0,18,6", "0,38,6", "0,58,5"]) figure.glow(disc(grain), FROST, { edge: 0.9 });
  figure.spikes(steel, 150, ["-74,-120,7 -74,120,7", "74,-120,7 74,120,7"], { contact: 0 });
  figure.spikes(brass, 165, ["-84,-126,13 84,-126,13", "-84,126,13 84,126,13"], { contact: 0.2 });
}

function offering(figure: Figure): void {
  limbs(figure, steel, 110, ["430,450,40 376,570,33! 290,586,26"]);
  figure.place({ x: 218, y: 424 }, hourglass);
  limbs(figure, white, 180, ["294,588,25 226,588,22", "226,586,16 170,582,12! 146,562,7", "256,578,12 246,556,8"]);
}

function head(figure: Figure): void {
  drape(figure, slate, 170, "-60,-110! -60,-190 30,-214 140,-150 190,-30 176,80! 130,0 80,-70", [
    "0,-190,4 120,-110,14 170,40,3",
  ]);
  plate(figure, blued, 210, "-100,-30 -70,-108 10,-130 88,-90 108,10 120,130! -10,160! -96,130!");
  figure.layer(marble, 260, (layer) => {
    layer.mass("-90,-56! 60,-56! 62,40 30,106 -34,138 -78,90 -94,20", { depth: 0.55 });
    layer.ridge("-38,-30,7 -46,20,11 -52,46,16", 24);
    layer.ridge("-86,-26,8 -38,-18,8 46,-28,9", 12);
    layer.swell("-60,104 -36,96 -10,106 -34,130", 8);
  });
  figure.shade("-34,14 -14,-24 56,-22 46,16 6,28", 0.7);
  figure.ink("-24,4! 2,-14 42,-8! 10,15");
  figure.ink("-56,4! -72,-11 -90,-7! -76,13");
  figure.glow("2,1,4 10,0,4", FROST, { hot: 0.7, edge: 0.8 });
  figure.glow("-74,1,3 -70,1,3", FROST, { hot: 0.7, edge: 0.8 });
  figure.ink("-66,88,1 -42,82,3 -8,88,1", 0.85);
  figure.ink("-60,58,2 -46,62,3 -30,56,1", 0.6);
  figure.ink("18,10,2 26,44,2! 16,60,2! 24,100,1", 0.5);
  plate(
    figure,
    brass,
    310,
    "-102,-46! -100,-76! -66,-80! -36,-134! -4,-82! 78,-82! 80,-48! -36,-50",
    "-36,-124,4 -36,-54,10",
  );
}

export default person({
  seed: 131,
  element: "water",
  focus: { x: 560, y: 235, radius: 135 },
  bloom: 0.25,
  lights: {
    key: { ...PORTRAIT_LIGHT.key, colour: "#f8f4f0", turn: "#485078" },
    rims: [
      { from: [-0.85, 0.05, -0.32], colour: "#a8d0ff", power: 3.4 },
      { from: [0.8, -0.45, -0.4], colour: "#d0d8f0", power: 3.4 },
    ],
  },
  sculpt(figure) {
    for (const part of [mantle, body, offering, sword, pauldrons]) part(figure);
    figure.place({ x: 574, y: 238, scale: 0.86 }, head);
  },
});
