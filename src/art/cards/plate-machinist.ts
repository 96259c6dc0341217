// Brass and copper gears, meshing in the corners of a rusted ground.
import { brass, copper, wheel } from "../props/parts/works.ts";
import { cardPlate } from "./parts/plate.ts";

export default cardPlate({
  seed: 304,
  element: "rock",
  ground: ["#0e0604", "#22120a", "#4c2410", "#743c18"],
  light: "#f0c890",
  sculpt(figure) {
    wheel(figure, copper, 0, { x: 30, y: 300, radius: 115, spokes: 5, teeth: 9 });
    wheel(figure, copper, 0, { x: 940, y: 720, radius: 150, spokes: 5, teeth: 10 });
    wheel(figure, brass, 40, { x: 70, y: 730, radius: 220, spokes: 6, teeth: 14 });
    wheel(figure, brass, 40, { x: 950, y: 90, radius: 225, spokes: 6, teeth: 14 });
  },
});
