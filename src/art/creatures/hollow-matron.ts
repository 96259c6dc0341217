// A stooped witch of hollow wood, hooded and masked, who beckons with one hand and holds a lantern in the other.
import { AMBER, bark, cloth, creature, type Figure, fur, horn, SPIRIT } from "../kit.ts";
import { foliage, hangingMoss } from "./parts/thicket.ts";

const wood = bark("#6c5c4c", { size: 20, glow: AMBER });
const birch = bark("#948c74", { size: 12 });
const shawl = cloth("#52603f", { folds: 0.15 });
const ivory = horn("#c4bca0", { rings: 0.08 });
const hair = fur("#909880");
const deadLeaf = foliage("#743c24");

function skirt(figure: Figure): void {
  const roots = [
    "450,830,44 360,910,26 250,935,12 190,915,0",
    "500,860,40 450,930,20 390,960,0",
    "690,850,44 740,925,22 810,958,0",
    "740,810,46 830,890,24 935,910,0",
    "600,870,36 615,962,2",
  ];
  figure.heat("550,700,230");
  figure.layer(wood, 20, (layer) => {
    layer.mass("450,400 640,360 700,520 750,700 820,890! 600,925 380,895! 430,720 470,560", { depth: 0.55 });
    layer.limbs(roots);
    layer.ridge("660,520,10 700,700,22 760,870,16", 18);
  });
}

/** The doorway in her trunk, warm as a hearth, with the shapes of those who went in. */
function hollow(figure: Figure): void {
  const children = [
    "488,870! 494,800 504,784! 494,760 514,738 534,760 526,784! 540,806 548,870!",
    "560,870! 568,770 582,750! 572,722 594,698 616,722 608,750! 624,778 634,870!",
  ];
  const splinters = [
    "480,610,18 505,650,9 510,690,0",
    "520,585,18 534,630,9 532,668,0",
    "570,580,18 570,625,9 562,672,0",
    "618,605,18 604,645,9 602,676,0",
  ];
  figure.glow("460,880! 452,720 476,620 550,580 626,620 656,720 660,880!", AMBER, { hot: 0.66, edge: 0.12 });
  for (const child of children) figure.ink(child, 0.97);
  for (const eye of ["505,764", "519,764", "584,726", "600,726"])
    figure.glow(`${eye},3 ${eye},3`, SPIRIT, { edge: 0.8 });
  figure.spikes(wood, 105, splinters, { contact: 0 });
  figure.spikes(wood, 115, [
    "400,925,2 450,850,24 446,720,19 472,610,20 550,570,20 630,610,20 664,730,21 664,860,25 715,935,2",
    "430,880,10 520,872,20 600,884,22 690,872,10",
  ]);
}

function beckoningArm(figure: Figure): void {
  const fingers = [
    "215,560,15 150,545,11! 100,500,8! 104,440,0",
    "215,565,15 140,580,11! 76,560,8! 50,505,0",
    "215,565,14 160,612,10! 100,622,7! 58,596,0",
    "222,555,13 196,512,9! 204,462,0",
  ];
  figure.layer(birch, 30, (layer) => layer.limbs(["470,460,34 370,620,21! 220,565,17", ...fingers], { melt: 4 }));
  hangingMoss(figure, 60, "370,625,8 290,598,6", 130);
}

function lanternArm(figure: Figure): void {
  const cage = [
    "860,560,4 815,620,6 825,690,6 860,715,4",
    "860,560,4 905,620,6 895,690,6 860,715,4",
    "860,490,5 858,620,4 860,735,3",
  ];
  figure.glow("860,580 895,630 885,690 860,705 832,685 826,630", SPIRIT, { hot: 0.85 });
  figure.spikes(wood, 120, cage, { contact: 0 });
  figure.layer(birch, 130, (layer) => {
    layer.limb("680,420,36 760,540,22! 845,455,17");
    layer.limbs([
      "845,455,15 895,445,11! 915,490,8 895,525,0",
      "845,455,14 876,474,10! 868,520,0",
      "845,455,13 900,410,9! 950,425,0",
    ]);
  });
}

