// Measures how soon a press is answered in each mode, on a CPU slowed four times.
import { pick, stream } from "../../src/engine/kernel/dice.ts";
import { onPhones, quantile } from "./measure.ts";

const MODES = ["duel", "arena", "rifts", "warband", "journey"];
const PRESSES = 80;
const SLOWDOWN = 4;
/** The browser reports no press that is answered sooner than this. */
const FLOOR_MS = 16;

/** Runs in the page. Event Timing measures from the input to the next paint. */
function timePresses(durationThreshold) {
  window.answers = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries())
      if (interactionId) answers.set(interactionId, Math.max(duration, answers.get(interactionId) ?? 0));
  }).observe({ type: "event", durationThreshold });
}

await onPhones(async (newPhone) => {
  for (const mode of process.argv.length > 2 ? process.argv.slice(2) : MODES) {
    const { page, player, slow } = await newPhone({ hasTouch: true, isMobile: true });
    const whim = stream(mode, "presses");
    await player.open(`?seed=ash&pace=fast#/${mode}`);
    await page.evaluate(timePresses, FLOOR_MS);
    for (let press = 0; press < PRESSES; press++) {
      const inDialog = page.locator("dialog[open]").locator(player.usable());
      const target = pick(whim, await ((await inDialog.count()) > 0 ? inDialog : player.usable()).all());
      await target.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await target.boundingBox();
      await slow(SLOWDOWN);
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await page.waitForTimeout(250);
      await slow(1);
      await player.idle();
    }
    const heard = await page.evaluate(() => [...answers.values()]);
    const times = [...heard, ...Array(Math.max(0, PRESSES - heard.length)).fill(FLOOR_MS)];
    console.log(
      `${mode}: median ${quantile(times, 0.5)} ms, 95th percentile ${quantile(times, 0.95)} ms, worst ${quantile(times, 1)} ms`,
    );
    await page.close();
  }
});
