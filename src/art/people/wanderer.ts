// A trainer met on the road, in a wide hat and a cloak, bent under a pack and leaning on a stick.
import { AMBER, bark, cloth, type Figure, feather, person } from "../kit.ts";
import { boot, brass, drape, eyes, fist, iron, leather, limbs, PORTRAIT_LIGHT, plate, studs } from "./parts/attire.ts";

const wool = cloth("#5c5c3c", { folds: 0.45 });
const felt = cloth("#6c5038", { folds: 0.12 });
const muffler = cloth("#786040", { folds: 0.3 });
const blanket = cloth("#486078", { folds: 0.4 });
const hose = cloth("#403838", { folds: 0.5 });
const wood = bark("#80643c", { size: 9 });

function pack(figure: Figure): void {
  plate(figure, leather, 10, "600,380 780,370 840,470 830,640 720,680 600,620");
  plate(figure, felt, 60, "660,390! 810,385! 846,500! 730,525!");
  limbs(figure, blanket, 70, ["640,340,46 810,345,50"]);
  figure.spikes(leather, 125, ["770,294,8 786,350,10 778,400,9 792,560,9"], { keel: 0.1 });
  studs(figure, brass, 140, "787,505,13");
  figure.spikes(iron, 110, ["840,540,4 862,620,4"]);
  plate(figure, iron, 120, "828,622! 896,616! 908,684 866,706 826,688");
}

function body(figure: Figure): void {
  limbs(figure, hose, 20, ["490,690,48 425,820,34", "580,690,48 640,825,33"]);
  boot(figure, leather, 55, { x: 415, y: 952, scale: 0.92 });
  boot(figure, leather, 55, { x: 690, y: 942, scale: 0.92, degrees: -20 });
  drape(figure, felt, 60, "420,440 580,440 600,760! 420,760!");
  figure.spikes(muffler, 110, ["418,640,13 480,652,15 580,640,13"], { keel: 0.1 });
  limbs(figure, wool, 80, ["430,480,44 360,570,38! 285,545,32"]);
  drape(figure, wool, 130, "450,410 580,390 670,480 700,650 770,800! 700,780! 660,820! 610,780! 550,800! 510,640", [
    "560,460,6 620,620,20 660,800,6",
    "520,500,5 560,770,12",
  ]);
  drape(figure, wool, 170, "410,420 560,385 660,440 685,550! 620,530! 570,580! 500,545! 440,560! 385,520!", [
    "560,430,4 575,560,14",
  ]);
  figure.spikes(wood, 120, ["205,955,9 232,700,13 232,480,13 250,390,15 215,350,14 178,384,7"], { keel: 0.3 });
  fist(figure, leather, 150, { x: 232, y: 540, scale: 0.95 });
}

function head(figure: Figure): void {
  drape(figure, hose, 190, "-90,-60 90,-60 100,60 0,120 -90,60");
  figure.spikes(wool, 175, ["70,-40,26 108,40,30 90,120,24"], { keel: 0.2 });
  figure.shade("-130,-70 120,-70 110,70 -120,70", 1);
  eyes(figure, AMBER);
  drape(figure, muffler, 240, "-96,40! -44,22! 30,40 100,20! 112,84 40,126 -44,168! -84,104", [
    "-90,60,4 -20,84,12 96,50,4",
    "-70,110,4 -10,122,10 90,86,3",
  ]);
  drape(figure, felt, 280, "-250,-6! -150,-70 0,-104 150,-96 240,-46! 130,-28 0,-36 -130,-22");
  drape(figure, felt, 305, "-96,-72! -70,-160 -10,-214 70,-226 130,-190! 66,-180 96,-84! 0,-62");
  figure.spikes(blanket, 345, ["-90,-84,12 0,-76,15 92,-96,12"], { keel: 0.1 });
  figure.spikes(feather("#b0a890"), 360, ["60,-90,5 130,-136,19 216,-160,0"], { depth: 0.5 });
}

export default person({
  seed: 108,
  element: "rock",
  focus: { x: 465, y: 290, radius: 155 },
  bloom: 0.25,
  lights: PORTRAIT_LIGHT,
  sculpt(figure) {
    pack(figure);
    body(figure);
    figure.place({ x: 475, y: 310, degrees: -3 }, head);
  },
});
