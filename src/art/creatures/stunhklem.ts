// The first foe: a hunched heap of mossy boulders, held together by cold fire, wading in behind two huge fists.
import { ARCANE, creature, type Figure, flames, fur, type Material, ramp, stone } from "../kit.ts";

// The fists and near shoulder are palest and the trunk darkest, which keeps them apart at a phone's size.
const pale = stone("#667c9a", { glow: ARCANE, moss: "#627888", size: 110 });
const slate = stone("#4a5c78", { glow: ARCANE, moss: "#485c68", size: 120 });
const basalt = stone("#3a465c", { glow: ARCANE, moss: "#3c4858" });
const mask = stone("#546a8a", { glow: ARCANE, moss: "#526a86", size: 62 });
const flint = stone("#1c2838", { moss: "#1c2838" });
const moss = fur("#486850");
/** Dust is drawn as grey flame, because the soft edge of smoke breaks into bands in the stored alpha. */
const DUST = ramp("#343850", "#3c445c", "#54627c", "#8494b0");

/** Rocks worn round, each a little nearer than the last. `bulge` is how far their middles swell. */
function boulders(figure: Figure, material: Material, z: number, outlines: readonly string[], bulge = 22): void {
  outlines.forEach((outline, i) => {
    figure.layer(material, z + i * 3, (layer) => {
      layer.rock(outline, { cuts: 14, depth: 0.7 });
      layer.swell(outline, bulge, 0.6);
    });
  });
}

function mossPatch(figure: Figure, z: number, spine: string): void {
  figure.tint(spine, "#42604e", 0.85);
  figure.tufts(moss, z, spine, { count: 34, length: 22, width: 6, degrees: 100, spread: 30 });
}

function hump(figure: Figure): void {
  const crags = [
    "420,220 428,150 462,112 490,150 500,210",
    "700,170 762,92 812,76 808,135 770,210",
    "590,160 630,66 702,30 712,94 690,170",
    "490,180 515,95 568,52 596,100 596,170",
  ];
  figure.rocks(basalt, -60, crags, { cuts: 6 });
  boulders(figure, basalt, -40, ["300,400 400,240 600,170 740,260 740,480 660,620 620,720 450,710 400,590 320,510"], 5);
  boulders(figure, slate, 0, [
    "320,290 365,212 450,168 520,185 540,300 400,370",
    "470,200 530,138 620,118 700,150 720,280 600,380 490,330",
  ]);
  mossPatch(figure, 45, "486,184,8 535,142,16 615,128,10");
}

function foot(figure: Figure): void {
  boulders(figure, slate, 70, ["-95,-36 -50,-72 40,-72 92,-46 102,-2 -90,0"], 10);
  boulders(figure, pale, 95, ["-146,-2 -136,-40 -94,-58 -62,-36 -68,2", "-72,5 -62,-34 -20,-52 12,-28 6,8"], 8);
}

function farLeg(figure: Figure): void {
  figure.heat("400,800,70");
  boulders(figure, basalt, -10, ["355,690 430,630 530,640 555,715 500,780 410,805 345,770"]);
  boulders(figure, basalt, 10, ["320,800 390,770 460,792 490,850 462,925 330,925 302,865"]);
  boulders(figure, slate, 40, ["308,740 348,692 405,700 428,755 392,812 325,805"]);
  figure.place({ x: 375, y: 944 }, foot);
}

function nearLeg(figure: Figure): void {
  figure.heat("790,850,60");
  boulders(figure, slate, 65, ["690,820 745,775 820,785 876,850 872,930 745,935 700,890"], 30);
  boulders(figure, slate, 50, ["560,690 620,635 700,660 745,740 750,800 700,840 630,825 575,770"]);
  boulders(figure, pale, 90, ["632,790 665,752 725,758 755,808 728,864 660,862"]);
  figure.place({ x: 810, y: 954 }, foot);
}

/** The slabs of the chest and belly are laid over a glow, and the gaps between them make the fissure. */
function torso(figure: Figure): void {
  const flank = "610,520 690,420 745,490 705,600 635,645";
  const pelvis = "455,690 530,672 630,655 640,715 570,780 500,765";
  figure.heat("500,590,190");
  figure.glow("420,560 480,490 580,520 600,620 520,690 440,630", ARCANE, { hot: 0.88, edge: 0.35 });
  boulders(figure, basalt, 40, [pelvis, flank], 12);
  boulders(figure, slate, 45, ["392,592 470,606 500,632 492,656 504,686 450,690 410,660"], 12);
  boulders(figure, slate, 48, ["510,606 560,583 620,566 642,630 585,675 510,680 502,656 514,634"], 12);
  boulders(figure, slate, 60, [
    "320,490 380,450 480,490 476,530 496,556 484,582 494,612 458,612 390,596 342,560",
    "484,490 545,385 640,360 690,430 665,520 610,572 556,578 510,596 503,580 514,552 490,526",
  ]);
}

