// A graveyard rat, bowed under the tower of stolen headstones that it has roped to its back.
import { creature, FIRE, type Figure, flames, fur, hide, horn, plates, stone } from "../kit.ts";

const pelt = fur("#685c58");
const darkPelt = fur("#3c3430");
const muzzle = fur("#8c7864");
const skin = hide("#84605c");
const ringed = plates("#946460", { size: 17 });
const ivory = horn("#d8b870", { rings: 0 });
const hemp = plates("#7c6440", { size: 11 });
const marble = stone("#88888c", { moss: "#707c64" });
const granite = stone("#606878", { moss: "#586864" });

function paw(figure: Figure, z: number): void {
  figure.layer(skin, z, (layer) => {
    layer.limb("50,-34,19 0,-16,19");
    layer.limbs(["0,-20,12 -44,-34,10 -70,-24,7", "0,-14,12 -48,-12,10 -74,2,7", "4,-10,12 -24,6,10 -44,16,7"]);
  });
  figure.spikes(ivory, z + 15, [
    "-70,-24,7 -88,-18,5 -98,-4,0",
    "-74,2,7 -92,8,5 -100,22,0",
    "-44,16,7 -60,22,4 -66,34,0",
  ]);
}

function body(figure: Figure): void {
  figure.spikes(ringed, 0, ["760,800,36 880,820,29 935,710,23 880,580,17 890,460,11 945,400,2"], { keel: 0.1 });
  figure.layer(darkPelt, 0, (layer) => layer.limb("400,720,50 330,830,28! 270,880,20"));
  figure.place({ x: 225, y: 915, scale: 0.9 }, () => paw(figure, 10));
  figure.layer(pelt, 30, (layer) => layer.mass("330,600 450,530 620,520 770,600 825,750 760,850 600,840 420,800"));
  figure.tufts(darkPelt, 80, "430,790,20 620,830,16", { count: 26, length: 60, width: 10, degrees: 70 });
  figure.tufts(pelt, 130, "780,640,30 640,640,70 480,640,70", { count: 70, length: 76, width: 11, degrees: 40 });
}

function nearLegs(figure: Figure): void {
  figure.place({ x: 690, y: 930, scale: 1.1 }, () => paw(figure, 140));
  figure.layer(pelt, 140, (layer) => layer.limb("720,740,84 665,800,62! 770,880,24"), { fade: "750,670,110" });
  figure.tufts(pelt, 215, "730,810,30 670,770,40", { count: 22, length: 56, width: 9, degrees: 55 });
  figure.place({ x: 400, y: 932 }, () => paw(figure, 160));
  figure.layer(pelt, 160, (layer) => layer.limb("470,690,60 515,800,36! 452,892,22"), { fade: "465,640,90" });
}

function headstone(figure: Figure): void {
  const slab = "-84,0 -88,-150 -74,-196 -42,-228 0,-238 30,-230 40,-200 76,-190 88,-150 84,0";
  figure.rocks(granite, 130, ["60,-214 104,-186 116,-146 110,0 50,0"], { cuts: 2 });
  figure.rocks(marble, 160, [slab], { cuts: 1, depth: 0.2, rough: 1.4, tilt: [0, 0.25] });
  figure.ink("-64,-20,3 -64,-140,4 -44,-184,4 0,-204,4 44,-172,4 64,-130,4 64,-20,3", 0.85);
  for (const line of ["-24,-150,6 24,-150,6", "-40,-118,4 40,-118,4", "-34,-92,4 34,-92,4", "-40,-66,4 16,-66,4"])
    figure.ink(line, 0.75);
}

function cairn(figure: Figure): void {
  figure.rocks(granite, 150, ["420,520 450,478 760,490 812,560 790,604 600,572 440,566"], { depth: 0.6 });
  figure.rocks(
    marble,
    150,
    ["452,470 462,420 520,398 590,410 604,470 560,494 480,490", "606,480 610,410 700,412 744,452 726,500"],
    { depth: 0.7 },
  );
  figure.rocks(granite, 150, ["400,372 420,338 720,368 770,386 756,424 560,416 412,410"], { depth: 0.6 });
  figure.place({ x: 745, y: 500, scale: 0.72, degrees: 24 }, headstone);
  figure.place({ x: 575, y: 300, degrees: -9 }, headstone);
  figure.rocks(marble, 150, ["456,338 466,296 560,282 700,290 724,330 700,366"], { depth: 0.6 });
  figure.spikes(horn("#d8cca8", { rings: 0 }), 170, ["428,344,15 426,286,13"], { keel: 0 });
  figure.spikes(
    hemp,
    240,
    [
      "520,288,6 478,400,7! 500,540,7! 565,660,8 585,760,8 568,836,6",
      "680,296,6 712,410,7! 655,575,7! 612,680,8 606,770,8 590,838,6",
    ],
    { keel: 0 },
  );
}

