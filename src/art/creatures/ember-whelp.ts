// A young dragon, rearing with one claw raised as it coughs its first fire.
import { creature, FIRE, type Figure, flames, horn, membrane, plates, scales } from "../kit.ts";

const skin = scales("#6c2c22", { size: 22, glow: FIRE });
const belly = plates("#7c5838", { glow: FIRE });
const spur = horn("#54423e", { rings: 0.5 });
const fang = horn("#806048", { rings: 0 });
const web = membrane("#381614", { glow: FIRE, through: 0.33 });

function wing(figure: Figure, z: number): void {
  figure.layer(web, z, (layer) => {
    layer.mass("0,0! -40,-150! -70,-330! -220,-345 -370,-270! -300,-215 -345,-95! -255,-95 -225,15! -150,-20 -60,70!", {
      depth: 0.25,
    });
    layer.swell("-80,-320! -330,-260! -320,-110!", -16);
    layer.swell("-80,-310! -320,-100! -220,0!", -16);
  });
  figure.layer(skin, z + 20, (layer) => {
    layer.limb("10,20,34 -75,-130,19! -70,-330,15");
    layer.limb("-70,-330,14 -225,-345,9! -385,-262,1");
    layer.limbs(["-70,-330,12 -230,-245,8! -352,-85,1", "-70,-330,11 -175,-180,7! -228,28,1"]);
  });
  figure.spikes(spur, z + 30, ["-70,-330,14 -50,-372,9 -15,-392,0"]);
}

function tail(figure: Figure): void {
  figure.spikes(spur, 10, ["270,810,18 252,765,10 225,740,0", "195,800,14 195,760,8 182,732,0"]);
  figure.layer(skin, 20, (layer) => layer.limb("400,760,62 265,835,42 145,810,28 105,720,17 135,655,8"));
  figure.layer(spur, 30, (layer) => layer.mass("128,668! 92,660! 135,620 182,588! 172,645 166,698!", { power: 0.9 }));
}

function farLimbs(figure: Figure): void {
  figure.layer(skin, 15, (layer) => {
    layer.limb("510,730,62 595,785,40! 550,865,23! 600,912,20");
    layer.limbs(["600,912,18 655,908,12", "600,912,18 640,930,12"]);
  });
  figure.spikes(spur, 35, ["655,908,11 680,916,7 694,938,0", "640,930,11 662,938,7 672,958,0"]);
  figure.layer(skin, 20, (layer) => {
    layer.limb("600,590,42 690,660,27! 750,612,20");
    layer.limbs(["750,612,17 790,612,11", "750,612,15 778,648,10"]);
  });
  figure.spikes(spur, 40, ["790,612,11 817,630,7 822,662,0", "778,648,10 790,672,6 781,698,0"]);
}

function trunk(figure: Figure): void {
  figure.spikes(spur, 40, ["500,400,22 450,375,12 425,330,0", "490,470,22 440,455,12 410,415,0"]);
  figure.layer(skin, 50, (layer) => layer.limb("400,750,85 505,660,112 560,530,72 555,430,60 600,340,58"));
  figure.layer(belly, 100, (layer) =>
    layer.limb("625,400,28 600,470,34 608,580,46 565,700,50 480,790,30", { depth: 0.7 }),
  );
}

function nearLeg(figure: Figure): void {
  figure.layer(skin, 140, (layer) => {
    layer.mass("318,740 380,678 462,712 492,795! 425,842 340,818");
    layer.limb("452,795,36 362,872,24! 405,928,22", { lift: -5 });
    layer.limbs(["405,928,19 472,918,13", "405,928,19 455,942,13"]);
    layer.ridge("360,720,12 420,750,24 470,795,8", 12);
  });
  figure.spikes(spur, 165, [
    "472,918,12 498,926,8 514,950,0",
    "455,942,12 480,948,8 492,968,0",
    "385,930,11 358,938,7 342,958,0",
  ]);
}

