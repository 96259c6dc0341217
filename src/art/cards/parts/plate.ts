// What the plates share. Each lies behind a card's pale icon, so its subject keeps to the edges.
import { card, murk, type Picture, rgb } from "../../kit.ts";
import { put } from "../../raster/picture.ts";
import { eachPixel } from "../../raster/plane.ts";
import { distance, step } from "../../raster/scalar.ts";
import type { Card } from "../../subject.ts";

interface Plate extends Pick<Card, "seed" | "element" | "behind">, Partial<Pick<Card, "sculpt">> {
  /** The ground's colours, from darkest to lightest. */
  readonly ground: readonly string[];
  /** The colour of the light on its relief. */
  readonly light: string;
}

const MIDDLE = { x: 500, y: 400, radius: 430 };

function darkenMiddle(picture: Picture, hex: string): void {
  const colour = rgb(hex);
  eachPixel(picture, (i, x, y) => {
    put(picture, i, colour, 0.78 * step(MIDDLE.radius, MIDDLE.radius * 0.3, distance(x - MIDDLE.x, y - MIDDLE.y)));
  });
}

export function cardPlate({ ground, light, ...drawing }: Plate): Card {
  return card({
    sculpt() {},
    ...drawing,
    maxBytes: 7_000,
    focus: MIDDLE,
    bloom: 0.2,
    brush: { radii: [22, 12, 6, 3.5], jitter: 1.6 },
    lights: {
      key: { colour: light, power: 1.9, floor: 0.8, turn: ground[2] },
      ambient: { colour: ground[2], power: 1.2 },
      rims: [{ from: [-0.8, -0.4, -0.35], colour: light, power: 2 }],
    },
    scene: (picture) => murk(picture, ground, { x: 500, y: 300, radius: 1100 }),
    before: (picture) => darkenMiddle(picture, ground[1]),
  });
}
