// The envoy of the Salvari: a patched scavenger in a breathing mask, under a huge pack, with a lantern on a hook.
import { bark, cloth, type Figure, hide, metal, person, SPIRIT } from "../kit.ts";
import { boot, brass, drape, fist, hood, iron, leather, limbs, PORTRAIT_LIGHT, plate, studs } from "./parts/attire.ts";
import { cog, disc, hoop, lantern, lens } from "./parts/gear.ts";

const moss = cloth("#4c5c3c", { folds: 0.45 });
const russet = cloth("#8c4420", { folds: 0.4 });
const canvas = cloth("#847450", { folds: 0.4 });
const sacking = hide("#645038");
const rubber = hide("#282c2c");
const rust = metal("#84583c", { patina: "#783010" });
const verdigris = metal("#407868", { patina: "#784420" });

/** A square of other cloth, stitched on. */
function patch(figure: Figure): void {
  drape(figure, canvas, 190, "-30,-28! 32,-32! 30,30! -32,28!");
  for (const stitch of [
    "-38,-10,2 -22,-10,2",
    "-38,12,2 -22,12,2",
    "22,0,2 40,0,2",
    "0,-38,2 0,-22,2",
    "4,22,2 4,38,2",
  ])
    figure.ink(stitch, 0.85);
}

function pack(figure: Figure): void {
  figure.spikes(rust, 0, ["700,260,15 706,110,15! 650,76,15", "800,280,8 880,90,7"], { keel: 0.1 });
  plate(figure, rust, 10, "850,120! 880,50! 930,70! 906,144!");
  cog(figure, verdigris, 10, "860,330,84");
  figure.layer(sacking, 20, (layer) => {
    layer.mass("560,300 680,240 820,280 880,440 890,620 820,720 660,720 570,560", { depth: 0.5 });
    layer.swell("740,500 860,490 866,640 760,670", 30);
  });
  figure.spikes(russet, 90, ["600,226,50 720,206,54 830,236,48"], { keel: 0.1 });
  figure.ink("836,236,2 848,226,3 836,208,3 814,232,3 836,264,3 866,240,2", 0.8);
  figure.spikes(
    leather,
    150,
    ["690,156,9 700,260,10 730,480,10 720,710,9", "776,164,9 786,270,10", "700,470,9 884,460,9"],
    { keel: 0.1 },
  );
  figure.place({ x: 796, y: 380, degrees: 10 }, patch);
  figure.spikes(iron, 150, ["850,470,6 866,620,8"]);
  figure.layer(rust, 160, (layer) => layer.mass(disc("870,672,58"), { depth: 0.15 }));
  figure.spikes(iron, 175, [hoop("870,672,58", 8)]);
}

function body(figure: Figure): void {
  limbs(figure, russet, 60, ["480,700,50 450,830,36", "600,700,50 630,830,36"]);
  boot(figure, leather, 90, { x: 452, y: 953, scale: 0.92 });
  boot(figure, rust, 90, { x: 640, y: 956, scale: 0.92 });
  drape(
    figure,
    moss,
    130,
    "420,410 600,390 660,520 660,660 700,800! 630,770! 590,820! 530,770! 470,810! 440,770! 390,790! 420,620",
    ["590,650,6 610,790,16", "470,650,6 450,770,14"],
  );
  figure.place({ x: 476, y: 716, degrees: -8 }, patch);
  drape(figure, russet, 185, "410,420 600,396 620,470 560,540! 530,510! 480,570! 450,510! 404,520!");
  figure.spikes(canvas, 200, ["420,630,10 530,654,12 660,630,10"], { keel: 0.1 });
  plate(figure, leather, 210, "560,650! 630,640! 640,720 600,736 566,724");
  limbs(figure, russet, 210, ["630,460,44 670,570,36! 590,570,28"]);
  figure.spikes(leather, 205, ["590,400,13 552,520,13 570,640,11"], { keel: 0.1 });
  fist(figure, canvas, 250, { x: 554, y: 560, scale: 0.85 });
  plate(figure, rust, 255, "586,420 640,392 700,430 706,494! 610,490!");
  studs(figure, brass, 300, "626,470,7 682,474,7");
}

function staff(figure: Figure): void {
  limbs(figure, moss, 110, ["430,460,42 380,560,34! 316,560,28"]);
  figure.spikes(bark("#6c543c"), 140, ["296,955,10 278,560,13 270,230,12"], { keel: 0.2 });
  figure.spikes(rust, 155, ["270,260,15 260,140,13 196,90,12 134,130,10 138,196,8 170,206,2"]);
  lantern(figure, 170, SPIRIT, { x: 144, y: 192, scale: 1.25 });
  fist(figure, canvas, 180, { x: 280, y: 556, scale: 0.92 });
}

function mask(figure: Figure): void {
  plate(figure, rubber, 260, "-90,-46 -30,-78 50,-48 58,30 16,100 -50,104 -92,30");
  lens(figure, brass, 290, "-70,-14,21", SPIRIT, 0.7);
  lens(figure, brass, 290, "10,-12,29", SPIRIT, 0.7);
}

function head(figure: Figure): void {
  hood(figure, moss, mask);
  figure.spikes(iron, 310, ["-44,100,16 -40,190,15 20,230,15 90,190,14"], { keel: 0.1 });
  plate(figure, verdigris, 320, "-38,14! 14,60 0,116 -56,130 -96,100 -84,50");
  plate(figure, iron, 350, disc("-56,86,36"));
  for (const slot of ["-78,72,3 -36,72,3", "-82,87,4 -32,87,4", "-78,102,3 -36,102,3"]) figure.ink(slot, 0.9);
  figure.spikes(brass, 340, ["16,80,22 54,104,25"], { keel: 0.1 });
}

export default person({
  seed: 135,
  element: "grass",
  focus: { x: 485, y: 305, radius: 145 },
  bloom: 0.3,
  lights: { ...PORTRAIT_LIGHT, lamps: [{ at: [150, 330, 240], reach: 380, colour: "#b0f070", power: 3 }] },
  sculpt(figure) {
    for (const part of [pack, staff, body]) part(figure);
    figure.place({ x: 494, y: 300, scale: 0.88, degrees: -4 }, head);
  },
});
