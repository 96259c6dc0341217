// A mantis of the dusk, reared in threat with its leaf wings spread and both scythes raised.
import { CRYSTAL, chitin, creature, type Figure, horn, type Material, plates, SPIRIT } from "../kit.ts";
import { foliage } from "./parts/thicket.ts";

const armour = chitin("#587440", { size: 80, glow: SPIRIT });
const mask = chitin("#748c4c", { size: 400 });
const shadowed = chitin("#344c34", { size: 90 });
const belly = plates("#84884c", { size: 44 });
const blade = { ...horn("#888098", { rings: 0.1 }), gloss: 1.4, wear: 1.2 };
const duskLeaf = foliage("#583c74");
const greenLeaf = foliage("#3c5c38");

function wings(figure: Figure): void {
  const hind = [
    "560,640,14 670,400,62 790,170,0",
    "560,640,14 750,450,70 930,280,0",
    "560,650,14 770,570,62 955,470,0",
  ];
  figure.spikes(greenLeaf, -20, ["560,620,14 730,370,50 890,170,0", "560,640,14 780,490,50 960,370,0"], {
    depth: 0.35,
  });
  figure.spikes(duskLeaf, 0, hind, { depth: 0.35, keel: 0.9 });
  figure.shade("500,640 600,420 720,480 760,620", 0.7);
  for (const spot of [
    "700,345,2 720,305,13 738,268,2",
    "778,422,2 812,392,15 846,360,2",
    "800,555,2 838,536,12 872,518,2",
  ]) {
    figure.rune(spot, CRYSTAL, { hot: 0.8 });
  }
}

function leg(figure: Figure, material: Material, z: number, thigh: string, shin: string): void {
  figure.spikes(material, z, [shin, thigh], { keel: 0.5 });
}

function body(figure: Figure): void {
  leg(figure, shadowed, 10, "540,690,22 430,720,20 360,760,13", "360,755,14 375,860,10! 340,935,2");
  leg(figure, shadowed, 10, "600,700,20 690,780,16 720,800,12", "720,800,12 700,870,9! 730,930,2");
  figure.layer(belly, 40, (layer) => layer.limb("560,670,44 680,735,76 810,735,66 900,670,30 935,610,2"));
  figure.spikes(greenLeaf, 100, ["540,625,20 720,670,52 925,640,0"], { depth: 0.5 });
  figure.layer(armour, 90, (layer) => {
    layer.limb("570,680,54 510,580,38 465,460,44 450,410,58 450,310,28", { keel: 0.55 });
    layer.ridge("440,380,8 462,500,12 520,640,6", 10);
  });
  figure.spikes(blade, 110, ["500,400,14 545,372,8 565,335,0", "530,540,12 572,520,0", "552,590,12 596,578,0"], {
    rooted: true,
  });
  leg(figure, armour, 140, "590,700,28 720,715,22 820,775,14", "822,770,15 850,880,10! 915,955,2");
  leg(figure, armour, 150, "545,690,28 500,745,24 455,790,15", "452,785,16 490,885,11! 455,962,2");
}

/** A raptorial arm, from its elbow: a spined forearm that rises to a hooked blade. */
function scythe(figure: Figure, z: number): void {
  const spines = ["-20,-20,11 -72,16,0", "-36,-64,12 -98,-26,0", "-50,-108,12 -112,-72,0", "-62,-150,10 -112,-122,0"];
  figure.spikes(blade, z, spines);
  figure.layer(blade, z + 10, (layer) =>
    layer.mass(
      "-60,-226! -140,-218 -184,-176! -214,-186! -208,-130 -226,-10 -176,150! -174,40 -166,0! -146,2! -158,-40! -134,-46! -144,-84! -118,-96! -124,-126! -62,-170!",
      { power: 0.95 },
    ),
  );
  figure.glow("-110,-190,0 -170,-130,4 -194,-10,4 -180,120,0", CRYSTAL, { hot: 0.7 });
  figure.spikes(armour, z + 25, ["-66,-200,16 -50,-245,9 -14,-278,0", "4,8,18 40,40,0"]);
  figure.layer(armour, z + 30, (layer) => layer.limb("0,0,24 -22,-85,43 -58,-165,30 -72,-200,25", { keel: 0.6 }));
}

function arms(figure: Figure): void {
  figure.spikes(armour, 50, ["440,420,30 370,450,29 290,440,19"], { keel: 0.5 });
  figure.place({ x: 292, y: 438, scale: 1.06, degrees: 4 }, () => scythe(figure, 60));
  figure.shade("420,380 520,400 620,680 480,720", 0.6);
  figure.spikes(mask, 150, ["485,440,36 500,540,34 452,680,21"], { keel: 0.5 });
  figure.place({ x: 448, y: 685, scale: 1.05, degrees: -46 }, () => scythe(figure, 170));
}

function head(figure: Figure): void {
  const feelers = ["-14,-50,7 -40,-130,5 -100,-180,4 -170,-185,1", "18,-50,7 50,-135,5 120,-182,4 200,-180,1"];
  const mandibles = ["-32,60,15 -50,104,13! -22,156,0", "22,62,16 38,106,14! 6,158,0"];
  figure.spikes(belly, 130, feelers);
  figure.shade("-70,60 70,60 50,200 -40,200", 0.95);
  figure.layer(mask, 170, (layer) => {
    layer.mass("0,-52 70,-66 148,-98! 130,-20 66,36 30,90! -8,106! -38,88! -62,36 -112,-16 -128,-92! -62,-64", {
      power: 0.7,
    });
    layer.ridge("-2,-50,16 -6,30,16 -8,96,8", 16);
  });
  figure.ink("14,26! 50,-28 136,-72! 122,-14 70,26", 0.92);
  figure.ink("-24,26! -52,-26 -118,-68! -106,-12 -66,24", 0.92);
  figure.glow("28,18! 66,-18 124,-52! 108,-14 70,14", SPIRIT, { hot: 0.8, edge: 0.55 });
  figure.glow("-34,18! -62,-16 -108,-50! -96,-14 -66,12", SPIRIT, { hot: 0.8, edge: 0.55 });
  figure.spikes(mask, 210, ["4,26,4 60,-28,21 172,-112,0", "-14,26,4 -58,-26,19 -146,-106,0"]);
  figure.ink("-8,50! 12,84 -6,112! -26,84");
  figure.spikes(blade, 210, mandibles, { rooted: true });
  figure.glow("-3,-44,1 -4,-28,7 -5,-10,1", CRYSTAL, { hot: 0.8 });
}

export default creature({
  seed: 43,
  element: "grass",
  focus: { x: 465, y: 270, radius: 150 },
  bloom: 0.3,
  lights: { key: { from: [-0.3, -0.62, 0.7], power: 3.2, floor: 0.6 } },
  sculpt(figure) {
    for (const part of [wings, body, arms]) part(figure);
    figure.place({ x: 462, y: 262, scale: 1.05, degrees: 10 }, head);
  },
});
