// A boar squaring up to charge, with a mane of knapped flint and tusks hot enough to spark.
import { creature, FIRE, type Figure, fur, hide, horn, type Material, stone } from "../kit.ts";

const coat = fur("#785438");
const darkCoat = fur("#483226");
const grizzle = fur("#94785c");
const snout = hide("#584440");
const tusk = horn("#c8bca0", { rings: 0.25 });
const flint: Material = { ...stone("#40485c", { moss: "#707c94", size: 300 }), gloss: 2.4, wear: 2.4 };

const KNAPPED = { cuts: 7, rough: 2, depth: 0.9, contact: 0.5 };
const MANE = [
  { x: 830, y: 500, scale: 0.55, degrees: 58 },
  { x: 770, y: 440, scale: 0.75, degrees: 48 },
  { x: 700, y: 385, scale: 0.95, degrees: 38 },
  { x: 620, y: 345, scale: 1.15, degrees: 28 },
  { x: 540, y: 335, scale: 1.2, degrees: 14 },
  { x: 460, y: 350, scale: 1.05, degrees: 2 },
  { x: 395, y: 390, scale: 0.8, degrees: -10 },
];

function blade(figure: Figure, z: number): void {
  figure.rocks(flint, z, ["-34,20 -50,-70 -34,-150 6,-226 36,-150 50,-70 36,20"], KNAPPED);
}

function hoof(figure: Figure, z: number): void {
  figure.rocks(flint, z, ["-28,-50 4,-50 -4,0 -52,0", "2,-52 32,-48 36,2 -2,6"], KNAPPED);
}

function farLegs(figure: Figure): void {
  figure.layer(darkCoat, -10, (layer) => layer.limb("730,680,66 700,790,36! 745,850,24! 720,890,24"));
  figure.place({ x: 715, y: 930, scale: 0.9 }, () => hoof(figure, 10));
  figure.layer(darkCoat, 0, (layer) => layer.limb("460,720,60 370,830,36! 335,890,26"));
  figure.place({ x: 322, y: 936, degrees: 8 }, () => hoof(figure, 20));
}

function body(figure: Figure): void {
  figure.spikes(darkCoat, 0, ["860,560,14 915,520,10 915,450,7"]);
  figure.tufts(darkCoat, 10, "914,470,4 916,450,4", { count: 9, length: 60, width: 8, degrees: -85, spread: 30 });
  figure.layer(coat, 30, (layer) => {
    layer.mass("330,440 450,315 600,310 750,420 870,520 890,650 780,730 620,780 430,760");
    layer.limb("810,620,84 830,740,48! 895,810,27! 895,885,25", { lift: 30 });
  });
  figure.place({ x: 895, y: 938 }, () => hoof(figure, 90));
  figure.tufts(darkCoat, 110, "780,710,14 620,765,16", { count: 30, length: 66, width: 10, degrees: 60 });
  figure.tufts(coat, 160, "830,580,40 700,520,70 690,660,50", { count: 60, length: 70, width: 9, degrees: 30 });
  figure.tufts(coat, 160, "850,750,26 835,660,44", { count: 28, length: 56, width: 8, degrees: 55 });
  figure.layer(coat, 140, (layer) => layer.limb("560,560,125 595,730,66! 545,830,36! 545,895,31"), {
    fade: "540,440,170",
  });
  figure.place({ x: 545, y: 952, scale: 1.15 }, () => hoof(figure, 190));
  figure.tufts(coat, 250, "610,730,36 600,600,70 570,470,70", { count: 60, length: 76, width: 10, degrees: 45 });
}

function mane(figure: Figure): void {
  for (const placement of MANE) figure.place(placement, () => blade(figure, 110));
  for (const { x, y, scale, degrees } of MANE) {
    figure.place({ x: x + 14, y: y + 62, scale: scale * 0.6, degrees: degrees + 24 }, () => blade(figure, 220));
  }
  figure.tufts(darkCoat, 250, "820,560,12 690,455,16 550,410,16 420,440,14", {
    count: 60,
    length: 60,
    width: 9,
    degrees: -20,
  });
}

