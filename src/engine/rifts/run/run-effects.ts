// What an offer costs and gives.
import { roll, sample } from "../../core/dice.ts";
import { lookUp } from "../../core/id-table.ts";
import { indexesWhere } from "../../core/lists.ts";
import { clamp } from "../../core/numbers.ts";
import { growthOf, type Library, type Offer, upgradeOf, withGrowth } from "../content-types.ts";
import type { DeckEdit, RunEffect } from "../effect-types.ts";
import { DECK_LIMITS, GOLD_LIMIT, HP_LIMIT, REST_PERCENT, RESTED_MAX_HP } from "../rules.ts";
import { someCards } from "./offers.ts";
import { diceHere, flaskSlots, runPerks } from "./quest.ts";
import { type Run, type RunDraft, tally } from "./state.ts";

const LEAST_REST_PERCENT = 5;

export function restAmount(library: Library, run: Run): number {
  const percent = Math.max(LEAST_REST_PERCENT, REST_PERCENT + runPerks(library, run).rest);
  return Math.min(run.maxHp - run.hp, Math.round((run.maxHp * percent) / 100));
}

/** What an offer does to a card of the player's choice, if anything. */
export function deckEditIn({ gives }: Offer): DeckEdit | "bind" | undefined {
  const edit = gives.find(({ kind }) => kind === "work" || kind === "bind");
  return edit?.kind === "work" ? edit.work : edit && "bind";
}

/** The indexes in the deck of the cards that are eligible. A soul cannot be copied, or bound over a curse. */
export function editableCards(library: Library, { deck }: Run, work: DeckEdit | "bind"): number[] {
  if (work === "upgrade") return indexesWhere(deck, (id) => upgradeOf(library, id));
  const barred = work === "copy" ? "soul" : work === "bind" && "curse";
  return indexesWhere(deck, (id) => !barred || lookUp(library.cards, id).rarity !== barred);
}

const canUpgrade = (library: Library, { deck }: Run): boolean => deck.some((id) => upgradeOf(library, id));

function refusalTo(library: Library, run: Run, runEffect: RunEffect): string | undefined {
  const { kind } = runEffect;
  const work = kind === "work" ? runEffect.work : "";
  if (kind === "gold" && run.gold + runEffect.amount < 0) return "Not enough gold.";
  if (kind === "hp" && run.hp + runEffect.amount <= 0) return "That would kill you.";
  if ((kind === "card" || work === "copy") && run.deck.length >= DECK_LIMITS.most)
    return `A deck holds at most ${DECK_LIMITS.most} cards.`;
  if (work === "remove" && run.deck.length <= DECK_LIMITS.least)
    return `A deck needs at least ${DECK_LIMITS.least} cards.`;
  if (work === "upgrade" && !canUpgrade(library, run)) return "Every card is upgraded already.";
  if (kind === "flask" && run.flasks.length >= flaskSlots(library, run)) return "No room. Pour out a flask first.";
  return undefined;
}

export function offerRefusal(library: Library, run: Run, place: number): string | undefined {
  const offer = run.site?.offers[place];
  if (!offer || offer.taken) return offer ? "Already taken." : "There is no such offer.";
  for (const runEffect of offer.gives) {
    const refusal = refusalTo(library, run, runEffect);
    if (refusal) return refusal;
  }
  return undefined;
}

function doWork({ library, run, events }: RunDraft, work: DeckEdit, place: number): void {
  const deck = [...run.deck];
  const card = deck[place] as string;
  const differs = ({ id }: { id: string }): boolean => ![card, `${card}+`].includes(id) && `${id}+` !== card;
  const replacement = (): string | undefined =>
    someCards(library, run, diceHere(run, "transform"), 2).find(differs)?.id;
  const into = (work === "upgrade" ? upgradeOf(library, card) : work === "transform" && replacement()) || card;
  deck.splice(place, 1, ...(work === "remove" ? [] : work === "copy" ? [card, card] : [into]));
  run.deck = deck;
  if (work === "remove") tally(run, "removed");
  events.push({ kind: "worked", work, card, into });
}

