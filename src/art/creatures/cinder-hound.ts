// A burnt guard dog, braced at the end of its broken chain, with a hearth alight behind its ribs.
import { creature, FIRE, type Figure, flames, hide, horn, metal, type Picture } from "../kit.ts";

const coat = hide("#3c3840", { glow: FIRE });
const farCoat = hide("#2a242a", { glow: FIRE });
const ash = hide("#564c4c", { glow: FIRE });
const char = horn("#241c1e", { rings: 0.1 });
const fang = horn("#c8b498", { rings: 0 });
const iron = metal("#706c74");
const brass = metal("#784820");

function paw(figure: Figure, z: number): void {
  figure.spikes(coat, z, ["0,-22,18 -36,-8,20 -54,8,15", "8,-20,18 -12,2,21 -24,20,16", "14,-20,18 20,2,19 12,20,15"], {
    keel: 0.2,
    fade: "8,-44,44",
  });
  figure.spikes(fang, z + 20, ["-58,8,8 -74,16,6 -82,32,0", "-28,22,9 -42,30,6 -48,46,0", "10,24,8 2,34,6 -2,48,0"]);
}

function farLegs(figure: Figure): void {
  figure.layer(farCoat, 0, (layer) => {
    layer.limb("740,560,76 690,690,42! 752,790,24! 722,885,24");
    layer.limb("350,580,70 322,712,46! 262,775,38 222,825,27! 190,885,26");
    layer.ridge("310,690,16 262,765,18 226,825,6", 12);
  });
  figure.place({ x: 715, y: 895, scale: 0.85 }, () => paw(figure, 10));
  figure.place({ x: 180, y: 900 }, () => paw(figure, 10));
}

function trunk(figure: Figure): void {
  figure.heat("600,560,170 350,640,110");
  figure.layer(coat, 10, (layer) => layer.limb("790,510,28 862,462,20 893,390,14 884,320,3"));
  figure.spikes(char, 20, [
    "560,420,24 590,370,14 630,338,0",
    "630,440,20 662,398,12 698,376,0",
    "700,462,16 730,430,9 760,416,0",
  ]);
  figure.layer(coat, 40, (layer) => {
    layer.mass(
      "330,330 430,305 530,388 660,440 780,455 840,520 790,600 700,600 610,680 480,730 350,700 285,590 290,460",
    );
    layer.swell("300,540 380,530 410,640 350,690 300,630", 26);
  });
}

function ribs(figure: Figure): void {
  const bars = [
    "545,450,14 580,560,16 545,690,8",
    "596,462,13 628,555,14 600,660,7",
    "645,474,12 672,545,12 655,620,6",
  ];
  figure.glow("520,500 600,490 690,510 700,570 620,640 520,685", FIRE, { hot: 0.8, edge: 0.1 });
  figure.spikes(coat, 120, bars, { rooted: true, contact: 0, keel: 0.4 });
}

function hindLeg(figure: Figure): void {
  figure.heat("800,640,100");
  const leg =
    "742,470 820,478 862,560 852,660 838,712! 912,782! 900,830 908,905! 862,905! 858,812! 770,745 722,680 712,570";
  figure.layer(
    coat,
    110,
    (layer) => {
      layer.mass(leg, { depth: 1 });
      layer.swell("760,500! 800,580 760,700! 724,610", 18);
      layer.ridge("810,700,6 890,786,13! 886,880,8", 12);
    },
    { fade: "750,450,80" },
  );
  figure.place({ x: 882, y: 915, scale: 0.92 }, () => paw(figure, 125));
}

function foreleg(figure: Figure): void {
  figure.heat("470,640,120 450,820,70");
  figure.layer(
    coat,
    140,
    (layer) => {
      layer.mass(
        "450,440 525,480 542,590 530,690! 545,725! 500,755 478,840 470,910! 408,910! 418,830 420,730 392,620 395,510",
        { depth: 1 },
      );
      layer.swell("450,460! 490,540 440,650! 398,560", 22);
      layer.swell("515,540! 532,640 490,705! 465,630", 18);
      layer.ridge("470,710,22 455,780,20 442,880,8", 14);
    },
    { fade: "460,420,80" },
  );
  figure.place({ x: 436, y: 915, scale: 1.12 }, () => paw(figure, 155));
}

function collar(figure: Figure): void {
  const studs = [
    "452,330,18 530,262,0",
    "470,395,19 562,368,0",
    "448,465,19 528,492,0",
    "395,520,18 432,596,0",
    "325,548,16 318,622,0",
  ];
  figure.layer(brass, 190, (layer) =>
    layer.limb("425,305,26 458,390,33 430,475,34 360,532,32 285,540,24", { depth: 0.5 }),
  );
  figure.spikes(iron, 215, studs);
  for (const [link, { x, y }] of figure.points("362,580 356,632 346,684 340,736").entries()) {
    const shape = link % 2 ? "0,-32,8 0,32,8" : "0,-30,7 17,-14,7 17,14,7 0,30,7 -17,14,7 -17,-14,7 0,-30,7";
    figure.place({ x, y, degrees: 8 }, () => figure.spikes(iron, 200 + (link % 2) * 10, [shape], { keel: 0.2 }));
  }
}

