// Playing a card, which is the same for the player and for a rival; and drinking a flask.
import { lookUp } from "../../core/id-table.ts";
import { without } from "../../core/lists.ts";
import type { Card } from "../content-types.ts";
import type { PerkTotals } from "../effect-types.ts";
import { ECHO_EVERY, PLAY_LIMIT } from "../rules.ts";
import { type Draft, effectContextOf, perksOf } from "./draft.ts";
import type { DraftUnit } from "./draft-unit.ts";
import { foeIn } from "./effect-values.ts";
import { applyEffects } from "./effects/apply-effects.ts";
import { afterSpending } from "./effects/pile-effects.ts";
import { fireTraits, runStatuses } from "./effects/triggers.ts";
import { cardOf } from "./fight-index.ts";
import { copyPower, putOn } from "./piles.ts";
import type { CardInstance, Fight, Piles, Unit } from "./state.ts";
import { AT, MODIFIERS, modify } from "./status-index.ts";
import { victimOf } from "./targeting.ts";
import { heroOf } from "./unit-queries.ts";

const commandsAlly = ({ does }: Card): boolean =>
  does.some((effect) => (effect.kind === "scrap" || effect.kind === "activate") && effect.to === "ally");

/** Only Constructs and decoys can be scrapped or activated. */
export function canTarget(owner: Unit, card: Card, unit: Unit): boolean {
  if (unit.hp === 0 || unit === owner) return false;
  if (unit.team !== owner.team) return card.aim === "foe";
  return card.aim === "ally" && (unit.role === "ally" || !commandsAlly(card));
}

const isFree = (perks: PerkTotals, { rarity, sort }: Card): boolean =>
  (perks.freeSouls > 0 && rarity === "soul") ||
  (perks.freeAnomalies > 0 && rarity === "anomaly") ||
  (perks.freePowers > 0 && sort === "power") ||
  (perks.burnsAttacks > 0 && sort === "attack");

/** `played` counts the cards before it this turn. Nothing changes a cost of X. */
export function costOf(perks: PerkTotals, card: Card, played: number): Card["cost"] {
  const { cost } = card;
  if (typeof cost !== "number") return cost;
  if (isFree(perks, card) || (perks.freeFirst > 0 && played === 0)) return 0;
  if (perks.flatCost) return 1;
  return perks.cheapHeavy && cost > 1 ? cost - 1 : cost;
}

const happensTwice = (perks: PerkTotals, { rarity, sort, cost }: Card): boolean =>
  (perks.twinSouls > 0 && rarity === "soul") ||
  (perks.twinPowers > 0 && sort === "power") ||
  (perks.twinFreeAttacks > 0 && sort === "attack" && cost === 0);

/** Why a card in the hand cannot be played at anyone, if it cannot. `perks` and `piles` are its owner's. */
export function cardRefusal(
  { units }: Fight,
  owner: Unit,
  perks: PerkTotals,
  piles: Piles,
  card: Card,
): string | undefined {
  const cost = costOf(perks, card, piles.played);
  if (cost === null) return "This card cannot be played.";
  if (cost !== "X" && cost > piles.energy) return "Not enough energy.";
  const limit = perks.cardLimit || PLAY_LIMIT;
  if (piles.played >= limit) return `No more than ${limit} cards can be played in a turn.`;
  if (card.aim === "ally" && !units.some((unit) => canTarget(owner, card, unit)))
    return "There is no ally to play it on.";
  return undefined;
}

export const echoes = ({ index }: Draft, count: number): boolean =>
  index.boons.perks.echo > 0 && count % ECHO_EVERY === 0;

export function playCard(draft: Draft, owner: DraftUnit, piles: Piles, place: number, aimed?: DraftUnit): void {
  const { index, events } = draft;
  const played = piles.hand[place] as CardInstance;
  piles.hand = without(piles.hand, place);
  const card = cardOf(index, played);
  events.push({ kind: "moved", by: owner.side, card: played, from: "hand", to: "play", cause: "play" });
  const perks = perksOf(draft, owner.team);
  const price = costOf(perks, card, piles.played) ?? 0;
  const cost = price === "X" ? piles.energy : price;
  draft.playedKey = played.key;
  draft.paid = cost + perks.xBonus;
  piles.energy -= cost;
  piles.playedEver++;

  const repeats = Number(echoes(draft, piles.playedEver)) + Number(happensTwice(perks, card));
  const times = modify(owner, MODIFIERS.plays, 1 + repeats);
  runStatuses(draft, owner, AT.play, aimed);
  const target = aimed && victimOf(draft, owner, aimed, card.does);
  const had = target?.statuses;
  for (let time = 0; time < times; time++) {
    events.push({ kind: "card", by: owner.side, card: card.id });
    applyEffects(draft, effectContextOf(owner, target, had), card.does);
  }

  const foe = foeIn({ actor: owner, target });
  fireTraits(draft, owner, AT.card, foe, had);
  fireTraits(draft, owner, card.sort === "attack" ? AT.attack : card.sort === "skill" ? AT.skill : AT.power, foe, had);
  if (cost !== 1) fireTraits(draft, owner, cost === 0 ? AT.free : AT.heavy, foe, had);
  if (card.rarity === "anomaly" || card.rarity === "soul") fireTraits(draft, owner, AT[card.rarity], foe, had);
  piles.played++;
  const isSpent = card.fleeting || (perks.burnsAttacks > 0 && card.sort === "attack");
  const to = card.sort === "power" ? "powers" : isSpent ? "spent" : "discard";
  putOn(piles, to, played);
  events.push({ kind: "moved", by: owner.side, card: played, from: "play", to, cause: "resolve" });
  if (to === "powers") for (let time = 1; time < times; time++) copyPower(draft, owner, piles, played);
  if (isSpent) afterSpending(draft, owner, card);
}

export function drinkFlask(draft: Draft, place: number, target?: DraftUnit): void {
  const { library, fight, events } = draft;
  const { id, does } = lookUp(library.flasks, fight.flasks[place] as string);
  fight.flasks = fight.flasks.toSpliced(place, 1);
  events.push({ kind: "drank", flask: id });
  for (let times = draft.index.boons.perks.doubleFlasks ? 2 : 1; times > 0; times--)
    applyEffects(draft, effectContextOf(heroOf(fight), target), does);
}
