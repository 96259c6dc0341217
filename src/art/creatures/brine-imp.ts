// A fin-eared sea goblin, crouched over a trident with a sailor's stolen warmth in its claws.
import {
  AMBER,
  creature,
  crystal,
  FIRE,
  type Figure,
  FOAM,
  flames,
  horn,
  membrane,
  metal,
  plates,
  ramp,
  scales,
  TIDE,
  wetSkin,
} from "../kit.ts";
import { fin } from "./parts/fin.ts";

const skin = { ...wetSkin("#40687c", { size: 26, glow: TIDE }), gloss: 1.1, planes: 18 };
const farSkin = scales("#305468", { size: 18 });
const belly = plates("#90a89c", { size: 28 });
const claw = horn("#242c38", { rings: 0 });
const needle = horn("#d8dcc8", { rings: 0 });
const salt = crystal("#a8c0c8", { glow: FOAM, size: 20 });
const bronze = metal("#887040", { patina: "#386c60" });
const webbing = {
  web: membrane("#282848", { glow: ramp("#000000", "#34306c", "#7868c0", "#d0b8f0"), through: 0.45 }),
  ray: horn("#48748c", { rings: 0.1 }),
};

function tail(figure: Figure): void {
  fin(figure, webbing, -10, "846,826,7 852,826,7 858,832,7 858,840,7", "840,700 915,700 958,770 950,862");
  figure.layer(farSkin, 0, (layer) => layer.limb("570,750,48 640,840,34 770,872,23 854,830,13"));
}

function foot(figure: Figure): void {
  fin(figure, { web: webbing.web, ray: skin }, 120, "0,-14,17 0,-8,17 6,-8,17", "-125,4 -88,48 -4,56");
}

function legs(figure: Figure): void {
  figure.layer(farSkin, 20, (layer) =>
    layer.limb("520,740,52 440,715,42 362,715,29! 400,790,28 440,850,16! 405,895,17"),
  );
  figure.place({ x: 405, y: 902, scale: 0.9 }, foot);
}

function trunk(figure: Figure): void {
  figure.layer(skin, 50, (layer) => {
    layer.mass("400,470 520,420 620,470 635,570 612,670 620,770 520,785 468,700 430,590");
    for (const rib of ["620,570,4 580,600,12 535,600,4", "615,610,4 580,640,12 545,640,4"]) layer.ridge(rib, 10);
  });
  figure.layer(belly, 100, (layer) => layer.limb("475,500,40 488,600,44 510,680,42 535,730,26", { depth: 0.55 }));
}

function kilt(figure: Figure): void {
  figure.tufts(wetSkin("#385838"), 170, "480,705,10 540,728,10 615,700,10", {
    count: 22,
    length: 125,
    width: 11,
    degrees: 92,
    spread: 12,
  });
  figure.spikes(horn("#84704c"), 200, ["462,690,9 535,722,12 618,692,9"], { keel: 0.1 });
}

function nearLeg(figure: Figure): void {
  figure.heat("660,750,70");
  figure.layer(
    skin,
    140,
    (layer) => {
      layer.limb("595,745,48 670,748,46 738,765,28! 705,825,27 672,865,16! 690,905,18");
    },
    { fade: "565,735,66" },
  );
  figure.spikes(claw, 165, ["742,760,14 770,738,8 784,706,0"], { rooted: true });
  figure.place({ x: 688, y: 906, mirror: true }, foot);
}

function trident(figure: Figure): void {
  const tines = ["0,0,11 0,-200,9", "0,0,11 -46,-22,11 -62,-80,9 -58,-150,7", "0,0,11 46,-22,11 62,-80,9 58,-150,7"];
  const barbs = ["0,-262! 24,-180! 0,-192! -24,-180!", "-56,-208! -46,-140! -84,-128!", "56,-208! 84,-128! 46,-140!"];
  figure.layer(horn("#584434", { rings: 0.5 }), 60, (layer) => layer.limb("0,0,12 0,640,11"));
  figure.layer(bronze, 70, (layer) => {
    layer.limbs([...tines, "0,0,18 0,46,14"], { keel: 0.6 });
    for (const barb of barbs) layer.mass(barb, { power: 0.9 });
  });
}

function farArm(figure: Figure): void {
  figure.layer(skin, 40, (layer) => layer.limb("440,520,36 375,575,28 315,622,20! 260,605,25 195,580,16"));
  figure.spikes(claw, 50, ["316,628,13 322,662,8 345,690,0"], { rooted: true });
  figure.place({ x: 135, y: 316, degrees: -6 }, trident);
  figure.spikes(
    skin,
    90,
    ["196,566,14 160,546,13 134,556,9", "198,578,14 162,574,13 134,584,9", "198,590,14 168,602,12 140,610,8"],
    { keel: 0.3 },
  );
}

function nearArm(figure: Figure): void {
  const fingers = [
    "812,604,14 778,572,12! 780,540,9",
    "824,600,13 826,566,12! 830,540,9",
    "836,604,13 872,580,12! 880,548,9",
    "836,612,12 896,606,11! 916,574,8",
  ];
  const nails = [
    "780,542,9 784,514,6 802,490,0",
    "830,542,9 833,520,6 842,498,0",
    "880,550,9 880,520,6 866,494,0",
    "916,576,8 920,550,6 910,526,0",
  ];
  figure.heat("615,520,70");
  figure.spikes(claw, 150, ["692,648,14 700,684,8 724,712,0"]);
  figure.layer(
    skin,
    155,
    (layer) => {
      layer.limb("595,510,44 650,572,33 690,640,22! 740,640,26 806,616,16");
      layer.ridge("605,500,18 650,562,20 684,625,4", 10);
    },
    { fade: "565,480,66" },
  );
  figure.glow("792,560 802,515 838,480! 876,520 880,570 836,596", FIRE, { hot: 0.9, edge: 0.55 });
  figure.layer(farSkin, 175, (layer) => layer.limbs(["800,618,17 836,608,20", ...fingers], { melt: 3 }));
  figure.spikes(claw, 185, nails, { contact: 0 });
}

