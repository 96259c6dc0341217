// A gargoyle, squatting on the last corbel of its cathedral and leaning down out of its half-folded wings.
import { AMBER, creature, type Figure, fur, stone } from "../kit.ts";

const limestone = stone("#908c84", { moss: "#7c7c6c", glow: AMBER, size: 130 });
const weathered = stone("#747274", { moss: "#60685c", size: 130 });
const sooty = stone("#50525c", { moss: "#485050", size: 170 });
const sandstone = stone("#7c6854", { moss: "#5c5840", size: 110 });
const ivy = fur("#446434");

const DRESSED = { cuts: 0, rough: 1.4, depth: 0.3, contact: 0.8, tilt: [0, 0.2] } as const;

/** Carved like a window, with ribs that meet in a point. The origin is at the shoulder. */
function wing(figure: Figure): void {
  figure.layer(sooty, -40, (layer) => {
    layer.mass("0,0! 90,-130 170,-250! 280,-130 335,60 320,290! 280,190 235,170 205,270! 165,170 120,160 80,220!", {
      depth: 0.2,
    });
  });
  figure.layer(weathered, -10, (layer) => {
    layer.limb("0,10,38 105,-100,25! 170,-250,23", { keel: 0.7 });
    layer.limbs(
      [
        "170,-250,21 280,-130,17 330,60,13 315,305,2",
        "170,-250,16 225,0,13 205,280,2",
        "170,-250,13 140,30,11 80,230,2",
      ],
      { keel: 0.8 },
    );
    layer.limb("170,-245,24 160,-295,14 128,-325,0", { keel: 0.8 });
  });
}

function corbel(figure: Figure): void {
  figure.rocks(sandstone, 130, ["330,810 690,810 650,900 690,952 600,962 520,945 440,962 335,950 372,900"], DRESSED);
  for (const x of [420, 510, 600])
    figure.ink(`${x - 27},930! ${x - 27},880 ${x},842! ${x + 27},880 ${x + 27},930!`, 0.97);
  figure.rocks(
    sandstone,
    120,
    ["270,780 750,780 716,828 304,828", "215,732 560,728 566,786 226,786", "566,728 790,732 806,756 770,788 570,786"],
    DRESSED,
  );
  figure.shade("250,800,26 510,822,34 770,800,26", 0.7);
  figure.tufts(ivy, 150, "690,770,16 770,770,14 740,850,10", {
    count: 34,
    length: 40,
    width: 9,
    degrees: 90,
    spread: 50,
  });
}

function talons(figure: Figure, z: number): void {
  const fingers = [
    "-14,-30,22 -46,0,16! -48,36,13 -38,74,0",
    "0,-30,22 -2,6,17! 0,46,14 4,86,0",
    "14,-30,22 42,0,16! 46,36,13 38,72,0",
  ];
  figure.layer(limestone, z, (layer) => layer.limbs(fingers, { keel: 0.55 }), { contact: 0.9 });
}

function crouch(figure: Figure): void {
  figure.spikes(weathered, 20, ["680,690,32 820,750,25 872,825,20 826,884,14"], { keel: 0.3 });
  figure.rocks(weathered, 100, ["880,905 842,872 812,830 790,885 764,946 826,925"], { cuts: 3 });
  figure.layer(sooty, 20, (layer) => layer.mass("370,380 520,290 660,370 620,560 610,720 420,720 410,560"));
  figure.layer(weathered, 60, (layer) => {
    layer.limb("440,680,62 275,545,46! 305,705,26");
    layer.limb("600,680,66 765,550,50! 725,705,28");
  });
  for (const x of [290, 735]) figure.place({ x, y: 722, scale: 0.72 }, () => talons(figure, 130));
  figure.layer(weathered, 90, (layer) => {
    layer.mass("400,420 520,400 630,420 600,540 515,630 430,540");
    for (const y of [520, 555, 590]) layer.ridge(`430,${y + 14},5 515,${y - 10},8 600,${y + 14},5`, -10);
  });
}

