// An empty suit of armour, its pieces held apart by a whirlwind that still raises the knight's sword.
import { cloth, creature, type Figure, lightning, metal, type Picture, STORM, smoke } from "../kit.ts";
import { gusts } from "./parts/weather.ts";

const steel = metal("#4c5468", { patina: "#302838" });
const edge = metal("#70788c", { patina: "#585c78" });
const brass = metal("#94742c");
const cape = cloth("#50306c");

function plate(figure: Figure, z: number, outline: string, keel: string): void {
  figure.layer(steel, z, (layer) => {
    layer.mass(outline, { power: 0.8, depth: 0.7 });
    layer.ridge(keel, 12, 1);
  });
}

function cloak(figure: Figure): void {
  const tatters = "950,270! 880,335! 955,400! 860,420! 930,530! 830,490! 860,630! 760,540! 730,620! 620,500!";
  figure.layer(cape, -20, (layer) => {
    layer.mass(`560,320! 720,290 840,300 ${tatters}`, { depth: 0.3 });
    for (const fold of [
      "620,340,8 800,350,22 945,398,3",
      "620,380,8 780,430,22 920,522,3",
      "620,420,8 750,490,20 852,620,3",
    ])
      layer.ridge(fold, 22);
  });
}

function cuirass(figure: Figure): void {
  plate(figure, 40, "430,640! 505,655! 480,760! 405,790! 395,720", "465,655,8 425,770,8");
  plate(figure, 50, "535,655! 625,630! 680,710 685,780! 575,755!", "585,655,8 650,765,8");
  figure.spikes(brass, 80, ["425,632,9 515,656,12 630,622,9"]);
  plate(figure, 60, "430,520! 630,510! 612,575! 505,606! 440,580!", "500,520,20 505,600,12");
  plate(
    figure,
    90,
    "400,375! 450,350! 500,385 580,345! 660,370! 655,440! 604,520! 495,575! 428,518! 392,440!",
    "485,390,24 478,470,44 495,565,8",
  );
  figure.ink("436,358! 505,338 590,350! 560,388 495,402 455,388");
  figure.glow("460,366! 505,354 566,360! 500,388", STORM, { hot: 0.5 });
  figure.spikes(brass, 150, ["432,356,6 456,392,8 496,406,9 562,392,8 594,348,6"]);
  for (const gash of ["620,410,0 575,462,6 520,540,0", "638,448,0 606,486,4 572,528,0"])
    figure.rune(gash, STORM, { hot: 0.8 });
}

function pauldron(figure: Figure): void {
  plate(figure, 130, "0,30! 110,10! 135,95! 50,100!", "30,60,6 120,60,6");
  plate(
    figure,
    150,
    "-50,-10! -20,-66 40,-76! 130,-130! 104,-50! 140,30! 60,56 -10,46!",
    "-10,-10,14 50,-50,16 124,-122,2",
  );
  figure.spikes(brass, 190, ["-52,-12,5 -10,46,7! 60,56,7 144,28,4"]);
}

function gauntlet(figure: Figure): void {
  const fingers = [
    "-28,50,12 -58,84,10! -60,126,0",
    "-8,60,12 -22,108,10! -12,152,0",
    "14,60,12 18,110,10! 36,146,0",
    "30,46,11 56,80,9! 76,104,0",
  ];
  plate(figure, 130, "-50,-90! 0,-76 56,-110! 28,6! -28,6!", "0,-80,14 0,0,8");
  figure.glow("-44,-88! 0,-100 48,-106! 4,-76", STORM, { hot: 0.55 });
  figure.spikes(edge, 140, fingers);
  plate(figure, 160, "-28,10! 28,10! 42,54! 0,72! -40,56!", "0,12,10 0,66,10");
}

