// What each site offers. Apart from a captured soul, it depends only on the seed and the route, never on how a fight went.
import { type Dice, pick, pickIndex, roll, sample, stream } from "../../core/dice.ts";
import { lookUp } from "../../core/id-table.ts";
import { sum } from "../../core/numbers.ts";
import {
  type Card,
  type Library,
  type Offer,
  printedId,
  type StoryEvent,
  soulCardOf,
  upgradeOf,
} from "../content-types.ts";
import type { Rarity, RunEffect } from "../effect-types.ts";
import { libraryIndex } from "../library-index.ts";
import { FLASK_PERCENT, GOLD_LIMIT } from "../rules.ts";
import { hasFog } from "./map.ts";
import { type Odds, poolsOf } from "./pools.ts";
import { diceHere, flaskSlots, runPerks } from "./quest.ts";
import { type RiftKind, type Run, type Site, tally } from "./state.ts";

const CHOICES = 3;
const ODDS: Record<"usual" | "rich" | "boss", Odds> = {
  usual: { common: 10, uncommon: 6, rare: 2 },
  rich: { common: 3, uncommon: 8, rare: 7 },
  boss: { rare: 1 },
};
const SINGLE_ODDS: Partial<Record<Rarity, Odds>> = {};

/** Always the same object for a rarity, so that its weights are worked out once. */
function oddsOfOnly(rarity: Rarity): Odds {
  SINGLE_ODDS[rarity] ??= { [rarity]: 1 };
  return SINGLE_ODDS[rarity];
}

const PRICES: Partial<Record<Rarity | "relic" | "flask" | "remove", number>> = {
  common: 40,
  uncommon: 60,
  rare: 95,
  relic: 155,
  flask: 35,
  remove: 55,
};
const SHOP = { cards: 4, relics: 2, flasks: 2 };
const GOLD_REWARD = { usual: { min: 18, max: 28 }, rich: { min: 35, max: 50 }, boss: { min: 70, max: 90 } };

const siteOf = (id: string, offers: readonly Offer[], gifts: readonly RunEffect[] = []): Site => ({
  id,
  gifts,
  offers,
  picking: null,
});

export const bareSite = (id: string, gifts?: readonly RunEffect[]): Site => siteOf(id, [], gifts);

/** Up to `count` different cards from the hero's class, its faction and the neutral stock. */
export function someCards(library: Library, run: Run, dice: Dice, count: number, odds = ODDS.usual): Card[] {
  const { cards: pool, weightsAt } = poolsOf(library, run.setup);
  const honed = runPerks(library, run).honed + Math.min(30, run.tallies.rifts * 1.5);
  const cards: Card[] = [];
  const weights = weightsAt(odds).slice();
  let total = sum(weights);
  while (cards.length < count && total > 0) {
    const place = pickIndex(dice, weights, total);
    const card = pool[place] as Card;
    total -= weights[place] as number;
    weights[place] = 0;
    const upgrade = roll(dice, 1, 100) <= honed && upgradeOf(library, card.id);
    cards.push(upgrade ? lookUp(library.cards, upgrade) : card);
  }
  return cards;
}

/** The next relics in the run's seeded order. They are used up even if not won. Empty once all are used. */
function nextRelics(library: Library, run: Run, count: number): RunEffect[] {
  const dealt = tally(run, "relics", count);
  return sample(stream(run.seed, "relics"), poolsOf(library, run.setup).relics, dealt + count)
    .slice(dealt)
    .map((id) => ({ kind: "relic", id }));
}

function goldReward(
  library: Library,
  run: Run,
  dice: Dice,
  wealth: keyof typeof GOLD_REWARD,
): RunEffect & { amount: number } {
  const found = roll(dice, GOLD_REWARD[wealth].min, GOLD_REWARD[wealth].max);
  return { kind: "gold", amount: Math.max(0, Math.round((found * (100 + runPerks(library, run).gold)) / 100)) };
}

