// What a file in creatures/, cards/ or backdrops/ exports.
import type { Sparks } from "./effects/sparks.ts";
import type { Brush } from "./finish/repaint.ts";
import type { Element, Facing, LightChanges } from "./light/elements.ts";
import type { Picture } from "./raster/picture.ts";
import type { Size } from "./raster/plane.ts";
import type { Figure } from "./relief/figure.ts";
import type { Circle } from "./relief/path.ts";

interface Painting {
  readonly seed: number;
  readonly brush?: Partial<Brush>;
  readonly sparks?: Sparks;
  /** The strength of the halo round bright paint. */
  readonly bloom?: number;
}

/** A lit relief between two sheets of effects. */
export interface Actor extends Painting {
  /** Chooses the lighting rig. */
  readonly element: Element;
  /** The face, or whatever matters most. It gets the key light, the finest brushwork and the portrait. */
  readonly focus: Circle;
  readonly lights?: LightChanges;
  sculpt(figure: Figure): void;
  behind?(picture: Picture): void;
  before?(picture: Picture): void;
}

export interface Creature extends Actor {
  readonly kind: "creature";
  /** The way it is drawn. Every creature is stored facing left, so that the game can mirror it. */
  readonly faces?: Facing;
  /** A lead fills half the first screen, and is stored larger. */
  readonly lead?: boolean;
}

export interface Card extends Actor {
  readonly kind: "card";
  /** Fills the background, which is painted with a broader brush. */
  scene(picture: Picture): void;
}

export interface Backdrop extends Painting {
  readonly kind: "backdrop";
  /** Lowers the limit on the file's size. */
  readonly maxBytes?: number;
  readonly focus?: Circle;
  /** Fills the picture from back to front, in linear light. */
  compose(picture: Picture): void;
}

export type Subject = Creature | Card | Backdrop;

/** The coordinates in which each kind of subject is drawn. */
export const GRIDS: Record<Subject["kind"], Size> = {
  creature: { width: 1000, height: 1000 },
  card: { width: 1000, height: 800 },
  backdrop: { width: 1600, height: 1200 },
};

export function creature(drawing: Omit<Creature, "kind">): Creature {
  return { kind: "creature", ...drawing };
}

export function card(drawing: Omit<Card, "kind">): Card {
  return { kind: "card", ...drawing };
}

export function backdrop(drawing: Omit<Backdrop, "kind">): Backdrop {
  return { kind: "backdrop", ...drawing };
}
