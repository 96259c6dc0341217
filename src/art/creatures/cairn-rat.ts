// A bone-white graveyard rat, hissing from the top of the burial cairn that it has made its own.
import { creature, FIRE, type Figure, fur, hide, horn, plates, stone } from "../kit.ts";

const pelt = fur("#c4b8a4");
const underPelt = fur("#786c64");
const skin = hide("#c47c74");
const ringed = plates("#c47c74", { size: 18 });
const ivory = horn("#e8c060", { rings: 0 });
const bone = horn("#c0b498", { rings: 0.1 });
const slate = stone("#687488", { moss: "#606c60" });
const granite = stone("#848078", { moss: "#6c7458" });

/** Courses of stones from the ground up, each narrower than the last. */
function cairn(figure: Figure): void {
  const rounded = { cuts: 6, depth: 0.8, rough: 3 };
  figure.layer(hide("#100c10"), -80, (layer) => layer.mass("200,920! 380,610! 660,610! 820,920!", { depth: 0.1 }));
  figure.rocks(
    slate,
    0,
    [
      "130,930 146,862 220,830 330,846 356,910 320,948 190,952",
      "600,930 610,856 700,826 820,846 866,912 830,950 660,952",
    ],
    rounded,
  );
  figure.rocks(granite, 10, ["356,920 372,856 470,836 580,850 602,916 560,954 400,954"], rounded);
  figure.rocks(granite, 0, ["216,806 240,742 330,716 420,740 430,810 380,842 260,836"], rounded);
  figure.rocks(slate, 0, ["560,800 576,736 670,712 760,738 784,800 730,834 610,838"], rounded);
  figure.rocks(slate, 10, ["300,690 326,640 430,626 510,650 512,706 450,732 340,724"], rounded);
  figure.rocks(granite, 10, ["516,690 530,640 630,622 706,646 716,694 660,720 560,726"], rounded);
  figure.rocks(granite, 30, ["320,600 350,562 520,552 690,562 716,600 670,634 380,638"], rounded);
}

function skull(figure: Figure): void {
  figure.layer(bone, 50, (layer) => layer.mass("0,-62 52,-44 62,4 40,32! 32,60! -32,60! -40,32! -62,4 -52,-44"));
  for (const socket of ["-30,2,16 -22,6,15", "30,2,16 22,6,15", "0,22,2 0,34,7"]) figure.ink(socket);
  for (const x of [-16, 0, 16]) figure.ink(`${x},46,2 ${x},60,3`);
}

function paw(figure: Figure, z: number): void {
  figure.layer(skin, z, (layer) => {
    layer.limb("40,-24,18 0,-12,18");
    layer.limbs(["0,-16,12 -40,-20,10 -62,-4,6", "0,-10,12 -34,2,10 -48,24,6", "6,-8,12 -6,12,10 -12,32,6"]);
  });
}

function body(figure: Figure): void {
  figure.spikes(ringed, 60, ["740,430,36 860,450,29 915,570,24 860,690,19 880,790,12 945,820,2"], { keel: 0.1 });
  figure.layer(underPelt, 50, (layer) => layer.limb("420,400,46 400,490,27! 375,545,18"));
  figure.place({ x: 350, y: 572, scale: 0.85 }, () => paw(figure, 70));
  figure.tufts(pelt, 70, "430,225,8 540,160,8 660,165,8 750,240,8", { count: 44, length: 76, width: 11, degrees: -38 });
  figure.layer(pelt, 80, (layer) => layer.mass("330,290 440,200 580,146 720,196 792,340 750,480 600,480 420,450"));
  figure.tufts(underPelt, 120, "450,450,14 600,470,12", { count: 20, length: 50, width: 10, degrees: 70 });
  figure.tufts(pelt, 130, "765,350,12 730,250,20 620,180,20 470,215,20", {
    count: 50,
    length: 70,
    width: 9,
    degrees: 8,
    spread: 28,
  });
}