const plain = (...gives: RunEffect[]): Offer => ({ label: "", gives });

const extra = (...gives: RunEffect[]): Offer => ({ label: "", gives, extra: true });

const someFlasks = (library: Library, dice: Dice, count: number): RunEffect[] =>
  sample(dice, libraryIndex(library).flasks, count).map((id) => ({ kind: "flask", id }));

/** A deck holds one of each soul. */
function bindOffers(library: Library, run: Run, species: string | undefined): Offer[] {
  if (!species || run.deck.some((card) => printedId(card) === soulCardOf(species))) return [];
  const isUpgraded = runPerks(library, run).looseFetters > 0;
  return [plain({ kind: "bind", id: soulCardOf(species) + (isUpgraded ? "+" : "") })];
}

export const soulGifts = (species: string | undefined): RunEffect[] => (species ? [{ kind: "soul", id: species }] : []);

/** `earned` is false when the thing to be protected was lost. A boss's soul is offered at a site of its own. */
export function spoils(library: Library, run: Run, kind: RiftKind | "ambush", earned: boolean, soul?: string): Site {
  const dice = diceHere(run, `spoils of ${kind}`);
  const wealth = kind === "boss" ? kind : kind === "elite" || kind === "rival" ? "rich" : "usual";
  const gold = goldReward(library, run, dice, wealth);
  const cards = someCards(library, run, dice, Math.max(1, CHOICES + runPerks(library, run).choices), ODDS[wealth]);
  const relics = wealth === "rich" || kind === "protection" ? nextRelics(library, run, 1) : [];
  const flasks = someFlasks(library, dice, Number(roll(dice, 1, 100) <= FLASK_PERCENT || kind === "anchor"));
  const hasRoom = run.flasks.length < flaskSlots(library, run);
  const gifts = soulGifts(soul);
  if (gold.amount > 0) gifts.push(gold);
  if (earned) gifts.push(...relics);
  if (hasRoom) gifts.push(...flasks);
  if (kind === "anchor" && hasFog(run)) gifts.push({ kind: "reveal" });
  const offers = cards.map(({ id }) => plain({ kind: "card", id }));
  if (soul && kind !== "boss") offers.push(...bindOffers(library, run, soul));
  if (!hasRoom) for (const flask of flasks) offers.push(extra(flask));
  return siteOf("spoils", offers, gifts);
}

export const bossSoulSite = (library: Library, run: Run): Site =>
  siteOf("boss-soul", bindOffers(library, run, run.boss));

/** The next three in a seeded order. An endless quest runs out of them. */
export function bossRelicSite(library: Library, run: Run): Site {
  const pool = libraryIndex(library).relics.filter(({ family }) => family === "boss");
  const dealt = tally(run, "bossRelics", CHOICES);
  const relics = sample(stream(run.seed, "boss relics"), pool, dealt + CHOICES).slice(dealt);
  return siteOf(
    "boss-relic",
    relics.map(({ id }) => plain({ kind: "relic", id })),
  );
}

export function giftSite(library: Library, run: Run): Site {
  const { soul } = run.setup;
  const souls = soul ? [plain({ kind: "bind", id: soul })] : [];
  const offers = [...souls, ...sample(stream(run.seed, "gifts"), library.gifts, CHOICES - souls.length)];
  return eventSite(library, run, { id: "gifts", offers });
}

function shop(library: Library, run: Run): Site {
  const dice = diceHere(run, "shop");
  const percent = 100 + runPerks(library, run).prices;
  const priced = (item: RunEffect, sort: keyof typeof PRICES): Offer => {
    const price = Math.round(((PRICES[sort] ?? 0) * roll(dice, 90, 110) * percent) / 10_000);
    return extra({ kind: "gold", amount: -Math.min(GOLD_LIMIT, price) }, item);
  };
  return siteOf("shop", [
    ...someCards(library, run, dice, SHOP.cards).map(({ id, rarity }) => priced({ kind: "card", id }, rarity)),
    ...nextRelics(library, run, SHOP.relics).map((relic) => priced(relic, "relic")),
    ...someFlasks(library, dice, SHOP.flasks).map((flask) => priced(flask, "flask")),
    priced({ kind: "work", work: "remove" }, "remove"),
  ]);
}

