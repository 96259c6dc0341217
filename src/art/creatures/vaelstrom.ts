// The storm dragon, rising on spread wings from the hurricane that its own coils stir.
import { creature, type Figure, fur, horn, lightning, membrane, type Picture, plates, STORM, scales } from "../kit.ts";
import { gusts, thunderheads } from "./parts/weather.ts";

const skin = scales("#647898", { size: 22, glow: STORM });
const face = scales("#b8c0cc", { size: 16, glow: STORM });
const belly = plates("#988860", { size: 28, glow: STORM });
const mane = fur("#505080");
const gold = { ...horn("#a88844", { rings: 0.4 }), gloss: 1.3 };
const fang = horn("#f0ecf8", { rings: 0 });
const web = membrane("#181630", { glow: STORM, through: 0.3 });

function wing(figure: Figure, z: number): void {
  const fingers = [
    "150,-400,12 270,-425,9! 385,-400,1",
    "150,-400,12 300,-320,8! 392,-160,1",
    "150,-400,11 262,-200,8! 335,70,1",
    "150,-400,10 180,-170,7! 185,100,1",
  ];
  figure.layer(web, z, (layer) => {
    layer.mass(
      "0,0! 95,-170! 150,-400! 270,-425! 380,-400! 340,-320 388,-165! 322,-110 332,64! 250,10 185,94! 120,50 40,110!",
      { depth: 0.25 },
    );
    layer.swell("170,-370! 350,-170! 300,-70!", -16);
    layer.swell("165,-340! 300,20! 200,40!", -16);
  });
  figure.layer(skin, z + 20, (layer) => {
    layer.limb("0,10,42 100,-165,24! 150,-400,18");
    layer.limbs(fingers);
  });
  figure.spikes(gold, z + 35, ["150,-400,16 128,-438,10 88,-452,0"]);
}

function hurricane(picture: Picture): void {
  thunderheads(picture, "190,720,150 350,700,180 560,780,220 800,690,170 330,860,170 720,870,190");
  gusts(picture, ["70,780,1 170,680,26 480,640,34 820,660,28 945,760,1", "200,790,1 360,740,26 640,760,1"], 0.8);
  lightning(picture, ["820,500,6 860,620,5 900,720,1"], STORM, { seed: 3, forks: 1 });
}

function coils(figure: Figure): void {
  const spines = ["830,800,20 895,790,10 930,755,0", "810,825,20 870,850,10 915,835,0"];
  figure.spikes(gold, 40, spines);
  figure.layer(skin, 50, (layer) =>
    layer.limb("600,710,72 730,735,62 800,795,54 720,860,48 500,870,42 280,835,30 160,770,18 150,690,8"),
  );
  figure.layer(gold, 80, (layer) =>
    layer.mass("150,720! 105,660! 135,665! 110,570! 185,655! 160,655! 180,690!", { power: 0.95 }),
  );
}

function talons(figure: Figure): void {
  figure.spikes(skin, 200, ["0,0,20 -44,-24,13", "0,0,20 -52,12,13", "0,0,18 -22,44,12"], { keel: 0.3 });
  figure.spikes(gold, 215, [
    "-44,-24,12 -78,-22,8 -98,4,0",
    "-52,12,12 -80,28,8 -86,60,0",
    "-22,44,11 -32,72,7 -16,96,0",
  ]);
}

function trunk(figure: Figure): void {
  const crest = [
    "600,250,22 660,200,12 680,150,0",
    "640,310,22 705,285,12 740,240,0",
    "645,380,22 710,375,12 750,345,0",
  ];
  figure.heat("505,570,130");
  figure.layer(skin, 60, (layer) => layer.limb("490,530,44 400,615,29! 320,580,21"));
  figure.place({ x: 315, y: 578, scale: 0.9, degrees: 10 }, talons);
  figure.spikes(gold, 90, crest);
  figure.layer(skin, 100, (layer) => layer.limb("690,740,62 590,690,84 550,560,112 595,420,68 590,310,60 490,260,60"), {
    fade: "730,760,110",
  });
  figure.layer(
    belly,
    160,
    (layer) => layer.limb("540,320,22 556,410,36 505,550,66 545,690,50 625,765,30", { depth: 0.6 }),
    { fade: "650,785,100" },
  );
  figure.layer(skin, 190, (layer) => layer.limb("630,530,52 690,640,31! 610,695,23"), { fade: "615,490,70" });
  figure.spikes(gold, 200, ["698,642,18 740,650,10 775,630,0"], { rooted: true });
  figure.place({ x: 600, y: 700, degrees: -14 }, talons);
}

