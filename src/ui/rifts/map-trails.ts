// Where each rift lies on the map, and the trails between them.
import { COLUMNS, reachableRifts, riftsLeadingTo } from "../../engine/rifts/run/map.ts";
import { type Rift, type Run, rowsOf } from "../../engine/rifts/run/state.ts";
import { svg } from "../kit/dom.ts";

/** In percent of the chart. Each rift is nudged by its own place, so that the rows do not look ruled. */
export function pointOf({ row, column }: Rift, run: Run): { x: number; y: number } {
  const rows = rowsOf(run);
  const isAlone = run.map.filter((other) => other.row === row).length === 1;
  const nudge = (salt: number): number => (((row * 7 + column * salt) % 5) - 2) / 2;
  const x = isAlone ? 50 : ((column + 0.5) / COLUMNS) * 88 + 6 + nudge(3) * 2.5;
  return { x, y: 100 - ((row + 1.5 + nudge(11) * 0.09) / (rows + 1.2)) * 100 };
}

export function trailsOf(run: Run): SVGElement {
  const { map, path } = run;
  const reachable = reachableRifts(run);
  const toAnchor = riftsLeadingTo(map, "anchor");
  function stateOf(from: number, to: number): string {
    if (path.includes(from) && path.includes(to)) return "taken";
    if (from !== path.at(-1) && !reachable.has(from)) return "lost";
    if (toAnchor.has(to)) return "to-anchor";
    return from === path.at(-1) ? "open" : "far";
  }
  const lines = map.flatMap((rift, from) =>
    rift.next.map((to) => {
      const [a, b] = [pointOf(rift, run), pointOf(map[to] ?? rift, run)];
      const ends = { x1: `${a.x}%`, y1: `${a.y}%`, x2: `${b.x}%`, y2: `${b.y}%` };
      return svg("line", { ...ends, class: `trail-${stateOf(from, to)}` });
    }),
  );
  return svg("svg", { class: "trails", "aria-hidden": "true" }, ...lines);
}
