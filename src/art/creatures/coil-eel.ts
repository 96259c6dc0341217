// A moray swimming through the air, wound like a spring round the current that it carries.
import { creature, type Figure, horn, lightning, type Material, membrane, ramp, STORM, wetSkin } from "../kit.ts";
import { fbm } from "../raster/noise.ts";
import { fraction, step } from "../raster/scalar.ts";

const skin = { ...wetSkin("#8c7c38", { size: 18, glow: STORM }), gloss: 0.9 };
/** A fin, stiffened by rays that rake backwards. */
const rayed: Material = {
  ...membrane("#302448", { glow: STORM }),
  finish({ along, across, thickness }) {
    const ray = step(0.3, 0.05, fraction((along - Math.abs(across) * 0.7) / 24));
    return { bump: ray * 2, tone: 1 + ray * 2, glow: 0.14 + step(9, 0, thickness) * 0.26 + ray * 0.1 };
  },
};
const needle = horn("#e0dcc8", { rings: 0 });
const gullet = wetSkin("#281430");
const BANDS = ramp("#2c2c40", "#988840");
/** Warning bands, with a live wire along the flank. */
const banded: Material = {
  ...skin,
  finish({ x, y, along, across }) {
    const mottle = fbm(x / 26, y / 26, 3);
    const band = step(0.2, 0.28, Math.abs(fraction(along / 96 + mottle * 0.14) - 0.5));
    const organ = step(9, 3, Math.hypot((fraction(along / 32) - 0.5) * 32, across - 8));
    return { bump: mottle * 1.5, tone: 1 + mottle * 0.4, colour: BANDS(1 - band), glow: organ * 0.8 };
  },
};

function farTurns(figure: Figure): void {
  const turns = [
    "440,592,52 375,555,50 440,490,48 640,510,47 780,590,46 785,690,47",
    "500,790,43 425,755,40 490,700,38 650,725,35 740,800,32 712,875,30",
  ];
  figure.spikes(banded, 40, turns, { keel: 0.1 });
  figure.shade("400,480 560,420 780,520 720,600 480,560", 0.85);
  figure.shade("450,700 560,640 740,740 680,800 500,750", 0.85);
}

/** The near half of one turn, with the fin that runs along its back. */
function turn(figure: Figure, z: number, crest: string, spine: string, joins: string): void {
  figure.layer(rayed, z - 20, (layer) => layer.limb(crest, { depth: 0.3, keel: 1 }));
  figure.layer(banded, z, (layer) => layer.limb(spine, { keel: 0.1 }), { fade: joins, contact: 0.4 });
}

function nearTurns(figure: Figure): void {
  turn(
    figure,
    60,
    "730,860,4 620,915,34 470,915,40 340,890,34 230,830,0",
    "740,815,32 710,875,30 590,912,25 440,912,16 290,865,2",
    "740,795,70",
  );
  turn(
    figure,
    80,
    "830,640,4 790,740,44 600,810,44 440,800,4",
    "790,620,46 775,695,48 640,765,46 500,790,43 430,765,40",
    "790,595,100 415,745,85",
  );
  turn(
    figure,
    110,
    "360,160,2 540,115,56 725,160,66 840,310,64 770,490,46 600,590,40 420,600,4",
    "400,235,78 560,185,68 710,230,62 775,350,60 700,480,57 540,570,54 425,590,52 385,560,50",
    "370,535,105",
  );
}

function jaws(figure: Figure): void {
  const upper = [
    "-200,20,7 -200,70,0",
    "-172,26,8 -166,92,0",
    "-140,30,7 -134,76,0",
    "-108,32,7 -100,84,0",
    "-76,34,6 -70,68,0",
    "-46,36,5 -42,62,0",
  ];
  const lower = [
    "-186,156,8 -196,98,0",
    "-154,150,7 -156,106,0",
    "-122,136,7 -120,88,0",
    "-88,118,6 -84,86,0",
    "-54,96,5 -52,70,0",
  ];
  figure.layer(gullet, 130, (layer) => layer.mass("30,10! -170,20! -130,85 -165,155! 10,110", { depth: 0.2 }));
  figure.glow("10,40! -110,44 -120,100 -60,92", STORM, { hot: 0.4, edge: 0.05 });
  figure.spikes(needle, 160, [...upper, ...lower], { contact: 0 });
  figure.layer(
    skin,
    165,
    (layer) => layer.mass("120,10! 10,46! -50,92 -130,134 -204,148! -190,178 -100,176 20,140 110,85"),
    { fade: "150,20,90" },
  );
}

function head(figure: Figure): void {
  const rays = ["120,50,8 200,120,24 250,160,0", "115,55,8 165,140,24 190,205,0", "110,60,8 125,140,20 122,205,0"];
  jaws(figure);
  figure.layer(
    skin,
    180,
    (layer) => {
      layer.mass("150,-50 60,-96 -40,-82 -110,-46 -190,-26 -226,6 -214,28! -120,34 -30,38 24,62! 130,50");
      layer.ridge("60,0,10 -20,14,16 -190,10,8", 10);
    },
    { fade: "170,-10,100" },
  );
  figure.tint("100,-70,30 0,-66,26 -110,-36,16 -200,-12,10", "#2c2c40", 0.85);
  figure.shade("-156,6 -110,-56 -16,-66 -36,6 -92,18", 1);
  figure.glow("-116,-7! -94,-22 -58,-30! -70,-12 -92,-6", STORM, { edge: 0.65 });
  figure.spikes(skin, 230, ["-138,-12,3 -92,-42,12 -10,-62,0"]);
  for (const gill of ["56,-20,0 72,16,4 62,54,0", "84,-24,0 100,12,4 92,50,0"])
    figure.rune(gill, STORM, { hot: 0.75, edge: 0.7 });
  figure.tint("110,30,26 10,80,10 -180,168,12", "#c0b890", 0.6);
  figure.spikes(rayed, 200, rays, { depth: 0.3 });
}

export default creature({
  seed: 65,
  element: "electric",
  focus: { x: 245, y: 310, radius: 165 },
  bloom: 0.28,
  lights: { key: { floor: 0.6 } },
  sculpt(figure) {
    farTurns(figure);
    nearTurns(figure);
    figure.place({ x: 310, y: 255, degrees: -14 }, head);
  },
  behind(picture) {
    const arcs = [
      "590,240,5 600,450,11 590,680,11 600,890,5",
      "810,420,4 900,520,5 830,640,3",
      "370,590,4 280,690,5 410,770,3",
    ];
    lightning(picture, arcs, STORM, { forks: 2, seed: 9 });
  },
});
