// A hired trainer in a dented helm, braced behind a battered shield with a notched sword drawn back.
import { AMBER, bark, cloth, type Figure, metal, person, scales } from "../kit.ts";
import { boot, brass, drape, eyes, fist, iron, leather, limbs, PORTRAIT_LIGHT, plate, studs } from "./parts/attire.ts";

const steel = metal("#687080", { patina: "#5c4030" });
const mail = scales("#50545c", { size: 12 });
const surcoat = cloth("#80602c", { folds: 0.4 });
const hose = cloth("#48302c", { folds: 0.5 });
const boards = bark("#344458", { size: 40 });

function body(figure: Figure): void {
  limbs(figure, hose, 10, ["470,660,58 395,770,46! 390,830,36", "580,660,58 660,780,44! 680,840,36"]);
  boot(figure, leather, 50, { x: 390, y: 952 });
  boot(figure, leather, 50, { x: 705, y: 955, degrees: -8 });
  drape(figure, mail, 60, "410,390 630,390 630,590 680,730! 540,750 400,730! 430,590");
  drape(figure, surcoat, 115, "450,590! 600,590! 630,790! 580,765! 550,815! 510,770! 460,800!", [
    "540,630,4 550,790,14",
  ]);
  plate(
    figure,
    steel,
    120,
    "420,410 520,400 620,410 628,510 600,600! 510,620! 435,595!",
    "500,420,14 490,510,30 508,610,8",
  );
  figure.spikes(leather, 195, ["600,420,12 530,520,13 440,580,12", "430,606,15 520,630,17 622,604,15"], { keel: 0.1 });
  studs(figure, brass, 215, "530,630,19");
}

function swordArm(figure: Figure): void {
  limbs(figure, mail, 120, ["640,440,48 700,560,38"]);
  limbs(figure, leather, 150, ["700,562,38 775,540,31"]);
  plate(figure, steel, 170, "620,460! 716,430! 730,496! 650,520!");
  plate(figure, steel, 195, "590,400 650,370 706,398 724,450! 620,482!");
  figure.place({ x: 815, y: 525, degrees: 7 }, () => {
    figure.layer(steel, 150, (layer) =>
      layer.mass(
        "-27,-60! -28,-230! -12,-244! -28,-258! -27,-370! 0,-440! 27,-370! 28,-170! 15,-160! 27,-148! 27,-60!",
        { power: 1 },
      ),
    );
    figure.spikes(brass, 170, ["0,-50,10 0,66,10", "-72,-50,9 0,-60,13 72,-50,9", "0,68,17 0,72,17"]);
  });
  fist(figure, iron, 195, { x: 815, y: 525, degrees: 7, mirror: true });
}

function shield(figure: Figure): void {
  const rim = "-128,-170,12! 0,-196,13 128,-170,13! 116,50,13 0,214,13! -116,50,12 -128,-170,12!";
  drape(figure, boards, 200, "-128,-170! 0,-196 128,-170! 116,50 0,214! -116,50");
  figure.tint("-120,-130,34 110,70,34", "#b09050", 0.9);
  figure.spikes(iron, 250, [rim]);
  studs(figure, steel, 265, "-6,-24,42 -112,-156,8 112,-156,8 104,46,8 -104,46,8 0,192,8");
  for (const gash of ["80,-140,0 50,-96,4 30,-74,0", "-70,40,0 -30,90,5 0,110,0"]) figure.ink(gash);
}

function helm(figure: Figure): void {
  drape(figure, mail, 190, "-90,0 100,0 120,130! 0,166 -100,130!");
  figure.spikes(surcoat, 200, ["10,-120,10 60,-176,22 140,-160,18 180,-100,0", "10,-120,8 80,-140,16 136,-90,0"]);
  figure.layer(steel, 230, (layer) => {
    layer.mass("-96,-40 -66,-106 0,-134! 40,-114! 50,-88! 84,-76! 102,-20 98,92! -34,132! -94,88!", { depth: 0.65 });
    layer.ridge("-6,-128,6 -36,-20,20 -34,126,8", 14, 1);
    layer.swell("14,-96 60,-100 70,-56 24,-52", -20);
  });
  figure.ink("-96,-20! -36,-8! 64,-26! 60,10! -36,22! -96,12!");
  eyes(figure, AMBER);
  figure.spikes(iron, 310, ["-104,-32,8 -36,-20,11! 100,-42,10", "-36,-20,10 -38,60,10 -35,128,6"]);
  for (const hole of ["0,56,4", "24,50,4", "48,44,4", "10,80,4", "34,74,4", "-68,56,4"]) figure.ink(`${hole} ${hole}`);
  figure.ink("46,-90,3 22,-70,3! 26,-48,0");
}

export default person({
  seed: 109,
  element: "rock",
  focus: { x: 490, y: 255, radius: 145 },
  bloom: 0.25,
  lights: PORTRAIT_LIGHT,
  sculpt(figure) {
    body(figure);
    swordArm(figure);
    figure.place({ x: 305, y: 590, degrees: 6 }, shield);
    figure.place({ x: 500, y: 258, scale: 1.04, degrees: -5 }, helm);
  },
});
