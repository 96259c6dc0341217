// Measures opening, filtering and scrolling a collection of 2,000 souls.
import { chromium } from "@playwright/test";
import { BESTIARY } from "../../src/content/bestiary.ts";
import { playerOn } from "./player.ts";
import { saveWithSouls } from "./saves.ts";
import { hostSite, launchOptions } from "./site.ts";

const SOULS = 2000;

/** Runs in the page. */
async function measure() {
  const frame = () => new Promise(requestAnimationFrame);
  const timed = async (act) => {
    await frame();
    const start = performance.now();
    await act();
    await frame();
    return performance.now() - start;
  };
  const open = await timed(async () => {
    location.hash = "/souls";
    while (!document.querySelector(".roster")) await frame();
  });
  const search = document.querySelector("[type=search]");
  const filter = [];
  for (const value of ["e", "em", "emb", "w", "wo", "s", "st", "o", "or", ""]) {
    filter.push(
      await timed(() => Object.assign(search, { value }).dispatchEvent(new Event("input", { bubbles: true }))),
    );
  }
  const scroller = document.querySelector(".page-scroll");
  const scroll = [];
  for (let last = await frame(); scroll.length < 1500; ) {
    scroller.scrollBy(0, 40);
    const now = await frame();
    scroll.push(now - last);
    last = now;
  }
  return { open, filter, scroll, cards: document.querySelectorAll(".roster li").length };
}

const site = await hostSite();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
const player = playerOn(page, site.url);
const species = [...BESTIARY.keys()];
await player.open("#/settings");
await player
  .hook("save-import")
  .setInputFiles(
    saveWithSouls(Array.from({ length: SOULS }, (_, index) => ({ species: species[index % species.length] }))),
  );
await player.press(player.hook("import-confirm"));
// The function is sent as text, without the helper that the TypeScript loader wraps its names in.
const { open, filter, scroll, cards } = await page.evaluate(`((__name) => (${measure})())((named) => named)`);
await browser.close();
site.close();

const at = (times, share) => times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)].toFixed(0);
console.log(`Open: ${open.toFixed(0)} ms`);
console.log(`A search, to the next frame: median ${at(filter, 0.5)} ms, worst ${at(filter, 1)} ms`);
console.log(
  `Between frames, scrolling past ${cards} cards: median ${at(scroll, 0.5)} ms, 95th percentile ${at(scroll, 0.95)} ms`,
);