/** Resolves `someCard`, `someRelic` and `someFlask`. Once the relics have run out, a paid offer gives a rare card instead. */
function rollEffect(library: Library, run: Run, dice: () => Dice, runEffect: RunEffect): RunEffect | undefined {
  switch (runEffect.kind) {
    case "someRelic":
      return nextRelics(library, run, 1)[0] ?? rollEffect(library, run, dice, { kind: "someCard", rarity: "rare" });
    case "someFlask":
      return { kind: "flask", id: pick(dice(), libraryIndex(library).flasks) };
    case "someCard": {
      const [card] = someCards(library, run, dice(), 1, oddsOfOnly(runEffect.rarity));
      return card && { kind: "card", id: card.id };
    }
    case "gamble": {
      const { kind, percent, win, lose } = runEffect;
      return { kind, percent, win: rollEffects(library, run, dice, win), lose: rollEffects(library, run, dice, lose) };
    }
    default:
      return runEffect;
  }
}

function rollEffects(library: Library, run: Run, dice: () => Dice, runEffects: readonly RunEffect[]): RunEffect[] {
  const results: RunEffect[] = [];
  for (const runEffect of runEffects) {
    const result = rollEffect(library, run, dice, runEffect);
    if (result) results.push(result);
  }
  return results;
}

export function eventSite(library: Library, run: Run, { id, offers }: Omit<StoryEvent, "sort">): Site {
  // Most events roll nothing, so the dice are seeded only if they are asked for.
  let seeded: Dice | undefined;
  const dice = (): Dice => {
    seeded ??= diceHere(run, id);
    return seeded;
  };
  return siteOf(
    id,
    offers.map(({ label, gives }) => ({ label, gives: rollEffects(library, run, dice, gives) })),
  );
}

/** No event repeats until all have appeared. One that offers to reveal the map is passed over once there is no fog. */
export function nextEvent(library: Library, run: Run, sort: "event" | "anomaly"): Site {
  const pool = libraryIndex(library).events[sort];
  const place = tally(run, sort === "event" ? "events" : "anomalies") % pool.length;
  const reveals = ({ offers }: StoryEvent): boolean =>
    offers.some(({ gives }) => gives.some(({ kind }) => kind === "reveal"));
  const firstInOrder = (count: number): StoryEvent[] => sample(stream(run.seed, sort), pool, count);
  const event = firstInOrder(place + 1)[place] as StoryEvent;
  if (hasFog(run) || !reveals(event)) return eventSite(library, run, event);
  // The stand-in comes from the far end of the order, which a run seldom reaches.
  const order = firstInOrder(pool.length);
  const standIns = order.filter((other) => !reveals(other)).reverse();
  return eventSite(library, run, standIns[order.filter(reveals).indexOf(event)] ?? event);
}

export function peacefulSite(library: Library, run: Run, kind: RiftKind): Site | undefined {
  switch (kind) {
    case "shop":
      return shop(library, run);
    case "event":
      return nextEvent(library, run, "event");
    case "rest":
      return siteOf("rest", [
        ...(runPerks(library, run).noSleep ? [] : [{ label: "Sleep", gives: [{ kind: "rest" } as const] }]),
        { label: "Train", gives: [{ kind: "work", work: "upgrade" }] },
      ]);
    case "cache":
      return bareSite("cache", [
        goldReward(library, run, diceHere(run, "cache"), "usual"),
        ...nextRelics(library, run, 1),
      ]);
    case "sanctuary":
      return siteOf("sanctuary", [
        ...nextRelics(library, run, 2).map((relic) => plain(relic)),
        { label: "Kneel", gives: [{ kind: "maxHp", amount: 8 }] },
      ]);
    default:
      return undefined;
  }
}