/** `keys` are a fight's. A card that was made in the fight has no place in the deck, and so cannot grow. */
export function growCards({ library, run, events }: RunDraft, keys: readonly number[]): void {
  for (const key of keys) {
    const card = run.deck[key];
    const into = card && withGrowth(card, growthOf(card) + 1);
    if (!card || !into || !library.cards.has(into)) continue;
    run.deck = run.deck.with(key, into);
    events.push({ kind: "worked", work: "grow", card, into });
  }
}

function shift(draft: RunDraft, kind: "gold" | "hp" | "maxHp", by: number): void {
  const { run, events } = draft;
  const before = run[kind];
  run[kind] = clamp(kind === "gold" ? 0 : 1, before + by, { gold: GOLD_LIMIT, hp: run.maxHp, maxHp: HP_LIMIT }[kind]);
  const amount = run[kind] - before;
  if (kind === "maxHp") run.hp = clamp(1, run.hp + Math.max(0, amount), run.maxHp);
  if (amount !== 0) events.push({ kind: "runEffect", runEffect: { kind, amount } });
}

/** Applies rewards and costs. `picked` is the deck index of the card for any `work` or `bind`. HP never drops below 1. */
export function applyRunEffects(draft: RunDraft, runEffects: readonly RunEffect[], picked = 0): void {
  const { library, run, events } = draft;
  for (const runEffect of runEffects) {
    switch (runEffect.kind) {
      case "gold":
      case "hp":
      case "maxHp":
        shift(draft, runEffect.kind, runEffect.amount);
        continue;
      case "rest":
        if (run.hp < run.maxHp) shift(draft, "hp", restAmount(library, run));
        else shift(draft, "maxHp", RESTED_MAX_HP);
        continue;
      case "hone":
        for (const place of sample(diceHere(run, "hone"), editableCards(library, run, "upgrade"), runEffect.amount))
          doWork(draft, "upgrade", place);
        continue;
      case "work":
        doWork(draft, runEffect.work, picked);
        continue;
      case "bind":
        events.push({ kind: "worked", work: "bind", card: run.deck[picked] as string, into: runEffect.id });
        run.deck = run.deck.with(picked, runEffect.id);
        continue;
      case "gamble": {
        const won = roll(diceHere(run, `gamble at ${run.site?.id}`), 1, 100) <= runEffect.percent;
        events.push({ kind: "gambled", won });
        applyRunEffects(draft, won ? runEffect.win : runEffect.lose);
        continue;
      }
      case "card":
        if (run.deck.length >= DECK_LIMITS.most) continue;
        run.deck = [...run.deck, runEffect.id];
        break;
      case "relic":
        if (run.relics.includes(runEffect.id)) continue;
        run.relics = [...run.relics, runEffect.id];
        break;
      case "flask":
        if (run.flasks.length >= flaskSlots(library, run)) continue;
        run.flasks = [...run.flasks, runEffect.id];
        break;
      case "soul":
        run.souls = [...run.souls, runEffect.id];
        break;
      case "vow":
        run.vow = runEffect.id;
        break;
      case "sequel":
        if (runEffect.rifts === 0) {
          run.ahead = [runEffect.id, ...run.ahead];
          continue;
        }
        run.sequels = [...run.sequels, { id: runEffect.id, rift: run.tallies.rifts + runEffect.rifts }];
        break;
      case "reveal":
        run.seen = [...run.map.keys()];
        break;
      case "ambush":
        run.ahead = ["ambush", ...run.ahead];
    }
    events.push({ kind: "runEffect", runEffect });
    if (runEffect.kind === "relic") applyRunEffects(draft, lookUp(library.boons, runEffect.id).gives);
    if (runEffect.kind === "soul") shift(draft, "maxHp", runPerks(library, run).soulHp);
  }
}
