import type { Circle } from "../relief/path.ts";

/** x runs right, y down and z towards the viewer. */
export type Vector = readonly [x: number, y: number, z: number];

export interface Source {
  readonly colour: string;
  readonly power: number;
}

/** The one light that casts shadows. */
export interface Key extends Source {
  readonly from: Vector;
  /** The light fades towards the edge of this circle, which leads the eye to its middle. */
  readonly pool: Circle;
  /** The share of the light left outside the pool. */
  readonly floor?: number;
  /** A saturated band where light turns to shadow. */
  readonly turn?: string;
}

/** A light from behind, which draws the silhouette. */
export interface Rim extends Source {
  readonly from: Vector;
  /** The share of the light that reaches edges inside the silhouette. */
  readonly inner?: number;
  /** Higher values make the rim thinner. */
  readonly edge?: number;
}

export interface Lamp extends Source {
  readonly at: Vector;
  readonly reach: number;
}

/** Haze that thickens from nothing at depth `near` to `amount` at depth `far`. */
export interface Fog {
  readonly colour: string;
  readonly amount: number;
  readonly near: number;
  readonly far: number;
}

export interface Lights {
  readonly key: Key;
  readonly ambient: Source;
  readonly rims?: readonly Rim[];
  readonly lamps?: readonly Lamp[];
  readonly fog?: Fog;
  /** Heights between which the figure frays away, for one that rises out of fire, dust or water. */
  readonly dissolve?: { readonly from: number; readonly to: number };
}