function nearArm(figure: Figure): void {
  figure.layer(
    skin,
    165,
    (layer) => {
      layer.limb("505,600,46 520,705,27! 615,715,20");
      layer.limbs(["615,715,17 660,712,11", "615,715,16 650,745,11", "615,715,15 618,756,10"]);
    },
    { fade: "500,555,80" },
  );
  figure.spikes(spur, 190, [
    "660,712,11 686,728,7 692,758,0",
    "650,745,10 665,768,7 660,795,0",
    "618,756,9 620,780,6 606,800,0",
  ]);
}

function jaws(figure: Figure): void {
  const lower = ["122,116,7 134,86,0", "96,104,6 106,80,0", "68,88,6 76,66,0"];
  const upper = ["150,30,8 152,56,5 146,76,0", "118,36,6 118,62,0", "88,36,8 88,72,0", "56,36,6 54,58,0"];
  figure.glow("-30,25! 150,25! 125,70 128,118! 40,85", FIRE, { hot: 0.78, edge: 0.15 });
  figure.spikes(fang, 130, [...lower, ...upper], { contact: 0 });
  figure.layer(skin, 135, (layer) => layer.mass("-85,10! -15,35! 50,82 140,116! 132,142! 85,140! 0,112 -70,85!"));
}

/** A small eye in a shaded socket, under a brow of its own: an outlined eye would look like a cartoon. */
function eye(figure: Figure): void {
  const brow = "84,-10! 36,-28! -12,-36! -62,-72! -10,-66! 0,-82! 30,-60! 42,-68! 62,-42";
  figure.shade("-45,-50 30,-55 95,-12 30,14 -20,0", 0.95);
  figure.glow("2,-36! 32,-34 58,-14! 30,-10 10,-19", FIRE, { hot: 0.9, edge: 0.45 });
  figure.ink("30,-34,1 32,-22,3.5 31,-9,1");
  figure.layer(skin, 190, (layer) => layer.mass(brow, { power: 0.9, depth: 1.2 }), { contact: 0.5 });
}

function head(figure: Figure): void {
  const horns = ["-40,-62,28 -115,-105,21 -165,-190,0", "148,-20,13 160,-46,8 156,-74,0"];
  const frill = ["-75,-10,20 -130,-22,12 -180,-58,0", "-62,42,16 -110,52,9 -150,38,0"];
  figure.spikes(spur, 110, ["0,-70,22 -30,-135,15 -20,-205,0"]);
  jaws(figure);
  figure.layer(skin, 150, (layer) => {
    layer.mass(
      "-100,-20 -65,-78 10,-92 65,-66! 98,-36! 158,-28! 186,8! 176,46! 155,32! 95,42 40,34 -15,42! -60,62! -95,35",
    );
    layer.swell("-15,-42! 40,-45 70,-8! 15,4", -14);
    layer.ridge("-50,-62,10 15,-56,20 76,-24,7", 24);
    layer.ridge("-75,5,10 -10,16,18 70,12,5", 16);
    layer.ridge("85,-18,6 150,-10,17", 12);
  });
  eye(figure);
  figure.ink("138,-10,1 152,-4,6 164,6,1");
  figure.tint("-80,-70,30 20,-80,30 160,-25,22", "#301c20", 0.7);
  figure.spikes(spur, 190, [...horns, ...frill], { rooted: true });
}

export default creature({
  seed: 21,
  element: "fire",
  faces: "right",
  focus: { x: 680, y: 310, radius: 180 },
  lights: { lamps: [{ at: [840, 470, 200], reach: 480, colour: "#ff9030", power: 4 }] },
  sculpt(figure) {
    figure.heat("600,540,190");
    figure.place({ x: 450, y: 500, scale: 0.92, degrees: 10 }, () => wing(figure, -30));
    tail(figure);
    farLimbs(figure);
    trunk(figure);
    figure.place({ x: 465, y: 610, scale: 0.97, degrees: -8 }, () => wing(figure, 110));
    nearLeg(figure);
    nearArm(figure);
    figure.place({ x: 635, y: 310, scale: 1.18, degrees: 6 }, head);
  },
  before(picture) {
    flames(picture, ["735,385,26 805,425,42 875,445,54 918,350,34 910,230,2"], FIRE, {
      hot: 1.05,
      curl: 14,
      size: 0.8,
    });
  },
  sparks: { area: "850,330,120", count: 36, colours: FIRE },
});