function skull(figure: Figure): void {
  figure.layer(darkCoat, 200, (layer) => layer.mass("270,470! 215,410 205,325! 280,365 330,440!"));
  figure.layer(hide("#381414"), 210, (layer) => layer.mass("170,770! 370,710! 340,790 210,840!"));
  figure.spikes(tusk, 225, ["196,834,8 190,802,0", "222,830,9 216,794,0"]);
  figure.layer(darkCoat, 230, (layer) => layer.mass("180,822! 290,796 380,720! 480,680 450,790 330,852 215,858"));
  figure.layer(coat, 250, (layer) => {
    layer.mass("105,690! 190,600 235,480 330,405 450,430 520,560 490,700 400,752! 350,735! 270,772 160,790!");
    layer.ridge("330,440,44 245,590,40 150,700,36", 24);
    layer.ridge("340,670,20 420,630,44 490,580,24", 22);
    for (const x of [0, 28, 56])
      layer.ridge(`${145 + x},${650 - x},3 ${195 + x},${662 - x * 0.9},7 ${222 + x},${705 - x},2`, -9);
  });
  figure.tint("330,430,44 250,570,40 170,680,30", "#887460", 0.85);
  figure.tufts(coat, 325, "330,690,22 400,660,40 460,580,30", { count: 44, length: 60, width: 7, degrees: 10 });
  figure.tufts(grizzle, 330, "430,750,14 490,670,18 500,560,16", {
    count: 46,
    length: 74,
    width: 10,
    degrees: 30,
    spread: 26,
  });
  figure.rocks(
    flint,
    340,
    ["262,520 268,440 322,352 340,440 318,510", "215,596 220,535 262,470 280,535 258,590"],
    KNAPPED,
  );
  figure.layer(darkCoat, 340, (layer) => layer.mass("420,490! 440,410 545,335! 540,440 485,510!", { depth: 0.5 }));
  figure.tint("455,480,16 490,430,24 525,370,6", "#986054");
}

function face(figure: Figure): void {
  figure.shade("270,590 330,520 430,500 420,590 340,620", 0.95);
  figure.glow("318,586! 348,564 386,552! 374,578 346,588", FIRE, { hot: 0.85, edge: 0.5 });
  figure.glow("222,572! 210,544! 208,570", FIRE, { hot: 0.85, edge: 0.7 });
  figure.spikes(darkCoat, 370, ["288,590,6 340,546,18 420,514,5"]);
  figure.spikes(tusk, 200, ["170,760,26 85,680,24 62,570,16 105,465,0"], { keel: 0.4 });
  figure.glow("68,545,0 82,503,7 105,465,2", FIRE, { hot: 0.9, edge: 0.6 });
  figure.layer(snout, 320, (layer) =>
    layer.mass("84,750 106,692! 150,688 196,722! 192,778 130,796", { depth: 0.35, power: 0.4 }),
  );
  for (const nostril of ["104,728,3 120,758,11", "176,728,4 154,758,12"]) figure.ink(nostril);
  figure.spikes(tusk, 380, ["345,775,16 330,730,13 345,680,0", "295,805,30 240,745,29 225,655,20 268,565,0"], {
    keel: 0.4,
  });
}

export default creature({
  seed: 33,
  element: "rock",
  focus: { x: 285, y: 620, radius: 215 },
  lights: {
    key: { pool: { x: 400, y: 480, radius: 780 }, floor: 0.55 },
    lamps: [{ at: [150, 880, 330], reach: 360, colour: "#ff6820", power: 3.5 }],
  },
  sculpt(figure) {
    for (const part of [farLegs, body, mane, skull, face]) part(figure);
  },
  sparks: { area: "112,450,30 135,400,70 250,590,40", count: 54, colours: FIRE, length: 22 },
});
