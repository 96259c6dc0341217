import type { Colour, Ramp } from "../raster/colour.ts";

/** What a material is told about one pixel of a layer. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  /** Position along and across the shape's grain. */
  readonly along: number;
  readonly across: number;
  readonly thickness: number;
  /** How steeply the spot faces the sky. */
  readonly upward: number;
  /** Positive in a fold, negative on an exposed edge. */
  readonly crease: number;
  /** From 0 to 1, inside the circles marked by `Figure.heat`. */
  readonly heat: number;
}

/** What a material makes of that pixel. */
export interface Finish {
  /** Fine relief, in pixels. */
  readonly bump: number;
  /** Multiplies the colour. */
  readonly tone: number;
  /** A level on the material's glow ramp. */
  readonly glow?: number;
  readonly colour?: Colour;
}

export interface Material {
  readonly colour: Colour;
  readonly gloss: number;
  /** The width of the flat planes that curves are simplified into. */
  readonly planes?: number;
  /** How much lighter exposed edges are. */
  readonly wear?: number;
  readonly glow?: Ramp;
  finish(spot: Spot): Finish;
}

export interface Glowing {
  /** The light that shows through where the figure is marked with heat. */
  readonly glow?: Ramp;
}

export interface Patterned extends Glowing {
  /** The width of one scale, plate or slab, in pixels. */
  readonly size?: number;
}