function arms(figure: Figure): void {
  const limbs = [
    "372,410,58 352,500,42 362,565,31! 388,615,37 420,700,24",
    "630,400,68 652,500,48 642,570,34! 612,620,41 580,700,26",
  ];
  for (const arm of limbs) figure.layer(limestone, 140, (layer) => layer.limb(arm, { keel: 0.4 }));
  figure.rocks(
    limestone,
    190,
    ["300,430 312,360 290,305 370,340 410,400 370,462", "580,380 625,325 725,290 700,360 712,430 640,462"],
    { cuts: 8 },
  );
  for (const x of [422, 578]) figure.place({ x, y: 728 }, () => talons(figure, 180));
}

/** One side of the face, mirrored to make the other. */
function halfFace(figure: Figure): void {
  figure.shade("4,-20 60,-66 112,-50 96,10 30,20", 0.97);
  figure.glow("28,-6! 54,-26 82,-34! 72,-14 50,-5", AMBER, { hot: 0.85, edge: 0.5 });
  figure.rocks(limestone, 300, ["2,-2 6,-52 62,-78 126,-88 104,-44 58,-30", "56,14 116,-14 124,34 92,104 74,52"], {
    cuts: 4,
    rough: 1.2,
    contact: 0.4,
  });
  figure.spikes(
    limestone,
    290,
    ["46,66,13 46,100,9 38,132,0", "16,70,8 16,96,0", "24,152,8 22,126,0", "62,146,11 70,112,7 68,88,0"],
    { contact: 0 },
  );
}

function head(figure: Figure): void {
  figure.spikes(weathered, 200, [
    "-56,-80,32 -112,-136,25 -112,-204,15 -70,-252,0",
    "56,-80,33 112,-136,26 116,-204,16 78,-256,0",
  ]);
  for (const side of [-1, 1]) {
    const ear = `${side * 90},-40! ${side * 150},-62 ${side * 200},-96! ${side * 168},-14 ${side * 100},30!`;
    figure.layer(limestone, 200, (layer) => layer.mass(ear, { power: 0.9 }));
    figure.shade(`${side * 100},-20 ${side * 175},-66 ${side * 150},-10 ${side * 105},20`, 0.8);
  }
  figure.layer(limestone, 220, (layer) => {
    layer.mass("0,-112 80,-94 114,-20 104,70 84,150! 36,184 0,214! -36,184 -84,150! -104,70 -114,-20 -80,-94");
    layer.ridge("0,-110,5 0,-24,7", -12);
  });
  figure.ink("-78,140! -66,74 0,58 66,74 78,140! 0,150");
  figure.glow("-70,140! -56,80 56,80 70,140!", AMBER, { hot: 0.18, edge: 0.1 });
  figure.rocks(limestone, 280, ["-88,142 0,152 88,142 50,190 0,226 -50,190"], { cuts: 4, rough: 1.2 });
}

function muzzle(figure: Figure): void {
  figure.layer(limestone, 310, (layer) => {
    layer.mass("-74,88! -56,42 -20,8 0,-8 20,8 56,42 74,88! 40,70 0,66! -40,70");
    layer.swell("-30,20 0,8 30,20 0,48", 12);
  });
  for (const nostril of ["-26,30,5 -10,42,4", "26,30,5 10,42,4"]) figure.ink(nostril);
}

export default creature({
  seed: 34,
  element: "rock",
  focus: { x: 460, y: 365, radius: 170 },
  lights: { key: { colour: "#e4ecf0", power: 2.8, floor: 0.6, turn: "#485868" } },
  sculpt(figure) {
    const skull = { x: 462, y: 335, scale: 1.02, degrees: -9 };
    figure.place({ x: 400, y: 385, mirror: true, scale: 0.98 }, wing);
    figure.place({ x: 610, y: 385, scale: 1.02 }, wing);
    for (const part of [corbel, crouch, arms]) part(figure);
    figure.shade("330,330 470,240 620,330 600,520 490,610 370,520", 0.85);
    figure.place(skull, head);
    for (const mirror of [true, false]) figure.place({ ...skull, x: skull.x - 10, mirror }, halfFace);
    figure.place({ ...skull, x: skull.x - 14 }, muzzle);
  },
});
