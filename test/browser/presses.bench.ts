// Measures how soon a press is answered in each mode, on a CPU slowed four times.
import { pick, stream } from "../../src/engine/kernel/dice.ts";
import { onPhones, quantile } from "./measure.ts";

const MODES = ["duel", "arena", "rifts", "warband", "journey"];
const PRESSES = 40;
const SLOWDOWN = 4;
/** The driver's own queries run on the page's thread, so it keeps still for a moment before a press and after it. */
const [THOUGHT_MS, ANSWER_MS] = [300, 200];
/** The browser reports no press that is answered sooner than this. */
const FLOOR_MS = 16;

/** Runs in the page. Event Timing measures from the input to the next paint. */
function timePresses(durationThreshold) {
  window.answers = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries())
      if (interactionId) answers.set(interactionId, Math.max(duration, answers.get(interactionId) ?? 0));
  }).observe({ type: "event", durationThreshold });

  // The page's own share: from its first word of the press until the frame after the click has been painted.
  window.ownShares = [];
  let touched = 0;
  addEventListener("pointerdown", () => (touched = performance.now()), true);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => ownShares.push(Math.round(performance.now() - touched));
  addEventListener("click", () => requestAnimationFrame(() => port2.postMessage(0)), true);
}

await onPhones(async (newPhone) => {
  for (const mode of process.argv.length > 2 ? process.argv.slice(2) : MODES) {
    const { page, player, slow } = await newPhone({ hasTouch: true, isMobile: true });
    const whim = stream(mode, "presses");
    await player.open(`?seed=ash&pace=fast#/${mode}`);
    await slow(SLOWDOWN);
    await page.evaluate(timePresses, FLOOR_MS);
    for (let press = 0; press < PRESSES; press++) {
      const inDialog = page.locator("dialog[open]").locator(player.usable());
      const target = pick(whim, await ((await inDialog.count()) > 0 ? inDialog : player.usable()).all());
      await target.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await target.boundingBox();
      await page.waitForTimeout(THOUGHT_MS);
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await page.waitForTimeout(ANSWER_MS);
      await player.idle();
    }
    const heard = await page.evaluate(() => [...answers.values()]);
    const times = [...heard, ...Array(Math.max(0, PRESSES - heard.length)).fill(FLOOR_MS)];
    const spread = (all) => `median ${quantile(all, 0.5)} ms, 95th percentile ${quantile(all, 0.95)} ms`;
    console.log(
      `${mode}: to the screen, ${spread(times)}; in the page, ${spread(await page.evaluate(() => ownShares))}`,
    );
    await page.close();
  }
});
