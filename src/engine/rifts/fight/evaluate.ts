// An estimate of a fight's value, in points of a foe's HP. Bots and Rival Heroes both use it.
import type { Seat } from "../../core/game.ts";
import { clamp } from "../../core/numbers.ts";
import type { Library } from "../content-types.ts";
import type { PerkTotals } from "../effect-types.ts";
import type { DraftUnit, FightIndex } from "./draft-types.ts";
import { nextMove } from "./draft-unit.ts";
import { countInPiles } from "./effect-values.ts";
import { fightIndexOf, playerLoadout } from "./fight-index.ts";
import { draftUnitsOf } from "./new-draft.ts";
import type { Fight, Unit } from "./state.ts";
import { MODIFIERS, modify, statusesWith } from "./status-index.ts";
import { stacksAt, statusNumber } from "./status-set.ts";
import { heroOf, pilesOf } from "./unit-queries.ts";

const VICTORY = 500;
/** What a unit is worth for each HP, and for being alive. */
const ROLE_WORTH: Record<Unit["role"], { hp: number; alive: number }> = {
  hero: { hp: 1.6, alive: 0 },
  foe: { hp: 1, alive: 9 },
  charge: { hp: 1.2, alive: 40 },
  ally: { hp: 0.3, alive: 4 },
};
/** The damage that a hero is assumed to deal in a turn, whatever its hand. */
const HERO_DAMAGE = 13;
/** A fetter that is still open is worth a share of the soul. */
const FETTER_WORTH = { met: 26, open: 11, lost: 0 };
/** A flask that is kept, by the rank of the fight. It is kept for a harder one. */
const FLASK_WORTH = { ordinary: 24, elite: 13, boss: 3 };
/** A card that will grow, and a point of Block that will not fade. */
const GROWTH_WORTH = 10;
const LASTING_BLOCK_WORTH = { hero: 0.7, ally: 0.4 };
const TURNS_LEFT = { least: 1.5, most: 6 };
const [LURE, TAUNTED] = [statusNumber("lure"), statusNumber("taunted")];

function expectedDamageOf(unit: DraftUnit): number {
  const printed = unit.role === "hero" ? HERO_DAMAGE : (nextMove(unit)?.force ?? 0);
  return printed === 0 ? 0 : modify(unit, MODIFIERS.expectedDamage, (printed * unit.might) / 100);
}

/** The damage that a unit can expect from the announced attacks, after its own defences. */
function incomingDamage(units: readonly DraftUnit[], unit: DraftUnit): number {
  const lure = units.find((other) => other.team === unit.team && stacksAt(other.statusSet, LURE) > 0);
  const retaliation = modify(unit, MODIFIERS.expectedRetaliation, 0);
  let dodges = modify(unit, MODIFIERS.expectedDodges, 0);
  let damage = 0;
  for (const other of units) {
    if (other.team === unit.team) continue;
    const isAimedAt =
      other.role === "foe" && stacksAt(other.statusSet, TAUNTED) === 0 ? other.aim === unit.side : unit.role === "hero";
    const force = (lure ? lure === unit : isAimedAt) ? expectedDamageOf(other) : 0;
    if (force > 0 && dodges-- <= 0) damage += force - retaliation;
  }
  return Math.max(0, damage - unit.block);
}

/** Estimates the turns left. It ignores damage dealt, or attacking would lower the value of the hero's lasting effects. */
function estimateTurnsLeft({ printedHp }: FightIndex, { setup, turn }: Fight): number {
  const length = (printedHp * setup.foeHp) / 100 / (HERO_DAMAGE + 5);
  return clamp(TURNS_LEFT.least, length + 1 - turn, TURNS_LEFT.most);
}

const STATUS_WORTH = statusesWith(({ worth }) => {
  const { hp, immediate, lasting, defence, resources } = worth ?? {};
  return worth && { hp, immediate, lasting, defence, resources };
});

/** Keep the order of these additions. Rounding can decide a tie in a rival's plan, so it is part of the rules. */
function worthOf(index: FightIndex, fight: Fight, unit: DraftUnit, turns: number, perks: PerkTotals): number {
  const { statusSet } = unit;
  const valued = statusSet.bits & STATUS_WORTH.bits ? STATUS_WORTH.entries : [];
  let { hp } = unit;
  let lasting = 0;
  let defence = 0;
  let resources = 0;
  for (const { number, hook: terms } of valued) {
    const stacks = stacksAt(statusSet, number);
    if (stacks === 0) continue;
    if (terms.hp) hp += terms.hp(stacks, unit, turns, perks);
    if (terms.lasting) lasting += terms.lasting(stacks, unit, turns, perks);
    if (terms.defence) defence += terms.defence(stacks, unit, turns, perks);
    if (terms.resources) resources += terms.resources(stacks, unit, turns, perks);
  }
  const role = ROLE_WORTH[unit.role];
  let worth = role.alive + role.hp * hp;
  for (const { number, hook } of valued) {
    const stacks = stacksAt(statusSet, number);
    if (stacks > 0 && hook.immediate) worth += hook.immediate(stacks, unit, turns, perks);
  }
  worth += lasting;
  if (unit.phase === 1) worth += (unit.maxHp * (unit.entry?.second?.revives ?? 0)) / 100;
  if (unit.role === "foe") return worth + unit.block * 0.5;
  if (unit.role === "ally") worth += turns * 3;
  if (unit.team === 0 && unit.role !== "charge" && (unit.role === "hero" ? perks.keepsBlock : perks.alliesKeepBlock))
    worth += unit.block * LASTING_BLOCK_WORTH[unit.role];
  const piles = unit.role === "hero" && pilesOf(fight, unit.team);
  if (!piles) return worth;
  worth = worth + defence + resources;
  return worth + piles.powers.length * turns * 4 + countInPiles(index, piles, "anomaly") * turns * 0.7;
}

/** `threatWeight` is the share of the foes' announced damage that counts as already taken. */
export function score(library: Library, fight: Fight, seat: Seat, threatWeight = 0.9): number {
  const index = fightIndexOf(library, fight.setup);
  const turns = estimateTurnsLeft(index, fight);
  let total = 0;
  if (fight.outcome === "playing") {
    const { perks } = playerLoadout(index, fight);
    const units = draftUnitsOf(index, fight.units);
    for (const unit of units) {
      const exposed = unit.team === seat ? Math.min(unit.hp, incomingDamage(units, unit)) : 0;
      const worth = worthOf(index, fight, unit, turns, perks) - exposed * threatWeight * ROLE_WORTH[unit.role].hp;
      total += unit.team === 0 ? worth : -worth;
    }
  } else if (fight.outcome === "won") {
    total = VICTORY + heroOf(fight).hp * ROLE_WORTH.hero.hp;
  } else {
    total = -VICTORY * 4;
    for (const unit of fight.units) if (unit.team === 1) total -= unit.hp;
  }
  const charge = fight.outcome === "won" ? fight.units.find(({ role }) => role === "charge")?.hp : undefined;
  const safe = charge ?? fight.fled;
  if (safe > 0) total += ROLE_WORTH.charge.alive + safe * ROLE_WORTH.charge.hp;
  const { fetter, flasks, outcome } = fight;
  if (outcome !== "lost") {
    total += fight.piles.grown.length * GROWTH_WORTH;
    if (fetter) total += FETTER_WORTH[fetter];
    if (flasks.length > 0) total += flasks.length * FLASK_WORTH[index.rank ?? "ordinary"];
  }
  return seat === 0 ? total : -total;
}
