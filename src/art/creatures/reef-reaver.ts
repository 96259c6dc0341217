// A crab with a reef on its back, brandishing one claw for the hull and a smaller one for the crew.
import { chitin, creature, type Figure, horn, type Material, plates, shell, stone, TIDE, wetSkin } from "../kit.ts";

const carapace = { ...shell("#88443c", { size: 150 }), gloss: 1.2 };
const pincer = { ...wetSkin("#8c4034", { size: 30 }), gloss: 1.3, planes: 24, wear: 1 };
const limb = chitin("#884844", { size: 130 });
const underside = plates("#a89478", { size: 30 });
const ivory = horn("#c8b898", { rings: 0.2 });
const barnacle = stone("#a0a898", { moss: "#487068" });

function legs(figure: Figure): void {
  const thighs = [
    "400,700,26 270,650,32 170,660,22",
    "400,730,26 300,725,32 220,760,22",
    "430,760,24 365,785,28 320,825,20",
    "700,690,26 810,650,32 895,665,22",
    "700,725,26 790,725,32 850,765,22",
    "670,760,24 725,790,28 755,830,20",
  ];
  const shins = [
    "165,660,22 100,745,25 75,830,15 85,915,0",
    "216,760,22 178,830,24 180,895,13 200,948,0",
    "318,825,20 305,880,20 340,960,0",
    "898,665,22 936,745,24 945,830,14 925,910,0",
    "852,765,22 876,830,23 868,895,13 845,948,0",
    "757,830,20 762,885,20 725,960,0",
  ];
  figure.spikes(limb, 10, thighs, { keel: 0.4 });
  for (const { x, y } of figure.points("172,655 222,752 322,818 890,658 846,758 752,822"))
    figure.spikes(ivory, 20, [`${x},${y},13 ${x + (x - 540) * 0.08},${y - 56},0`]);
  figure.spikes(pincer, 30, shins, { keel: 0.6 });
}

function coral(figure: Figure, material: Material): void {
  const boughs = [
    "0,0,22 -6,-80,17 -44,-140,13 -50,-210,8",
    "-4,-60,15 44,-110,13 56,-180,10 84,-220,7",
    "-36,-130,11 -90,-150,9 -108,-190,7",
    "-10,-90,12 4,-160,10 -2,-240,7",
    "40,-105,11 96,-120,9 122,-160,7",
  ];
  figure.layer(material, 20, (layer) => layer.limbs(boughs, { keel: 0.1 }));
}

function barnacles(figure: Figure, z: number, circles: string): void {
  for (const { x, y, radius } of figure.points(circles)) {
    figure.spikes(barnacle, z, [`${x},${y},${radius} ${x},${y - radius * 0.5},${radius * 0.7}`]);
    figure.ink(`${x - 2},${y - radius * 0.5},${radius * 0.35} ${x + 2},${y - radius * 0.5},${radius * 0.35}`);
  }
}

function body(figure: Figure): void {
  const outline =
    "290,600! 345,560! 340,505! 400,505! 470,455 570,440 680,460 750,500! " +
    "815,490! 800,550! 860,585! 770,650 650,650! 600,612 520,650! 440,612 400,655!";
  figure.layer(underside, 50, (layer) => layer.limb("540,620,150 545,700,115"));
  figure.layer(limb, 110, (layer) => layer.mass("350,600 540,560 760,600 720,720 540,760 390,720", { depth: 0.5 }));
  figure.layer(carapace, 150, (layer) => {
    layer.mass(outline, { power: 0.65 });
    layer.ridge("380,570,8 450,590,20 516,636,8", 22);
    layer.ridge("690,570,8 600,590,20 524,636,8", 22);
  });
  figure.tint("420,510,20 570,455,34 760,510,26", "#28544c", 0.8);
  figure.spikes(
    ivory,
    215,
    ["450,540,17 432,496,10 436,456,0", "530,530,20 526,474,12 536,424,0", "620,540,17 640,494,10 642,452,0"],
    { rooted: true },
  );
  barnacles(figure, 215, "700,530,22 740,560,17 690,575,13 742,522,12");
}

