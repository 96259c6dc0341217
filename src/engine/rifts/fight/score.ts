// A rough worth of a fight, in points of a foe's HP. Bots and Rival Heroes both choose by it.
import type { Seat } from "../../kernel/game.ts";
import { within } from "../../kernel/numbers.ts";
import type { Library } from "../library.ts";
import { BACKLASH, BLOCK_PER_DENSITY, ENERGY } from "../rules.ts";
import { heroOf, moveOf, pilesOf } from "./field.ts";
import { anomaliesIn } from "./measures.ts";
import type { Fight, Unit } from "./state.ts";

const VICTORY = 500;
const HP_WORTH: Record<Unit["role"], number> = { hero: 1.6, foe: 1, charge: 1.2, ally: 0.3 };
const PRESENCE: Record<Unit["role"], number> = { hero: 0, foe: 9, charge: 40, ally: 4 };
/** What a hero is taken to deal in a turn, since its hand says too little. */
const HERO_FORCE = 13;
const OUTLOOK = { least: 1.5, most: 6 };

function forceOf(library: Library, unit: Unit): number {
  const { stun, weak, fury } = unit.statuses;
  const printed = unit.role === "hero" ? HERO_FORCE : (moveOf(library, unit)?.force ?? 0);
  if (printed === 0 || (unit.role !== "hero" && stun + unit.marks.redirected > 0)) return 0;
  return ((printed * unit.might) / 100 + fury) * (weak > 0 ? 0.5 : 1);
}

/** The damage that is on its way to a unit, and that nothing of its own will stop. */
function exposure(library: Library, fight: Fight, unit: Unit): number {
  const lure = fight.units.find((other) => other.team === unit.team && other.marks.lure > 0);
  let damage = 0;
  let dodges = unit.marks.evade + unit.statuses.ward;
  for (const other of fight.units) {
    if (other.team === unit.team) continue;
    const meant = other.role === "foe" && other.marks.taunted === 0 ? other.aim === unit.side : unit.role === "hero";
    const force = (lure ? lure === unit : meant) ? forceOf(library, other) : 0;
    if (force > 0 && dodges-- <= 0) damage += force - unit.statuses.thorns / 2;
  }
  return Math.max(0, damage - unit.block);
}

/** A guess at the turns to come. It ignores the foes' wounds, or a blow would seem to cheapen all that the hero has built. */
function outlook({ kinds, rivals }: Library, { setup, turn }: Fight): number {
  let hp = 0;
  for (const id of setup.foes) hp += (kinds.get(id) ?? rivals.get(id))?.hp ?? 0;
  const length = (hp * setup.foeHp) / 100 / (HERO_FORCE + 5);
  return within(OUTLOOK.least, length + 1 - turn, OUTLOOK.most);
}

/** `turns` is how long the fight may last, which is what lasting things are worth. */
function worthOf(library: Library, fight: Fight, unit: Unit, turns: number): number {
  const { burn, fury, weak, rent, regrow, ward, stun } = unit.statuses;
  const { density, lock, window, overload, surge, insight, twin } = unit.marks;
  const ticks = Math.min(burn, turns);
  const life = unit.hp - Math.min(unit.hp, burn * ticks - (ticks * (ticks - 1)) / 2) * 0.85 + regrow * 1.5;
  let worth = PRESENCE[unit.role] + HP_WORTH[unit.role] * life + ward * 4 - rent * 3 - weak * 1.5 - stun * 3;
  worth += fury * turns * (unit.role === "hero" ? 1.8 : 0.9) - (lock > 0 ? 6 : 0) - window * 7;
  if (unit.role === "foe") return worth + unit.block * 0.5;
  if (unit.role === "ally") worth += turns * 3;
  const piles = unit.role === "hero" && pilesOf(fight, unit.team);
  if (!piles) return worth;
  worth += density * (1.5 + turns / 4) + Math.min(unit.block, density * BLOCK_PER_DENSITY) * 0.7;
  worth += surge * 4 + insight * 2 + twin * 5 - overload * 3 - Math.max(0, overload - ENERGY) * BACKLASH;
  return worth + piles.powers.length * turns * 4 + anomaliesIn(library, piles) * turns * 0.7;
}

/** `looming` is how much of the damage that foes have announced counts as already taken. */
export function score(library: Library, fight: Fight, seat: Seat, looming = 0.9): number {
  const turns = outlook(library, fight);
  let total = 0;
  if (fight.outcome === "playing") {
    for (const unit of fight.units) {
      const exposed = unit.team === seat ? Math.min(unit.hp, exposure(library, fight, unit)) : 0;
      const worth = worthOf(library, fight, unit, turns) - exposed * looming * HP_WORTH[unit.role];
      total += unit.team === 0 ? worth : -worth;
    }
  } else if (fight.outcome === "won") {
    total = VICTORY + heroOf(fight).hp * HP_WORTH.hero;
  } else {
    total = -VICTORY * 4;
    for (const unit of fight.units) if (unit.team === 1) total -= unit.hp;
  }
  const charge = fight.outcome === "won" ? fight.units.find(({ role }) => role === "charge")?.hp : undefined;
  const safe = charge ?? fight.fled;
  if (safe > 0) total += PRESENCE.charge + safe * HP_WORTH.charge;
  return seat === 0 ? total : -total;
}
