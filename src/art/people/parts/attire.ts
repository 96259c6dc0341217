// What people have in common: cloth, plate, hands, boots, hoods and eyes.
import { type Figure, hide, type Material, metal } from "../../kit.ts";
import type { Ramp } from "../../raster/colour.ts";
import type { Path, Placement } from "../../relief/path.ts";

export const leather = hide("#4c382c");
export const brass = metal("#94742c");
export const iron = metal("#50545e", { patina: "#38302c" });

/** A face turned to the left, lit frontally enough that a brim or hood does not lose it. */
export const PORTRAIT_LIGHT = { key: { from: [-0.42, -0.52, 0.74], floor: 0.55 } } as const;

/** Hanging cloth. Each fold is a line with radii. */
export function drape(figure: Figure, fabric: Material, z: number, outline: Path, folds: readonly Path[] = []): void {
  figure.layer(fabric, z, (layer) => {
    layer.mass(outline, { depth: 0.5 });
    for (const fold of folds) layer.ridge(fold, 20);
  });
}

/** A stiff piece of armour or mask, creased along its keel. */
export function plate(figure: Figure, material: Material, z: number, outline: Path, keel?: Path): void {
  figure.layer(material, z, (layer) => {
    layer.mass(outline, { power: 0.72, depth: 0.7 });
    if (keel) layer.ridge(keel, 13, 1);
  });
}

/** Sleeves or trouser legs, fused where they meet. */
export function limbs(figure: Figure, material: Material, z: number, paths: readonly Path[]): void {
  figure.layer(material, z, (layer) => layer.limbs(paths, { keel: 0.35 }));
}

/** A rivet, button or bead at each circle of the path. */
export function studs(figure: Figure, material: Material, z: number, circles: Path): void {
  const beads = circles.split(" ").map((circle) => `${circle} ${circle}`);
  figure.spikes(material, z, beads, { keel: 0.1, contact: 0.4 });
}

/** A hand closed round an upright shaft, with its wrist to the right. */
export function fist(figure: Figure, glove: Material, z: number, placement: Placement): void {
  const fingers = ["10,30,10 -22,30,9", "12,12,11 -28,11,10", "12,-7,11 -30,-9,11", "12,-26,11 -26,-29,11"];
  figure.place(placement, () => {
    plate(figure, glove, z, "0,-36 36,-32 56,-16 56,22 30,38 0,36");
    figure.spikes(glove, z + 16, [...fingers, "40,-20,14 18,-40,12 -8,-44,8"], { keel: 0.3, contact: 0.35 });
  });
}

/** A cuffed boot with its toe to the left. The placement is under its heel. */
export function boot(figure: Figure, material: Material, z: number, placement: Placement): void {
  figure.place(placement, () => {
    plate(
      figure,
      material,
      z,
      "-40,-140! 40,-140! 30,-66 40,0! -96,2! -88,-24 -34,-54",
      "-10,-130,8 -12,-56,12 -80,-14,8",
    );
    plate(figure, material, z + 24, "-52,-166! 0,-154 50,-168! 44,-122! -8,-108 -46,-122!");
    figure.ink("-94,0,4 38,-2,4", 0.8);
    figure.spikes(brass, z + 34, ["-34,-60,4 0,-50,5 30,-62,4"]);
  });
}

/** Narrow eyes in dark sockets, either side of a nose at x = -36. */
export function eyes(figure: Figure, colours: Ramp): void {
  figure.shade("-36,16 -12,-34 62,-44 52,18 6,34", 0.95);
  figure.shade("-42,16 -58,-30 -102,-36 -96,16 -68,30", 0.95);
  figure.ink("-22,8! 0,-16 46,-24! 34,6 6,15", 0.95);
  figure.ink("-50,8! -62,-12 -86,-20! -82,4 -66,13", 0.95);
  figure.glow("-12,5! 6,-7 34,-14! 20,3", colours, { hot: 0.9, edge: 0.65 });
  figure.glow("-56,5! -66,-5 -79,-10! -73,3", colours, { hot: 0.9, edge: 0.65 });
}

/** A deep hood, with `face` drawn in its shadow between z = 260 and 300. */
export function hood(figure: Figure, fabric: Material, face: (figure: Figure) => void): void {
  drape(figure, fabric, 210, "-118,-56! -70,-128 10,-160! 92,-108 132,-10 136,80 90,140 -24,176! -98,110 -116,20", [
    "0,-140,4 86,-50,16 90,110,4",
    "40,-125,4 116,-20,10 122,80,2",
  ]);
  figure.ink("-104,-48 -34,-96 50,-56 76,36 40,116 -24,150! -86,96", 0.94);
  face(figure);
  figure.spikes(fabric, 305, ["-24,166,6 -92,100,11 -112,-20,13 -48,-98,17! 48,-58,18 80,40,15 42,122,12 -24,166,6"], {
    keel: 0.4,
  });
}
