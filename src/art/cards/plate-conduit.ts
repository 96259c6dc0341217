// An indigo storm, with yellow lightning down both sides.
import { lightning, STORM, smoke } from "../kit.ts";
import { cardPlate } from "./parts/plate.ts";

const BOLTS = ["260,-30,7 90,300,6 150,560,4 60,830,2", "780,-30,4 920,260,6 850,540,6 930,830,3"];

export default cardPlate({
  seed: 303,
  element: "electric",
  ground: ["#04041a", "#0c0e30", "#1c2060", "#30348c"],
  light: "#ffe070",
  behind(picture) {
    smoke(picture, "150,70,380 860,90,360 500,820,460", "#484cac", { opacity: 0.6, squash: 2 });
    lightning(picture, BOLTS, STORM, { hot: 0.8, stride: 45, forks: 4, halo: 0.7, seed: 6 });
  },
});
