// The player's demon, lunging with a fireball raised in one hand and the claws of the other drawn back.
import { creature, FIRE, type Figure, flames, hide, horn, type Material, type Picture } from "../kit.ts";

const skin = { ...hide("#292528", { glow: FIRE }), gloss: 0.3 };
const breast = { ...hide("#302729", { glow: FIRE }), gloss: 0.3 };
const mask = hide("#4c4042", { glow: FIRE });
const rag = { ...hide("#501210", { glow: FIRE }), gloss: 0.1 };
const bone = horn("#86705a");
const spur = horn("#302c34", { rings: 0.4 });
const char = horn("#221a1c", { rings: 0.1 });
const obsidian = { ...horn("#2a2934", { rings: 0.12 }), gloss: 1.3, wear: 2 };
const bronze = { ...horn("#54402e", { rings: 0.5 }), gloss: 0.8, wear: 1 };
/** A claw that grows hotter towards its point. */
const ember: Material = {
  ...horn("#b06030"),
  glow: FIRE,
  finish: ({ along }) => ({ bump: 0, tone: 1, glow: 0.3 + Math.min(0.5, along / 110) }),
};

/** A keeled plate of obsidian. */
function armour(figure: Figure, z: number, outline: string, keel: string): void {
  figure.layer(obsidian, z, (layer) => {
    layer.mass(outline, { power: 0.9, depth: 0.6 });
    layer.ridge(keel, 9, 1);
  });
}

function trim(figure: Figure, z: number, path: string): void {
  figure.layer(bronze, z, (layer) => layer.limb(path, { keel: 0.7 }));
}

function foot(figure: Figure): void {
  const toes = ["10,-14,14 60,-8,18 92,4,14", "0,-8,16 36,8,20 60,20,16", "-14,-6,16 -10,12,20 2,26,17"];
  const claws = ["94,2,13 120,12,9 136,34,0", "62,19,14 86,26,9 102,42,0", "4,24,14 24,32,9 38,46,0"];
  figure.spikes(skin, 70, toes, { keel: 0.25, fade: "-5,-30,40" });
  figure.spikes(ember, 95, claws, { rooted: true });
}

function farLeg(figure: Figure): void {
  figure.heat("700,860,75");
  figure.layer(skin, 10, (layer) => {
    layer.mass("660,700 760,715 762,790 735,860 750,895 800,915 800,948! 700,950 632,944! 632,895 622,850! 604,785");
    layer.swell("650,740 685,790 655,855! 612,790", 18);
    layer.ridge("735,740,18 715,810,18 690,890,10", 14);
  });
  figure.layer(skin, 30, (layer) => {
    layer.mass("490,585 580,566 675,598 750,665! 758,735 700,772! 600,765 500,715");
    layer.swell("540,590! 650,598 740,682! 625,675", 24);
    layer.swell("520,655! 620,685 705,748! 600,748", 20);
  });
  armour(figure, 85, "684,690! 730,664 792,622! 786,700 772,750 742,812! 716,764 682,740!", "785,632,2 738,715,26");
  figure.place({ x: 700, y: 908, scale: 1.08 }, foot);
}

function nearLeg(figure: Figure): void {
  figure.heat("262,850,70");
  figure.layer(skin, 40, (layer) => {
    layer.mass("300,720 385,780 350,835 285,875 280,905 290,942! 220,950 166,942! 176,890 188,835! 222,765");
    layer.swell("290,735! 290,795 205,842! 228,772", 20);
    layer.ridge("350,790,18 290,835,16 232,880,10", 14);
  });
  figure.layer(skin, 70, (layer) => {
    layer.mass("400,575 495,615 496,695 440,770 365,815! 292,775! 290,695 335,620");
    layer.swell("405,595! 395,690 315,768! 315,675", 24);
    layer.swell("450,625! 475,695 380,790! 392,700", 24);
  });
  armour(figure, 130, "300,765! 345,735 404,706! 402,770 368,818 322,846! 312,802", "398,716,2 355,780,26 326,838,3");
  figure.place({ x: 220, y: 912, scale: 1.05 }, foot);
}

function farArm(figure: Figure): void {
  figure.heat("830,490,75");
  figure.spikes(spur, -10, ["775,525,22 800,570,12 846,590,0"]);
  figure.layer(skin, 20, (layer) => {
    layer.mass("630,335 700,325 748,370 762,420! 800,465 802,535! 745,548 685,500 640,430");
    layer.swell("690,420! 755,425 785,500! 720,495", 20);
  });
  armour(figure, 50, "640,325! 700,310 742,345 772,420! 735,402 722,436! 680,395", "660,325,6 720,355,20 766,410,2");
  figure.layer(skin, 60, (layer) => {
    layer.mass("742,530! 756,478 800,456 840,440! 872,476! 836,532 778,562");
    layer.ridge("775,525,14 808,496,26 850,460,10", 16);
  });
}

