// A grey wolf stalking with its head low, and the hedge that grew through it arching over its back.
import { bark, creature, type Figure, fur, horn, SPIRIT, wetSkin } from "../kit.ts";
import { bramble, foliage } from "./parts/thicket.ts";

const pelt = fur("#787c78");
const ruff = fur("#a4a490");
const wood = bark("#6c5c48", { size: 14 });
const leaf = foliage("#446c2c");
const darkLeaf = foliage("#34542c");
const fang = horn("#d0c8a8", { rings: 0 });
const gullet = wetSkin("#401418");
const petal = fur("#98182c");

function paw(figure: Figure): void {
  figure.spikes(wood, 130, ["0,-20,22 -50,4,17", "14,-20,22 22,16,16", "6,-20,22 -20,16,18"], {
    keel: 0.2,
    fade: "8,-44,36",
  });
  figure.spikes(fang, 150, ["-54,4,10 -76,12,7 -88,32,0", "-24,18,10 -44,26,7 -52,46,0", "20,20,9 8,32,6 4,48,0"]);
}

function farLegs(figure: Figure): void {
  figure.layer(wood, 0, (layer) => layer.limb("720,600,66 675,730,40 745,810,22! 715,890,20"));
  figure.place({ x: 708, y: 898, scale: 0.8 }, paw);
  figure.layer(wood, 10, (layer) => layer.limb("420,600,78 370,745,50! 262,825,32 215,885,28"));
  figure.place({ x: 200, y: 908, scale: 0.95 }, paw);
}

function trunk(figure: Figure): void {
  figure.tufts(darkLeaf, 10, "880,320,14 885,440,26 840,530,20", {
    count: 26,
    length: 90,
    width: 19,
    degrees: -70,
    spread: 45,
  });
  bramble(figure, 30, "800,560,22 895,490,17 915,370,13 880,270,9 820,260,3");
  figure.layer(wood, 40, (layer) => {
    layer.mass("380,440 520,380 660,450 790,480 850,560 790,640 700,630 590,710 450,720 370,620");
    for (const rib of ["600,470,10 625,570,15 590,690,6", "655,480,10 675,560,13 650,660,5"]) layer.ridge(rib, 18);
  });
  for (const gap of ["630,530,0 648,590,7 622,670,0", "680,530,0 694,575,6 678,630,0"]) figure.rune(gap, SPIRIT);
  figure.layer(wood, 90, (layer) => layer.limb("800,620,64 790,720,50! 885,795,29! 885,900,26"));
  figure.layer(pelt, 110, (layer) => layer.mass("730,520 810,495 865,570 850,680 790,750! 738,670"), {
    fade: "770,490,70",
  });
  figure.tufts(pelt, 140, "800,700,24 800,600,46 790,540,30", { count: 30, length: 70, width: 11, degrees: 60 });
  figure.place({ x: 876, y: 914, scale: 0.88 }, paw);
  figure.layer(wood, 120, (layer) => layer.limb("520,600,70 555,735,48! 503,845,31 492,895,30"));
  figure.place({ x: 484, y: 914 }, paw);
  figure.layer(pelt, 140, (layer) => layer.mass("450,480 540,460 595,560 592,680 560,760! 490,690 440,590"));
  figure.tufts(pelt, 170, "545,690,34 520,560,46", { count: 26, length: 80, width: 12, degrees: 70 });
}

function hedge(figure: Figure): void {
  bramble(figure, 20, "480,420,17 470,230,15 580,130,14 700,130,12 790,190,8 860,160,3", 36);
  bramble(figure, 10, "560,420,13 560,300,12 480,220,10 390,200,7 340,130,3", 32);
  bramble(figure, 30, "600,460,16 660,330,14 770,320,12 810,420,11 770,510,10", 32);
  figure.tufts(darkLeaf, 100, "790,490,16 660,450,24 540,390,30 430,370,20", {
    count: 44,
    length: 125,
    width: 23,
    degrees: -50,
    spread: 30,
  });
  figure.tufts(leaf, 160, "740,505,16 630,480,30 520,440,40 440,420,30", {
    count: 44,
    length: 100,
    width: 20,
    degrees: -25,
    spread: 40,
  });
  bramble(figure, 200, "560,440,12 610,540,13 570,650,12 510,740,10 545,800,8 480,850,4", 26);
  bramble(figure, 160, "730,500,10 810,560,11 840,660,10 780,730,5", 24);
}

function rose(figure: Figure): void {
  figure.spikes(petal, 220, ["-30,-8,15 -8,-30,17", "8,-30,16 32,-6,16", "30,10,16 8,30,16", "-10,30,16 -30,8,16"], {
    keel: 0.1,
    depth: 0.6,
  });
  figure.spikes(petal, 232, ["14,14,6 -14,12,10 -12,-14,10 14,-12,9 6,4,6"], { contact: 0.9 });
}

