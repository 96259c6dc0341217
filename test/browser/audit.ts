// What every screen is held to: nothing overlaps or is cut, targets are 44 px, and axe finds nothing.
import { readFileSync } from "node:fs";
import { expect } from "./player.ts";

const AXE = new URL(import.meta.resolve("axe-core/axe.min.js"));

/** Runs in the page. */
function faultsOnScreen() {
  const faults = [];
  const reflowed = document.documentElement.hasAttribute("data-reflow");
  const top = [...document.querySelectorAll("dialog")].at(-1) ?? document.querySelector("main");
  const shown = (selector) =>
    [...top.querySelectorAll(selector)].filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        !element.closest(
          ".visually-hidden, .messages, .numbers, .slot-numbers, .tip, .flight, .creature-card .card-name, .town-name",
        ),
    );
  const name = (element) => `${element.className || element.tagName} "${element.textContent.slice(0, 30)}"`;
  // A line's box is taller than its letters, and more so when they are large.
  const leading = reflowed ? 7 : 3;
  const spills = (inner, outer, slack) =>
    inner.left < outer.left - slack ||
    inner.right > outer.right + slack ||
    inner.top < outer.top - slack - leading ||
    inner.bottom > outer.bottom + slack + leading;

  // A screen that has reflowed goes on for as far as it scrolls.
  const screen = reflowed ? new DOMRect(0, -1e5, innerWidth, 2e5) : new DOMRect(0, 0, innerWidth, innerHeight);
  const roomIn = (box) => (box.matches("main") ? screen : box.getBoundingClientRect());

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  for (const scroller of document.querySelectorAll(reflowed ? "dialog, main > div" : "dialog, .page-scroll"))
    if (scroller.scrollWidth > scroller.clientWidth) faults.push("it scrolls sideways");

  for (const target of shown("a, button, input, select")) {
    if (target.offsetWidth < 44 || target.offsetHeight < 44)
      faults.push(`${name(target)} is ${target.offsetWidth}×${target.offsetHeight}`);
  }

  for (const element of shown("*")) {
    for (const text of [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())) {
      if (element.matches(".card-corner, .glyph, .seed .seed-text, textarea, option, .whole-log *, .record-log *"))
        continue;
      const range = document.createRange();
      range.selectNode(text);
      const box = element.closest(
        ".outlook, .nexus, .card-text, .card, .plate-name, .plate-title, .plate-hp, a, button, .plate, .banner, .log, .dialog-panel, .panel, .page-body, .rift-map-graph, main",
      );
      if (spills(range.getBoundingClientRect(), roomIn(box), 1))
        faults.push(`${name(element)} spills out of ${box.className}`);
    }
  }

  const parts = shown(
    ".plate, .banner, .menu-slot, .switch, .fight-status, .seed, .duel .notice, .intent, .badges, .capture, .log, .pack, .hint, .basics, .hand, .nexus, .camp-link, .lane, .energy, .fight-button, .warband .notice, .opponent, .tell, .past-rounds, .options, .chart-scroll, .sights, .team, .board-link, .fight-resources, .commands, .rifts-fight .run-stats, .fighter-bar, .fighter-intent, .rift-map-scroll, .replay-controls",
  );
  parts.forEach((part, index) => {
    const a = part.getBoundingClientRect();
    if (a.left < 0 || a.top < screen.top || a.right > innerWidth || a.bottom > screen.bottom)
      faults.push(`${name(part)} is off the screen`);
    for (const other of parts.slice(index + 1)) {
      const b = other.getBoundingClientRect();
      const overlap = Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
      );
      if (overlap > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  });
  return faults;
}

/** Runs in the page. Words that are smaller than `least`, broken, cut off or lying over others. */
function faultsInWords(least) {
  const top = [...document.querySelectorAll("dialog")].at(-1) ?? document.querySelector("main");
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const faults = new Set();
  const lines = [];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const holder = text.parentElement;
    if (!/[\p{L}\d]/u.test(text.data) || !holder.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
      continue;
    if (
      holder.closest(
        ".visually-hidden, .messages, .number, .tip, .log, .whole-log, .map-sheet, .rift-map-graph, svg, textarea",
      )
    )
      continue;
    const name = `${holder.className || holder.tagName} "${text.data.slice(0, 30)}"`;
    const size = Number.parseFloat(getComputedStyle(holder).fontSize);
    if (size < least) faults.add(`${name} is ${size}px`);
    const range = document.createRange();
    range.selectNode(text);
    for (const { 0: word, index } of text.data.matchAll(/\b\p{L}{2,12}\b/gu)) {
      const span = new Range();
      span.setStart(text, index);
      span.setEnd(text, index + word.length);
      if (span.getBoundingClientRect().height > size * 2) faults.add(`${name} breaks "${word}"`);
    }
    let frame = holder;
    while (getComputedStyle(frame).overflowX === "visible") frame = frame.parentElement;
    const room = frame.getBoundingClientRect();
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // A line's box is much taller than its letters.
      const middle = (top + bottom) / 2;
      const line = { name, left, right, top: middle - size * 0.3, bottom: middle + size * 0.3 };
      const beyond = getComputedStyle(frame).overflowY !== "auto" && (line.top < room.top || line.bottom > room.bottom);
      if (beyond || left < room.left - 1 || right > room.right + 1) faults.add(`${name} is cut off`);
      for (const other of lines) {
        const across = Math.min(right, other.right) - Math.max(left, other.left);
        if (across > 1 && line.top < other.bottom && line.bottom > other.top)
          faults.add(`${name} lies over ${other.name}`);
      }
      lines.push(line);
    }
  }
  return [...faults];
}

export async function violationsOn(page, rules = {}) {
  const options = { rules: { "label-content-name-mismatch": { enabled: true }, ...rules } };
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${readFileSync(AXE, "utf8")};undefined`);
  return page.evaluate(async (given) => {
    const { violations } = await window.axe.run({ ...given, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  }, options);
}

/** Runs in the page. */
async function settle() {
  await document.fonts.ready;
  // The log learns which lines fit from an IntersectionObserver. All observers report in one task, which a busy
  // browser may put off for several frames, so this waits for a report of its own and then for that task to end.
  const observer = await new Promise((resolve) =>
    new IntersectionObserver((_entries, self) => resolve(self)).observe(document.body),
  );
  observer.disconnect();
  await new Promise(requestAnimationFrame);
}

/** `least` is the smallest that any words may be, in pixels. */
export async function expectCleanLayout(page, { axe: withAxe = true, least = 0 } = {}) {
  const faults = await page.evaluate(`(${settle})().then(${faultsOnScreen})`);
  if (least > 0) faults.push(...(await page.evaluate(faultsInWords, least)));
  if (withAxe) faults.push(...(await violationsOn(page)));
  expect.soft(faults, page.url().slice(0, 80)).toEqual([]);
}
