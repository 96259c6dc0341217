// A great stag in mid-stride, its antlers hung with moss and ferns springing where it treads.
import { creature, type Figure, fur, horn, SPIRIT } from "../kit.ts";
import { foliage, hangingMoss, moss } from "./parts/thicket.ts";

const coat = fur("#6c5840");
const farCoat = fur("#584838");
const ruff = fur("#a4987c");
const bone = horn("#a09878", { rings: 0.35 });
const jet = horn("#282428", { rings: 0 });
const fern = foliage("#54882c");

function antler(figure: Figure, z: number): void {
  const beam = "0,0,24 55,-50,22 160,-90,21! 260,-150,18! 310,-230,13 300,-310,0";
  const upper = [
    "35,-36,17 26,-100,13! -8,-160,0",
    "110,-74,18 100,-160,13! 124,-250,0",
    "205,-116,17 184,-205,12! 196,-295,0",
  ];
  const outer = [
    "200,-112,16 310,-104,13! 385,-170,0",
    "280,-180,13 350,-208,10! 380,-285,0",
    "100,-160,9 66,-200,6 58,-250,0",
  ];
  figure.layer(bone, z, (layer) => layer.limbs([beam, ...upper, ...outer], { keel: 0.6 }));
  figure.rune("50,-46,0 160,-92,3.5 258,-150,3 306,-235,0", SPIRIT, { hot: 0.7 });
  hangingMoss(figure, z + 14, "200,-100,8 260,-96,8 325,-104,6", 130);
}

function legs(figure: Figure): void {
  figure.layer(farCoat, 0, (layer) => layer.limb("740,640,56 715,750,34 765,825,18! 745,920,14"));
  figure.layer(farCoat, 10, (layer) => layer.limb("450,660,62 350,735,35 295,765,25! 325,860,17"));
  figure.layer(coat, 60, (layer) => layer.limb("810,630,74 810,730,54 882,815,24! 885,925,18"));
  figure.layer(coat, 70, (layer) => layer.limb("530,660,72 530,760,42 515,825,25! 515,838,27! 508,925,19"));
  const hooves = [
    "728,908! 760,908! 764,945! 712,945!",
    "308,852! 340,845! 362,890! 322,902!",
    "868,915! 902,915! 908,955! 850,955!",
    "490,915! 526,915! 532,958! 470,958!",
  ];
  for (const hoof of hooves) figure.layer(jet, 90, (layer) => layer.mass(hoof));
  figure.layer(moss, 20, (layer) => layer.mass("560,958! 640,932 760,925 880,930 945,958! 760,964"));
  figure.tufts(fern, 40, "610,955,8 700,955,8 830,955,8", {
    count: 14,
    length: 80,
    width: 10,
    degrees: -90,
    spread: 40,
  });
}

function body(figure: Figure): void {
  figure.spikes(ruff, 40, ["850,575,22 895,600,20 912,670,0"]);
  figure.layer(
    coat,
    70,
    (layer) => {
      layer.mass("410,560 540,500 680,545 800,530 875,590 865,690 770,715 700,705 570,750 440,720", { depth: 0.6 });
      layer.swell("490,560 580,560 600,660 540,750! 480,680", 26);
      layer.swell("750,570 840,570 860,660 800,730! 750,660", 24);
    },
    { contact: 0.3, fade: "535,770,60 815,740,60" },
  );
  figure.layer(moss, 130, (layer) => layer.mass("500,480 600,478 690,515 790,505 865,560 800,590 690,610 560,590"));
  figure.tufts(moss, 160, "845,570,14 720,595,24 600,590,30", {
    count: 50,
    length: 100,
    width: 9,
    degrees: 88,
    spread: 8,
  });
  figure.tufts(moss, 175, "830,535,20 700,535,36 600,500,36 530,490,20", {
    count: 110,
    length: 44,
    width: 10,
    degrees: 60,
    spread: 50,
  });
  figure.tufts(fern, 180, "790,545,8 700,555,8 610,525,8", {
    count: 14,
    length: 110,
    width: 12,
    degrees: -65,
    spread: 30,
  });
  for (const cap of ["640,572,7 654,570,9", "690,590,6 700,589,7", "770,562,7 782,563,8"])
    figure.glow(cap, SPIRIT, { hot: 0.75 });
}

