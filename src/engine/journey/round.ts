// One round of a clash, once both have chosen.
import { copyDice, roll } from "../kernel/dice.ts";
import type { Outcome, Seat, Step } from "../kernel/game.ts";
import { otherSeat, type Pair, pairOf, SEATS } from "../kernel/seats.ts";
import { lookUp } from "../kernel/table.ts";
import { type Pick, reckon, type Verdict } from "./reckoning.ts";
import {
  byCategory,
  catchOdds,
  damageFor,
  FULL_HP,
  fleeOdds,
  IDLE_DAMAGE,
  type Kinds,
  LONGEST_PAIRING,
  MOST_FATIGUE,
  PICKS_REMEMBERED,
} from "./rules.ts";
import {
  activeOf,
  type Choice,
  type Clash,
  type ClashEvent,
  type ClashShape,
  type Contender,
  type Corner,
} from "./state.ts";

type Hurt = Extract<ClashEvent, { kind: "hurt" }>;

/** A round being worked out: private copies of both corners, and what has happened so far. */
interface Ring {
  kinds: Kinds;
  corners: Pair<Corner>;
  events: ClashEvent[];
}

const copyContender = ({
  species,
  name,
  level,
  element,
  ratings,
  hp,
  fatigue,
  spent,
  rounds,
}: Contender): Contender => ({ species, name, level, element, ratings, hp, fatigue, spent, rounds });

function hurt({ corners, events }: Ring, seat: Seat, cause: Hurt["cause"], amount: number): void {
  const creature = activeOf(corners[seat]);
  creature.hp = Math.max(0, creature.hp - amount);
  events.push({ kind: "hurt", seat, place: corners[seat].active, cause, amount, hp: creature.hp });
}

function announce({ corners, events }: Ring, seat: Seat): void {
  events.push({ kind: "ability", seat, place: corners[seat].active });
}

function heal(ring: Ring, seat: Seat, by: number): void {
  const creature = activeOf(ring.corners[seat]);
  const amount = Math.min(by, FULL_HP - creature.hp);
  if (creature.hp === 0 || amount === 0) return;
  creature.hp += amount;
  announce(ring, seat);
  ring.events.push({ kind: "healed", seat, place: ring.corners[seat].active, amount, hp: creature.hp });
}

function enter({ corners, events }: Ring, seat: Seat, place: number): void {
  corners[seat].active = place;
  events.push({ kind: "entered", seat, place });
}

/** The category that was used tires by a step, and every other recovers one, on the bench too. */
function tire({ corners }: Ring, used: Pair<Pick["category"] | undefined>): void {
  for (const seat of SEATS) {
    const corner = corners[seat];
    for (const creature of corner.team) {
      const { fatigue } = creature;
      const own = creature === activeOf(corner) ? used[seat] : undefined;
      creature.fatigue = byCategory((category) =>
        category === own ? Math.min(MOST_FATIGUE, fatigue[category] + 1) : Math.max(0, fatigue[category] - 1),
      );
    }
  }
}

function landBlow(ring: Ring, { reckonings, knacks }: Verdict, winner: Seat): void {
  const loser = otherSeat(winner);
  const [wielded, borne] = [knacks[winner], knacks[loser]];
  const victim = activeOf(ring.corners[loser]);
  const [high, low] = [reckonings[winner].value, reckonings[loser].value];
  // One who wins by an edge, from behind, wins by nothing.
  let damage = damageFor(Math.max(high, low), low);
  if (wielded?.kind === "gamble" || borne?.kind === "gamble") damage *= 2;
  if (wielded?.kind === "venom") damage += wielded.amount;
  if (borne?.kind === "armour") damage = Math.max(1, damage - borne.amount);
  const endures = borne?.kind === "endure" && victim.spent === 0 && damage >= victim.hp;
  if (endures) {
    damage = victim.hp - 1;
    victim.spent++;
  }

  if (wielded?.kind === "venom" || wielded?.kind === "exhaust") announce(ring, winner);
  if (borne?.kind === "armour" || borne?.kind === "rally" || borne?.kind === "recoil" || endures) announce(ring, loser);
  hurt(ring, loser, "blow", damage);
  if (borne?.kind === "recoil") hurt(ring, winner, "recoil", borne.amount);
  if (wielded?.kind === "drain") heal(ring, winner, Math.round((damage * wielded.percent) / 100));
  if (wielded?.kind === "exhaust") victim.fatigue = { ...victim.fatigue, [reckonings[loser].category]: MOST_FATIGUE };
  if (borne?.kind === "rally") victim.fatigue = byCategory(() => 0);
}

