// Chooses a rift's foes, and scales their strength.
import { type Dice, pick } from "../../core/dice.ts";
import { lookUp } from "../../core/id-table.ts";
import type { Library, Objective } from "../content-types.ts";
import type { FightSetup } from "../fight/state.ts";
import { type IndexedEncounter, libraryIndex } from "../library-index.ts";
import { ESCORT_RIFTS, FORFEIT, LAST_ACT, RIFTS_AN_ACT } from "../rules.ts";
import { poolsOf } from "./pools.ts";
import { boonsInForce, demandMet, diceHere, questOf, rollHere, runPerks } from "./quest.ts";
import { type RiftKind, type Run, rowsOf } from "./state.ts";

/** What each rift entered and each realm closed add to the foes' HP and damage, in percent. Elites and bosses gain more. */
const GROWTH = {
  foeHp: { rift: 3, floor: { ordinary: 175, elite: 205, boss: 325 } },
  foeMight: { rift: 1, floor: { ordinary: 1, elite: 54, boss: 24 } },
};
type Growth = typeof GROWTH.foeHp;
/** A deck gains more in each realm than in the one before, and so do the foes: 0.8, 2.2 and 4.2 times the figures above. */
const floorGrowth = (closed: number): number => closed * (0.5 + 0.3 * closed);
export const PERCENT_LIMIT = 99_999;
/** The part of a realm's twelve encounters that each act draws from, as indexes at its first and last rift. */
const ENCOUNTER_RANGES = [
  [0, 5],
  [4, 8],
  [7, 11],
] as const;
/** An encounter is one of the unfought ones that lie nearest to the wanted index. */
const NEAREST = 3;
const OTHER_REALM_DISTANCE = 4.5;
/** How much further up the range an Anchor Rift draws from. */
const ANCHOR_STEP = 3;

type Line = Pick<FightSetup, "foes" | "charge">;

const actOf = ({ tallies }: Run): number => Math.min(LAST_ACT, Math.max(1, Math.ceil(tallies.rifts / RIFTS_AN_ACT)));

const unfought = (run: Run, groups: readonly (readonly string[])[]): (readonly string[])[] =>
  groups.filter((foes) => !run.fought.includes(foes.join()));

type Candidate = Line & { distance: number };

/** It goes after those that are as near. */
function insertByDistance(sorted: Candidate[], candidate: Candidate): void {
  let place = sorted.length;
  for (; place > 0 && candidate.distance < (sorted[place - 1] as Candidate).distance; place--)
    sorted[place] = sorted[place - 1] as Candidate;
  sorted[place] = candidate;
}

/** Once a long quest has used up its realm's encounters, it takes those of the other realms. */
function nearestEncounters(library: Library, run: Run, step: number): Line[] {
  const act = actOf(run);
  const [from, to] = ENCOUNTER_RANGES[act - 1] ?? ENCOUNTER_RANGES[0];
  const progress = Math.min(1, (run.tallies.rifts - 1 - (act - 1) * RIFTS_AN_ACT) / (RIFTS_AN_ACT - 1));
  const wanted = from + (to - from) * progress + step;
  const nearest: Candidate[] = [];
  let limit = Number.POSITIVE_INFINITY;
  for (const { id, encounters } of libraryIndex(library).encounters) {
    const offset = id === run.realm ? 0 : OTHER_REALM_DISTANCE;
    for (let place = 0; place < encounters.length && offset < limit; place++) {
      const distance = Math.abs(place - wanted) + offset;
      if (distance >= limit) continue;
      const { foes, key } = encounters[place] as IndexedEncounter;
      if (run.fought.includes(key)) continue;
      insertByDistance(nearest, { foes, distance });
      if (nearest.length > NEAREST) nearest.pop();
      if (nearest.length === NEAREST) limit = (nearest[NEAREST - 1] as Candidate).distance;
    }
  }
  return nearest;
}

