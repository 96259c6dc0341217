// A sprite of knotted bramble, tottering forward with its thorny arms held wide for an embrace.
import { bark, creature, type Figure, horn, SPIRIT, wetSkin } from "../kit.ts";
import { bramble, foliage } from "./parts/thicket.ts";

const burr = bark("#887048", { size: 16, glow: SPIRIT });
const twig = bark("#543c2c", { size: 11, glow: SPIRIT });
const prickle = horn("#9c4030", { rings: 0 });
const leaf = foliage("#446c2c");
const berry = wetSkin("#881830");

function legs(figure: Figure): void {
  const roots = [
    "375,905,20 310,915,13 255,945,0",
    "375,905,18 350,940,11 340,965,0",
    "640,900,20 590,930,12 560,960,0",
    "640,900,18 700,920,12 745,955,0",
  ];
  figure.layer(twig, 10, (layer) => {
    layer.limbs(["480,700,36 385,775,25! 378,905,20", "550,700,36 590,810,25! 640,900,20"]);
    layer.limbs(roots);
  });
  bramble(figure, 50, "440,740,8 360,800,8 405,850,7 360,890,4", 24);
  bramble(figure, 50, "600,760,8 570,830,8 640,850,7 630,900,4", 24);
}

function hand(figure: Figure): void {
  figure.spikes(twig, 70, ["0,0,19 -50,-30,13", "0,0,18 -8,-60,13", "0,0,17 42,-38,12"]);
  figure.spikes(prickle, 85, [
    "-50,-30,13 -70,-76,9 -52,-124,0",
    "-8,-60,13 0,-106,9 32,-142,0",
    "42,-38,12 76,-54,8 104,-46,0",
  ]);
}

function arms(figure: Figure): void {
  bramble(figure, 0, "560,700,14 720,770,12 840,730,10 850,830,7 770,820,3", 30);
  figure.tufts(leaf, 30, "410,560,14 610,550,14", { count: 14, length: 110, width: 22, degrees: 90, spread: 100 });
  bramble(figure, 40, "470,560,24 330,620,21 190,590,18 135,490,16", 40);
  figure.place({ x: 135, y: 490, degrees: -4 }, hand);
  bramble(figure, 70, "420,560,8 340,650,8 270,580,8 200,625,7 150,540,4", 22);
  bramble(figure, 40, "550,560,24 700,610,22 830,560,19 865,460,16", 40);
  bramble(figure, 70, "610,550,8 680,640,8 750,570,8 830,595,7 850,510,4", 22);
  figure.place({ x: 865, y: 460, mirror: true, degrees: -6 }, hand);
}

function body(figure: Figure): void {
  figure.tufts(leaf, 50, "460,700,16 570,700,16", { count: 12, length: 110, width: 24, degrees: 90, spread: 45 });
  figure.layer(twig, 60, (layer) => layer.mass("430,520 590,510 600,610 560,730 465,730 430,620"));
  figure.glow("500,585! 545,590 548,630 515,685! 478,630", SPIRIT, { hot: 0.8 });
  for (const cane of [
    "430,560,12 470,660,12 575,715,10",
    "595,560,12 555,660,12 455,720,10",
    "420,600,9 500,622,9 605,590,9",
  ])
    bramble(figure, 110, cane, 24);
}

function crown(figure: Figure): void {
  const leaves = [
    "-120,-20,10 -200,-70,40 -290,-80,0",
    "130,-20,10 220,-80,44 320,-80,0",
    "-70,-90,10 -130,-160,36 -160,-250,0",
    "70,-100,10 150,-170,40 210,-240,0",
    "0,-110,10 10,-190,36 50,-270,0",
  ];
  figure.spikes(leaf, 90, leaves, { depth: 0.4 });
  bramble(figure, 110, "-30,-110,15 -60,-210,12 -20,-280,8 40,-290,3", 30);
  bramble(figure, 110, "90,-80,14 190,-130,11 270,-170,8 280,-240,3", 30);
}

function head(figure: Figure): void {
  const thorns = [
    "-110,-80,24 -160,-130,12 -215,-150,0",
    "60,-110,26 92,-170,13 92,-235,0",
    "135,40,22 190,60,11 240,40,0",
    "-130,50,20 -175,74,10 -220,62,0",
    "-50,-110,18 -70,-165,0",
  ];
  crown(figure);
  figure.layer(burr, 130, (layer) => {
    layer.mass(
      "-146,-20 -124,-100! -70,-112! -44,-170! -10,-124! 30,-160! 56,-116! 124,-112! 160,-20 140,50! 84,92 40,150! 14,146! -30,205! -62,146! -84,140! -100,84 -140,46!",
      { depth: 0.6 },
    );
    layer.ridge("150,20,8 80,50,20 10,52,5", 20);
    layer.ridge("-24,-120,14 -30,0,20 -36,50,8", 16);
  });
  figure.shade("-16,34 26,-50 136,-66 116,16 50,42", 1);
  figure.shade("-46,34 -76,-44 -152,-60 -140,14 -98,42", 1);
  figure.glow("18,18! 48,-8 94,-26! 78,0 48,14", SPIRIT, { hot: 0.85, edge: 0.55 });
  figure.glow("-68,18! -90,-6 -122,-24! -114,0 -94,14", SPIRIT, { hot: 0.85, edge: 0.55 });
  figure.spikes(burr, 200, ["-20,18,4 44,-40,19 160,-86,0", "-42,18,4 -90,-34,16 -168,-78,0"]);
  figure.ink(
    "-104,104! -80,74! -66,96! -48,70! -30,96! -6,70! 12,96! 40,76! 78,104! 40,106! 24,130! 2,112! -24,146! -46,114! -64,130! -78,108!",
  );
  bramble(figure, 200, "-150,-40,9 -100,-92,12 10,-92,13 120,-84,12 166,-10,11 120,90,9 70,170,4", 26);
  figure.spikes(prickle, 190, thorns, { rooted: true });
  figure.spikes(berry, 210, ["128,-92,17 130,-90,17", "156,-74,16 158,-72,16", "156,-106,15 158,-104,15"], { keel: 0 });
}

export default creature({
  seed: 51,
  element: "grass",
  focus: { x: 480, y: 365, radius: 190 },
  bloom: 0.3,
  lights: { key: { from: [-0.3, -0.62, 0.7], power: 3.3, floor: 0.7 } },
  sculpt(figure) {
    for (const part of [legs, arms, body]) part(figure);
    figure.place({ x: 485, y: 365, scale: 1.02, degrees: -10 }, head);
  },
});
