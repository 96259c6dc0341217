import type { PerkTotals } from "../effect-types.ts";
import { ECHO_EVERY, PLAY_LIMIT } from "../rules.ts";
import { costOf } from "./card-costs.ts";
import { cardOf, effectContextOf, loadoutOf } from "./draft.ts";
import type { CompiledCard, Draft, DraftUnit, Loadout } from "./draft-types.ts";
import { foeIn } from "./effect-values.ts";
import { afterSpending } from "./effects/pile-effects.ts";
import { fireTraits, runStatuses } from "./effects/triggers.ts";
import { updateLoadouts } from "./loadout.ts";
import { copyPower, emitCardMove, putOn, withoutCard } from "./piles.ts";
import type { CardInstance, FightOf, Piles, UnitFields } from "./state.ts";
import { AT, anyOf, listensTo, MODIFIERS, modify } from "./status-index.ts";
import type { StatusSet } from "./status-set.ts";
import { victimOf } from "./targeting.ts";
import { heroOf } from "./unit-queries.ts";

/** Only Constructs and decoys can be scrapped or activated. */
export function canTarget(owner: UnitFields, card: CompiledCard, unit: UnitFields): boolean {
  if (unit.hp === 0 || unit === owner) return false;
  if (unit.team !== owner.team) return card.aimsAtFoe;
  return card.aimsAtAlly && (unit.role === "ally" || !card.commandsAlly);
}

export function firstTarget<U extends UnitFields>(
  owner: UnitFields,
  card: CompiledCard,
  units: readonly U[],
): U | undefined {
  for (const unit of units) if (canTarget(owner, card, unit)) return unit;
  return undefined;
}

const happensTwice = (perks: PerkTotals, { rarity, sort, cost }: CompiledCard): boolean =>
  (perks.twinSouls > 0 && rarity === "soul") ||
  (perks.twinPowers > 0 && sort === "power") ||
  (perks.twinFreeAttacks > 0 && sort === "attack" && cost === 0);

/** Why a card in the hand cannot be played at anyone, if it cannot. `loadout` and `piles` are its owner's. */
export function cardRefusal(
  { units }: FightOf<UnitFields>,
  owner: UnitFields,
  loadout: Loadout,
  piles: Piles,
  card: CompiledCard,
): string | undefined {
  const cost = costOf(loadout, card, piles.played);
  if (cost === null) return "This card cannot be played.";
  if (typeof cost === "number" && cost > piles.energy) return "Not enough energy.";
  const limit = loadout.perks.cardLimit || PLAY_LIMIT;
  if (piles.played >= limit) return `No more than ${limit} cards can be played in a turn.`;
  if (card.aimsAtAlly && !firstTarget(owner, card, units)) return "There is no ally to play it on.";
  return undefined;
}

export const echoes = ({ index }: Draft, count: number): boolean =>
  index.boonPerks.echo > 0 && count % ECHO_EVERY === 0;

const CARD_MOMENTS = anyOf([AT.card, AT.attack, AT.skill, AT.power, AT.free, AT.heavy, AT.anomaly, AT.soul]);

function fireCardTraits(
  draft: Draft,
  owner: DraftUnit,
  card: CompiledCard,
  cost: number,
  foe: DraftUnit | undefined,
  had: StatusSet | undefined,
): void {
  fireTraits(draft, owner, AT.card, foe, had);
  fireTraits(draft, owner, card.sort === "attack" ? AT.attack : card.sort === "skill" ? AT.skill : AT.power, foe, had);
  if (cost !== 1) fireTraits(draft, owner, cost === 0 ? AT.free : AT.heavy, foe, had);
  if (card.rarity === "anomaly" || card.rarity === "soul") fireTraits(draft, owner, AT[card.rarity], foe, had);
}

export function playCard(draft: Draft, owner: DraftUnit, piles: Piles, place: number, aimed?: DraftUnit): void {
  const { index, events } = draft;
  const played = piles.hand[place] as CardInstance;
  piles.hand = withoutCard(draft, piles.hand, place);
  const card = cardOf(index, played);
  emitCardMove(draft, owner, played, "hand", "play", "play");
  const loadout = loadoutOf(draft, owner.team);
  const { perks } = loadout;
  const price = costOf(loadout, card, piles.played) ?? 0;
  const cost = typeof price === "number" ? price : piles.energy;
  draft.playedKey = played.key;
  draft.paid = cost + perks.xBonus;
  piles.energy -= cost;
  piles.playedEver++;

  const repeats = Number(echoes(draft, piles.playedEver)) + Number(happensTwice(perks, card));
  const times = modify(owner, MODIFIERS.plays, 1 + repeats);
  runStatuses(draft, owner, AT.play, aimed);
  const target = aimed && card.strikesOne ? victimOf(draft, owner, aimed) : aimed;
  const had = target?.statusSet;
  for (let time = 0; time < times; time++) {
    events.push({ kind: "card", by: owner.side, card: card.id });
    card.resolve(draft, effectContextOf(owner, target, had));
  }

  if (listensTo(owner, CARD_MOMENTS)) fireCardTraits(draft, owner, card, cost, foeIn({ actor: owner, target }), had);
  piles.played++;
  const isSpent = card.fleeting || (perks.burnsAttacks > 0 && card.sort === "attack");
  const to = card.sort === "power" ? "powers" : isSpent ? "spent" : "discard";
  putOn(draft, piles, to, played);
  emitCardMove(draft, owner, played, "play", to, "resolve");
  if (to === "powers") {
    for (let time = 1; time < times; time++) copyPower(draft, owner, piles, played);
    updateLoadouts(draft);
  }
  if (isSpent) afterSpending(draft, owner, card);
}

export function drinkFlask(draft: Draft, place: number, target?: DraftUnit): void {
  const { index, fight, events } = draft;
  const id = fight.flasks[place] as string;
  fight.flasks = fight.flasks.toSpliced(place, 1);
  events.push({ kind: "drank", flask: id });
  for (let times = index.boonPerks.doubleFlasks ? 2 : 1; times > 0; times--)
    index.content.flask(id)(draft, effectContextOf(heroOf(fight), target));
}
