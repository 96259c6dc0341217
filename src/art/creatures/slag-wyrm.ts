// An eyeless worm of molten slag, crusted with the forges' scrap, arching over to open its round maw.
import { creature, FIRE, type Figure, horn, type Material, metal, rgb, stone } from "../kit.ts";
import { fbm } from "../raster/noise.ts";
import { mix, step } from "../raster/scalar.ts";
import { parsePath, spline } from "../relief/path.ts";

const crust = { ...stone("#544c54", { glow: FIRE, moss: "#5c3828", size: 60 }), gloss: 0.6 };
const tooth = horn("#282024", { rings: 0 });
const fang = horn("#c0a888", { rings: 0 });
const mandible = horn("#84746c", { rings: 0.5 });
const scrap = metal("#8c909c", { patina: "#6c3820" });
const melt: Material = {
  colour: rgb("#200804"),
  gloss: 0.3,
  glow: FIRE,
  finish: ({ x, y, thickness }) => ({
    bump: 0,
    tone: 1,
    glow: 0.38 + step(0, 110, thickness) * 0.2 + fbm(x / 34, y / 22, 3) * 0.3,
  }),
};

const THROAT = { x: 325, y: 410 };
const SPINE = "85,770,12 130,850,38 290,866,60 500,846,82 690,775,104 775,590,120 730,400,128 580,305,136 420,340,142";

/** One ring of crust, drawn 100 wide on each side of a spine that runs to the right. */
function ring(figure: Figure, z: number): void {
  const reach = figure.random(118, 140);
  const lean = figure.random(-8, 8);
  const back = `-52,104 -6,96 ${lean - 30},${reach} 34,100 ${lean + 30},40 22,-6 ${lean - 24},-14 -34,40`;
  const front = `-24,-6 22,2 ${lean + 20},-56 12,-102 -14,-104 ${lean - 18},-56`;
  figure.rocks(crust, z, [front, back], { cuts: 5, contact: 0.2, rough: 4 });
  figure.shade("-60,30 40,30 40,110 -60,110", 0.3);
}

function body(figure: Figure): void {
  const spine = spline(parsePath(SPINE), { closed: false, steps: 40 });
  let sinceRing = 0;
  figure.layer(melt, -60, (layer) => layer.limb(SPINE));
  spine.slice(1).forEach(({ x, y, radius }, i) => {
    const [dx, dy] = [x - spine[i].x, y - spine[i].y];
    sinceRing += Math.hypot(dx, dy);
    if (sinceRing < radius * 0.74) return;
    sinceRing = 0;
    figure.place({ x, y, scale: radius / 98, degrees: (Math.atan2(dy, dx) * 180) / Math.PI }, () => ring(figure, 40));
  });
}

function sword(figure: Figure): void {
  figure.spikes(
    scrap,
    20,
    ["0,40,17 0,-90,19", "-50,-84,6 0,-96,10 50,-84,6", "0,-100,8 0,-150,7", "0,-156,13 0,-158,13"],
    { keel: 0.9 },
  );
}

function wreckage(figure: Figure): void {
  figure.place({ x: 690, y: 190, degrees: 18, scale: 0.8 }, sword);
  figure.place({ x: 835, y: 330, degrees: 42, scale: 0.95 }, sword);
  figure.place({ x: 470, y: 770, degrees: 8, scale: 0.7 }, sword);
}

/** Uneven teeth along a gum, all pointing down the throat. */
function teeth(figure: Figure, material: Material, gum: string, reach: number): void {
  for (const { x, y, radius } of spline(parsePath(gum), { closed: true, steps: 3 })) {
    const share = reach * figure.random(0.55, 1.15);
    figure.spikes(material, 230, [`${x},${y},${radius} ${mix(x, THROAT.x, share)},${mix(y, THROAT.y, share)},0`], {
      contact: 0,
    });
  }
}

function maw(figure: Figure): void {
  const lips = [
    "400,330 452,318 470,430 412,420",
    "410,420 466,436 424,560 376,510",
    "372,508 416,566 300,624 290,560",
    "292,558 292,622 176,570 212,516",
    "214,520 170,566 138,430 184,420",
    "184,424 136,420 160,290 206,318",
    "204,322 150,280 280,196 290,268",
    "286,268 286,192 410,222 372,290",
    "368,288 414,226 462,316 402,340",
  ];
  figure.rocks(
    crust,
    130,
    [
      "330,200 420,120 440,190 540,170 520,250 590,290 540,370 420,340",
      "420,340 560,350 530,420 580,490 490,510 480,590 380,540",
    ],
    { cuts: 7 },
  );
  figure.glow("290,255 385,295 420,420 375,530 285,570 200,520 172,420 200,305", FIRE, { hot: 0.42, edge: 0.2 });
  figure.glow("330,310 390,360 390,470 320,520 250,465 252,350", FIRE, { hot: 0.95, edge: 0.3 });
  teeth(figure, tooth, "325,305,14 392,380,11 370,490,12 262,490,15 240,375,15", 0.62);
  teeth(figure, fang, "290,262,17 400,350,13 375,520,15 225,530,18 186,370,18", 0.42);
  figure.rocks(crust, 200, lips, { cuts: 4, contact: 0.3 });
  figure.spikes(
    mandible,
    235,
    [
      "360,240,32 300,140,28! 200,110,18 110,170,0",
      "210,280,28 130,250,23! 76,300,14 62,385,0",
      "350,580,32 300,680,27! 205,712,17 125,670,0",
      "205,545,26 135,580,21! 84,540,13 68,470,0",
    ],
    { rooted: true },
  );
}

function drips(figure: Figure): void {
  figure.spikes(melt, 260, ["268,548,18 262,600,9 262,640,4 262,656,8", "440,560,14 442,640,6 442,700,4 442,724,11"], {
    keel: 0,
    contact: 0,
  });
}

export default creature({
  seed: 38,
  element: "fire",
  focus: { x: 290, y: 410, radius: 230 },
  bloom: 0.25,
  lights: { key: { floor: 0.6, power: 3.3 } },
  sculpt(figure) {
    figure.layer(melt, -80, (layer) =>
      layer.mass("200,930 330,900 640,880 790,890 770,912 860,926 740,940 660,960 560,946 430,958 330,944", {
        depth: 0.3,
      }),
    );
    figure.heat("480,280,200 780,560,200 600,830,180");
    for (const part of [wreckage, body, maw, drips]) part(figure);
  },
  sparks: { area: "200,700,100 520,660,90", count: 36, colours: FIRE },
});
