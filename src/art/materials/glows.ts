// Ramps for anything self-lit. Their tops stop short of white, which would lose the hue in the bloom.
import { ramp, rgb } from "../raster/colour.ts";

export const FIRE = ramp(
  "#000000",
  "#5a0c04",
  rgb("#d8380a", 1.1),
  rgb("#ff7a14", 1.9),
  rgb("#ffb83c", 3),
  rgb("#fff0b8", 5),
);
export const ARCANE = ramp(
  "#000000",
  "#05304a",
  rgb("#0a86b4", 1.1),
  rgb("#18b8f0", 1.7),
  rgb("#48e0ff", 2.8),
  rgb("#98f8ff", 4.5),
);
export const SPIRIT = ramp("#000000", "#10381c", "#409a34", rgb("#9ce060", 1.6), rgb("#dcff9c", 3), rgb("#ffffe0", 5));
export const STORM = ramp(
  "#000000",
  "#241050",
  rgb("#7444d8", 1.1),
  rgb("#f0c040", 1.7),
  rgb("#ffe460", 3),
  rgb("#fffac0", 5),
);
export const CRYSTAL = ramp(
  "#000000",
  "#260c48",
  rgb("#6c28c0", 1.1),
  rgb("#a050f4", 1.7),
  rgb("#c888ff", 2.8),
  rgb("#ecc8ff", 4.5),
);
export const TIDE = ramp(
  "#000000",
  "#04303c",
  rgb("#0c8888", 1.1),
  rgb("#20c8b8", 1.6),
  rgb("#60f4dc", 2.6),
  rgb("#b8fff0", 4.5),
);
export const AMBER = ramp(
  "#000000",
  "#482404",
  rgb("#b87010", 1.1),
  rgb("#f0a828", 1.7),
  rgb("#ffd058", 2.8),
  rgb("#fff4c0", 4.5),
);

/** Deep water up to white foam, for waves and spray. */
export const FOAM = ramp("#04141c", "#0c3444", "#1c6474", "#58a8ac", "#c0e8e0", "#ffffff");
