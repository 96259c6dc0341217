// Generates a realm's map, and works out which rifts are visible through the fog.
import { type Dice, pick, pickWeighted, roll } from "../../core/dice.ts";
import { indexesWhere } from "../../core/lists.ts";
import { RIFT_KINDS, type Rift, type RiftKind, type Run, riftOf, rowsOf } from "./state.ts";

export const COLUMNS = 4;
const TRAILS = 7;

/** A set of kinds, as one bit for each. */
type KindSet = number;
const setOf = (kind: RiftKind): KindSet => 1 << RIFT_KINDS.indexOf(kind);

/** `fromRift` counts the rifts entered before it, over the whole run. */
const ODDS = (
  [
    { kind: "fight", weight: 50, fromRift: 0 },
    { kind: "event", weight: 22, fromRift: 1 },
    { kind: "protection", weight: 4, fromRift: 1 },
    { kind: "shop", weight: 9, fromRift: 3 },
    { kind: "cache", weight: 2, fromRift: 2 },
    { kind: "sanctuary", weight: 1, fromRift: 2 },
    { kind: "rest", weight: 9, fromRift: 4 },
    { kind: "elite", weight: 12, fromRift: 4 },
  ] as const
).map(({ kind, weight, fromRift }) => ({ kind, weight, fromRift, bit: setOf(kind) }));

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
  let allowed: KindSet = 0;
  for (const { bit, fromRift } of ODDS) if (row + riftsBefore >= fromRift) allowed |= bit;
  allowed &= ~after | FIGHT;
  if (row <= 2 || row >= rows - 3) allowed &= ~REST;
  if (row + riftsBefore === RELIC_ROW.row && rows >= LEAST_FULL_ROWS) allowed &= RELIC_ROW.kinds;
  const kinds = allowed & ~beside || allowed;
  return pickWeighted(dice, ODDS, ({ bit, weight }) => (kinds & bit ? weight : 0)).kind;
}

/** Every rift lies on a trail from the first row to the boss, so each can be reached and none is a dead end. */
export function drawMap(dice: Dice, spec: MapSpec): Rift[] {
  const { rows, withRival } = spec;
  const trails = layTrails(dice, rows - 3);
  const map: (Rift & { next: number[] })[] = [];
  /** The rifts of the row above, each with the kinds that it leads to so far. */
  let above: { rift: (typeof map)[number]; own: KindSet; ways: KindSet }[] = [];
  for (let row = 0; row < rows; row++) {
    const isSingle = fixedKind(row, rows) !== undefined;
    const thisRow: typeof above = [];
    for (let column = 0; column < (isSingle ? 1 : COLUMNS); column++) {
      if (!isSingle && !trails[(row - 1) * COLUMNS + column]) continue;
      const parents = above.filter(
        ({ rift }) => isSingle || row === 1 || leadsTo(trails, row - 2, rift.column, column),
      );
      const after = parents.reduce((kinds, { own }) => kinds | own, 0);
      const beside = parents.reduce((kinds, { ways }) => kinds | ways, 0);
      const rift = { row, column, kind: rollKind(dice, row, spec, after, beside), next: [] };
      const own = setOf(rift.kind);
      for (const parent of parents) {
        parent.rift.next.push(map.length);
        parent.ways |= own;
      }
      map.push(rift);
      thisRow.push({ rift, own, ways: 0 });
    }
    above = thisRow;
  }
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
  return indexesWhere(
    map,
    ({ row, kind }, place) => row < path.length + sight || kind === "anchor" || row >= rows - 2 || seen.includes(place),
  );
}

export const hasFog = ({ map, path, seen }: Run): boolean =>
  map.some(({ row }, place) => row >= path.length && !seen.includes(place));