function elite(library: Library, run: Run, dice: Dice): readonly string[] {
  const local = lookUp(library.realms, run.realm).elites.map((id) => [id]);
  const fresh = unfought(run, local);
  if (fresh.length > 0) return pick(dice, fresh);
  const elsewhere = unfought(
    run,
    [...library.realms.values()].flatMap(({ elites }) => elites.map((id) => [id])),
  );
  return pick(dice, elsewhere.length > 0 ? elsewhere : local);
}

function lineUp(library: Library, run: Run, kind: RiftKind | "ambush"): Line {
  if (kind === "boss" || kind === "elite" || kind === "rival" || kind === "protection")
    return specialLineUp(library, run, kind);
  const nearest = nearestEncounters(library, run, kind === "anchor" ? ANCHOR_STEP : 0);
  return nearest[rollHere(run, kind, 0, nearest.length - 1)] as Line;
}

function specialLineUp(library: Library, run: Run, kind: "boss" | "elite" | "rival" | "protection"): Line {
  const dice = diceHere(run, kind);
  const guarding = (id: string, vital: boolean): Line["charge"] => ({ id, hp: lookUp(library.kinds, id).hp, vital });

  function finale(objective: Objective): Line {
    if (objective.kind === "rival") return { foes: [objective.rival] };
    if (objective.kind === "protect")
      return { foes: elite(library, run, dice), charge: guarding(objective.charge, true) };
    return { foes: objective.kind === "boss" ? [run.boss] : elite(library, run, dice) };
  }

  switch (kind) {
    case "boss":
      return finale(questOf(library, run).objective);
    case "elite":
      return { foes: elite(library, run, dice) };
    case "rival": {
      const rivals = poolsOf(library, run.setup).rivals.map((id) => [id]);
      const fresh = unfought(run, rivals);
      return { foes: pick(dice, fresh.length > 0 ? fresh : rivals) };
    }
    case "protection": {
      // An escort must arrive before the boss.
      const hasTime = run.path.length + ESCORT_RIFTS < rowsOf(run);
      const charges = library.charges.filter((id) => hasTime || id !== "escort");
      return {
        foes: pick(dice, nearestEncounters(library, run, -1)).foes,
        charge: guarding(pick(dice, charges), false),
      };
    }
  }
}

export function fightSetup(library: Library, run: Run, kind: RiftKind | "ambush"): FightSetup {
  const { setup, realm, hp, maxHp, deck, flasks, escort, floor, tallies } = run;
  const quest = questOf(library, run);
  const { foes, charge: own } = lineUp(library, run, kind);
  const rank = library.kinds.get(foes[0] as string)?.rank;
  const forfeit = kind === "boss" && !demandMet(library, run);
  const perks = runPerks(library, run);
  // The last foe is scaled as a boss of the last realm.
  const realmsClosed = (quest.rules ? floor : Math.min(floor, run.floors)) - 1;
  const percent = ({ rift, floor }: Growth, questPercent: number, added: number): number => {
    const grown = 100 + rift * (tallies.rifts - 1) + floor[rank ?? "ordinary"] * floorGrowth(realmsClosed);
    return Math.min(PERCENT_LIMIT, Math.round((grown * questPercent * (100 + added)) / 10_000));
  };
  const rankHp = rank === "boss" ? perks.bossHp : rank ? perks.eliteHp : 0;
  const rankMight = rank === "boss" ? perks.bossMight : 0;
  const foeHp = percent(GROWTH.foeHp, quest.foeHp, perks.foeHp + rankHp + (forfeit ? FORFEIT.foeHp : 0));
  const foeMight = percent(
    GROWTH.foeMight,
    quest.foeMight,
    perks.foeMight + rankMight + (forfeit ? FORFEIT.foeMight : 0),
  );
  // A fight has at most one protected unit. The quest's own takes priority over an escort.
  const charge = escort && !own?.vital ? { id: escort.id, hp: escort.hp, vital: escort.left === null } : own;
  const { heroClass } = setup;
  const boons = boonsInForce(library, run);
  const act = actOf(run);
  return charge
    ? { realm, heroClass, hp, maxHp, deck, boons, foes, foeHp, foeMight, charge, act, flasks }
    : { realm, heroClass, hp, maxHp, deck, boons, foes, foeHp, foeMight, act, flasks };
}
