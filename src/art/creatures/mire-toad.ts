// A toad as big as an island, squatting under its own bulrushes with its jaws ajar.
import { AMBER, creature, type Figure, fur, horn, membrane, TIDE, wetSkin } from "../kit.ts";

const skin = { ...wetSkin("#56705c", { size: 40, glow: TIDE }), gloss: 1.3 };
const throat = { ...wetSkin("#b0ac80", { size: 22 }), gloss: 0.7 };
const wart = wetSkin("#848460");
const moss = fur("#3c5c40");
const reed = horn("#6c7c48", { rings: 0 });
const tongue = wetSkin("#884450", { size: 16 });
const slime = wetSkin("#58a8a0");
const tooth = horn("#c8bc90", { rings: 0 });

function bulrushes(figure: Figure): void {
  const stems = ["610,380,7 612,240,6 596,70,2", "690,400,7 716,270,6 730,110,2", "770,460,7 820,350,6 858,220,2"];
  const heads = ["603,130,16 610,205,17", "727,165,16 719,240,17", "846,268,15 824,338,16"];
  figure.tufts(reed, -10, "480,380,20 660,430,30 770,520,20", {
    count: 34,
    length: 250,
    width: 8,
    degrees: -84,
    spread: 18,
  });
  figure.spikes(reed, 0, stems);
  figure.spikes(fur("#845430"), 10, heads, { keel: 0 });
}

function foot(figure: Figure): void {
  const toes = [
    "0,-10,26 -56,-4,17 -104,14,12 -116,18,15",
    "0,-10,26 -34,18,17 -58,40,12 -64,44,15",
    "0,-10,26 14,22,17 18,44,15",
    "0,-12,24 50,4,16 78,22,14",
  ];
  figure.layer(skin, 170, (layer) => layer.limbs(toes), { fade: "4,-56,60" });
}

function warts(figure: Figure, z: number, circles: string): void {
  for (const { x, y, radius } of figure.points(circles)) {
    figure.spikes(wart, z, [`${x},${y},${radius} ${x + radius * 0.3},${y - radius * 0.7},${radius * 0.5}`], {
      keel: 0.2,
    });
  }
}

function trunk(figure: Figure): void {
  figure.layer(skin, 0, (layer) => layer.limb("260,660,64 180,760,50! 200,885,30"));
  figure.place({ x: 196, y: 900 }, foot);
  figure.heat("700,540,110");
  figure.layer(skin, 20, (layer) =>
    layer.mass("300,400 500,325 690,370 840,510 890,700 800,870 520,890 290,820 220,620"),
  );
  figure.tufts(moss, 170, "540,345,24 680,385,36 800,480,30", {
    count: 70,
    length: 66,
    width: 10,
    degrees: 80,
    spread: 25,
  });
  warts(figure, 190, "640,490,20 700,520,16 752,560,22 660,560,13 810,560,14");
  figure.layer(throat, 110, (layer) => layer.mass("150,580 380,580 560,560 560,720 450,850 300,830 185,720"));
}

function nearLimbs(figure: Figure): void {
  figure.heat("850,730,100 640,730,70");
  figure.layer(skin, 130, (layer) => layer.limb("900,850,44 880,905,34 810,915,26"));
  figure.layer(skin, 150, (layer) => layer.mass("730,720 780,620 870,600 945,690 940,830 860,885 760,840"));
  figure.place({ x: 820, y: 912, scale: 0.85 }, foot);
  figure.layer(skin, 190, (layer) => layer.limb("590,620,72 670,735,56! 615,820,46 565,885,32"), {
    fade: "565,560,110",
  });
  figure.place({ x: 560, y: 905, scale: 1.05 }, foot);
  warts(figure, 245, "850,650,17 900,700,15 820,700,12 672,690,15 690,745,12");
}

function mouth(figure: Figure): void {
  const teeth = [
    "120,505,9 126,540,0",
    "170,494,11 174,546,0",
    "230,492,9 232,530,0",
    "295,496,11 296,550,0",
    "360,506,9 358,544,0",
    "420,524,10 414,566,0",
    "474,548,8 468,578,0",
  ];
  figure.layer(membrane("#301420"), 150, (layer) =>
    layer.mass("90,490! 300,450 560,580! 380,640 200,640 105,590", { depth: 0.1 }),
  );
  figure.layer(skin, 200, (layer) => layer.limb("92,545,14 120,612,25 240,648,29 400,636,27 555,592,18"));
  figure.spikes(tongue, 230, ["340,590,24 240,596,30 160,630,28 122,710,21 92,780,20 66,770,14"], {
    keel: 0,
    fade: "385,580,90",
  });
  figure.spikes(tooth, 220, teeth);
  figure.spikes(
    slime,
    240,
    ["260,660,10 262,710,3 262,752,7", "400,650,9 402,690,3 402,716,6", "330,660,7 330,690,4"],
    { keel: 0, contact: 0.2 },
  );
}

function eye(figure: Figure): void {
  figure.layer(skin, 250, (layer) => layer.mass("-72,20 -56,-44 10,-66 70,-34 78,24 10,56"), { fade: "0,80,70" });
  figure.ink("-58,10! -10,-24 62,-28! 50,22 0,38", 0.95);
  figure.glow("-42,8! -4,-12 46,-20! 34,8 0,18", AMBER, { hot: 0.85, edge: 0.5 });
  figure.ink("-22,6,1 2,1,4 26,-5,1");
  figure.spikes(skin, 290, ["-68,12,8 -20,-26,19 44,-44,20 104,-100,0"], { contact: 0.4 });
}

function head(figure: Figure): void {
  figure.place({ x: 205, y: 350, scale: 0.85, mirror: true }, eye);
  figure.layer(
    skin,
    190,
    (layer) => {
      layer.mass("68,520! 88,445 180,385 300,345 450,340 580,410 620,520 570,612! 470,548 320,504 170,496", {
        depth: 0.9,
      });
      layer.ridge("75,505,10 170,480,18 320,488,20 470,532,20 570,596,10", 18, 0.2);
      layer.ridge("170,425,14 280,395,22 350,370,10", 14);
    },
    { fade: "650,470,110" },
  );
  figure.place({ x: 410, y: 372, scale: 1.05 }, eye);
  figure.ink("132,440,3 146,446,7");
  figure.ink("204,444,7 222,436,3");
  figure.tint("230,400,26 320,380,30", "#1c2c2c", 0.7);
  figure.tint("450,440,24 600,450,44 760,540,40", "#1c2c2c", 0.6);
  figure.tint("90,500,12 320,490,16 560,590,14", "#a8a878", 0.7);
  warts(figure, 270, "520,440,22 562,480,17 500,482,12 560,420,13 310,440,9 350,456,11");
}

export default creature({
  seed: 39,
  element: "water",
  focus: { x: 305, y: 470, radius: 215 },
  bloom: 0.3,
  lights: { key: { floor: 0.65, power: 3.3 } },
  sculpt(figure) {
    for (const part of [bulrushes, trunk, nearLimbs, mouth, head]) part(figure);
  },
});
