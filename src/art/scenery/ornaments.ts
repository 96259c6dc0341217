// Things that stand or hang in a ruin, each drawn round its own origin for `Figure.place`.
import type { Material } from "../materials/material.ts";
import type { Figure } from "../relief/figure.ts";

/** Worked stone keeps straighter edges and broader faces than a boulder. */
const CARVED = { cuts: 3, rough: 1.2 };

/** The statue of a knight resting on his sword, 420 tall, with the origin between his feet. */
export function sentinel(figure: Figure, stone: Material, z: number, { headless = false } = {}): void {
  figure.layer(stone, z, (layer) => {
    layer.mass("-78,0! -68,-130 -66,-230 -56,-300! 0,-322 56,-300! 66,-230 68,-130 80,0!", { depth: 0.5 });
    for (const x of [-54, 54]) layer.ridge(`${x * 0.8},-210,3 ${x},-100,10 ${x * 1.15},0,14`, 10);
  });
  figure.shade("-34,-230 34,-230 46,10! -46,10!", 0.9);
  figure.rocks(stone, z + 25, ["-78,-290 -48,-290 -50,-240 -4,-252 -4,-222 -62,-200 -84,-220"], CARVED);
  figure.rocks(stone, z + 25, ["78,-290 48,-290 50,-240 4,-252 4,-222 62,-200 84,-220"], CARVED);
  figure.rocks(stone, z + 40, ["-24,-324 -66,-322 -92,-270 -42,-282", "24,-324 66,-322 92,-270 42,-282"], CARVED);
  figure.layer(stone, z + 60, (layer) => {
    layer.limb("0,-195,14 0,-50,12 0,0,1", { keel: 1 });
    layer.limbs(["-42,-186,5 0,-198,8 42,-186,5", "0,-198,6 0,-236,15 0,-268,7"]);
  });
  if (headless) figure.rocks(stone, z + 45, ["-24,-312 -20,-346 -2,-334 10,-340 24,-312 0,-298"], CARVED);
  else crownedHelm(figure, stone, z + 45);
}

function crownedHelm(figure: Figure, stone: Material, z: number): void {
  figure.rocks(stone, z, ["-27,-382 27,-382 30,-322 0,-298 -30,-322"], CARVED);
  figure.ink("-22,-358! 22,-358! 20,-348! 4,-346! 3,-314! -3,-314! -4,-346! -20,-348!");
  figure.rocks(stone, z + 10, ["-28,-370 -38,-412 -15,-390 0,-424 15,-390 38,-412 28,-370"], CARVED);
}

/** A tattered banner, 230 long, with the origin in the middle of its pole. */
export function banner(figure: Figure, fabric: Material, z: number): void {
  figure.layer(fabric, z, (layer) => {
    layer.mass("-27,0! 27,0! 32,100 38,205! 22,165! 16,236! 2,170! -14,200! -23,100", { depth: 0.3 });
    for (const x of [-16, 2, 19]) layer.ridge(`${x},0,4 ${x + 4},120,9 ${x + 12},230,7`, 9);
  });
}

/** A bowl on a pedestal, 90 tall, with the origin at its foot. */
export function brazier(figure: Figure, stone: Material, z: number): void {
  const pieces = ["-13,-66 13,-66 17,-10 -17,-10", "-24,-14 24,-14 28,2 -28,2", "-36,-90 36,-90 18,-62 -18,-62"];
  figure.rocks(stone, z, pieces, CARVED);
}
