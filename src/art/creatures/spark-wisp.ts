// A stray bolt of lightning, hunting from behind a mask of the glass that it fused where it struck.
import { CRYSTAL, creature, type Figure, flames, horn, lightning, type Material, type Picture, STORM } from "../kit.ts";
import { fbm } from "../raster/noise.ts";
import { step } from "../raster/scalar.ts";

const glass = { ...horn("#2c2840", { rings: 0.1 }), gloss: 1.6, wear: 2.2 };
/** Lightning with a body: gold at its skin and white-hot in its core. */
const plasma: Material = {
  colour: [0, 0, 0],
  gloss: 0,
  glow: STORM,
  finish({ x, y, thickness }) {
    const filament = step(0.22, 0, Math.abs(fbm((x + y * 0.5) / 50, y / 130, 3)));
    return { bump: 0, tone: 1, glow: 0.58 + step(0, 40, thickness) * 0.14 + filament * 0.22 };
  },
};

function body(figure: Figure): void {
  const outline = "400,440! 560,410! 650,630! 580,650! 710,785! 645,800! 790,960! 520,775! 590,757! 430,615! 495,598!";
  figure.layer(plasma, 0, (layer) => layer.mass(outline, { power: 0.95 }), { contact: 0 });
}

function claw(figure: Figure): void {
  const talons = [
    "-24,-26,12 -74,-58,14! -140,-30,0",
    "-34,2,12 -92,8,15! -138,70,0",
    "-14,30,12 -46,70,14! -44,136,0",
  ];
  figure.spikes(plasma, 70, talons, { contact: 0, keel: 0.3 });
  figure.layer(glass, 90, (layer) =>
    layer.mass("-56,-44! -6,-36! 70,-50! 34,-4! 50,26! 4,30! -26,64! -30,22! -70,6! -38,-12!", { power: 1 }),
  );
}

function hands(figure: Figure): void {
  figure.place({ x: 215, y: 665, scale: 1.15, degrees: -10 }, claw);
  figure.place({ x: 825, y: 590, scale: 0.95, degrees: -115 }, claw);
}

/** Splinters of glass, which hang round the bolt like ribs. */
function shards(figure: Figure): void {
  const ribs = [
    "520,470! 590,430! 700,400! 640,480! 560,540! 575,495!",
    "575,560! 690,520! 650,590! 585,625! 605,585!",
    "440,555! 500,590! 540,640! 470,635! 400,600!",
    "620,700! 715,665! 680,730! 640,752!",
    "490,690! 560,715! 590,760! 530,745!",
  ];
  for (const rib of ribs) figure.layer(glass, 80, (layer) => layer.mass(rib, { power: 1 }));
}

function mask(figure: Figure): void {
  const crown = "-128,-40! -160,-170! -78,-92! -34,-150! 0,-96! 62,-110! 185,-190! 146,-50! 186,-30! 128,40!";
  figure.layer(glass, 110, (layer) => {
    layer.mass(`${crown} 96,120! 24,170! -40,235! -84,150! -118,80! -112,40! -140,10!`, { power: 0.85, depth: 0.6 });
    layer.ridge("-32,-120,10 -34,0,26 -42,60,10", 20, 1);
    layer.ridge("160,-30,6 90,36,20 10,56,5", 14, 1);
  });
  figure.glow("-4,22! 40,-18! 112,-46! 78,2! 40,16!", STORM, { edge: 0.62 });
  figure.glow("-56,22! -84,-18! -126,-46! -112,6! -86,24!", STORM, { edge: 0.62 });
  figure.spikes(glass, 170, ["-28,20,4 44,-42,19 160,-96,0", "-42,20,4 -86,-36,15 -146,-84,0"], { keel: 1 });
  figure.glow(
    "-92,136! -82,84! -68,112! -56,68! -38,104! -18,66! -2,108! 20,80! 28,116! 42,104! 58,148! 24,132! 10,160! -8,132! -34,184! -54,134! -66,156! -74,128!",
    STORM,
    { hot: 0.9, edge: 0.6 },
  );
  figure.glow("30,-100,4! 8,-70,3! 20,-58,3! -8,-24,0", STORM, { hot: 0.75, edge: 0.7 });
}

function corona(picture: Picture): void {
  const mane = [
    "420,400,210 470,250,170 590,70,10",
    "480,420,170 660,310,130 860,170,10",
    "500,520,150 570,680,115 680,820,70 770,930,6",
    "330,380,110 270,240,70 290,110,4",
  ];
  const arcs = ["300,300,5 180,250,4 120,140,1", "640,380,5 800,320,4 920,330,1", "520,720,5 380,800,4 300,930,1"];
  const crest = [
    "400,330,130 380,200,70 390,60,3",
    "460,330,140 520,200,85 620,60,3",
    "500,370,130 650,270,80 830,130,3",
  ];
  flames(picture, mane, CRYSTAL, { hot: 0.72, lean: -0.5, size: 0.7, curl: 26 });
  flames(picture, crest, STORM, { hot: 1.1, lean: -0.5, size: 0.6, curl: 14 });
  lightning(
    picture,
    ["390,280,14 370,170,9 400,60,1", "470,290,16 540,170,10 640,60,1", "540,320,15 700,230,9 870,120,1"],
    STORM,
    { forks: 1, seed: 7 },
  );
  lightning(picture, ["480,560,12 350,610,9 230,660,8", "560,490,12 730,480,9 820,570,7"], STORM, { forks: 2 });
  lightning(picture, arcs, STORM, { seed: 3, forks: 2 });
}

export default creature({
  seed: 45,
  element: "electric",
  focus: { x: 415, y: 385, radius: 190 },
  bloom: 0.22,
  sculpt(figure) {
    for (const part of [body, hands, shards]) part(figure);
    figure.place({ x: 415, y: 370, scale: 0.92, degrees: 10 }, mask);
  },
  behind: corona,
});
