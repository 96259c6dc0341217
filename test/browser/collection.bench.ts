// Measures opening, filtering and scrolling a collection of 2,000 souls.
import { BESTIARY } from "../../src/content/bestiary.ts";
import { onPhones, quantile } from "./measure.ts";
import { saveWithSouls } from "./saves.ts";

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

const { open, filter, scroll, cards } = await onPhones(async (newPhone) => {
  const { page, player } = await newPhone();
  const species = [...BESTIARY.keys()];
  await player.open("#/settings");
  await player.restore(
    saveWithSouls(Array.from({ length: SOULS }, (_, index) => ({ species: species[index % species.length] }))),
    "settings",
  );
  return page.evaluate(measure);
});

const at = (times, share) => quantile(times, share).toFixed(0);
console.log(`Open: ${open.toFixed(0)} ms`);
console.log(`A search, to the next frame: median ${at(filter, 0.5)} ms, worst ${at(filter, 1)} ms`);
console.log(
  `Between frames, scrolling past ${cards} cards: median ${at(scroll, 0.5)} ms, 95th percentile ${at(scroll, 0.95)} ms`,
);
