// A bat screaming head-on, its wings thrown wide and a spark leaping between its ears.
import { creature, type Figure, fur, hide, horn, lightning, membrane, STORM } from "../kit.ts";

const pelt = fur("#8c8490");
const collar = fur("#b89c58");
const skin = hide("#94787c");
const web = membrane("#503448", { glow: STORM, through: 0.36 });
const fang = horn("#e0d8c8", { rings: 0 });

function wing(figure: Figure): void {
  const bones = [
    "0,0,30 110,20,17! 200,-190,15",
    "200,-190,13 320,-170,9! 410,0,1",
    "200,-190,12 310,-20,8! 345,190,1",
    "200,-190,11 220,40,8! 190,250,1",
  ];
  figure.layer(web, 0, (layer) => {
    layer.mass("0,-30! 110,-70 200,-190! 320,-170! 408,-4! 350,30 344,184! 270,130 190,244! 110,175 -10,230!", {
      depth: 0.22,
    });
    layer.swell("215,-150! 310,110! 225,140!", -16);
    layer.swell("235,-165! 375,-20! 335,20!", -12);
  });
  figure.layer(skin, 25, (layer) => layer.limbs(bones));
  figure.spikes(fang, 40, ["200,-190,12 192,-232,8 160,-256,0"]);
}

function body(figure: Figure): void {
  const claws = [
    "440,820,9 412,846,6 412,880,0",
    "442,822,9 440,858,6 452,888,0",
    "590,810,9 580,848,6 592,880,0",
    "592,810,9 620,836,6 628,870,0",
  ];
  figure.spikes(skin, 40, ["480,690,30 425,750,16! 442,820,11", "550,690,30 610,735,16! 590,810,11"]);
  figure.spikes(fang, 60, claws);
  figure.layer(pelt, 60, (layer) => layer.mass("400,500 590,480 600,620 530,770! 440,660"));
  figure.tufts(pelt, 110, "520,700,22 505,600,60", { count: 30, length: 70, width: 12, degrees: 85 });
  figure.tufts(collar, 130, "385,520,14 430,570,20 495,590,20", { count: 22, length: 80, width: 13, degrees: 112 });
  figure.tufts(collar, 130, "595,490,14 560,555,20 495,590,20", { count: 22, length: 80, width: 13, degrees: 62 });
}

function ear(figure: Figure): void {
  figure.layer(skin, 130, (layer) => {
    layer.mass("26,-70! 56,-180 150,-310! 172,-190 150,-80 96,-10!", { depth: 0.5 });
    layer.swell("62,-64! 84,-170 144,-270! 148,-170 118,-70", -26);
  });
  figure.glow("74,-70! 94,-160 142,-256! 140,-165 112,-78", STORM, { hot: 0.36, edge: 0.3 });
  for (const rib of ["84,-104,1 128,-112,3", "92,-140,1 138,-150,3", "106,-178,1 142,-188,3"]) figure.ink(rib, 0.7);
}

/** One side of the face, to be drawn twice. */
function cheek(figure: Figure): void {
  figure.shade("0,10 36,-56 124,-74 110,4 50,24", 1);
  figure.glow("30,-4! 54,-22 86,-34! 74,-14 54,-6", STORM, { edge: 0.62 });
  figure.spikes(pelt, 215, ["6,-4,4 52,-46,16 130,-80,0"]);
  figure.spikes(fang, 210, ["44,56,12 46,92,8 34,134,0", "16,56,6 15,80,0", "28,160,8 32,128,0"], { contact: 0 });
  figure.spikes(pelt, 220, ["0,54,8 44,46,11 70,76,6 76,116,0"]);
}

function head(figure: Figure): void {
  figure.layer(pelt, 160, (layer) =>
    layer.mass(
      "0,-104 76,-84 116,-30 160,-10! 122,16! 152,56! 104,66! 70,150 0,190 -70,150 -104,66! -152,56! -122,16! -160,-10! -116,-30 -76,-84",
      { depth: 0.6 },
    ),
  );
  figure.ink("0,46 56,56 64,110 36,162 0,170 -36,162 -64,110 -56,56");
  figure.glow("0,54 48,62 54,110 30,156 0,164 -30,156 -54,110 -48,62", STORM, { hot: 0.3, edge: 0.05 });
  figure.tufts(pelt, 205, "-44,-76,8 0,-60,14 44,-76,8", {
    count: 22,
    length: 64,
    width: 10,
    degrees: -100,
    spread: 25,
  });
}

function noseLeaf(figure: Figure): void {
  figure.layer(skin, 235, (layer) => layer.mass("0,-50! 16,-4 34,24 18,44 0,38! -18,44 -34,24 -16,-4", { power: 0.8 }));
  for (const nostril of ["-18,16,3 -9,30,6", "18,16,3 9,30,6"]) figure.ink(nostril);
}

export default creature({
  seed: 61,
  element: "electric",
  focus: { x: 478, y: 430, radius: 180 },
  bloom: 0.3,
  lights: { key: { floor: 0.6 } },
  sculpt(figure) {
    const face = { x: 475, y: 420, degrees: -10 };
    figure.place({ x: 440, y: 580, scale: 0.96, mirror: true, degrees: 14 }, wing);
    figure.place({ x: 565, y: 560, scale: 1.02, degrees: -34 }, wing);
    figure.shade("250,330 470,260 720,290 740,600 520,760 270,650", 0.9);
    body(figure);
    for (const mirror of [false, true]) figure.place({ ...face, mirror }, ear);
    figure.place(face, head);
    for (const mirror of [false, true]) figure.place({ ...face, mirror }, cheek);
    figure.place(face, noseLeaf);
  },
  before(picture) {
    const veins = ["265,390,5 180,480,4 150,660,1", "690,310,5 790,420,4 830,590,1"];
    lightning(picture, veins, STORM, { forks: 2, hot: 0.92 });
  },
  behind(picture) {
    lightning(picture, ["275,145,4 410,110,7 568,92,4", "320,220,2 430,185,4 530,180,2"], STORM, { forks: 0 });
    lightning(picture, ["205,765,5 190,850,4 130,940,1", "862,655,5 820,810,4 880,920,1"], STORM, {
      forks: 1,
      seed: 5,
    });
  },
});
