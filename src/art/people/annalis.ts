// The envoy of the Annalis: a blindfolded archivist in parchment and crimson, with a chained tome and a tall quill.
import { AMBER, cloth, type Figure, feather, hide, horn, person } from "../kit.ts";
import { brass, drape, fist, hood, iron, limbs, PORTRAIT_LIGHT, plate, studs } from "./parts/attire.ts";
import { chain, hoop } from "./parts/gear.ts";

const crimson = cloth("#701820", { folds: 0.45 });
const parchment = cloth("#b8a47c", { folds: 0.25 });
const vellum = cloth("#d0c4a0", { folds: 0.05 });
const binding = hide("#581c1c");
const wax = horn("#a01c1c", { rings: 0 });
const plaster = horn("#c8bca8", { rings: 0 });

/** Rows of handwriting, too small to read. */
function script(figure: Figure, rows: number, width: number): void {
  for (let row = 0; row < rows; row++) {
    const [y, gap] = [row * 22, figure.random(0.25, 0.7) * width];
    figure.ink(`0,${y},2.5 ${gap - 5},${y},2`, 0.75);
    figure.ink(`${gap + 5},${y},2.5 ${width * figure.random(0.85, 1)},${y},2`, 0.75);
  }
}

function robes(figure: Figure): void {
  drape(figure, crimson, 0, "500,340 660,340 730,560 780,780 880,944! 740,950 400,946! 440,700 450,500", [
    "680,560,6 740,800,20 810,936,8",
  ]);
  drape(figure, parchment, 70, "500,380! 620,380! 640,660 680,950! 560,960 450,950! 484,660", ["560,640,6 566,944,16"]);
  drape(figure, vellum, 120, "466,420! 536,420! 530,880! 494,860! 456,890!");
  drape(figure, vellum, 120, "590,420! 660,420! 684,900! 646,872! 608,896!");
  figure.place({ x: 472, y: 640 }, () => script(figure, 8, 48));
  figure.place({ x: 608, y: 500, degrees: -2 }, () => script(figure, 14, 48));
  studs(figure, wax, 150, "494,830,22 644,838,22");
  drape(figure, crimson, 180, "480,330 650,320 730,400 730,470! 640,460 560,500! 490,460 424,460! 436,390");
  studs(figure, brass, 230, "556,446,20");
}

function tome(figure: Figure): void {
  plate(figure, binding, 190, "-176,-104! 0,-84! 176,-104! 180,116! 0,136! -180,116!");
  drape(figure, vellum, 215, "-160,-116! -70,-126 0,-92! 0,116! -70,90 -164,98!");
  drape(figure, vellum, 215, "160,-116! 70,-126 0,-92! 0,116! 70,90 164,98!");
  figure.rune(hoop("-82,-14,48", 4), AMBER, { hot: 0.7 });
  figure.rune("-118,-14,3 -82,-34,4 -46,-14,3! -82,6,4 -118,-14,3", AMBER, { hot: 0.7 });
  figure.ink("-82,-14,10 -82,-14,10");
  figure.spikes(crimson, 250, ["0,100,8 4,160,11 -6,210,8"], { depth: 0.4 });
  studs(figure, brass, 250, "-172,110,13 172,110,13");
}

function arms(figure: Figure): void {
  drape(figure, crimson, 100, "460,420 400,520 330,580! 370,760! 450,640", ["410,560,6 380,730,14"]);
  figure.place({ x: 270, y: 510, degrees: -10 }, tome);
  figure.place({ x: 286, y: 428, degrees: -10 }, () => script(figure, 7, 108));
  limbs(figure, plaster, 255, ["236,650,14 220,608,9", "210,652,13 192,612,8", "186,652,12 166,618,8"]);
  chain(figure, iron, 260, "120,650,14 190,770,14 320,800,14 450,720,14 540,610,14");
  studs(figure, brass, 270, "546,604,14");
  drape(figure, crimson, 200, "690,410 760,490 836,470! 850,580 790,740! 720,620 680,520", ["770,520,6 790,710,16"]);
  figure.spikes(feather("#d0c8b8"), 200, ["826,420,6 840,300,38 880,170,34 930,80,0"], { depth: 0.4 });
  figure.spikes(brass, 235, ["830,380,6 814,500,7 806,560,0"]);
  fist(figure, plaster, 250, { x: 818, y: 462, scale: 0.75, degrees: 8 });
}

function face(figure: Figure): void {
  figure.layer(plaster, 262, (layer) => {
    layer.mass("-88,-44 -30,-82 44,-46 52,30 18,98 -34,126 -74,86 -90,20", { depth: 0.55 });
    layer.ridge("-40,-10,8 -50,44,14", 20);
  });
  figure.ink("-62,82,1 -40,78,3 -10,82,1", 0.85);
  drape(figure, crimson, 292, "-98,-40! -30,-34 66,-44! 64,20! -10,22 -42,14 -94,24!");
  figure.rune("-68,-8,2 -36,-24,3 2,-8,2! -36,6,3 -68,-8,2", AMBER, { hot: 0.9 });
  figure.glow("-35,-10,6 -35,-8,6", AMBER);
}

function head(figure: Figure): void {
  drape(
    figure,
    crimson,
    120,
    "-150,110! -176,-70! -112,-104! -96,-180! -26,-174! 14,-222! 56,-174! 126,-180! 140,-104! 200,-70! 170,110!",
  );
  for (const tip of ["-170,-68", "-94,-174", "14,-216", "124,-174", "194,-68"])
    figure.spikes(brass, 170, [`14,0,8 ${tip},4`]);
  hood(figure, parchment, face);
}

export default person({
  seed: 134,
  element: "rock",
  focus: { x: 555, y: 240, radius: 140 },
  bloom: 0.22,
  lights: PORTRAIT_LIGHT,
  sculpt(figure) {
    robes(figure);
    arms(figure);
    figure.place({ x: 566, y: 240, scale: 0.86, degrees: -3 }, head);
  },
});