/** Palm up, with the wrist bent back and the fingers curling by degrees round a ball of fire. */
function farHand(figure: Figure): void {
  const digits = [
    ["10,-20,15 30,-58,16! 22,-92,12", "22,-91,12 10,-114,7 -12,-126,0"],
    ["16,-14,17 62,-40,17! 68,-82,13", "68,-81,13 62,-112,8 40,-136,0"],
    ["12,4,17 66,0,16! 96,-34,12", "96,-33,12 104,-60,7 96,-90,0"],
    ["-6,4,23 -44,-14,18! -58,-46,13", "-58,-45,13 -56,-72,8 -38,-94,0"],
  ];
  figure.layer(skin, 75, (layer) => {
    layer.mass("-34,26 -36,-12 -6,-28 36,-34 54,0 18,30");
    for (const [finger] of digits) layer.limb(finger, { lift: 8, keel: 0.5, melt: 5 });
  });
  for (const [, claw] of digits) figure.spikes(char, 95, [claw], { contact: 0 });
}

function torso(figure: Figure): void {
  const nearAbs = ["545,490! 455,492! 452,535! 532,535!", "530,540! 456,540! 462,584! 520,582!"];
  const farAbs = ["553,490! 625,482! 604,528! 541,535!", "538,540! 600,533! 582,576! 528,582!"];
  const ribs = ["365,462,8 410,498,19 460,515,3", "381,498,8 418,532,19 460,551,3", "397,534,8 426,566,19 460,587,3"];
  figure.heat("560,500,60 520,565,70");
  figure.layer(skin, 50, (layer) => {
    layer.mass(
      "420,315 500,262! 665,365! 688,420 655,490! 600,555 578,630! 400,615! 402,555! 350,480 330,380 370,335",
      {
        depth: 0.55,
      },
    );
    for (const rib of ribs) layer.ridge(rib, 14, 0.4);
  });
  figure.layer(breast, 85, (layer) => {
    layer.mass("440,470 640,460 600,550 560,630 470,630 450,550", { depth: 0.5 });
    for (const muscle of [...nearAbs, ...farAbs]) layer.swell(muscle, 14);
  });
  figure.layer(breast, 105, (layer) => {
    layer.mass("385,385! 450,350 556,385! 562,440 546,484! 470,496 412,455");
    layer.mass("566,385! 640,355 684,395 672,452 625,482 560,484!");
  });
  figure.glow("400,432,0 424,468,3 470,494,4! 540,486,0", FIRE, { hot: 0.6 });
}

function belt(figure: Figure): void {
  const links = [
    "396,578 436,596 426,630 384,608",
    "438,596 482,608 476,644 428,632",
    "552,604 590,584 598,614 560,640",
  ];
  figure.layer(rag, 115, (layer) => {
    layer.mass("455,630! 575,625! 580,700 556,790! 538,760! 505,850! 486,780! 452,815! 462,720", { depth: 0.3 });
    layer.ridge("480,640,6 482,720,13 458,805,3", 12);
    layer.ridge("520,640,6 520,740,15 505,840,3", 12);
  });
  armour(figure, 135, "400,600! 470,630! 440,680 365,716! 372,680 340,682! 365,635", "430,615,10 400,665,20 370,710,2");
  figure.rocks(bronze, 150, [...links, "520,594 556,612 556,650 522,686 486,652 484,612"], { cuts: 1, rough: 0.5 });
  figure.ink("521,610! 542,638! 522,670! 501,638!");
  figure.glow("521,618! 535,638! 522,662! 508,638!", FIRE, { hot: 0.85 });
}

function nearArm(figure: Figure): void {
  figure.heat("180,530,95");
  figure.spikes(spur, 90, ["170,440,24 118,402,13 96,340,0"]);
  figure.layer(skin, 100, (layer) => {
    layer.mass("260,320 370,370 345,450 280,496 205,512! 135,440! 175,360");
    layer.swell("335,400! 310,465 215,498! 240,435", 24);
    layer.swell("270,345! 235,405 160,440! 195,375", 18);
  });
  figure.layer(skin, 130, (layer) => {
    layer.mass("140,430! 200,435 226,490 205,550 188,592! 128,596! 108,540 106,480");
    layer.swell("190,445! 218,495 175,580! 165,500", 18);
  });
  armour(figure, 160, "128,445! 165,480 150,585! 118,575! 66,520! 100,520 58,452! 104,470", "120,460,4 135,520,20");
}

