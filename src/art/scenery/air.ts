// The air of a landscape: what lies between its stages, and over all of them.
import { rgb } from "../raster/colour.ts";
import { fbm, noise } from "../raster/noise.ts";
import { type Picture, put } from "../raster/picture.ts";
import { eachPixel, eachPixelIn } from "../raster/plane.ts";
import { distance, step } from "../raster/scalar.ts";
import type { Circle } from "../relief/path.ts";

export interface Mist {
  /** The height at which it is thickest. */
  readonly y: number;
  /** How far it reaches above and below that. */
  readonly reach: number;
  readonly opacity: number;
}

/** A torn bank of mist across the whole picture. It parts one stage from the next. */
export function mist(picture: Picture, hex: string, bank: Mist): void {
  const colour = rgb(hex);
  const top = Math.floor(bank.y - bank.reach * 2);
  eachPixelIn(picture, { left: 0, top, width: picture.width, height: Math.ceil(bank.reach * 4) }, (i, _local, x, y) => {
    const drift = fbm(x / 210 + noise(x / 90, y / 40) * 0.3 + bank.y, y / 48, 4);
    put(picture, i, colour, bank.opacity * step(1.1, 0, Math.abs(y - bank.y) / bank.reach + drift * 0.75));
  });
}

/** Shafts of light that fan out from the circle's centre and fade over its radius. */
export function rays(picture: Picture, hex: string, sun: Circle & { readonly opacity: number }): void {
  const colour = rgb(hex);
  eachPixel(picture, (i, x, y) => {
    const shaft = step(-0.3, 0.7, fbm(Math.atan2(x - sun.x, y - sun.y) * 5 + 20, 3, 2));
    put(
      picture,
      i,
      colour,
      Math.exp((-3 * distance(x - sun.x, y - sun.y)) / sun.radius) * (0.15 + shaft * 0.85) * sun.opacity,
    );
  });
}

/** Darkens the corners, where the game's panels and text will lie. */
export function vignette(picture: Picture, hex: string, opacity: number): void {
  const colour = rgb(hex);
  eachPixel(picture, (i, x, y) => {
    put(picture, i, colour, opacity * step(0.22, 0.68, distance(x / picture.width - 0.5, y / picture.height - 0.48)));
  });
}
