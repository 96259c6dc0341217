// The Grey Pilgrim, who waits at the Summit: tall, in ashen robes and a blank gold mask, with a lantern of souls.
import { ARCANE, cloth, type Figure, flames, metal, type Picture, person, smoke } from "../kit.ts";
import { brass, drape, fist, hood, iron, PORTRAIT_LIGHT, plate, studs } from "./parts/attire.ts";

const ash = cloth("#74747c", { folds: 0.4 });
const cinder = cloth("#3c3c48", { folds: 0.6 });
const gold = metal("#c09434", { patina: "#9c7028" });

function robes(figure: Figure): void {
  drape(figure, cinder, 0, "520,320 680,330 750,540 820,720 940,860! 860,850! 900,940! 800,905! 770,955! 500,940!", [
    "680,440,8 770,730,24 880,920,4",
  ]);
  drape(figure, ash, 40, "480,330 650,330 660,600 730,950! 660,930! 610,962! 540,935! 470,960! 400,945! 470,620", [
    "620,520,6 650,760,20 695,935,10",
    "490,560,6 465,780,16 430,935,10",
  ]);
  drape(figure, cinder, 110, "510,400! 580,400! 584,660 596,860! 545,910! 494,860! 508,660");
  figure.spikes(gold, 135, ["508,480,4 506,660,5 494,860,5! 545,908,5! 596,860,5! 584,660,5 582,480,4"]);
  studs(figure, gold, 140, "545,570,8 545,620,9 545,670,10 545,722,11 545,776,12 545,834,14");
  drape(figure, ash, 120, "490,340 410,390 310,360! 310,470 370,660! 392,600! 420,640! 490,500", [
    "450,410,6 380,480,18 372,630,4",
  ]);
  drape(figure, ash, 140, "630,340 710,400 750,560 740,740! 710,690! 680,770! 630,600 620,460", [
    "680,420,6 700,580,18 684,740,4",
  ]);
  drape(
    figure,
    cinder,
    180,
    "480,320 650,310 730,400 745,480! 690,455! 660,510! 610,470! 545,530! 490,465! 440,480! 430,400",
    ["620,350,4 660,490,12"],
  );
  figure.spikes(gold, 225, ["450,385,5 545,446,8 690,380,5"]);
  studs(figure, gold, 240, "545,452,22");
}

function lantern(figure: Figure): void {
  figure.spikes(iron, 130, ["0,-210,6 0,-110,6"]);
  figure.glow("-50,-72! 50,-72! 72,10 46,90! -46,90! -72,10", ARCANE, { hot: 0.42, edge: 0.4 });
  for (const soul of ["-8,46,20 -4,6,12 12,-44,0", "-40,6,11 -34,-20,6 -24,-52,0", "50,20,8 46,-20,0"])
    figure.glow(soul, ARCANE, { edge: 0.7 });
  figure.spikes(
    brass,
    140,
    ["-52,-72,7 -74,10,7 -46,90,7", "52,-72,7 74,10,7 46,90,7", "28,-72,4 42,10,5 26,90,4", "0,100,18 0,160,0"],
    { contact: 0 },
  );
  plate(figure, brass, 150, "0,-136! 30,-98 76,-66! -76,-66! -30,-98");
  plate(figure, brass, 150, "-60,84! 60,84! 30,112! -30,112!");
}

function mask(figure: Figure): void {
  figure.layer({ ...gold, planes: undefined }, 262, (layer) => {
    layer.mass("-88,-44 -30,-82 44,-46 52,30 16,100 -34,132 -76,84 -92,20", { depth: 0.6 });
    layer.ridge("-34,-70,10 -42,20,24 -36,120,8", 9, 1);
  });
}

function head(figure: Figure): void {
  figure.spikes(gold, 100, ["-130,90,0 -166,-30,6 -112,-146,8 10,-194,8 134,-146,8 186,-30,6 152,90,0"]);
  studs(figure, gold, 110, "-166,-30,12 -112,-146,14 10,-194,16 134,-146,14 186,-30,12");
  hood(figure, ash, mask);
}

function souls(picture: Picture): void {
  const wisps = [
    "120,460,30 110,400,20 128,330,2",
    "190,270,26 200,210,17 184,150,2",
    "320,240,19 326,190,12 346,140,2",
    "130,790,22 124,740,14 136,690,2",
  ];
  smoke(picture, "240,580,190", "#2878a0", { opacity: 0.5 });
  flames(picture, wisps, ARCANE, { size: 0.35, curl: 12, hot: 1.1 });
}

export default person({
  seed: 107,
  element: "rock",
  focus: { x: 550, y: 215, radius: 135 },
  bloom: 0.35,
  lights: { ...PORTRAIT_LIGHT, lamps: [{ at: [250, 570, 200], reach: 420, colour: "#40c0f0", power: 7 }] },
  sparks: { area: "200,520,170", count: 26, colours: ARCANE, length: 4 },
  sculpt(figure) {
    robes(figure);
    figure.place({ x: 240, y: 580 }, lantern);
    fist(figure, gold, 170, { x: 256, y: 385, scale: 0.95 });
    figure.place({ x: 562, y: 218, scale: 0.86 }, head);
  },
  behind: souls,
});