function swordArm(figure: Figure): void {
  figure.layer(edge, 100, (layer) =>
    layer.mass("-30,-70! -34,-420! 0,-520! 34,-420! 28,-300! 16,-285! 30,-270! 30,-70!", { power: 1 }),
  );
  figure.glow("0,-80,5 0,-300,4 0,-440,0", STORM, { hot: 0.8, edge: 0.6 });
  figure.spikes(brass, 120, [
    "0,-60,10 0,70,10",
    "0,72,18 0,110,0",
    "0,-60,17 -60,-62,12 -100,-100,0",
    "0,-60,17 60,-62,12 100,-100,0",
  ]);
  plate(figure, 130, "20,-24! 130,-34! 116,14 140,70! 20,34!", "20,4,8 124,14,16");
  figure.spikes(edge, 160, ["26,-28,13 -22,-28,12", "28,-6,13 -26,-5,12", "28,16,13 -24,18,12", "24,36,11 -18,39,10"], {
    keel: 0.3,
  });
}

function helm(figure: Figure): void {
  figure.spikes(cape, 90, ["10,-100,14 100,-130,26 200,-110,18 300,-110,0", "20,-90,12 110,-110,20 230,-80,0"]);
  figure.spikes(brass, 110, ["-60,-30,14 -104,-84,14! -100,-160,0"]);
  plate(
    figure,
    150,
    "-78,-40 -56,-92 -10,-130! 50,-96 82,-36 84,40 100,84! 30,84! -34,122! -78,70! -86,10",
    "-14,-124,6 -34,-20,24 -36,116,10",
  );
  figure.ink("-84,-26! -34,-2! 62,-36! 56,-2! -18,26! -22,92! -46,92! -48,26! -84,4!");
  figure.glow("-22,10! 50,-26! 36,0! -10,18!", STORM, { edge: 0.7 });
  figure.glow("-46,10! -80,-16! -72,2! -54,14!", STORM, { edge: 0.7 });
  figure.spikes(brass, 210, ["-90,-36,4 -34,-8,8! 66,-44,7", "60,-36,17 112,-92,16! 126,-156,0"]);
  for (const breath of ["8,40,3 6,66,3", "28,32,3 27,60,3", "48,26,3 48,52,3"]) figure.ink(breath);
}

function whirlwind(picture: Picture): void {
  const funnel = [
    "800,690,1 640,640,26 400,660,24 290,730,1",
    "740,800,1 560,760,30 370,810,1",
    "670,880,1 560,850,22 440,885,1",
  ];
  const sleeves = ["380,420,26 350,520,44 320,600,24", "720,440,28 770,510,40 780,590,24", "500,280,30 510,370,44"];
  smoke(picture, "520,600,170 540,730,210 560,840,140 540,910,70 505,320,90", "#7868d0", { opacity: 0.9 });
  gusts(picture, [...funnel, ...sleeves, "420,240,1 330,170,16 380,80,14 480,60,1"], 0.8);
  lightning(
    picture,
    ["520,570,7 530,760,6 560,860,4 520,945,1", "505,290,6 505,370,6", "720,450,4 780,580,4", "360,450,4 320,590,4"],
    STORM,
    { forks: 1 },
  );
}

function eddies(picture: Picture): void {
  const bands = [
    "380,570,1 480,618,18 680,580,1",
    "270,690,1 350,775,30 580,800,38 800,720,1",
    "350,800,1 490,865,32 730,810,1",
    "420,880,1 530,915,22 670,875,1",
    "470,935,1 530,952,12 600,930,1",
  ];
  gusts(picture, bands, 0.9);
}

export default creature({
  seed: 67,
  element: "electric",
  focus: { x: 490, y: 230, radius: 135 },
  bloom: 0.28,
  lights: { key: { from: [-0.35, -0.62, 0.68], floor: 0.65 } },
  sculpt(figure) {
    cloak(figure);
    figure.place({ x: 370, y: 385, scale: 0.8, mirror: true }, pauldron);
    cuirass(figure);
    figure.place({ x: 680, y: 370 }, pauldron);
    figure.place({ x: 795, y: 660, degrees: -14 }, gauntlet);
    figure.place({ x: 215, y: 600, degrees: -15 }, swordArm);
    figure.place({ x: 492, y: 222, scale: 1.02, degrees: -9 }, helm);
  },
  behind: whirlwind,
  before: eddies,
});
