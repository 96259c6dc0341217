// Augur Vane of Stormwatch: a beaked mask, a cloak spread like a wing and a rod that calls the lightning.
import { cloth, type Figure, feather, horn, lightning, person, STORM, smoke } from "../kit.ts";
import { boot, brass, drape, fist, hood, iron, limbs, PORTRAIT_LIGHT, plate, studs } from "./parts/attire.ts";

const robe = cloth("#38344c", { folds: 0.5 });
const sash = cloth("#a88430", { folds: 0.2 });
const darkPlume = feather("#505468", { glow: STORM });
const palePlume = feather("#acacb0");
const bone = horn("#c8bc9c", { rings: 0.08 });

function cloak(figure: Figure): void {
  const pinions = [
    "800,420,16 880,490,28 955,590,0",
    "770,440,18 860,560,32 925,710,0",
    "730,450,18 810,620,34 875,810,0",
    "690,460,18 750,660,36 800,885,0",
    "640,460,18 680,690,36 715,915,0",
    "460,460,18 410,650,32 370,850,0",
  ];
  figure.heat("940,620,170 860,810,170 740,910,130");
  figure.spikes(darkPlume, 0, pinions, { depth: 0.4 });
  figure.tufts(darkPlume, 30, "830,430,8 730,500,12 630,520,12", {
    count: 14,
    length: 190,
    width: 23,
    degrees: 68,
    spread: 10,
  });
  limbs(figure, robe, 70, ["610,420,44 730,450,34! 825,385,26"]);
  figure.tufts(palePlume, 95, "800,420,6 720,455,8 630,440,8", {
    count: 14,
    length: 110,
    width: 17,
    degrees: 70,
    spread: 12,
  });
  limbs(figure, iron, 110, [
    "820,388,22 850,356,24",
    "846,350,10 832,306,8! 842,276,2",
    "854,346,10 874,296,8! 872,256,2",
    "860,352,10 904,316,8! 916,280,2",
    "862,362,9 912,352,7! 940,326,2",
  ]);
}

function body(figure: Figure): void {
  boot(figure, iron, 30, { x: 480, y: 950, scale: 0.85 });
  boot(figure, iron, 30, { x: 615, y: 955, scale: 0.85 });
  drape(
    figure,
    robe,
    80,
    "450,390 610,390 596,590 640,740 680,880! 600,850! 545,895! 490,850! 415,880! 450,720 470,590",
    ["560,620,6 610,840,16", "490,620,6 460,840,14"],
  );
  drape(figure, sash, 130, "494,600! 552,600! 566,780! 526,840! 488,780!");
  figure.spikes(sash, 150, ["466,584,15 525,602,19 600,580,15"], { keel: 0.2 });
  studs(figure, brass, 170, "522,602,26");
  figure.glow("522,588 536,602 522,616 508,602", STORM);
  limbs(figure, robe, 100, ["450,430,42 370,520,34! 280,500,30"]);
  figure.tufts(darkPlume, 125, "300,520,5 400,520,5", { count: 9, length: 140, width: 17, degrees: 84, spread: 8 });
  figure.tufts(palePlume, 170, "420,410,8 520,440,10 630,400,8", {
    count: 28,
    length: 105,
    width: 17,
    degrees: 90,
    spread: 38,
  });
}

function rod(figure: Figure): void {
  figure.spikes(brass, 130, [
    "250,955,7 226,500,11 210,250,10 204,130,0",
    "212,310,9 160,270,9 152,190,0",
    "212,310,9 262,264,9 262,184,0",
  ]);
  studs(figure, brass, 150, "213,316,20 216,362,15 218,396,13");
  fist(figure, iron, 160, { x: 228, y: 498, degrees: -3, scale: 0.95 });
}

function mask(figure: Figure): void {
  plate(figure, bone, 260, "-90,-46 -30,-78 46,-48 58,24 16,84 -50,90 -92,30");
  figure.shade("-36,16 -10,-44 66,-50 56,20 6,38", 1);
  figure.ink("-26,4! 2,-24 52,-30! 40,8 8,20");
  figure.glow("-12,3! 8,-11 38,-18! 22,5", STORM, { edge: 0.7 });
  figure.ink("-56,-4! -70,-26 -92,-30! -88,0");
  figure.glow("-62,-8! -72,-18 -85,-22! -80,-6", STORM, { edge: 0.7 });
}

function head(figure: Figure): void {
  figure.spikes(
    palePlume,
    170,
    ["60,-70,12 160,-90,22 250,-80,0", "50,-90,12 140,-140,24 240,-160,0", "20,-110,12 80,-174,22 170,-220,0"],
    { depth: 0.5 },
  );
  hood(figure, robe, mask);
  plate(
    figure,
    bone,
    325,
    "-44,-6! -120,10 -196,66 -236,146! -160,98 -70,88 -4,66! -12,30",
    "-40,10,10 -140,40,14 -228,134,2",
  );
  figure.ink("-14,60,3 -130,68,3 -216,126,0", 0.85);
  figure.spikes(brass, 360, ["-46,-6,5 -12,28,7 -4,68,5"]);
}

export default person({
  seed: 105,
  element: "electric",
  focus: { x: 490, y: 275, radius: 160 },
  bloom: 0.28,
  lights: PORTRAIT_LIGHT,
  sculpt(figure) {
    for (const part of [cloak, body, rod]) part(figure);
    figure.place({ x: 540, y: 265, scale: 0.95 }, head);
  },
  behind: (picture) => smoke(picture, "205,170,150 360,80,90 865,220,100", "#6858b0", { opacity: 0.6 }),
  before: (picture) =>
    lightning(
      picture,
      [
        "204,140,6 380,56,2",
        "204,140,5 70,70,1",
        "152,200,3 204,150,4 262,194,3",
        "152,200,4 80,350,1",
        "880,290,4 860,130,1",
      ],
      STORM,
      { forks: 1, stride: 44 },
    ),
});