function contest(ring: Ring, picks: Pair<Pick>): Verdict["reckonings"] {
  const verdict = reckon(ring.kinds, ring.corners, picks);
  const { reckonings, winner, knacks, told } = verdict;
  for (const seat of SEATS) {
    if (told[seat]) announce(ring, seat);
    if (picks[seat].armed) activeOf(ring.corners[seat]).spent++;
  }
  ring.events.push({ kind: "reckoned", reckonings, winner });
  tire(
    ring,
    pairOf((seat) => reckonings[seat].category),
  );
  if (winner !== null) landBlow(ring, verdict, winner);
  for (const seat of SEATS) {
    const knack = knacks[seat];
    if (knack?.kind === "regrow") heal(ring, seat, knack.amount);
  }
  return reckonings;
}

export function oddsOf(kinds: Kinds, { corners }: { corners: Pair<Corner> }, what: "catch" | "flee"): number {
  const [own, wild] = [activeOf(corners[0]), activeOf(corners[1])];
  return what === "catch"
    ? catchOdds(lookUp(kinds, wild.species).catchRate, wild.hp)
    : fleeOdds(own.ratings.speed, wild.ratings.speed);
}

/** Sends in the next of each team whose creature has fallen, and says how the battle stands. */
function takeStock(ring: Ring): Outcome {
  const standing = pairOf((seat) => {
    const corner = ring.corners[seat];
    if (activeOf(corner).hp === 0) ring.events.push({ kind: "fell", seat, place: corner.active });
    return corner.team.findIndex(({ hp }) => hp > 0);
  });
  if (standing[0] < 0) return standing[1] < 0 ? "drawn" : "lost";
  if (standing[1] < 0) return "won";
  for (const seat of SEATS) if (activeOf(ring.corners[seat]).hp === 0) enter(ring, seat, standing[seat]);
  return "playing";
}

export function playRound(kinds: Kinds, clash: Clash, choices: Pair<Choice>): Step<ClashShape> {
  const corners = pairOf((seat): Corner => {
    const { team, active, picks } = clash.corners[seat];
    return { team: team.map(copyContender), active, picks };
  });
  const ring: Ring = { kinds, corners, events: [] };
  const dice = copyDice(clash.dice);
  const [first, second] = choices;
  let ending: Clash["ending"] = null;
  let reckonings: Clash["reckonings"] = null;

  if (first.kind === "catch" || first.kind === "flee") {
    const odds = oddsOf(kinds, clash, first.kind);
    const worked = roll(dice, 1, 100) <= odds;
    ring.events.push({ kind: "tried", what: first.kind, odds, worked });
    if (worked) ending = first.kind === "catch" ? "caught" : "fled";
  }
  for (const seat of SEATS) {
    const choice = choices[seat];
    if (choice.kind === "switch") enter(ring, seat, choice.to);
  }

  if (first.kind === "pick" && second.kind === "pick") {
    reckonings = contest(ring, [first, second]);
  } else if (!ending) {
    // A pick that meets none is not used, so it neither tires nor spends an ability.
    tire(ring, [undefined, undefined]);
    for (const seat of SEATS) if (choices[seat].kind !== "pick") hurt(ring, seat, "idle", IDLE_DAMAGE);
  }
  for (const seat of SEATS) {
    activeOf(corners[seat]).rounds++;
    if (reckonings) corners[seat].picks = [...corners[seat].picks, reckonings[seat].category].slice(-PICKS_REMEMBERED);
  }

  const samePair = (): boolean => SEATS.every((seat) => corners[seat].active === clash.corners[seat].active);
  const bothStand = SEATS.every((seat) => activeOf(corners[seat]).hp > 0);
  if (!ending && bothStand && samePair() && clash.pairRounds + 1 >= LONGEST_PAIRING) {
    for (const seat of SEATS) hurt(ring, seat, "spent", activeOf(corners[seat]).hp);
  }
  const outcome = ending ? (ending === "caught" ? "won" : "drawn") : takeStock(ring);
  if (outcome !== "playing") ring.events.push({ kind: "ended", outcome });

  const { seed, setup } = clash;
  const pairRounds = samePair() ? clash.pairRounds + 1 : 0;
  const state: Clash = {
    seed,
    setup,
    round: clash.round + 1,
    pairRounds,
    corners,
    chooser: 0,
    sealed: null,
    reckonings,
    outcome,
    ending,
    dice,
  };
  return { state, events: ring.events };
}
