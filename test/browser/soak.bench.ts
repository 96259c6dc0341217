// Presses buttons at random, 10,000 times in one page, and counts what the page holds as it goes.
import { onPhones } from "./measure.ts";
import { allStored } from "./saves.ts";

const MODES = ["duel", "arena", "rifts", "warband", "journey"];
const ROUNDS = 5;
const PRESSES_A_VISIT = 400;

/** Runs in the page. */
async function pressAtRandom([count, seed]) {
  const root = document.querySelector("main");
  const usable = '[data-action]:not([aria-disabled="true"])';
  let dice = seed;
  for (let pressed = 0; pressed < count; ) {
    await new Promise((next) => setTimeout(next));
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? root;
    const buttons =
      root.ariaBusy === "true" ? [] : [...top.querySelectorAll(usable)].filter((button) => button.checkVisibility());
    if (buttons.length === 0) continue;
    dice = (dice * 48271) % 2147483647;
    buttons[dice % buttons.length].click();
    pressed++;
  }
}

/** The browser goes on compiling the game as it is played, and keeps that code in the heap. */
async function compiledBytes(devtools) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", keep);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", keep);
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = ["type", "self_size"].map((field) => fields.indexOf(field));
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length)
    if (types[type][nodes[node + type]] === "code") bytes += nodes[node + size];
  return bytes;
}

await onPhones(async (newPhone) => {
  const { page, player, devtools } = await newPhone();
  page.on("pageerror", (error) => {
    throw error;
  });
  await player.open("?seed=ash&pace=instant");
  await page.mouse.click(1, 1); // A real gesture, so that the sounds are made too.
  for (let round = 1; round <= ROUNDS; round++) {
    for (const mode of MODES) {
      await player.goTo(mode);
      await page.evaluate(pressAtRandom, [PRESSES_A_VISIT, round]);
    }
    // Always counted on the same quiet page, once the last effects are over.
    await player.goTo("credits");
    await page.waitForTimeout(3000);
    for (let sweep = 0; sweep < 3; sweep++) await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const presses = round * MODES.length * PRESSES_A_VISIT;
    const code = await compiledBytes(devtools);
    const sizes = [usedSize, code, usedSize - code, JSON.stringify(await allStored(page)).length];
    const [heap, compiled, data, save] = sizes.map((bytes) => (bytes / 1e6).toFixed(2));
    console.log(
      `${presses} presses: ${nodes} nodes, ${jsEventListeners} listeners, ${heap} MB of heap (${compiled} compiled code, ${data} the rest), ${save} MB saved`,
    );
  }
});
