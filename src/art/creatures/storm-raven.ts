// A raven stooping with its wings swept high, hauling a thundercloud after it by a rope of lightning.
import { creature, type Figure, feather, horn, lightning, STORM, scales } from "../kit.ts";
import { thunderheads } from "./parts/weather.ts";

const quill = { ...feather("#383c54", { glow: STORM }), gloss: 0.9 };
const covert = { ...feather("#606c94"), gloss: 0.9 };
const down = feather("#40445c");
const beak = { ...horn("#84848c", { rings: 0.05 }), gloss: 1.5 };
const shank = scales("#847c68", { size: 12 });

function wing(figure: Figure, z: number): void {
  const secondaries = [
    "10,-10,14 110,20,30 220,30,2",
    "10,-50,14 130,-36,31 262,-36,2",
    "10,-90,14 150,-92,31 298,-108,2",
    "10,-130,14 165,-150,30 330,-186,2",
  ];
  const primaries = [
    "10,-170,14 175,-212,28 360,-272,1",
    "10,-200,14 165,-268,26 345,-360,1",
    "10,-220,14 135,-312,24 285,-430,1",
    "0,-230,14 90,-340,21 195,-465,1",
  ];
  figure.spikes(quill, z, [...secondaries, ...primaries], { depth: 0.4 });
  figure.layer(down, z + 20, (layer) => layer.limb("0,20,50 -10,-110,42 0,-230,28! 60,-320,6"));
  figure.tufts(covert, z + 40, "40,0,20 40,-110,24 40,-230,16", {
    count: 22,
    length: 120,
    width: 19,
    degrees: -10,
    spread: 12,
  });
  figure.tufts(down, z + 60, "-10,10,16 -20,-110,18 -5,-230,10", {
    count: 24,
    length: 66,
    width: 15,
    degrees: -14,
    spread: 12,
  });
}

function foot(figure: Figure): void {
  figure.spikes(shank, 110, ["70,-90,15 0,0,12", "0,0,12 -56,-6,9", "0,0,12 -40,36,9", "0,0,11 30,34,8"], {
    keel: 0.3,
  });
  figure.spikes(beak, 125, ["-56,-6,9 -86,4,6 -96,34,0", "-40,36,9 -52,64,6 -38,90,0", "30,34,8 34,62,5 14,80,0"]);
}

function body(figure: Figure): void {
  const tail = [
    "660,620,16 800,640,26 940,630,2",
    "660,630,16 800,685,28 950,720,2",
    "650,640,16 780,720,27 900,800,2",
  ];
  figure.spikes(quill, 30, tail, { depth: 0.4 });
  figure.place({ x: 420, y: 780, scale: 0.95, degrees: 8 }, foot);
  figure.layer(down, 80, (layer) => layer.limb("700,650,36 580,620,92 450,550,112 340,470,76"));
  figure.place({ x: 550, y: 820 }, foot);
  figure.tufts(down, 170, "620,700,20 640,640,36 540,630,66 450,570,76", {
    count: 64,
    length: 84,
    width: 16,
    degrees: 32,
    spread: 12,
  });
}

function head(figure: Figure): void {
  figure.tufts(covert, 190, "40,130,26 0,90,30 -20,60,16", {
    count: 28,
    length: 100,
    width: 12,
    degrees: 72,
    spread: 22,
  });
  figure.tufts(down, 190, "80,50,20 70,-20,24 20,-66,14", { count: 30, length: 110, width: 14, degrees: -12 });
  figure.glow("-20,14! -130,16! -96,40 -110,66! -40,56", STORM, { hot: 0.5, edge: 0.3 });
  figure.layer(beak, 205, (layer) => layer.mass("-10,22! -90,52 -205,88! -110,90 -10,70!", { power: 0.9 }));
  figure.layer(down, 215, (layer) => layer.mass("-76,-46! -20,-84 56,-72 96,-10 76,64 10,86 -24,30! -66,10!"), {
    fade: "110,60,70",
  });
  figure.layer(beak, 240, (layer) => {
    layer.mass("-62,-52! -140,-46 -210,-14 -244,38! -200,20 -120,16 -22,24! -56,-6!", { power: 0.85 });
    layer.ridge("-70,-30,14 -160,-20,12 -230,20,2", 9, 1);
  });
  figure.tufts(down, 250, "50,50,14 60,0,12 40,-60,10", { count: 20, length: 70, width: 10, degrees: 5 });
  figure.spikes(down, 260, ["-50,-44,14 -128,-36,0", "-44,-24,13 -116,-18,0"], { rooted: true });
  figure.shade("-70,10 -30,-56 70,-70 50,8 -8,26", 1);
  figure.glow("-32,-6! -8,-23 24,-32! 12,-12 -8,-5", STORM, { edge: 0.65 });
  figure.spikes(covert, 265, ["-56,-12,3 -6,-44,13 90,-80,0"]);
}

export default creature({
  seed: 63,
  element: "electric",
  focus: { x: 245, y: 455, radius: 180 },
  bloom: 0.3,
  lights: { key: { power: 3.8, floor: 0.7 } },
  sculpt(figure) {
    figure.heat("950,230,260 800,70,220 950,480,200 960,720,200 330,40,200 520,110,150");
    figure.place({ x: 410, y: 480, scale: 0.84, degrees: -36 }, () => wing(figure, -20));
    figure.shade("340,470 400,330 560,300 560,480", 0.8);
    body(figure);
    figure.place({ x: 560, y: 530, scale: 1.02, degrees: 4 }, () => wing(figure, 150));
    figure.place({ x: 300, y: 440, scale: 1.03, degrees: -8 }, head);
  },
  behind(picture) {
    thunderheads(picture, "560,250,240 300,300,170");
    lightning(picture, ["600,80,2 560,200,6 540,340,7", "120,200,1 220,250,4 320,330,6"], STORM, { forks: 1 });
    thunderheads(picture, "640,870,130 780,840,170 860,780,100");
    lightning(picture, ["790,850,4 535,850,10 390,805,10 240,850,6 90,930,1"], STORM, { seed: 2, forks: 0, jag: 0.18 });
  },
});