function mantle(figure: Figure): void {
  const branches = [
    "600,300,26 680,200,18! 700,120,12! 770,50,0",
    "680,200,14 780,190,10! 860,120,0",
    "780,190,9 850,215,6 910,200,0",
    "500,220,22 520,130,14! 480,50,0",
    "520,135,11 585,95,7! 600,45,0",
    "400,200,18 330,130,12! 315,55,0",
    "335,135,9 260,125,7! 205,75,0",
  ];
  figure.layer(birch, 40, (layer) => layer.limbs(branches));
  hangingMoss(figure, 60, "740,196,5 850,210,5", 90);
  figure.layer(shawl, 150, (layer) => {
    layer.mass(
      "400,330 520,230 650,260 740,380 770,500! 725,470! 715,580! 670,490! 635,560! 600,480! 540,520! 490,480! 440,580! 420,500! 375,540! 380,430",
      { depth: 0.6 },
    );
    for (const fold of ["560,280,6 660,380,18 712,560,4", "540,340,6 600,420,16 634,545,4"]) layer.ridge(fold, 18);
  });
  figure.tufts(deadLeaf, 210, "735,450,12 660,470,16 560,480,12", {
    count: 24,
    length: 76,
    width: 16,
    degrees: 85,
    spread: 30,
  });
}

function mask(figure: Figure): void {
  figure.layer(ivory, 270, (layer) => {
    layer.mass("-88,-46 -30,-76 36,-48 56,16! 22,76 -14,120 -52,160! -62,100 -84,40 -94,6!", { power: 0.7 });
    layer.ridge("54,16,5 10,34,14 -20,32,4", 14);
    layer.swell("30,46! -6,100! -16,50!", -10);
  });
  figure.shade("-44,14 -14,-40 60,-50 48,12 0,28", 1);
  figure.shade("-46,14 -64,-34 -104,-40 -98,14 -72,26", 1);
  figure.glow("-18,5! 2,-9 30,-17! 16,0", SPIRIT, { hot: 0.9, edge: 0.6 });
  figure.glow("-62,6! -72,-6 -85,-11! -78,3", SPIRIT, { hot: 0.9, edge: 0.6 });
  figure.ink("-62,92! -40,90 -2,78! -20,100 -46,106");
  figure.spikes(ivory, 295, ["-48,88,4 -47,102,0", "-28,84,4 -29,99,0"], { contact: 0 });
  for (const crack of ["8,12,3 4,40,2! 10,62,0", "-76,14,3 -72,50,0"]) figure.ink(crack, 0.85);
  figure.spikes(ivory, 300, ["-42,-8,8 -72,28,15! -100,80,0"], { rooted: true });
}

function head(figure: Figure): void {
  figure.layer(shawl, 220, (layer) => {
    layer.mass("-125,-70! -60,-135 40,-150 120,-135 200,-150! 140,-70 138,30 96,130 -10,185! -90,110 -112,10");
    for (const fold of ["-20,-120,4 90,-50,16 90,110,4", "40,-135,4 120,-100,12 186,-142,2"]) layer.ridge(fold, 18);
  });
  figure.shade("-140,-70 -30,-120 76,-70 104,40 54,144 -12,185 -96,110", 1);
  figure.tufts(hair, 250, "56,-10,8 50,70,10", { count: 14, length: 190, width: 7, degrees: 92, spread: 7 });
  figure.tufts(hair, 250, "-94,0,4 -82,70,6", { count: 8, length: 160, width: 6, degrees: 94, spread: 6 });
  mask(figure);
  figure.layer(shawl, 310, (layer) => layer.mass("-150,-14! -110,-90 -30,-126 50,-90 92,20! 44,-44 -30,-58 -90,-52"), {
    fade: "30,-140,90",
  });
}

export default creature({
  seed: 57,
  element: "grass",
  focus: { x: 392, y: 320, radius: 140 },
  bloom: 0.3,
  lights: { key: { from: [-0.4, -0.55, 0.72], floor: 0.55 } },
  sculpt(figure) {
    for (const part of [beckoningArm, skirt, hollow, lanternArm, mantle]) part(figure);
    figure.place({ x: 415, y: 300, scale: 1.1, degrees: 6 }, head);
  },
});
