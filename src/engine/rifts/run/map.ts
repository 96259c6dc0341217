// Generates a realm's map, and works out which rifts are visible through the fog.
import { type Dice, pick, roll } from "../../core/dice.ts";
import { appended, indexesWhere } from "../../core/lists.ts";
import { type Rift, type RiftKind, type Run, riftOf, rowsOf } from "./state.ts";

export const COLUMNS = 4;
const TRAILS = 7;
const NO_RIFTS: readonly number[] = [];

/** `fromRift` counts the rifts entered before it, over the whole run. */
const ODDS = [
  { kind: "fight", weight: 50, fromRift: 0 },
  { kind: "event", weight: 22, fromRift: 1 },
  { kind: "protection", weight: 4, fromRift: 1 },
  { kind: "shop", weight: 9, fromRift: 3 },
  { kind: "cache", weight: 2, fromRift: 2 },
  { kind: "sanctuary", weight: 1, fromRift: 2 },
  { kind: "rest", weight: 9, fromRift: 4 },
  { kind: "elite", weight: 12, fromRift: 4 },
] as const;
const KINDS: readonly RiftKind[] = ODDS.map(({ kind }) => kind);
const WEIGHTS = ODDS.map(({ weight }) => weight);

/** A set of those kinds, as one bit for each. */
type KindSet = number;
const setOf = (kind: RiftKind): KindSet => (kind === "boss" ? 0 : 1 << KINDS.indexOf(kind));

/** The kinds that can be met after this many rifts, up to the count from which all can. */
const KINDS_BY_RIFT = Array.from({ length: Math.max(...ODDS.map(({ fromRift }) => fromRift)) + 1 }, (_, rifts) =>
  ODDS.reduce((kinds, { kind, fromRift }) => (rifts >= fromRift ? kinds | setOf(kind) : kinds), 0),
);

const FIGHT = setOf("fight");
const REST = setOf("rest");
/** Every way through a run's third rift gives a relic. */
const RELIC_ROW = { row: 2, kinds: setOf("protection") | setOf("cache") | setOf("sanctuary") };
/** A map shorter than this has no room for a row of relics, or for both an Anchor Rift and a Rival Hero. */
const LEAST_FULL_ROWS = 8;

export interface MapSpec {
  rows: number;
  /** The rifts entered on earlier floors. */
  riftsBefore: number;
  withRival: boolean;
}

/** A realm opens with one fight, and ends with one rest and its boss. */
function fixedKind(row: number, rows: number): RiftKind | undefined {
  if (row >= rows - 2) return row === rows - 1 ? "boss" : "rest";
  return row === 0 ? "fight" : undefined;
}

/** For each cell, row by row, the columns that it leads to, as one bit for each. A cell with none holds no rift. */
type Trails = number[];

const leadsTo = (trails: Trails, row: number, from: number, to: number): boolean =>
  ((trails[row * COLUMNS + from] as number) & (1 << to)) !== 0;

/** No two trails cross. */
function layTrails(dice: Dice, rows: number): Trails {
  const trails: Trails = Array(Math.max(0, rows) * COLUMNS).fill(0);
  for (let trail = 0; trail < TRAILS; trail++) {
    let column = trail % COLUMNS;
    for (let row = 0; row < rows; row++) {
      const left = column > 0 && !leadsTo(trails, row, column - 1, column) ? column - 1 : column;
      const right = column < COLUMNS - 1 && !leadsTo(trails, row, column + 1, column) ? column + 1 : column;
      const cell = row * COLUMNS + column;
      column = roll(dice, left, right);
      trails[cell] = (trails[cell] as number) | (1 << column);
    }
  }
  return trails;
}

/** `pickWeighted` over a set of kinds, with no callback. */
function pickKind(dice: Dice, kinds: KindSet): RiftKind {
  let total = 0;
  for (let place = 0; place < WEIGHTS.length; place++) total += ((kinds >> place) & 1) * (WEIGHTS[place] as number);
  let place = 0;
  for (let left = roll(dice, 1, total); left > 0; place++) left -= ((kinds >> place) & 1) * (WEIGHTS[place] as number);
  return KINDS[place - 1] as RiftKind;
}

/**
 * Only a fight can follow a rift of the same kind, which `after` holds. It also differs from the other ways of the same
 * fork, which `beside` holds, for as long as another kind is left.
 */