function nearHand(figure: Figure): void {
  const digits = [
    ["182,596,18 226,602,17! 254,624,13", "254,624,13 272,642,8 276,672,0"],
    ["168,605,10 192,650,19! 216,672,15! 224,684,13", "224,683,13 234,704,8 234,732,0"],
    ["156,605,10 154,660,19! 160,700,15! 166,716,13", "166,715,13 172,742,8 188,764,0"],
    ["144,605,10 118,650,18! 104,688,14! 106,704,12", "106,703,12 112,732,7 132,758,0"],
    ["134,600,10 102,624,15! 68,648,12! 62,664,11", "62,663,11 58,688,7 68,716,0"],
  ];
  figure.layer(mask, 150, (layer) => {
    layer.mass("128,575 188,575 204,615 198,652! 150,664 108,646! 112,610", { depth: 0.9 });
    for (const [finger] of digits) layer.limb(finger, { lift: 14, keel: 0.55, melt: 3 });
  });
  for (const [, claw] of digits) figure.spikes(ember, 180, [claw], { rooted: true });
  trim(figure, 175, "120,572,9 156,580,11 196,570,9");
}

function pauldron(figure: Figure): void {
  armour(figure, 160, "385,370! 350,415 295,440 232,446! 250,400 262,350", "350,375,8 290,405,18 240,440,2");
  armour(figure, 185, "405,345! 365,380 295,392 205,378! 280,285 345,268 392,292", "385,310,10 310,330,30 215,374,2");
  trim(figure, 215, "396,298,3 405,345,9! 365,378,9 295,390,9 196,376,1");
  figure.spikes(spur, 222, ["338,312,27 306,246,16! 314,165,0", "284,338,23 228,296,14! 208,222,0"], { rooted: true });
}

function jaws(figure: Figure): void {
  const tusks = ["12,152,11 12,124,8 22,98,0", "95,170,9 103,140,7 102,112,0"];
  const lower = ["46,170,11 48,134,0", "70,172,11 71,138,0", "-10,134,7 -4,108,0"];
  const fangs = ["12,48,16 16,88,12 32,138,0", "98,48,13 100,84,10 86,128,0"];
  const upper = ["46,56,11 48,92,0", "70,58,11 70,92,0", "-10,62,8 -5,96,0"];
  figure.layer(char, 120, (layer) => layer.mass("-70,20 100,30 94,110 96,170 30,180 -50,110", { depth: 0.2 }));
  figure.glow("-26,104! -6,58 56,46 98,56! 86,108 92,164! 44,164 4,138", FIRE, { hot: 0.72, edge: 0.3 });
  figure.spikes(char, 150, [...tusks, ...lower], { contact: 0 });
  figure.layer(mask, 150, (layer) => {
    const chin = "112,186! 88,236! 62,206! 22,200! -20,172!";
    layer.mass(`-90,0! -40,30! -26,104! 6,144 50,164 106,160! ${chin} -72,132! -88,80`, { power: 0.9, depth: 1.2 });
    layer.ridge("-78,30,10 -62,120,18! 30,186,14 90,190,10", 14);
    layer.ridge("-42,50,4 -34,108,9 8,156,9 100,170,6", 9);
  });
  figure.spikes(char, 165, [...fangs, ...upper], { contact: 0 });
}

function skull(figure: Figure): void {
  const crown = "-98,-55 -62,-112 10,-135 75,-118 108,-78! 120,-42! 108,-14! 132,2! 110,28!";
  const lip = "114,56! 96,50! 66,68! 38,54 10,46! -16,66 -32,104! -62,62! -94,30";
  figure.layer(mask, 140, (layer) => {
    layer.mass("-75,-40! -125,-42 -205,-70! -165,-22! -172,-4! -128,8 -80,40!", { power: 0.9 });
    layer.swell("-95,-15! -175,-50! -125,-2", -10);
  });
  figure.layer(mask, 150, (layer) => {
    layer.mass(`${crown} ${lip}`, { depth: 0.6, power: 0.7 });
    layer.swell("-48,-44! 0,-40 48,-6! 10,8 -30,-8", -18);
    layer.ridge("-104,-26,6 -50,8,22! 8,14,6", 26);
    layer.ridge("88,14,6 126,2,12", 14);
    layer.ridge("60,-22,10 68,8,16 74,30,18", 22);
    layer.ridge("48,14,4 8,34,11 -20,58,10 -34,98,4", 16);
    layer.ridge("25,-135,12 46,-88,17 58,-45,5", 14);
    layer.ridge("-24,-118,9 12,-84,12 42,-48,3", 10);
  });
  figure.shade("30,20 70,-4 112,20 104,60 40,60", 0.6);
  figure.ink("71,14! 70,44! 58,34! 46,36!");
  figure.ink("78,14! 94,32! 78,44!");
}

