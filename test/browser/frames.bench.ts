// Measures the script work in each frame of the heaviest effect, a killing Fire Uppercut, on a CPU slowed four times.
import { onPhones, quantile } from "./measure.ts";

const KILLS = 10;
const SLOWDOWN = 4;
/** From the press until the last ember is out. */
const EFFECT_MS = 2400;

/** Runs in the page. Times each frame's drawing, and adds the beats of the turn that were played since the last. */
function timeFrames() {
  const [frame, timer] = [requestAnimationFrame, setTimeout];
  window.frameWork = [];
  let beats = 0;
  window.requestAnimationFrame = (draw) =>
    frame((now) => {
      const start = performance.now();
      draw(now);
      window.frameWork.push({ drawing: performance.now() - start, beats });
      beats = 0;
    });
  window.setTimeout = (wake, delay) =>
    timer(async () => {
      const start = performance.now();
      wake();
      // A beat runs in the promise jobs that its timer sets off, so let those drain before stopping the watch.
      for (let job = 0; job < 60; job++) await undefined;
      beats += performance.now() - start;
    }, delay);
}

const frames = [];
await onPhones(async (newPhone) => {
  for (let kill = 0; kill < KILLS; kill++) {
    const { page, player, slow } = await newPhone({ deviceScaleFactor: 2 });
    await page.addInitScript(timeFrames);
    await player.open(`?seed=${kill}`);
    for (let cast = 0; cast < 3; cast++) await player.press(await player.drawFor("Fire Uppercut"));
    const card = await player.drawFor("Fire Uppercut");
    await slow(SLOWDOWN);
    await card.evaluate((button) => {
      window.frameWork = [];
      button.click();
    });
    await page.waitForTimeout(EFFECT_MS);
    frames.push(...(await page.evaluate(() => window.frameWork)));
    await page.close();
  }
});

function report(label, times) {
  const at = (share) => quantile(times, share).toFixed(1);
  console.log(`${label}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms`);
}
console.log(`${frames.length} frames of ${KILLS} kills`);
report(
  "All script",
  frames.map(({ drawing, beats }) => drawing + beats),
);
report(
  "Drawing alone",
  frames.map(({ drawing }) => drawing),
);
