// What a quest sets for a run: its rules, its realm and its demand.
import { type Dice, firstRoll, sample, stream } from "../../core/dice.ts";
import { lookUp } from "../../core/id-table.ts";
import { isUpgraded, type Library, type Quest, type Tally } from "../content-types.ts";
import type { PerkTotals } from "../effect-types.ts";
import { perksOfBoons } from "../fight/loadout.ts";
import { libraryIndex } from "../library-index.ts";
import { FLASK_SLOTS } from "../rules.ts";
import type { Run, RunPlan } from "./state.ts";

export const questOf = ({ quests }: Library, { setup }: Pick<Run, "setup">): Quest => lookUp(quests, setup.quest);

const nameHere = ({ floor, path }: Run, purpose: string): string => `${floor}/${path.at(-1)}/${purpose}`;

/** Dice for one purpose in the current rift. Nothing done in another rift or in a fight affects them. */
export const diceHere = (run: Run, purpose: string): Dice => stream(run.seed, nameHere(run, purpose));

/** The first roll of those dice, for a purpose that needs only one. */
export const rollHere = (run: Run, purpose: string, min: number, max: number): number =>
  firstRoll(run.seed, nameHere(run, purpose), min, max);

/** A quest that names no realm passes through all of them before it repeats one. */
export function realmFor(library: Library, quest: Quest, seed: string, floor: number): string {
  const { realms } = libraryIndex(library);
  return quest.realm ?? (sample(stream(seed, "realms"), realms, realms.length)[(floor - 1) % realms.length] as string);
}

export function bossFor(library: Library, run: Run): string {
  const { bosses } = lookUp(library.realms, run.realm);
  const place = questOf(library, run).realm ? 0 : firstRoll(run.seed, `boss ${run.floor}`, 0, bosses.length - 1);
  return bosses[place] as string;
}

/** Whether the run has gone past its last realm, to the last foe. */
export const isLastAct = (library: Library, run: Run): boolean => run.boss === library.lastFoe;

/** From Depth 1, the last foe waits for a hero who has closed every realm's Anchor Rift. */
export const hasEarnedLastAct = ({ setup, floors, tallies }: Run): boolean =>
  (setup.depth ?? 0) > 0 && tallies.anchors >= floors;

export const depthRules = ({ depths }: Library, { depth = 0 }: RunPlan): readonly string[] => depths.slice(0, depth);

/** One rule for each floor, in a seeded order. Once all are in force, the numeric ones repeat and stack. */
export function floorRules(library: Library, run: Run): Map<string, number> {
  const { rules } = questOf(library, run);
  if (!rules) return new Map();
  const order = sample(stream(run.seed, "rules"), rules, rules.length);
  const stacking = order.filter((id) => lookUp(library.boons, id).traits.length === 0);
  const again = Math.max(0, run.floor - order.length);
  const stacksOf = (id: string): number =>
    stacking.includes(id) ? Math.ceil(Math.max(0, again - stacking.indexOf(id)) / stacking.length) : 0;
  return new Map(order.slice(0, run.floor).map((id) => [id, 1 + stacksOf(id)]));
}

/** A run's boons and their perks, with all that those depend on. */
interface RulesInForce extends Pick<Run, "setup" | "seed" | "realm" | "floor" | "relics"> {
  library: Library;
  boons: readonly string[];
  perks: PerkTotals;
}

function listRules(library: Library, run: Run): RulesInForce {
  const { setup, seed, realm, floor, relics } = run;
  const quest = questOf(library, run);
  const stacks = quest.rules && floorRules(library, run);
  const boons = [lookUp(library.factions, setup.faction).passive, lookUp(library.realms, realm).passive];
  for (const ids of [quest.boons, stacks ? [...stacks.keys()] : [], depthRules(library, setup), setup.boons, relics])
    for (const id of ids) boons.push(id);
  const repeats = stacks && [...stacks].flatMap(([id, count]) => Array<string>(count - 1).fill(id));
  const perks = perksOfBoons(library, repeats ? [...boons, ...repeats] : boons);
  return { library, setup, seed, realm, floor, relics, boons, perks };
}

let last: RulesInForce | undefined;

function rulesInForce(library: Library, run: Run): RulesInForce {
  const isSameRun = last?.library === library && last.setup === run.setup && last.seed === run.seed;
  if (!last || !isSameRun || last.realm !== run.realm || last.floor !== run.floor || last.relics !== run.relics)
    last = listRules(library, run);
  return last;
}

/** The ids of all boons in force, good or bad. The list is reused until it changes, and so is what follows from it. */
export const boonsInForce = (library: Library, run: Run): readonly string[] => rulesInForce(library, run).boons;

/** The perks of those boons. A floor rule counts once for each of its stacks. */
export const runPerks = (library: Library, run: Run): PerkTotals => rulesInForce(library, run).perks;

export const flaskSlots = (library: Library, run: Run): number => FLASK_SLOTS + runPerks(library, run).flaskSlots;

export function countOf(run: Run, tally: Tally): number {
  if (tally === "gold") return run.gold;
  if (tally === "relics") return run.relics.length;
  return tally === "upgrades" ? run.deck.filter(isUpgraded).length : run.tallies[tally];
}

export function demandMet(library: Library, run: Run): boolean {
  const { demand } = questOf(library, run);
  return !demand || countOf(run, demand.tally) >= demand.least;
}
