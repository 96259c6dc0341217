// The envoy of the Aethari: a merchant prince in a gold mask, whose scales weigh a stone against the gold it becomes.
import { AMBER, cloth, crystal, type Figure, flames, fur, metal, person, stone, TIDE } from "../kit.ts";
import { drape, eyes, fist, limbs, PORTRAIT_LIGHT, plate, studs } from "./parts/attire.ts";
import { chain } from "./parts/gear.ts";

const plum = cloth("#58244c", { folds: 0.45 });
const silk = cloth("#b88c34", { folds: 0.3 });
const ivory = cloth("#c0b498", { folds: 0.4 });
const ermine = fur("#c8c0b0");
const gold = metal("#c09434", { patina: "#8c6020" });
const emerald = crystal("#107860", { glow: TIDE });

function robes(figure: Figure): void {
  drape(figure, plum, 0, "500,370 720,370 820,560 860,780 940,940! 780,950 420,946! 430,700 440,520", [
    "790,640,6 830,820,18 880,934,8",
  ]);
  plate(figure, gold, 40, "560,920! 540,958! 440,958 400,920! 460,930");
  drape(figure, silk, 90, "540,390! 660,390! 710,580 700,760 730,940! 490,940! 500,760 470,590", [
    "560,700,6 550,930,16",
    "640,700,6 670,930,16",
  ]);
  figure.spikes(emerald, 160, ["482,636,20 580,672,28 700,640,22"], { depth: 0.5, keel: 0.1 });
  studs(figure, gold, 190, "570,672,34 556,740,13 554,772,13 554,804,13");
  figure.spikes(
    ermine,
    170,
    ["510,400,30 466,580,24 470,780,24 450,930,26", "690,400,34 724,600,28 724,780,26 756,932,28"],
    { keel: 0.1 },
  );
  for (const spot of ["464,700", "466,800", "456,890", "726,780", "742,880"]) figure.ink(`${spot},7 ${spot},7`, 0.9);
  chain(figure, gold, 190, "520,430,11 540,510,11 586,540,11 640,510,11 670,430,11");
  studs(figure, gold, 210, "584,562,29");
  studs(figure, emerald, 240, "584,562,16");
}

function arms(figure: Figure): void {
  drape(figure, plum, 110, "490,400 420,420 330,340! 310,450 360,640! 440,580 470,500", ["400,440,6 366,610,16"]);
  figure.spikes(gold, 150, ["332,342,10 312,450,11 360,636,8"]);
  limbs(figure, ivory, 130, ["330,380,26 290,330,22"]);
  drape(figure, plum, 200, "720,400 810,450 860,580 820,790! 740,690 724,580! 750,540", ["800,500,6 812,740,18"]);
  figure.spikes(gold, 250, ["726,576,10 744,690,11 818,786,8"]);
  figure.shade("830,600 870,620 860,860 790,860 826,790", 0.6);
  fist(figure, ivory, 250, { x: 684, y: 612, scale: 0.85, degrees: -8 });
  studs(figure, gold, 280, "674,590,9 676,624,9");
  figure.tufts(ermine, 230, "460,390,14 580,410,14 760,390,16", {
    count: 46,
    length: 76,
    width: 19,
    degrees: 90,
    spread: 50,
  });
}

function pan(figure: Figure): void {
  figure.spikes(gold, 170, ["0,0,3 -58,190,3", "0,0,3 58,190,3"], { contact: 0 });
  plate(figure, gold, 190, "-70,186! 70,186! 44,222 0,232 -44,222");
}

function scales(figure: Figure): void {
  figure.rocks(stone("#606068"), 150, ["314,590 322,544 362,530 392,560 388,592"]);
  figure.glow("76,650! 88,606 122,582 158,608 170,650!", AMBER, { edge: 0.5 });
  figure.spikes(gold, 175, ["240,270,7 240,440,9 240,480,0", "122,456,6 180,424,9 240,424,12 300,398,9 352,400,6"]);
  studs(figure, emerald, 200, "240,424,17");
  figure.place({ x: 122, y: 456 }, pan);
  figure.place({ x: 352, y: 400 }, pan);
  fist(figure, ivory, 200, { x: 246, y: 310, scale: 0.85, degrees: 8 });
}

function head(figure: Figure): void {
  drape(figure, plum, 220, "-90,-40 90,-50 116,60 110,140! -60,130");
  figure.layer({ ...gold, planes: undefined }, 265, (layer) => {
    layer.mass("-92,-56! 64,-56! 70,36 36,104 -34,134 -80,92 -98,24", { depth: 0.55 });
    layer.ridge("-38,-20,7 -46,24,11 -52,46,15", 22);
  });
  eyes(figure, TIDE);
  figure.ink("-68,80,1 -42,90,4 4,74,1", 0.9);
  figure.rune("22,26,3 28,50,4 20,70,1", TIDE);
  drape(figure, plum, 270, "-90,-60! -100,-140 0,-186 104,-140 94,-50!");
  plate(
    figure,
    gold,
    320,
    "-102,-42! -132,-160! -84,-114! -36,-226! 8,-116! 58,-190! 78,-108! 134,-146! 98,-30! -30,-54",
    "-36,-210,4 -36,-60,16",
  );
  figure.spikes(ermine, 355, ["-104,-52,13 -34,-66,16 98,-40,15"], { keel: 0.1 });
  studs(figure, gold, 360, "-132,-162,11 -36,-226,13 58,-192,12 134,-148,11 84,40,12 86,68,15");
  studs(figure, emerald, 375, "-36,-122,20 52,-106,12 -98,-96,9");
}

export default person({
  seed: 133,
  element: "rock",
  focus: { x: 590, y: 255, radius: 145 },
  bloom: 0.28,
  lights: PORTRAIT_LIGHT,
  sparks: { area: "122,560,70", count: 14, colours: AMBER, length: 4 },
  sculpt(figure) {
    for (const part of [robes, arms, scales]) part(figure);
    figure.place({ x: 600, y: 272, scale: 0.9, degrees: 3 }, head);
  },
  behind: (picture) => flames(picture, ["122,630,46 120,570,34 128,490,3"], AMBER, { size: 0.35, curl: 12 }),
});