function eyes(figure: Figure): void {
  const nearBrow = "62,-2! 34,-17! -6,-27! -48,-36! -108,-84! -46,-78! -30,-92! 2,-64! 18,-72! 34,-46! 58,-34!";
  const farBrow = "62,-2! 84,-19! 120,-36! 152,-88! 112,-66! 102,-78! 84,-48! 62,-34!";
  figure.ink("-52,-44! 0,-40 52,-10! 44,12! 8,15 -32,2", 0.93);
  figure.ink("72,-6! 94,-32 116,-42! 110,-12 92,2", 0.93);
  figure.glow("-44,-35! 8,-26 50,-3! 14,5 -20,-7", FIRE, { hot: 1, edge: 0.6 });
  figure.glow("76,-5! 94,-24 116,-34! 111,-10 94,0", FIRE, { hot: 1, edge: 0.6 });
  figure.layer(mask, 182, (layer) => {
    for (const brow of [nearBrow, farBrow]) layer.mass(brow, { power: 0.95, depth: 1.3 });
  });
  figure.glow("62,-16,0 58,-46,3 60,-70,2! 46,-96,2.5! 44,-128,0", FIRE, { hot: 0.75 });
}

function head(figure: Figure): void {
  const crest = ["2,-112,16 -4,-146,9 4,-182,0", "62,-110,13 72,-138,7 82,-166,0"];
  const barbs = ["-62,110,18 -102,122,10 -140,108,0", "-72,40,18 -110,56,10 -152,48,0"];
  figure.spikes(bone, 110, ["70,-85,34 140,-104,31 188,-146,24! 190,-200,14 152,-256,0"]);
  jaws(figure);
  skull(figure);
  eyes(figure);
  figure.spikes(bone, 185, ["-38,-92,34 -112,-96,38 -178,-122,30! -192,-176,19 -146,-228,0"], { fade: "-10,-80,70" });
  figure.spikes(spur, 180, [...crest, ...barbs], { rooted: true });
}

/** One great mane, against which the head is a black shape, and a smaller flame in the hand. */
function wreath(picture: Picture): void {
  const outer = [
    "570,300,180 565,200,150 560,125,76 535,45,3",
    "410,330,100 350,240,125 315,165,64 300,85,3",
    "290,380,100 215,320,84 165,240,46 150,130,3",
    "660,360,90 715,290,76 738,170,3",
  ];
  const core = [
    "400,330,60 400,250,84 370,175,52 340,90,3",
    "570,240,110 575,150,70 552,55,3",
    "660,380,56 700,300,50 712,210,3",
  ];
  flames(picture, outer, FIRE, { hot: 0.82, size: 1.2, curl: 24 });
  flames(picture, core, FIRE, { hot: 0.8, size: 1, curl: 20 });
  flames(picture, ["866,410,66 864,345,86 880,265,44 860,165,2"], FIRE, { hot: 1, size: 0.8, curl: 12 });
}

export default creature({
  seed: 11,
  element: "fire",
  faces: "right",
  lead: true,
  focus: { x: 588, y: 286, radius: 146 },
  bloom: 0.22, // A wider halo breaks into bands in the stored alpha.
  lights: {
    key: { from: [-0.1, -0.75, 0.62], colour: "#dcd8e0", power: 3.6, floor: 0.45, turn: "#502020" },
    ambient: { colour: "#505070", power: 0.6 },
    rims: [
      { from: [0.85, -0.1, -0.35], colour: "#ff6a18", power: 26, edge: 0.34, inner: 0.1 },
      { from: [-0.75, -0.5, -0.42], colour: "#9cb8f0", power: 20, edge: 0.38, inner: 0.06 },
    ],
    lamps: [
      { at: [860, 340, 110], reach: 380, colour: "#ff4c10", power: 20 },
      { at: [720, 330, 300], reach: 260, colour: "#ff5c20", power: 8 },
      { at: [900, 600, 90], reach: 260, colour: "#ff5410", power: 30 },
    ],
  },
  sculpt(figure) {
    farLeg(figure);
    farArm(figure);
    figure.place({ x: 852, y: 456, scale: 1, degrees: 4 }, farHand);
    for (const part of [torso, nearLeg, belt, nearArm, nearHand, pauldron]) part(figure);
    figure.shade("440,330 680,340 670,470 600,510 480,460", 0.8);
    figure.place({ x: 566, y: 272, scale: 0.96, degrees: 6 }, head);
  },
  behind: wreath,
});