function nearLegs(figure: Figure): void {
  figure.place({ x: 655, y: 574, scale: 1.1 }, () => paw(figure, 170));
  figure.layer(pelt, 170, (layer) => layer.limb("695,390,88 650,455,60! 720,535,22"), { fade: "720,310,110" });
  figure.place({ x: 465, y: 578 }, () => paw(figure, 190));
  figure.layer(pelt, 190, (layer) => layer.limb("490,370,58 530,460,34! 500,545,20"), { fade: "485,320,90" });
}

function ear(figure: Figure, z: number): void {
  figure.layer(skin, z, (layer) => {
    layer.mass("-10,10 -44,-56 -24,-120 24,-134! 34,-104! 56,-120! 74,-70 50,-14", { depth: 0.4 });
    layer.swell("0,-10 -26,-60 -6,-108 40,-100 48,-50", -26);
  });
  figure.shade("-4,10 -30,-50 0,-92 44,-70 40,-10", 0.7);
}

function jaws(figure: Figure): void {
  figure.layer(hide("#48101c"), 210, (layer) => layer.mass("-170,50! 40,20! 20,110 -110,146!", { depth: 0.3 }));
  figure.spikes(ivory, 240, ["-114,152,12 -132,128,9 -136,100,1"]);
  figure.layer(pelt, 245, (layer) => layer.mass("-130,152! -60,130 20,72! 110,40 90,116 -10,160 -100,178"));
  figure.spikes(ivory, 255, ["-186,46,12 -192,82,11 -182,114,4", "-162,50,13 -168,88,12 -158,122,4"]);
}

function head(figure: Figure): void {
  const whiskers = ["-150,26,3 -70,40,2 0,90,0", "-150,18,3 -60,16,2 30,40,0"];
  jaws(figure);
  figure.layer(pelt, 260, (layer) => {
    layer.mass("-226,16! -130,-52 -50,-112 60,-128 136,-60 136,44 80,92! 10,58! -80,58 -176,60");
    layer.ridge("-30,40,14 60,20,36 120,0,20", 18);
  });
  figure.tufts(pelt, 285, "90,80,14 122,10,14 110,-70,14", {
    count: 30,
    length: 66,
    width: 10,
    degrees: 18,
    spread: 28,
  });
  figure.tint("-200,14,30 -130,-6,34 -70,-30,20", "#8c6c68", 0.7);
  figure.layer(skin, 310, (layer) => layer.mass("-240,16 -218,-10 -188,4 -194,38 -222,44"));
  figure.ink("-222,20,2 -208,20,6");
  figure.shade("-100,-20 -30,-84 66,-92 56,-10 -30,16", 0.75);
  figure.ink("-74,-14! -36,-52 38,-68! 22,-22 -24,-4", 0.96);
  figure.glow("-48,-19! -24,-35 10,-45! 0,-26 -22,-17", FIRE, { hot: 0.66, edge: 0.55 });
  figure.spikes(underPelt, 350, ["-82,-18,3 -28,-56,11 52,-80,2"]);
  for (const whisker of whiskers) figure.ink(whisker, 0.6);
}

export default creature({
  seed: 32,
  element: "rock",
  focus: { x: 255, y: 300, radius: 190 },
  bloom: 0.2,
  lights: { key: { floor: 0.6, from: [-0.3, -0.62, 0.72] } },
  sculpt(figure) {
    cairn(figure);
    figure.place({ x: 494, y: 782, degrees: -8 }, skull);
    for (const part of [body, nearLegs]) part(figure);
    figure.place({ x: 250, y: 238, scale: 0.76, degrees: -4 }, () => ear(figure, 200));
    figure.place({ x: 280, y: 315, scale: 0.94, degrees: -6 }, head);
    figure.place({ x: 345, y: 236, degrees: 24, scale: 0.88 }, () => ear(figure, 330));
  },
});