function jaws(figure: Figure): void {
  const lower = [
    "-158,140,9 -166,116,6 -162,96,0",
    "-128,128,7 -130,102,0",
    "-100,114,7 -100,90,0",
    "-72,100,6 -72,80,0",
  ];
  const upper = [
    "-172,44,11 -174,76,8 -162,106,0",
    "-198,42,6 -196,68,0",
    "-138,46,7 -134,74,0",
    "-108,42,8 -104,72,0",
    "-76,40,8 -72,68,0",
  ];
  figure.layer(gullet, 190, (layer) => layer.mass("-170,30! 0,30 0,90 -160,140! -140,85", { depth: 0.2 }));
  figure.spikes(fang, 215, [...lower, ...upper], { contact: 0.2 });
  figure.layer(pelt, 215, (layer) =>
    layer.mass("50,30! -20,72 -90,108 -172,136! -164,156 -130,156! -112,166! -90,146! -60,154! -44,134! 30,115"),
  );
}

function head(figure: Figure): void {
  figure.tufts(pelt, 180, "60,130,30 110,40,36 90,-60,26", {
    count: 40,
    length: 110,
    width: 16,
    degrees: 10,
    spread: 28,
  });
  figure.tufts(ruff, 185, "70,200,26 30,150,36 60,70,26", { count: 36, length: 100, width: 14, degrees: 62 });
  figure.layer(pelt, 170, (layer) => layer.mass("-46,-75! -14,-140 44,-194! 48,-130 40,-80!", { power: 0.8 }));
  jaws(figure);
  figure.layer(pelt, 220, (layer) => {
    layer.mass(
      "90,-50 30,-100 -45,-92 -88,-48! -140,-28 -212,-10! -220,22 -204,48! -150,44 -100,32 -45,44 -12,78! 50,80 100,30",
    );
    layer.ridge("-70,-40,18 -130,-12,18 -200,4,14", 12);
    layer.ridge("70,0,10 10,20,22 -50,8,6", 16);
  });
  figure.tufts(ruff, 240, "50,95,14 60,50,18 30,36,10", { count: 24, length: 90, width: 12, degrees: 22 });
  figure.tufts(pelt, 245, "85,10,14 70,-40,18 20,-20,10", { count: 22, length: 90, width: 12, degrees: -12 });
  figure.tint("-195,30,16 -110,18,18 -30,32,20 40,50,30", "#c0bca4");
  figure.tint("10,-85,26 -70,-52,18 -170,-16,10", "#30382c", 0.8);
  figure.layer(horn("#18181c", { rings: 0 }), 250, (layer) => layer.mass("-226,-12! -192,-16 -182,6 -212,26!"));
  for (const wrinkle of ["-112,-34,1 -98,-14,4 -104,10,1", "-138,-26,1 -126,-8,3.5 -132,12,1"])
    figure.ink(wrinkle, 0.85);
  figure.shade("-120,10 -70,-64 50,-80 30,0 -40,20", 0.85);
  figure.ink("-96,4! -56,-44 30,-66! 10,-16 -40,2", 0.92);
  figure.glow("-68,-12! -42,-32 4,-46! -12,-20 -38,-10", SPIRIT, { hot: 0.85, edge: 0.6 });
  figure.spikes(pelt, 260, ["-86,-16,3 -44,-48,13 36,-76,2"]);
  figure.layer(pelt, 250, (layer) => layer.mass("20,-70! 70,-135 160,-178! 134,-100 95,-35!", { power: 0.8 }), {
    fade: "50,-40,44",
  });
  figure.tufts(pelt, 255, "40,-84,8 -30,-76,8", { count: 12, length: 56, width: 9, degrees: -32, spread: 12 });
  figure.shade("52,-66! 88,-120 146,-160! 116,-100 88,-60", 0.9);
}

export default creature({
  seed: 47,
  element: "grass",
  focus: { x: 245, y: 505, radius: 180 },
  bloom: 0.3,
  lights: { key: { from: [-0.35, -0.6, 0.7], power: 3.4, floor: 0.65 } },
  sculpt(figure) {
    for (const part of [farLegs, trunk, hedge]) part(figure);
    figure.place({ x: 305, y: 500, scale: 1.12, degrees: -10 }, head);
    figure.place({ x: 555, y: 425, scale: 1.05 }, rose);
    figure.place({ x: 905, y: 400, scale: 0.62, degrees: 70 }, rose);
    figure.place({ x: 735, y: 485, scale: 0.8, degrees: 40 }, rose);
  },
});