/** Seen from the back of the hand, with the knuckles down and the thumb on the right. */
function fist(figure: Figure, z: number): void {
  const fingers = [
    "-138,30 -84,35 -76,90 -95,110 -130,92",
    "-82,40 -15,45 -13,104 -40,122 -76,110",
    "-12,45 55,40 55,104 25,124 -9,112",
    "58,35 115,20 118,78 90,108 60,102",
  ];
  const knuckles = [
    "-152,0 -128,-38 -88,-28 -80,25 -102,52 -142,42",
    "-86,-10 -58,-44 -18,-26 -13,35 -42,62 -80,45",
    "-12,-18 18,-48 58,-26 60,35 25,62 -8,45",
    "62,-22 90,-44 125,-20 122,25 92,50 64,35",
  ];
  const thumb = ["108,-62 150,-44 172,20 156,52 118,36", "118,34 168,28 162,86 116,126 76,112 92,76"];
  boulders(figure, pale, z, ["-138,-30 -105,-92 -20,-122 70,-108 130,-50 120,60 -10,85 -120,55"], 30);
  figure.glow("-120,-15,2 -60,5,32 50,2,34 112,-15,2", ARCANE, { hot: 0.7, edge: 0.5 });
  boulders(figure, slate, z + 35, fingers, 8);
  boulders(figure, pale, z + 68, knuckles, 14);
  boulders(figure, pale, z + 62, thumb, 10);
}

function farArm(figure: Figure): void {
  figure.heat("215,500,90");
  boulders(figure, basalt, -20, ["170,410 260,380 300,450 280,530 215,565 160,500"]);
  boulders(figure, basalt, 0, ["140,375 170,300 250,262 335,300 330,400 255,450 172,438"]);
  figure.glow("150,500,3 205,490,12 276,516,3", ARCANE, { hot: 0.7 });
  boulders(figure, basalt, 30, ["112,530 160,482 205,496 242,492 288,555 265,640 170,680 100,610"], 28);
  figure.place({ x: 168, y: 628, scale: 0.84, degrees: 24 }, () => fist(figure, 90));
}

function nearArm(figure: Figure): void {
  figure.heat("900,440,80");
  boulders(figure, basalt, 80, ["750,340 850,295 920,345 950,430 900,490 795,465"]);
  figure.glow("800,466,3 850,426,10 940,426,3", ARCANE, { hot: 0.7 });
  boulders(figure, basalt, 125, ["785,480 845,424 885,436 930,424 970,490 960,580 905,650 800,640 765,560"], 30);
  figure.shade("640,420 740,400 760,700 660,700 600,600", 0.85);
  figure.place({ x: 812, y: 608, scale: 1.02, degrees: 20, mirror: true }, () => fist(figure, 180));
}

/** The carving is a plain band, two arcs with dots between them, so that it cannot be taken for a sign. */
function shoulder(figure: Figure): void {
  const cap = "610,250 640,190 700,160 745,135 825,165 880,215 895,300 850,345 835,375 760,392 680,372 625,325";
  const arcs = ["762,156,1 732,190,3.5 718,240,4 722,294,1", "820,182,1 794,222,3.5 784,275,4 796,335,1"];
  const dots = ["776,188,4 777,189,4", "758,224,6 759,225,6", "752,266,7 753,267,7", "756,306,5 757,307,5"];
  figure.rocks(basalt, 90, ["840,215 900,145 942,135 932,210 890,275"], { cuts: 5 });
  boulders(figure, pale, 110, [cap], 30);
  mossPatch(figure, 150, "632,212,7 675,176,14 735,148,7");
  for (const mark of [...arcs, ...dots]) figure.rune(mark, ARCANE, { hot: 0.8 });
}

function rubble(figure: Figure): void {
  const fallen = [
    "130,948 136,916 168,900 198,922 192,954",
    "84,950 90,932 112,934 116,954 100,958",
    "520,946 530,918 566,910 590,934 576,956",
    "604,956 612,938 634,938 642,954 626,964",
  ];
  const floating = ["85,320 110,302 127,325 113,360 91,348", "175,200 198,170 218,190 210,228 188,225"];
  boulders(figure, basalt, 100, fallen, 6);
  figure.rocks(slate, 0, [...floating, "125,235 142,228 146,248 132,258"], { cuts: 4 });
}

function innerFire(figure: Figure): void {
  figure.ink("-104,-44! 100,-56! 96,150! -96,150!");
  figure.glow("-106,-40! -32,-20! 90,-54! 60,20! -94,20!", ARCANE, { hot: 0.5, edge: 0.3 });
  figure.glow("-18,0! 78,-44! 58,-8 16,7", ARCANE, { edge: 0.62 });
  figure.glow("-43,0! -106,-40! -92,-6 -68,5", ARCANE, { edge: 0.62 });
  figure.glow("-98,146! -76,54! -26,40! 36,50! 76,146! -20,146", ARCANE, { hot: 0.84 });
}

