// Violet mist, cut by the streaks of something that has already gone.

import { trails } from "../effects/radiance.ts";
import { CRYSTAL, smoke } from "../kit.ts";
import { cardPlate } from "./parts/plate.ts";

const STREAKS = [
  "-60,420,4 170,190,44 560,-20,3",
  "-60,210,4 120,70,26 340,-30,3",
  "420,830,3 820,640,48 1060,370,4",
  "700,830,3 900,730,24 1060,600,3",
  "-40,690,3 180,520,20 420,400,2",
  "620,330,2 830,200,22 1040,40,3",
];

export default cardPlate({
  seed: 302,
  element: "electric",
  ground: ["#0a0614", "#1a0e2e", "#38205c", "#543484"],
  light: "#d0b0ff",
  behind(picture) {
    smoke(picture, "120,720,420 900,110,380", "#8864c0", { opacity: 0.6, squash: 2.2 });
    trails(picture, STREAKS, CRYSTAL, { hot: 0.66, opacity: 0.85, fray: 0.9 });
  },
});