function jaws(figure: Figure): void {
  const lower = ["-94,156,8 -100,124,0", "-62,140,8 -68,110,0", "-30,120,7 -38,94,0"];
  const upper = ["-108,50,8 -104,86,0", "-70,46,8 -66,78,0", "-38,36,8 -34,68,0"];
  figure.glow("40,30! -160,40! -118,105 -135,170! -30,135", FIRE, { hot: 0.66, edge: 0.12 });
  figure.spikes(char, 210, [...lower, ...upper], { contact: 0 });
  figure.spikes(fang, 250, ["-130,172,12 -144,142,9 -140,106,0", "-160,44,13 -164,80,9 -154,118,0"], { contact: 0 });
  figure.layer(coat, 205, (layer) => {
    layer.mass("105,10! 98,85 35,140 -55,182 -122,208! -150,188! -148,162! -70,140 0,98 26,40!", { depth: 1.1 });
    layer.ridge("30,60,6 0,112,10 -130,176,9", 10);
  });
}

function ear(figure: Figure): void {
  figure.layer(
    coat,
    250,
    (layer) => {
      layer.mass("30,-84! 76,-160 168,-232! 156,-168! 140,-158! 150,-138! 112,-40!", { power: 0.9 });
      layer.swell("72,-78! 148,-195! 112,-75!", -14);
    },
    { fade: "60,-45,60" },
  );
  figure.glow("86,-84! 108,-135 144,-186! 126,-130 108,-80!", FIRE, { hot: 0.45, edge: 0.3 });
}

function eyes(figure: Figure): void {
  figure.ink("-48,-30! -10,-62 62,-84! 26,-38 -14,-26", 0.9);
  figure.glow("-34,-36! -8,-52 26,-62! 12,-45 -10,-37", FIRE, { hot: 1, edge: 0.55 });
  figure.glow("-78,-42! -88,-56 -100,-64! -96,-48", FIRE, { hot: 1, edge: 0.55 });
  figure.layer(
    coat,
    270,
    (layer) => {
      layer.mass("-54,-30! -14,-55! 34,-66! 66,-92! 0,-92 -42,-66", { power: 0.9, depth: 1.3 });
      layer.mass("-66,-32! -92,-60! -112,-74! -84,-90 -60,-64", { power: 0.9, depth: 1.3 });
    },
    { contact: 0.4 },
  );
}

function head(figure: Figure): void {
  figure.heat("60,40,66");
  figure.layer(coat, 190, (layer) => layer.mass("-50,-85! -28,-160 34,-236! 36,-165 36,-95!", { power: 0.9 }));
  jaws(figure);
  figure.layer(coat, 215, (layer) => {
    layer.mass("-100,-62! -60,-108 10,-122 80,-100 120,-40 116,30 78,76! 36,46! -10,30 -100,20!");
    layer.ridge("-20,-6,8 40,-14,22 100,-40,8", 22);
    layer.ridge("-56,-50,4 -36,-95,9 -10,-120,4", -10);
  });
  figure.layer(
    ash,
    240,
    (layer) => {
      layer.mass(
        "-66,-42! -115,-34 -172,-28! -196,4 -188,46! -160,58 -125,48 -95,58 -50,38 0,36 36,60! 20,10 -20,-18",
        { depth: 1 },
      );
      for (const snarl of [
        "-128,-34,3 -106,-14,6 -104,14,2",
        "-100,-38,3 -76,-16,6 -72,16,2",
        "-72,-40,3 -46,-14,6 -38,16,2",
      ])
        layer.ridge(snarl, -9);
    },
    { fade: "20,-10,60" },
  );
  figure.layer({ ...char, gloss: 2 }, 275, (layer) =>
    layer.mass("-206,-22! -176,-34 -146,-28! -158,-4 -188,16! -202,2"),
  );
  ear(figure);
  eyes(figure);
}

function hackles(picture: Picture): void {
  const back = [
    "460,380,130 530,270,105 590,180,56 620,60,2",
    "600,450,105 680,350,76 730,190,2",
    "720,480,76 770,410,50 790,300,2",
  ];
  flames(picture, back, FIRE, { hot: 0.88, size: 0.8, curl: 22 });
  flames(picture, ["890,400,26 885,310,58 870,220,36 900,110,2"], FIRE, { size: 0.7, curl: 18 });
}

export default creature({
  seed: 31,
  element: "fire",
  focus: { x: 245, y: 350, radius: 190 },
  bloom: 0.3,
  lights: {
    key: { floor: 0.6, power: 3.7 },
    rims: [
      { from: [-0.85, 0, -0.3], colour: "#ff9038", power: 9, edge: 0.36, inner: 0.04 },
      { from: [0.8, -0.45, -0.4], colour: "#ff7828", power: 14, edge: 0.34, inner: 0.05 },
    ],
    lamps: [{ at: [600, 900, 170], reach: 460, colour: "#ff4a10", power: 5 }],
  },
  sculpt(figure) {
    for (const part of [farLegs, trunk, ribs, hindLeg, foreleg, collar]) part(figure);
    figure.place({ x: 282, y: 335, scale: 1.1, degrees: -6 }, head);
  },
  behind: hackles,
  sparks: { area: "660,220,150 860,200,80", count: 34, colours: FIRE },
});