function neck(figure: Figure): void {
  figure.layer(farCoat, 100, (layer) => layer.limb("490,630,96 450,500,80 420,390,60"), { fade: "560,690,110" });
  figure.tufts(coat, 160, "520,590,30 500,490,26 470,410,20", { count: 36, length: 90, width: 13, degrees: 58 });
  figure.tufts(ruff, 170, "435,680,26 410,580,46 410,480,40", {
    count: 56,
    length: 100,
    width: 13,
    degrees: 88,
    spread: 14,
  });
}

function head(figure: Figure): void {
  figure.layer(coat, 160, (layer) => layer.mass("-40,-50! -95,-80 -170,-72! -130,-30 -60,-14!"));
  figure.layer(coat, 210, (layer) => {
    layer.mass(
      "-62,-55 -10,-82 55,-70 92,-15 82,55! 30,108 -25,160 -62,186! -108,176! -128,138! -100,75 -78,15! -82,-18!",
    );
    layer.ridge("-15,-50,34 -48,40,27 -96,132,25", 20, 0.35);
    layer.swell("20,25 78,5 72,60 15,108", 14);
    layer.ridge("0,40,4 -35,105,12 -55,150,4", -8);
  });
  figure.tint("-125,135 -75,105 -20,130 -55,190 -110,180", "#c0b49c");
  figure.tint("-20,-50,20 -50,40,18 -92,115,14", "#30261f", 0.8);
  figure.layer(jet, 250, (layer) => layer.mass("-130,130! -102,116 -70,128! -80,152 -106,164! -124,152"));
  figure.ink("-106,162,2 -96,168,3 -60,164,3 -24,152,0");
  figure.shade("-44,50 -10,-34 90,-50 60,36", 0.95);
  figure.ink("-22,32! 6,-14 68,-32! 46,16 14,28", 0.92);
  figure.glow("-8,26! 16,0 54,-14! 36,15", SPIRIT, { hot: 0.85, edge: 0.6 });
  figure.glow("-82,-14! -68,2 -70,24! -82,8", SPIRIT, { hot: 0.85, edge: 0.6 });
  figure.spikes(coat, 250, ["80,-42,6 24,-16,15 -24,24,2"]);
  figure.tufts(ruff, 225, "0,134,6 44,98,10 82,50,8", { count: 22, length: 70, width: 9, degrees: 60 });
  figure.shade("-130,160 -70,168 -40,200 -110,200", 0.9);
  figure.glow("-20,-66,0 -32,-30,5 -48,30,0", SPIRIT, { hot: 0.7 });
  figure.layer(coat, 235, (layer) => layer.mass("60,-40! 110,-58 190,-50! 145,-8 80,-5!"), { fade: "55,-20,36" });
  figure.shade("90,-24! 130,-46 188,-40! 148,-12", 0.8);
}

export default creature({
  seed: 15,
  element: "grass",
  focus: { x: 380, y: 385, radius: 175 },
  bloom: 0.3,
  lights: { key: { power: 3.3, floor: 0.6 } },
  sculpt(figure) {
    for (const part of [legs, body, neck]) part(figure);
    figure.place({ x: 368, y: 318, scale: 0.82, mirror: true }, () => antler(figure, 150));
    figure.place({ x: 392, y: 368, scale: 1.06, degrees: 4 }, head);
    figure.place({ x: 428, y: 316, scale: 0.95, degrees: 7 }, () => antler(figure, 240));
  },
  sparks: { area: "200,450,110 720,400,110", count: 24, colours: SPIRIT, length: 3 },
});
