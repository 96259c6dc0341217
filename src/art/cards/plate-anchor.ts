// Steel-blue strata, with a chain drawn taut down each side.
import { stone } from "../kit.ts";
import { chain, steel } from "../props/parts/works.ts";
import { cardPlate } from "./parts/plate.ts";

const slate = stone("#34465c", { moss: "#283850", size: 300 });

const STRATA = [
  "-60,640 400,690 1060,610 1060,860 -60,860",
  "-60,480 520,540 1060,450 1060,640 400,715 -60,665",
  "-60,310 380,350 1060,290 1060,475 520,560 -60,505",
  "-60,140 600,190 1060,110 1060,315 380,375 -60,335",
  "-60,-60 1060,-60 1060,135 600,215 -60,165",
];

export default cardPlate({
  seed: 301,
  element: "water",
  ground: ["#060a12", "#0e1826", "#243c58", "#406488"],
  light: "#b8d4f4",
  sculpt(figure) {
    figure.rocks(slate, 0, STRATA, { depth: 0.25, cuts: 5, rough: 2 });
    chain(figure, steel, 110, "190,-80,50 110,400,50 60,960,50");
    chain(figure, steel, 110, "810,-130,50 890,400,50 940,960,50");
  },
});
