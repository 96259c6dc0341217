// A horned beetle as big as a cart, its wing cases roofed with slates that lift as it lowers its head to charge.
import { AMBER, chitin, creature, type Figure, horn, stone } from "../kit.ts";
import { spline } from "../relief/path.ts";

const armour = chitin("#483c38", { size: 150, glow: AMBER });
const shank = chitin("#5c4430", { size: 60 });
const underside = chitin("#302420", { size: 44, glow: AMBER });
const barb = horn("#94744c", { rings: 0 });
const SLATES = ["#54647c", "#384458", "#68788c", "#445064", "#4c585c"].map((hex) =>
  stone(hex, { moss: hex, size: 200 }),
);

const CLEFT = { depth: 0.12, cuts: 3, rough: 1.4, contact: 0.9, tilt: [0.18, 0.3] } as const;

/** Courses from the eaves to the ridge. Each runs from tail to head, so that every slate laps the one behind it. */
const COURSES = [
  { spine: "880,690,62 760,715,72 620,700,72 530,660,66", degrees: 22 },
  { spine: "875,600,62 770,600,78 640,585,78 530,570,70", degrees: 10 },
  { spine: "860,510,66 770,480,78 650,465,78 530,475,70", degrees: -4 },
  { spine: "830,420,70 740,370,84 630,355,86 510,395,74", degrees: -26 },
];

/** One slate, with the shadow that its edge throws on the next. */
function slate(figure: Figure, z: number): void {
  const { random } = figure;
  const material = SLATES[Math.floor(random(0, SLATES.length))];
  const [tip, heel] = [random(95, 125), random(70, 115)];
  const edge = `50,-70,1! ${tip},-8,7! ${heel},64,9! -60,68,5`;
  figure.ink(edge, 0.9);
  figure.rocks(material, z, [`-70,-66 50,-72 ${tip - 4},-12 ${heel - 4},58 -70,62`], CLEFT);
  figure.tint(`0,-50 ${tip},-60 ${tip},50 0,50`, "#8090a4", random(0, 0.6));
}

function roof(figure: Figure): void {
  const lifted = [
    "770,450 870,350 955,330 925,430 850,510",
    "690,370 790,245 900,195 870,310 800,420",
    "590,350 670,195 775,120 765,250 710,370",
    "490,400 535,240 620,150 640,270 610,380",
  ];
  figure.rocks(SLATES[3], 0, lifted, { ...CLEFT, depth: 0.4, cuts: 5 });
  figure.layer(underside, 10, (layer) => layer.mass("450,480 620,340 830,410 920,620 860,770 620,800 440,720"));
  COURSES.forEach(({ spine, degrees }, course) => {
    const line = spline(figure.points(spine), { closed: false, steps: 2 });
    line.forEach(({ x, y, radius }, i) => {
      figure.place({ x, y, scale: radius / 100, degrees: degrees + figure.random(16, 32) - i * 6 }, () =>
        slate(figure, 110 + course * 10 + i * 3),
      );
    });
  });
}

/** A leg through hip, knee, ankle and toe, with barbs down the shin. */
function leg(figure: Figure, z: number, joints: string): void {
  const [hip, knee, ankle, toe] = figure.points(joints);
  const shin = (share: number, aside = 0): string =>
    `${knee.x + (ankle.x - knee.x) * share + aside},${knee.y + (ankle.y - knee.y) * share}`;
  const outward = Math.sign(toe.x - ankle.x);
  const material = z > 0 ? shank : underside;
  const barbs = [0.3, 0.55, 0.8].map((share) => `${shin(share)},13 ${shin(share + 0.08, outward * 52)},0`);
  figure.spikes(barb, z, barbs);
  const segments = [
    `${hip.x},${hip.y},24 ${(hip.x + knee.x) / 2},${(hip.y + knee.y) / 2},34 ${shin(0)},20`,
    `${shin(1)},12 ${(ankle.x + toe.x) / 2},${toe.y - 20},11 ${toe.x},${toe.y},1`,
    `${shin(0)},22 ${shin(0.5, outward * 6)},23 ${shin(1)},14`,
  ];
  figure.spikes(material, z, segments, { keel: 0.45 });
}

function thorax(figure: Figure): void {
  figure.layer(armour, 170, (layer) => {
    layer.mass("275,560! 320,440 430,395 535,450! 565,580 520,710! 420,715 350,640", { power: 0.7 });
    layer.limb("440,480,66 370,360,42 290,275,24 215,250,2", { keel: 0.8, melt: 30 });
    layer.ridge("530,450,10 552,580,16 512,700,10", 14);
  });
  figure.spikes(barb, 240, ["440,590,32 400,530,18 345,500,0"], { rooted: true });
}

function head(figure: Figure): void {
  figure.spikes(barb, 190, ["112,768,12 128,800,0", "220,745,28 130,742,26 72,790,18 82,858,0"]);
  figure.rocks(underside, 200, ["190,730 330,730 280,805 210,810"], { cuts: 2 });
  figure.layer(armour, 230, (layer) => {
    layer.rock("150,660 220,580 340,570 415,640 395,735 300,775 215,790 165,740", { cuts: 6, rough: 1 });
    layer.limb("232,665,62 140,545,56 98,400,42 118,260,30", { keel: 0.8, melt: 24 });
    layer.limbs(["116,275,28 78,190,21 80,120,11 112,62,0", "116,275,28 178,215,20 218,160,11 226,100,0"], {
      keel: 0.8,
    });
    layer.limbs(["108,430,26 165,385,13 192,335,0", "135,520,24 190,490,12 215,452,0"], { keel: 0.8 });
  });
  figure.tint("95,80,30 110,250,60 222,120,30", "#b09468", 0.9);
  figure.shade("170,760 300,750 290,830 190,830", 0.95);
  figure.shade("220,680 380,620 400,720 270,760", 0.97);
  figure.glow("256,712! 298,684 348,668! 330,702 294,716", AMBER, { hot: 0.85, edge: 0.5 });
  figure.glow("196,712! 166,680! 172,708", AMBER, { hot: 0.75, edge: 0.6 });
  figure.rocks(SLATES[0], 310, ["226,712 250,640 330,590 440,560 390,640 300,682"], {
    cuts: 3,
    depth: 0.4,
    rough: 1.4,
  });
  figure.spikes(
    barb,
    290,
    ["262,822,14 226,790,0", "215,852,12 192,812,0", "310,765,28 272,825,28 200,862,19 122,856,0"],
    { rooted: true },
  );
}

export default creature({
  seed: 31,
  element: "rock",
  focus: { x: 250, y: 660, radius: 220 },
  lights: { key: { pool: { x: 430, y: 480, radius: 800 }, floor: 0.5 } },
  sculpt(figure) {
    for (const joints of [
      "400,720 330,800 240,900 165,930",
      "520,740 440,800 470,890 420,920",
      "760,740 790,810 745,890 700,915",
    ]) {
      leg(figure, -20, joints);
    }
    roof(figure);
    leg(figure, 190, "740,775 880,735 895,890 945,945");
    leg(figure, 200, "560,740 660,770 620,905 690,955");
    thorax(figure);
    leg(figure, 250, "490,715 465,810 390,905 305,955");
    head(figure);
  },
});