function face(figure: Figure): void {
  figure.shade("370,610 450,606 520,640 596,606 700,610 660,700 570,765 470,765 390,700", 1);
  figure.glow("414,622! 456,630 498,656! 456,651 430,640", TIDE, { hot: 1.05, edge: 0.65 });
  figure.glow("640,620! 590,630 542,656! 592,651 622,638", TIDE, { hot: 1.05, edge: 0.65 });
  figure.glow("490,690 552,690 544,740 498,740", TIDE, { hot: 0.5, edge: 0.2 });
  figure.spikes(
    ivory,
    200,
    [
      "440,690,18 452,745,15 502,790,0",
      "604,690,18 592,745,15 540,790,0",
      "484,678,10 490,712,8 510,738,0",
      "558,678,10 552,712,8 532,738,0",
    ],
    { rooted: true },
  );
}

/** A claw with its wrist at the origin, opening upwards. */
function claw(figure: Figure): void {
  const teeth = [
    "-50,-215,14 -16,-218,0",
    "-58,-260,13 -22,-258,0",
    "-50,-305,11 -20,-296,0",
    "62,-225,13 28,-230,0",
    "72,-270,13 38,-268,0",
    "68,-312,10 42,-304,0",
  ];
  figure.spikes(ivory, 190, teeth);
  figure.layer(pincer, 195, (layer) =>
    layer.mass("20,-160! 96,-165 124,-250 104,-340 28,-415! 62,-325 58,-240", { power: 0.7, depth: 1.1 }),
  );
  figure.spikes(ivory, 190, ["-90,-70,18 -140,-76,0", "-112,-140,18 -166,-160,0", "-120,-220,16 -168,-252,0"]);
  figure.layer(pincer, 205, (layer) => {
    layer.mass("-30,6 -96,-60 -128,-190 -106,-330 -8,-432! -52,-325 -48,-230 0,-176 84,-168! 92,-80 44,0", {
      depth: 1,
    });
    layer.ridge("-10,-10,10 -66,-130,26 -84,-260,18 -40,-380,4", 14);
  });
  figure.tint("-60,-40,36 -100,-150,30 -100,-250,18", "#38242c", 0.7);
  figure.tint("-80,-330,34 -10,-425,30", "#e0d0b0", 0.9);
  figure.tint("84,-335,28 30,-410,26", "#e0d0b0", 0.9);
}

export default creature({
  seed: 40,
  element: "water",
  focus: { x: 520, y: 610, radius: 185 },
  bloom: 0.3,
  lights: { key: { floor: 0.7, power: 3.3 } },
  sculpt(figure) {
    legs(figure);
    figure.heat("590,170,130");
    figure.place({ x: 590, y: 490, scale: 1.4, degrees: 2 }, () =>
      coral(figure, wetSkin("#387c78", { size: 18, glow: TIDE })),
    );
    figure.spikes(limb, 60, ["380,640,34 270,600,42 220,560,34 235,490,42", "750,620,28 850,560,32 850,480,26"], {
      keel: 0.3,
    });
    figure.place({ x: 465, y: 512, scale: 0.7, degrees: -8, mirror: true }, () =>
      coral(figure, wetSkin("#b08848", { size: 14 })),
    );
    figure.place({ x: 690, y: 505, scale: 0.72, degrees: 10, mirror: true }, () =>
      coral(figure, wetSkin("#9c6490", { size: 14 })),
    );
    body(figure);
    face(figure);
    figure.place({ x: 240, y: 505, scale: 1.06 }, claw);
    figure.place({ x: 850, y: 495, scale: 0.56, mirror: true }, claw);
    barnacles(figure, 290, "240,420,22 278,392,16 232,376,13");
  },
});