function mouth(figure: Figure): void {
  const upper = [
    "-108,52,7 -102,88,0",
    "-84,62,8 -80,116,0",
    "-56,68,7 -54,102,0",
    "-28,68,7 -28,104,0",
    "2,62,9 0,122,0",
    "32,54,7 28,90,0",
    "60,44,7 54,78,0",
  ];
  const lower = [
    "-68,146,7 -68,112,0",
    "-42,152,7 -42,116,0",
    "-14,150,7 -14,118,0",
    "20,136,7 16,100,0",
    "48,112,6 42,84,0",
  ];
  const maw = "-124,60! -80,56 -36,66 30,50 88,52! 62,100 10,144 -44,156 -92,128";
  figure.ink(maw);
  figure.glow("-80,90 -30,84 40,76 10,126 -44,138", TIDE, { hot: 0.4, edge: 0.1 });
  figure.spikes(needle, 260, [...lower, ...upper], { contact: 0 });
  figure.spikes(
    skin,
    268,
    [
      "-128,66,3 -92,50,9 -40,64,9! 30,44,10 72,42,7 98,62,2",
      "-124,62,3 -96,128,7 -44,160,9 12,148,8 66,102,6 90,56,2",
    ],
    { keel: 0.3 },
  );
}

function eyes(figure: Figure): void {
  figure.ink("-30,-2! 14,-50 92,-72! 62,-16 16,-2", 0.9);
  figure.ink("-60,-2! -92,-44 -134,-60! -124,-16 -96,-2", 0.9);
  figure.shade("-140,-70 -50,-35 90,-90 85,-10 0,18 -50,0 -125,5", 0.95);
  figure.glow("-14,-12! 18,-36 66,-52! 48,-26 16,-14", AMBER, { hot: 0.9, edge: 0.55 });
  figure.glow("-72,-12! -92,-32 -122,-48! -114,-26 -94,-14", AMBER, { hot: 0.9, edge: 0.55 });
  figure.ink("22,-40,1 22,-22,4.5 21,-4,1");
  figure.ink("-98,-38,1 -98,-22,3.5 -97,-6,1");
  figure.layer(
    skin,
    275,
    (layer) => {
      layer.mass("-40,-2! 12,-36! 70,-56! 116,-100! 50,-84 -6,-62 -36,-34", { power: 0.9, depth: 1.3 });
      layer.mass("-52,-2! -90,-34! -128,-52! -158,-96! -110,-78 -60,-40", { power: 0.9, depth: 1.3 });
    },
    { contact: 0.4 },
  );
  figure.ink("-72,20,1 -60,32,4");
  figure.ink("-22,18,1 -36,32,4");
}

function head(figure: Figure): void {
  fin(figure, webbing, 150, "-105,-60,9 -112,-30,9 -112,0,8 -105,30,7", "-215,-195 -232,-100 -222,-20 -180,55");
  fin(
    figure,
    webbing,
    160,
    "-50,-110,9 -20,-125,10 15,-125,10 50,-115,9 80,-95,8",
    "-85,-215 -20,-262 55,-250 120,-210 150,-150",
  );
  figure.layer(skin, 180, (layer) => {
    layer.mass("-128,-60 -80,-125 10,-145 95,-110 132,-30 124,40! 78,120 10,172 -50,208! -98,150 -142,30! -130,-10");
    layer.ridge("10,22,6 70,2,20 120,-24,8", 20);
    layer.ridge("-44,-30,8 -48,10,14 -50,30,20", 18);
    layer.ridge("-10,-140,12 -32,-95,14 -44,-45,5", 14);
  });
  fin(figure, webbing, 240, "108,-52,13 116,-22,11 116,8,10 106,38,9", "300,-190 335,-80 295,15 220,85");
  figure.tint("-90,-100,36 0,-125,46 100,-80,40", "#182840", 0.75);
  figure.rocks(
    salt,
    250,
    [
      "30,-100 34,-150 62,-190 72,-140 62,-92",
      "62,-94 80,-132 108,-148 102,-112 84,-84",
      "-98,-92 -120,-130 -116,-168 -88,-138 -72,-104",
    ],
    { cuts: 2, rough: 1 },
  );
  mouth(figure);
  eyes(figure);
}

export default creature({
  seed: 32,
  element: "water",
  focus: { x: 455, y: 320, radius: 180 },
  bloom: 0.3,
  lights: { key: { floor: 0.5 }, lamps: [{ at: [810, 540, 210], reach: 380, colour: "#ff6c20", power: 12 }] },
  sculpt(figure) {
    for (const part of [tail, legs, farArm, trunk, nearLeg, kilt, nearArm]) part(figure);
    figure.place({ x: 485, y: 315, degrees: 4 }, head);
  },
  behind(picture) {
    flames(picture, ["838,550,50 842,490,46 868,385,1"], FIRE, { size: 0.5, curl: 10 });
  },
});
