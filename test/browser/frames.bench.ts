// Measures the script work in each frame of the heaviest effect, a killing Fire Uppercut, on a CPU slowed four times.
import { chromium } from "@playwright/test";
import { playerOn } from "./player.ts";
import { hostSite, launchOptions } from "./site.ts";

const KILLS = 5;
const SLOWDOWN = 4;
const EFFECT_MS = 1800;
const SCRIPT_EVENTS = new Set(["FireAnimationFrame", "TimerFire", "EventDispatch", "FunctionCall", "RunMicrotasks"]);

/** Milliseconds in script between one animation frame and the next. Nested events are counted once. */
function workPerFrame(traceEvents) {
  const { pid, tid } = traceEvents.find(({ name }) => name === "FireAnimationFrame");
  const events = traceEvents.filter(
    (event) => event.pid === pid && event.tid === tid && event.dur && SCRIPT_EVENTS.has(event.name),
  );
  const frames = [0];
  let countedTo = 0;
  for (const { name, ts, dur } of events.sort((a, b) => a.ts - b.ts)) {
    if (name === "FireAnimationFrame") frames.push(0);
    frames[frames.length - 1] += Math.max(0, ts + dur - Math.max(ts, countedTo)) / 1000;
    countedTo = Math.max(countedTo, ts + dur);
  }
  return frames;
}

const site = await hostSite();
const browser = await chromium.launch(launchOptions);
const frames = [];
for (let kill = 0; kill < KILLS; kill++) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 });
  const player = playerOn(page, site.url);
  await player.open(`?seed=${kill}`);
  for (let cast = 0; cast < 3; cast++) await player.press(await player.drawFor("Fire Uppercut"));
  const card = await player.drawFor("Fire Uppercut");
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await card.dispatchEvent("click");
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
  await page.waitForTimeout(EFFECT_MS);
  frames.push(...workPerFrame(JSON.parse(await browser.stopTracing()).traceEvents));
  await page.close();
}
await browser.close();
site.close();

frames.sort((a, b) => a - b);
const at = (share) => frames[Math.floor((frames.length - 1) * share)].toFixed(2);
console.log(
  `${frames.length} frames. Script work in ms: median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)}.`,
);