function ear(figure: Figure, z: number): void {
  const hollow = "0,-10 -26,-60 -6,-108 40,-100 48,-50";
  figure.layer(skin, z, (layer) => {
    layer.mass("-10,10 -44,-56 -24,-120 24,-134! 34,-104! 56,-120! 74,-70 50,-14", { depth: 0.4 });
    layer.swell(hollow, -26);
  });
  figure.shade("-4,10 -30,-50 0,-92 44,-70 40,-10", 0.75);
}

function head(figure: Figure): void {
  figure.place({ x: 235, y: 545, scale: 0.85, degrees: -22 }, () => ear(figure, 170));
  figure.layer(hide("#48141c"), 180, (layer) => layer.mass("110,690! 320,660! 300,760 170,790!"));
  figure.spikes(ivory, 210, ["166,800,11 150,770,9 148,738,1", "230,776,7 222,750,0", "256,760,7 250,736,0"]);
  figure.layer(muzzle, 215, (layer) => layer.mass("150,800! 220,778 300,720! 390,690 370,770 270,812 180,826"));
  figure.spikes(ivory, 225, ["100,690,11 94,730,10 106,764,3", "124,696,12 118,738,11 130,776,3"]);
  figure.layer(pelt, 230, (layer) => {
    layer.mass("62,660! 150,590 230,526 340,510 420,580 420,690 360,738! 290,700! 200,704 110,706");
    layer.ridge("250,680,14 340,660,36 400,640,20", 18);
    for (const wrinkle of ["150,600,2 170,630,6 165,660,2", "180,575,2 198,605,6 196,630,2"]) layer.ridge(wrinkle, -8);
  });
  figure.tint("90,680,40 200,670,46 330,690,44", "#a89480", 0.9);
  figure.tufts(pelt, 290, "385,700,16 405,620,16 360,530,14", {
    count: 28,
    length: 62,
    width: 10,
    degrees: 15,
    spread: 30,
  });
  figure.tufts(pelt, 300, "190,560,8 250,530,12 320,525,12", { count: 20, length: 48, width: 6, degrees: -25 });
  figure.tufts(muzzle, 300, "270,670,14 350,670,30", { count: 22, length: 54, width: 6, degrees: 15 });
  figure.layer(skin, 280, (layer) => layer.mass("48,660 70,636 98,650 92,682 66,688"));
  figure.ink("66,664,2 80,664,6");
  figure.shade("190,620 250,560 340,550 330,630 250,655", 0.95);
  figure.glow("230,620! 260,600 298,588! 286,612 258,622", FIRE, { hot: 0.9, edge: 0.5 });
  figure.spikes(darkPelt, 320, ["205,622,4 255,584,14 330,556,3"]);
  figure.place({ x: 362, y: 562, scale: 0.95, degrees: 8 }, () => ear(figure, 300));
  const whiskers = [
    "140,676,2.5 220,690,2 290,750,0",
    "140,668,2.5 230,660,2 320,690,0",
    "100,630,2.5 80,580,2 90,520,0",
    "96,634,2.5 60,600,2 46,560,0",
  ];
  figure.spikes(horn("#c8c0b0", { rings: 0 }), 330, whiskers, { contact: 0 });
}

export default creature({
  seed: 32,
  element: "rock",
  focus: { x: 245, y: 620, radius: 185 },
  lights: { key: { pool: { x: 400, y: 480, radius: 760 }, floor: 0.45 } },
  sculpt(figure) {
    for (const part of [body, nearLegs, cairn, head]) part(figure);
  },
  before(picture) {
    flames(picture, ["426,272,12 424,248,12 430,205,1"], FIRE, { curl: 3, size: 0.3 });
  },
});