function stormEye(figure: Figure): void {
  figure.shade("410,560 490,480 600,540 510,630", 0.95);
  figure.glow("452,559! 496,526 553,549! 504,584", STORM, { hot: 0.9, edge: 0.4 });
  figure.ink("498,526,1 501,555,7 503,584,1");
  figure.spikes(skin, 220, ["428,570,2 490,520,15 584,540,2", "434,562,2 504,594,11 578,548,2"]);
}

function jaws(figure: Figure): void {
  const upper = [
    "-186,30,13 -188,66,9 -176,100,0",
    "-156,34,9 -154,66,0",
    "-128,32,10 -122,70,0",
    "-96,30,9 -90,60,0",
    "-64,30,6 -60,54,0",
  ];
  const lower = ["-156,142,9 -170,116,6 -168,96,0", "-126,126,7 -136,96,0", "-96,108,7 -104,80,0", "-66,90,6 -72,68,0"];
  figure.glow("10,20! -190,20! -160,80 -168,142! -40,90", STORM, { hot: 0.2, edge: 0.3 });
  figure.glow("-30,48,1 -110,76,8 -170,88,10", STORM, { edge: 0.55 });
  figure.spikes(fang, 200, [...upper, ...lower], { contact: 0 });
  figure.tufts(mane, 195, "-130,150,6 -60,128,8 20,96,8", { count: 20, length: 76, width: 9, degrees: 40 });
  figure.layer(face, 205, (layer) =>
    layer.mass("80,0! 0,44 -70,88 -174,140! -160,168! -90,152 10,112 70,70", { power: 0.8 }),
  );
}

function head(figure: Figure): void {
  const frill = ["60,50,18 130,74,11 190,60,0", "70,4,22 150,6,14! 215,-34,0"];
  figure.tufts(mane, 165, "110,150,24 120,60,30 90,-40,26", {
    count: 40,
    length: 150,
    width: 14,
    degrees: 4,
    spread: 22,
  });
  figure.spikes(gold, 170, ["-10,-60,22 10,-125,17! -12,-140,14! 50,-215,0"]);
  jaws(figure);
  figure.layer(face, 220, (layer) => {
    layer.mass(
      "95,-20 60,-74 -10,-84 -70,-56! -120,-32 -185,-26! -226,6! -216,52! -196,32! -130,38 -60,30 0,46! 56,62! 92,30",
      { power: 0.7 },
    );
    layer.ridge("80,4,10 10,14,19 -80,8,5", 18);
    layer.ridge("-90,-24,7 -190,-6,16", 12);
  });
  figure.shade("-130,0 -70,-64 50,-80 40,0 -40,16", 0.9);
  figure.ink("-92,-8! -50,-48 30,-60! 8,-16 -40,-2", 0.92);
  figure.glow("-68,-8! -40,-24 2,-34! -14,-12 -40,-5", STORM, { edge: 0.65 });
  figure.spikes(face, 255, ["-98,-10,3 -44,-44,17 30,-66,16 80,-112,0"]);
  figure.ink("-176,-6,1 -190,0,6 -202,12,1");
  figure.spikes(
    gold,
    260,
    [...frill, "-176,-20,14 -186,-52,8 -172,-84,0", "44,-56,28 125,-105,22! 122,-128,18! 240,-160,0"],
    { rooted: true },
  );
}

function tempest(picture: Picture): void {
  const bands = [
    "70,740,1 110,850,26 380,920,36 720,910,28 935,790,1",
    "300,900,1 520,940,22 800,900,1",
    "190,730,1 320,790,20 560,800,1",
  ];
  const veins = ["760,170,4 850,240,3 925,330,1", "790,270,4 810,380,3 830,500,1", "245,160,4 160,220,3 95,320,1"];
  gusts(picture, bands, 0.8);
  lightning(picture, ["285,405,11 210,450,9 120,500,6 60,620,2"], STORM, { seed: 6, forks: 0 });
  lightning(picture, veins, STORM, { seed: 2, forks: 1, hot: 0.92 });
}

export default creature({
  seed: 49,
  element: "electric",
  focus: { x: 390, y: 315, radius: 165 },
  bloom: 0.22,
  lights: { key: { floor: 0.6 } },
  sculpt(figure) {
    figure.place({ x: 425, y: 510, scale: 0.98, mirror: true }, () => wing(figure, -40));
    figure.place({ x: 580, y: 505, scale: 0.98 }, () => wing(figure, 20));
    figure.shade("130,300 250,130 460,100 460,520 250,500", 0.85);
    for (const part of [coils, trunk, stormEye]) part(figure);
    figure.place({ x: 445, y: 275, scale: 1.03, degrees: -16 }, head);
  },
  behind: hurricane,
  before: tempest,
});
