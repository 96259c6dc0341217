// An anglerfish that is nearly all jaw, dangling a lantern with the panes of a cottage window.
import { AMBER, creature, type Figure, horn, membrane, ramp, scales, smoke, TIDE, wetSkin } from "../kit.ts";
import { fin } from "./parts/fin.ts";

const skin = { ...scales("#444868", { size: 34, glow: TIDE }), gloss: 1.2 };
const lip = wetSkin("#60687c", { size: 24 });
const needle = horn("#d8d4bc", { rings: 0 });
const iron = horn("#241c18", { rings: 0 });
const webbing = {
  web: membrane("#1c3448", { glow: ramp("#000000", "#10384c", "#28909c", "#a0f0e0"), through: 0.6 }),
  ray: horn("#50607c", { rings: 0.1 }),
};

function fins(figure: Figure): void {
  fin(
    figure,
    webbing,
    -10,
    "830,500,9 845,515,9 850,535,9 845,555,9 830,570,9",
    "880,290 950,390 960,530 950,670 880,770",
  );
  fin(
    figure,
    webbing,
    0,
    "560,310,12 620,320,12 680,355,11 730,400,10 770,460,8",
    "590,130 690,140 775,200 825,290 840,390",
  );
  fin(figure, webbing, 0, "560,800,9 620,770,9 680,720,9 720,660,8", "600,950 700,925 780,850 810,750");
}

function gullet(figure: Figure): void {
  figure.layer(membrane("#28101c"), 20, (layer) =>
    layer.mass("250,430 480,420 580,640 420,830 170,750 270,620", { depth: 0.15 }),
  );
  figure.glow("370,560 470,530 520,630 440,730 360,680", TIDE, { hot: 0.3, edge: 0 });
  for (const arch of ["350,520,3 400,630,8 350,750,3", "410,520,3 456,630,8 410,750,3"]) figure.ink(arch, 0.8);
  figure.spikes(horn("#707870", { rings: 0 }), 50, [
    "200,745,9 196,690,6 216,630,0",
    "262,740,8 262,690,6 280,646,0",
    "300,470,8 300,520,6 316,566,0",
    "372,480,8 372,530,5 384,560,0",
  ]);
}

function body(figure: Figure): void {
  const outline =
    "215,440! 270,350 400,280 560,280 700,370 790,480 860,500! " +
    "860,575! 780,610 690,750 540,830! 520,720 540,620! 470,510 340,455";
  figure.layer(skin, 70, (layer) => {
    layer.mass(outline);
    layer.ridge("590,380,6 650,500,22 620,680,8", 20);
    layer.ridge("640,400,4 690,500,9 664,660,4", -14);
  });
  figure.tint("380,290,40 560,290,50 740,410,40", "#181c34", 0.8);
  figure.spikes(
    webbing.ray,
    150,
    ["262,384,14 244,348,8 246,312,0", "318,350,15 306,308,9 316,270,0", "575,690,16 610,730,9 622,780,0"],
    { rooted: true },
  );
  figure.ink("252,408,1 270,402,5 286,406,1");
  figure.spikes(webbing.ray, 130, ["450,305,18 466,250,10 500,210,0", "520,305,18 548,260,10 586,232,0"], {
    rooted: true,
  });
  for (const gill of ["640,440,1 664,510,5 650,590,1", "672,456,1 694,515,4 682,580,1"]) figure.rune(gill, TIDE);
  for (const { x, y } of figure.points("726,520 756,528 786,533 814,536 840,538"))
    figure.rune(`${x},${y},6 ${x + 1},${y},6`, TIDE, { hot: 0.9 });
  fin(figure, webbing, 190, "650,640,9 655,655,9 650,670,9 640,680,8", "810,620 830,700 790,775 715,815");
}

function jaws(figure: Figure): void {
  const upper = [
    "232,440,12 214,500,8 226,570,0",
    "282,448,14 270,530,10 292,625,0",
    "334,458,11 328,510,8 340,566,0",
    "386,474,14 380,550,9 400,630,0",
    "436,498,10 432,544,7 442,586,0",
    "484,540,10 474,580,7 478,622,0",
  ];
  const lower = [
    "130,740,14 96,640,11 122,520,0",
    "176,776,13 156,700,9 172,612,0",
    "232,796,16 216,700,12 244,585,0",
    "294,806,12 288,750,8 302,686,0",
    "352,800,15 340,720,10 352,632,0",
    "414,780,11 408,736,8 414,686,0",
    "468,740,11 452,696,8 450,650,0",
  ];
  figure.spikes(needle, 150, [...upper, ...lower], { contact: 0.25 });
  figure.layer(
    skin,
    140,
    (layer) => {
      layer.mass("105,730! 220,790 380,792 490,720 545,600! 610,660 590,790 470,880 290,900 160,840");
    },
    { fade: "640,700,90" },
  );
  figure.tint("200,850,30 380,860,40 540,780,34", "#8890a0", 0.6);
  figure.spikes(
    lip,
    190,
    ["106,728,13 200,790,20 370,800,21 490,730,18 548,612,12", "212,438,12 330,448,18 460,500,18 550,620,12"],
    { keel: 0.2 },
  );
  figure.spikes(
    webbing.ray,
    170,
    ["190,850,14 170,900,8 182,946,0", "280,885,13 274,925,7 292,958,0", "380,885,12 386,920,6 408,946,0"],
    { rooted: true },
  );
}

function eye(figure: Figure): void {
  figure.ink("372,402! 430,356 520,340! 500,410 440,430", 0.92);
  figure.glow("398,400! 440,376 492,362! 474,390 438,404", TIDE, { hot: 1.05, edge: 0.6 });
  figure.ink("442,374,1 443,388,4 442,404,1");
  figure.spikes(lip, 220, ["356,408,4 420,362,16 500,336,15 566,300,0"], { contact: 0.3 });
}

function lantern(figure: Figure): void {
  const frame = [
    "-48,40,6 -54,140,6",
    "48,40,6 54,140,6",
    "0,40,4 0,140,4",
    "-50,88,4 50,88,4",
    "-60,144,9 60,144,9",
    "0,148,12 0,178,0",
  ];
  figure.glow("-48,36! 48,36! 54,142! -54,142!", AMBER, { hot: 0.85, edge: 0.55 });
  figure.spikes(iron, 200, frame, { contact: 0 });
  figure.layer(iron, 205, (layer) => layer.mass("0,-14! 28,18 70,42! -70,42! -28,18", { power: 0.9 }), { contact: 0 });
}

export default creature({
  seed: 42,
  element: "water",
  focus: { x: 320, y: 410, radius: 240 },
  bloom: 0.35,
  lights: { key: { floor: 0.55 }, lamps: [{ at: [130, 280, 230], reach: 620, colour: "#ffb050", power: 12 }] },
  sculpt(figure) {
    figure.spikes(lip, 60, ["380,310,22 372,190,15 300,80,11 190,66,9 140,140,7"], { keel: 0.1 });
    for (const part of [fins, gullet, body, jaws, eye]) part(figure);
    figure.place({ x: 140, y: 150, scale: 1.2 }, lantern);
  },
  behind: (picture) => smoke(picture, "148,255,120", "#e08820", { opacity: 0.4 }),
});