function jaws(figure: Figure): void {
  const upper = ["-76,50 -52,50 -66,104", "-52,50 -32,50 -43,84", "-30,50 -6,50 -19,88", "-4,50 28,50 14,110"];
  const lower = [
    "-104,150 -86,82 -68,146",
    "-62,142 -52,110 -38,142",
    "-38,142 -28,112 -12,142",
    "18,146 42,74 62,150",
  ];
  const halves = [
    "-120,112 -96,140 -34,132 -20,176 -30,226 -92,210 -118,170",
    "-30,132 40,138 78,132 104,84 142,52 140,150 76,210 -24,226 -14,176",
  ];
  figure.rocks(flint, 200, [...upper, ...lower], { cuts: 0, rough: 1, contact: 0 });
  figure.rocks(mask, 222, halves, { cuts: 8, rough: 1.2, contact: 0.2 });
  figure.glow("-32,130,4 -17,176,3! -27,222,0", ARCANE, { hot: 0.85, edge: 0.5 });
}

function face(figure: Figure): void {
  const cheeks = ["-132,-14 -94,4 -62,12 -74,58 -104,112 -120,50", "14,12 56,0 98,-40 146,-16 130,56 88,120 40,60"];
  const muzzle = "-40,-24 -20,-24 -10,10 22,20 44,62 -28,56 -80,62 -66,20 -48,10";
  const forehead = ["-100,-72 -84,-112 -40,-136 -34,-96 -42,-44", "-24,-44 -18,-98 -26,-140 46,-134 108,-104 124,-74"];
  const brows = ["-142,-66 -104,-84 -34,-50 -32,4 -62,-14 -126,-32", "-28,-50 56,-94 146,-92 134,-48 60,-32 -28,4"];
  const cracks = ["-30,0,1.5 -31,-54,6! -24,-84,5! -32,-112,4! -30,-138,1", "44,0,3 58,22,2! 84,30,2! 96,60,0"];
  figure.rocks(mask, 208, [...cheeks, muzzle], { cuts: 5, rough: 1.2, contact: 0.1 });
  figure.ink("-35,22! -36,42! -50,40!");
  figure.ink("-27,22! -24,42! -8,40!");
  figure.rocks(mask, 215, forehead, { cuts: 5, contact: 0.3 });
  figure.rocks(mask, 240, brows, { cuts: 5, rough: 1.2, contact: 0.4 });
  for (const crack of cracks) figure.glow(crack, ARCANE, { hot: 0.85, edge: 0.5 });
}

/** A mask of loose stones in front of a fire. */
function head(figure: Figure): void {
  figure.heat("-25,10,130");
  figure.rocks(basalt, 150, ["-96,-70 -104,-135 -84,-158 -50,-110", "40,-110 78,-178 104,-168 112,-90"], { cuts: 5 });
  figure.rocks(basalt, 170, ["-104,-70 -40,-120 70,-120 138,-60 142,90 80,170 -86,170 -110,30"]);
  innerFire(figure);
  jaws(figure);
  face(figure);
}

export default creature({
  seed: 4,
  element: "rock",
  lead: true,
  focus: { x: 398, y: 358, radius: 140 },
  bloom: 0.34,
  lights: {
    key: {
      from: [-0.2, -0.82, 0.52],
      colour: "#e4ecf4",
      pool: { x: 480, y: 280, radius: 760 },
      floor: 0.5,
      turn: "#384878",
    },
    ambient: { colour: "#3c4870", power: 0.7 },
    rims: [
      { from: [-0.85, -0.3, -0.35], colour: "#70e0ff", power: 10 },
      { from: [0.85, -0.2, -0.35], colour: "#c8d4ff", power: 8, inner: 0.05 },
    ],
    lamps: [
      { at: [500, 600, 170], reach: 380, colour: "#30d0ff", power: 5 },
      { at: [590, 600, 290], reach: 200, colour: "#30d0ff", power: 9 },
    ],
    fog: { colour: "#2c3c54", amount: 0.2, near: 110, far: -40 },
  },
  sculpt(figure) {
    for (const part of [hump, farLeg, nearLeg, torso, farArm]) part(figure);
    figure.shade("270,280 440,190 590,270 610,440 500,570 330,560 235,420", 0.92);
    for (const part of [nearArm, shoulder, rubble]) part(figure);
    figure.place({ x: 395, y: 325, scale: 0.88, degrees: -9 }, head);
  },
  behind(picture) {
    const crest = ["375,300,120 345,190,80 350,110,36 335,40,3", "285,330,60 262,240,36 270,160,2"];
    const plumes = [
      "330,915,46 200,905,44 120,870,24 70,820,2",
      "400,915,44 520,910,44 570,860,4",
      "760,920,40 610,925,30",
      "820,915,46 905,895,38 945,820,2",
    ];
    flames(picture, plumes, DUST, { size: 1.1, curl: 20, lean: 0.4 });
    flames(picture, crest, ARCANE, { hot: 0.95, opacity: 0.9, size: 0.6 });
  },
  before(picture) {
    const wisps = ["400,950,14 470,938,20 520,900,2", "850,956,12 905,944,18 945,915,2"];
    flames(picture, wisps, DUST, { size: 0.8, curl: 10, lean: 0.4 });
  },
  sparks: { area: "300,250,160", count: 24, colours: ARCANE, length: 5 },
});
