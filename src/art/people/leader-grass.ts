// Abbess Yarrow of Mossgate: an antlered hood, a mask of bark and a staff that is still growing.
import { bramble, foliage, hangingMoss } from "../creatures/parts/thicket.ts";
import { bark, cloth, type Figure, hide, horn, person, SPIRIT } from "../kit.ts";
import { brass, drape, eyes, fist, hood, PORTRAIT_LIGHT, plate, studs } from "./parts/attire.ts";

const habit = cloth("#344c34", { folds: 0.4 });
const cope = cloth("#263c30", { folds: 0.5 });
const linen = cloth("#a09c7c", { folds: 0.25 });
const wood = bark("#6c543c", { size: 11 });
const birch = bark("#a08c68", { size: 15 });
const glove = hide("#6c5c40");
const antler = horn("#b0a484", { rings: 0.3 });
const leaf = foliage("#4c6c2c");
const russet = foliage("#8c5424");
const blossom = horn("#e0dcc0", { rings: 0 });

function robes(figure: Figure): void {
  drape(figure, cope, 0, "480,400 640,400 730,600 800,820 910,935! 800,925! 740,955! 420,940!", [
    "650,520,8 730,780,24 860,925,6",
  ]);
  drape(figure, habit, 40, "440,420 610,420 620,620 680,800 720,945! 540,958 340,945! 400,780 440,620", [
    "590,640,6 630,800,20 670,945,16",
    "450,660,6 420,820,16 385,940,14",
  ]);
  drape(figure, linen, 100, "462,480! 548,480! 552,700 570,890! 500,940! 436,890! 458,700");
  figure.spikes(brass, 130, [
    "460,640,4 454,740,5 438,888,6! 500,936,6! 568,888,6! 554,740,5 550,640,4",
    "430,628,9 505,650,11 615,624,9",
  ]);
  figure.spikes(habit, 130, [
    "503,880,4 503,790,5 503,710,0",
    "503,850,2 476,820,11 468,786,0",
    "503,850,2 530,820,11 538,786,0",
    "503,790,2 484,764,9 478,736,0",
    "503,790,2 522,764,9 528,736,0",
  ]);
  bramble(figure, 90, "850,930,8 770,850,8 790,770,7 725,680,4", 24);
  figure.tufts(leaf, 110, "340,945,8 420,950,8", { count: 9, length: 70, width: 12, degrees: -110, spread: 40 });
  figure.tufts(leaf, 110, "600,950,8 860,940,8", { count: 18, length: 70, width: 12, degrees: -70, spread: 40 });
}

function staff(figure: Figure): void {
  figure.layer(wood, 110, (layer) =>
    layer.limbs([
      "245,950,9 228,760,14 240,540,14 222,340,17 160,260,14 158,160,10 222,112,7 262,140,0",
      "224,340,14 280,262,11 284,190,0",
      "240,890,9 200,935,6 160,948,0",
      "240,890,9 275,935,6 305,950,0",
    ]),
  );
  figure.glow("220,160! 252,222 222,272 188,224", SPIRIT, { hot: 0.9 });
  figure.tufts(leaf, 130, "170,280,8 148,190,8 190,120,8", {
    count: 14,
    length: 76,
    width: 14,
    degrees: -150,
    spread: 55,
  });
  hangingMoss(figure, 130, "165,285,5 215,335,5", 90);
}

function arms(figure: Figure): void {
  drape(figure, habit, 120, "450,420 380,480 285,510! 280,600 330,760! 400,660 460,560", [
    "420,480,6 350,600,18 332,730,4",
  ]);
  figure.spikes(brass, 150, ["288,506,5 282,600,6 330,756,4"]);
  fist(figure, glove, 160, { x: 238, y: 545 });
  drape(figure, habit, 150, "600,420 680,470 722,600 690,700 640,800! 590,680 580,570! 610,540", [
    "660,500,6 676,620,18 644,770,4",
  ]);
  figure.spikes(brass, 190, ["584,566,5 592,680,6 640,796,4"]);
  fist(figure, glove, 200, { x: 552, y: 590, degrees: 20, scale: 0.85 });
  drape(figure, cope, 180, "380,470! 450,410 600,400 700,470! 520,520");
  figure.tufts(russet, 205, "395,455,8 450,450,14 510,475,10 600,445,16 685,450,10", {
    count: 56,
    length: 80,
    width: 16,
    degrees: 92,
    spread: 45,
  });
  studs(figure, blossom, 230, "405,455,8 420,468,9 402,474,7 650,450,9 668,460,8 650,470,8 634,462,7");
}

function mask(figure: Figure): void {
  plate(
    figure,
    birch,
    265,
    "-90,-50 -30,-80 46,-50 56,20! 20,84 -36,136! -76,76 -92,14!",
    "-36,-60,6 -42,36,15 -42,48,4",
  );
  eyes(figure, SPIRIT);
  figure.rune("12,22,2 8,46,2 0,62,0", SPIRIT);
  figure.rune("-36,-52,7 -36,-50,7", SPIRIT, { hot: 0.8 });
}

function head(figure: Figure): void {
  figure.layer(antler, 190, (layer) =>
    layer.limbs([
      "-50,-110,17 -116,-156,13 -150,-206,9 -140,-256,0",
      "-110,-152,10 -164,-150,7 -196,-180,0",
      "-86,-136,10 -76,-190,7 -88,-230,0",
      "60,-110,20 140,-146,15 200,-196,10 206,-256,0",
      "130,-142,12 206,-126,9 268,-160,0",
      "100,-128,12 104,-190,8 84,-244,0",
      "170,-168,9 150,-214,6 154,-246,0",
    ]),
  );
  hangingMoss(figure, 200, "175,-128,4 235,-136,4", 90);
  hood(figure, habit, mask);
}

export default person({
  seed: 101,
  element: "grass",
  focus: { x: 505, y: 300, radius: 140 },
  bloom: 0.3,
  lights: PORTRAIT_LIGHT,
  sparks: { area: "220,220,120", count: 20, colours: SPIRIT, length: 4 },
  sculpt(figure) {
    for (const part of [robes, staff, arms]) part(figure);
    figure.place({ x: 520, y: 295, scale: 0.95 }, head);
  },
});