export function rollKind(
  dice: Dice,
  row: number,
  { rows, riftsBefore }: Omit<MapSpec, "withRival">,
  after: KindSet = 0,
  beside: KindSet = 0,
): RiftKind {
  const fixed = fixedKind(row, rows);
  if (fixed) return fixed;
  let allowed = KINDS_BY_RIFT[Math.min(row + riftsBefore, KINDS_BY_RIFT.length - 1)] as KindSet;
  allowed &= ~after | FIGHT;
  if (row <= 2 || row >= rows - 3) allowed &= ~REST;
  if (row + riftsBefore === RELIC_ROW.row && rows >= LEAST_FULL_ROWS) allowed &= RELIC_ROW.kinds;
  return pickKind(dice, allowed & ~beside || allowed);
}

/** A rift while the row below it is drawn: its own kind, and the kinds that it leads to so far. */
interface Fork {
  rift: Rift;
  own: KindSet;
  ways: KindSet;
}

/** `trails` begin at the second row. A row of a single rift is joined to all of its neighbours. */
const isJoined = (trails: Trails, rows: number, { row, column }: Rift, to: number): boolean =>
  row === 0 || row >= rows - 3 || leadsTo(trails, row - 1, column, to);

function drawRifts(dice: Dice, spec: MapSpec): Rift[] {
  const { rows } = spec;
  const trails = layTrails(dice, rows - 3);
  const map: Rift[] = [];
  let above: Fork[] = [];
  for (let row = 0; row < rows; row++) {
    const isSingle = fixedKind(row, rows) !== undefined;
    const thisRow: Fork[] = [];
    for (let column = 0; column < (isSingle ? 1 : COLUMNS); column++) {
      if (!isSingle && !trails[(row - 1) * COLUMNS + column]) continue;
      let after: KindSet = 0;
      let beside: KindSet = 0;
      for (const { rift, own, ways } of above) {
        if (!isJoined(trails, rows, rift, column)) continue;
        after |= own;
        beside |= ways;
      }
      const rift = { row, column, kind: rollKind(dice, row, spec, after, beside), next: NO_RIFTS };
      const own = setOf(rift.kind);
      for (const parent of above) {
        if (!isJoined(trails, rows, parent.rift, column)) continue;
        parent.rift.next = appended(parent.rift.next, map.length);
        parent.ways |= own;
      }
      map.push(rift);
      thisRow.push({ rift, own, ways: 0 });
    }
    above = thisRow;
  }
  return map;
}

/** Every rift lies on a trail from the first row to the boss, so each can be reached and none is a dead end. */
export function drawMap(dice: Dice, spec: MapSpec): Rift[] {
  const { rows, withRival } = spec;
  const map = drawRifts(dice, spec);
  const place = (kind: RiftKind, from: number, to: number): void => {
    const row = roll(dice, Math.round(rows * from), Math.min(rows - 3, Math.round(rows * to)));
    const inRow = map.filter((rift) => rift.row === row);
    pick(dice, inRow).kind = kind;
  };
  if (withRival && rows >= LEAST_FULL_ROWS) place("rival", 0.6, 0.75);
  place("anchor", 0.32, 0.45);
  return map;
}

/** The way to the last foe. */
export const LAST_ACT_MAP: readonly Rift[] = [
  { row: 0, column: 0, kind: "shop", next: [1] },
  { row: 1, column: 0, kind: "rest", next: [2] },
  { row: 2, column: 0, kind: "boss", next: [] },
];

export function nextRifts(run: Run): readonly number[] {
  return riftOf(run)?.next ?? indexesWhere(run.map, ({ row }) => row === 0);
}

/** These rifts, and all that they lead to, nearest first. */
export function riftsFrom(map: readonly Rift[], starts: readonly number[]): Set<number> {
  const reached = new Set(starts);
  for (const place of reached) for (const onward of map[place]?.next ?? []) reached.add(onward);
  return reached;
}

/** The rifts that some way from here still leads to. */
export const reachableRifts = (run: Run): Set<number> => riftsFrom(run.map, nextRifts(run));

/** The rifts of a kind, and those from which one can be reached. */
export function riftsLeadingTo(map: readonly Rift[], wanted: RiftKind): Set<number> {
  const leading = new Set<number>();
  for (const [place, { kind, next }] of [...map.entries()].reverse())
    if (kind === wanted || next.some((onward) => leading.has(onward))) leading.add(place);
  return leading;
}

/** The rifts seen before, plus those within `sight` rows. The Anchor Rift and the last two rows are always visible. */
export function inSight(run: Run, sight: number): number[] {
  const { map, path, seen } = run;
  const rows = rowsOf(run);
  const visible: number[] = [];
  for (let place = 0; place < map.length; place++) {
    const { row, kind } = map[place] as Rift;
    if (row < path.length + sight || kind === "anchor" || row >= rows - 2 || seen.includes(place)) visible.push(place);
  }
  return visible;
}

export const hasFog = ({ map, path, seen }: Run): boolean =>
  map.some(({ row }, place) => row >= path.length && !seen.includes(place));
