// Kilnmother Brand of Kilnmouth: a smith's mask and apron, and a live coal held up in her tongs.
import { cloth, FIRE, type Figure, flames, fur, hide, metal, person } from "../kit.ts";
import { boot, brass, drape, eyes, fist, iron, leather, limbs, PORTRAIT_LIGHT, plate, studs } from "./parts/attire.ts";

const dress = cloth("#742820", { folds: 0.5 });
const apron = hide("#3c322e");
const skin = hide("#8c5840");
const coal = hide("#401810", { glow: FIRE });
const hair = fur("#a04820");
const blackIron = metal("#585c6c", { patina: "#383038" });

function body(figure: Figure): void {
  boot(figure, iron, 10, { x: 470, y: 950 });
  boot(figure, iron, 10, { x: 710, y: 955 });
  drape(
    figure,
    dress,
    50,
    "470,390 680,390 700,500 670,600 760,720 850,860! 740,880 560,880 380,865! 430,700 480,600 450,490",
    ["660,620,6 730,750,20 790,868,14", "470,660,6 420,850,14"],
  );
  drape(
    figure,
    apron,
    120,
    "478,430! 626,430! 630,590 680,740 700,880! 640,864! 600,900! 540,874! 480,896! 430,870! 450,720 482,590",
    ["520,650,6 495,860,16", "600,650,6 640,850,16"],
  );
  figure.rune("432,868,2 480,892,4! 540,872,3! 600,896,4! 640,862,3! 698,878,2", FIRE, { hot: 0.55 });
  plate(figure, leather, 170, "500,690! 610,694! 604,770 554,786 504,766");
  figure.spikes(leather, 170, ["488,440,11 490,380,11", "616,440,12 640,380,12", "468,598,16 550,616,19 676,596,16"], {
    keel: 0.1,
  });
  studs(figure, brass, 190, "492,448,10 612,448,10 540,616,21");
  figure.spikes(brass, 165, ["480,612,4 450,720,5 432,866,5", "634,612,4 680,740,5 700,876,5"]);
  plate(
    figure,
    blackIron,
    175,
    "474,440! 550,452 632,440! 636,520 612,582! 545,592 488,580! 466,516",
    "540,460,8 534,520,22 544,586,6",
  );
}

function tongs(figure: Figure): void {
  figure.glow("0,-350 44,-326 46,-280 0,-254 -44,-280 -42,-328", FIRE, { hot: 0.95, edge: 0.4 });
  figure.heat("0,-290,70");
  figure.rocks(coal, 120, ["-38,-322 -6,-346 34,-328 40,-286 4,-260 -36,-280"], { contact: 0 });
  figure.spikes(blackIron, 130, [
    "-20,130,8 -12,-60,10 0,-180,12 52,-246,12 56,-296,9 38,-332,3",
    "22,130,8 14,-60,10 0,-180,12 -52,-246,12 -56,-296,9 -38,-332,3",
  ]);
  studs(figure, brass, 150, "0,-180,15");
}

function arms(figure: Figure): void {
  limbs(figure, skin, 80, ["450,440,44 410,500,46 375,570,34! 300,580,34"]);
  limbs(figure, dress, 110, ["460,420,46 432,460,50"]);
  plate(figure, leather, 130, "270,548! 356,524! 362,626! 276,612!");
  fist(figure, leather, 160, { x: 238, y: 585, degrees: -10, scale: 1.15 });
  figure.spikes(leather, 150, ["800,620,12 850,790,12"], { keel: 0.2 });
  figure.rocks(iron, 175, ["765,780 905,738 935,830 793,872"], { cuts: 1, rough: 1, depth: 0.4 });
  limbs(figure, skin, 140, ["700,440,48 760,490,50 812,545,37! 815,610,36"]);
  plate(figure, leather, 185, "762,568! 868,556! 852,640! 784,644!");
  fist(figure, leather, 200, { x: 814, y: 672, degrees: -16, scale: 1.05 });
  plate(figure, blackIron, 190, "680,440! 780,410! 806,476! 720,506!");
  plate(figure, blackIron, 210, "650,390 710,364 770,390 790,440! 690,470!");
  studs(figure, brass, 250, "700,448,7 734,440,7 766,430,7");
}

function head(figure: Figure): void {
  figure.tufts(hair, 150, "150,40,18 124,-30,16 70,-90,12", {
    count: 34,
    length: 170,
    width: 19,
    degrees: 36,
    spread: 16,
  });
  drape(figure, hair, 190, "-80,-70 -10,-124 80,-104 122,-20 104,80 70,140 -50,140", ["0,-110,4 80,-50,14 84,80,4"]);
  figure.spikes(blackIron, 240, ["-66,-80,15 -80,-150,0", "-26,-90,19 -30,-186,0", "26,-84,17 38,-156,0"]);
  plate(
    figure,
    blackIron,
    250,
    "-96,-76! -34,-100! 62,-80! 70,40 46,116! -36,148! -88,112! -100,30",
    "-34,-96,8 -40,20,20 -36,140,8",
  );
  eyes(figure, FIRE);
  figure.spikes(brass, 310, ["-100,-36,6 -36,-14,9! 68,-44,8", "-88,110,5 -36,146,7! 46,114,6"]);
  for (const vent of ["-70,52,3 -66,96,3", "-46,56,5 -44,112,4", "-18,56,5 -18,108,4", "10,52,4 8,96,4"])
    figure.rune(vent, FIRE, { hot: 0.7 });
  studs(figure, brass, 310, "70,-4,17 -72,-62,5 -34,-72,6 36,-66,6");
}

export default person({
  seed: 104,
  element: "fire",
  focus: { x: 545, y: 255, radius: 145 },
  bloom: 0.3,
  lights: {
    ...PORTRAIT_LIGHT,
    rims: [
      { from: [-0.85, 0.05, -0.45], colour: "#ff9038", power: 4 },
      { from: [0.8, -0.45, -0.4], colour: "#a8b0e0", power: 3.6 },
    ],
  },
  sparks: { area: "190,200,130", count: 36, colours: FIRE },
  sculpt(figure) {
    body(figure);
    figure.place({ x: 238, y: 585, degrees: -10 }, tongs);
    arms(figure);
    figure.place({ x: 562, y: 250, degrees: -4 }, head);
  },
  behind: (picture) => flames(picture, ["186,290,66 190,200,50 205,70,4"], FIRE, { size: 0.6, curl: 20 }),
});
