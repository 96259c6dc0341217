import { stream } from "../../core/dice.ts";
import type { Game, Step } from "../../core/game.ts";
import { isUpgraded, type Library } from "../content-types.ts";
import { fightGame } from "../fight/game.ts";
import type { FightAction } from "../fight/state.ts";
import { nextRifts, rollKind } from "./map.ts";
import { runPerks } from "./quest.ts";
import { applyRunEffects, deckEditIn, editableCards, offerRefusal } from "./run-effects.ts";
import { closeFight, finish, loneFight, moveOn, startRun, travel } from "./run-flow.ts";
import { copyRun, type Run, type RunAction, type RunDraft, type RunShape, rowsOf, type Site } from "./state.ts";

/** A bot's values for what a run holds, in the same points as a fight's score. */
const WORTH = { hp: 1.6, maxHp: 1, gold: 0.08, relic: 25, flask: 6, soul: 10, card: 4, upgrade: 8, rift: 1000 };

/** An event cannot be left without choosing, unless none of its offers can be taken. */
function mayLeave(library: Library, run: Run, { id, offers }: Site): boolean {
  return !library.storyEvents.has(id) || offers.every((_, place) => offerRefusal(library, run, place));
}

function pickable(library: Library, run: Run, { offers, picking }: Site): number[] {
  const offer = offers[picking ?? -1];
  const work = offer && deckEditIn(offer);
  return work ? editableCards(library, run, work) : [];
}

/** Why an action outside a fight is illegal, or undefined if it is legal. */
export function mapRefusal(library: Library, run: Run, action: RunAction): string | undefined {
  const { site } = run;
  if (run.outcome !== "playing") return "The run is over.";
  if (action.kind === "pour") return run.flasks[action.flask] ? undefined : "There is no such flask.";
  if (!site)
    return action.kind === "travel" && nextRifts(run).includes(action.to) ? undefined : "No way leads there from here.";
  if (site.picking !== null) {
    const picks = action.kind === "pick" && pickable(library, run, site).includes(action.card);
    return picks || action.kind === "cancel" ? undefined : "Pick a card, or cancel.";
  }
  if (action.kind === "take") return offerRefusal(library, run, action.offer);
  return action.kind === "leave" && mayLeave(library, run, site) ? undefined : "Choose first.";
}

function forwardActions(library: Library, run: Run): RunAction[] {
  const { site } = run;
  if (!site) return nextRifts(run).map((to) => ({ kind: "travel", to }));
  if (site.picking !== null) {
    const picks = pickable(library, run, site).map((card): RunAction => ({ kind: "pick", card }));
    picks.push({ kind: "cancel" });
    return picks;
  }
  const actions: RunAction[] = [];
  for (let offer = 0; offer < site.offers.length; offer++)
    if (!offerRefusal(library, run, offer)) actions.push({ kind: "take", offer });
  if (mayLeave(library, run, site)) actions.push({ kind: "leave" });
  return actions;
}

function mapActions(library: Library, run: Run): RunAction[] {
  if (run.outcome !== "playing") return [];
  const actions = forwardActions(library, run);
  for (let flask = 0; flask < run.flasks.length; flask++) actions.push({ kind: "pour", flask });
  return actions;
}

const siteWith = ({ id, gifts }: Site, offers: Site["offers"], picking: Site["picking"]): Site => ({
  id,
  gifts,
  offers,
  picking,
});

/** Takes an offer. If it needs a card, nothing is paid until one is picked. */
function accept(draft: RunDraft, site: Site, place: number, picked?: number): void {
  const offer = site.offers[place];
  if (!offer) return;
  if (deckEditIn(offer) && picked === undefined) {
    draft.run.site = siteWith(site, site.offers, place);
    return;
  }
  applyRunEffects(draft, offer.gives, picked);
  if (offer.extra)
    draft.run.site = siteWith(
      site,
      site.offers.with(place, { label: offer.label, gives: offer.gives, extra: true, taken: true }),
      null,
    );
  else moveOn(draft);
}

function applyAction(draft: RunDraft, action: RunAction): void {
  const { library, run, events } = draft;
  const { site } = run;
  const { kind } = action;
  if (kind === "travel") travel(draft, action.to);
  if (kind === "leave") {
    const amount = site?.id === "spoils" ? runPerks(library, run).skipHp : 0;
    if (amount > 0) applyRunEffects(draft, [{ kind: "maxHp", amount }]);
    moveOn(draft);
  }
  if (kind === "pour") {
    events.push({ kind: "poured", flask: run.flasks[action.flask] as string });
    run.flasks = run.flasks.toSpliced(action.flask, 1);
  }
  if (!site) return;
  if (kind === "take") accept(draft, site, action.offer);
  if (kind === "pick") accept(draft, site, site.picking ?? 0, action.card);
  if (kind === "cancel") run.site = siteWith(site, site.offers, null);
}

/** Ends the run early. It is not a game action, so bots never take it. If the last fight was won, the run counts as won. */
export function abandon(library: Library, from: Run): Step<RunShape> {
  const draft: RunDraft = { library, run: copyRun(from), events: [] };
  const won = from.ahead.includes("end") && from.site !== null && from.site.id !== "lost";
  if (from.outcome === "playing") {
    draft.run.abandoned = !won && from.site?.id !== "lost";
    finish(draft, won ? "won" : "lost");
  }
  return { state: draft.run, events: draft.events };
}

export function runGame(library: Library): Game<RunShape> {
  const fights = fightGame(library);
  return {
    start: (setup, seed) => ("fight" in setup ? loneFight(library, setup.fight, seed) : startRun(library, setup, seed)),
    actions: (run) => (run.fight?.outcome === "playing" ? fights.actions(run.fight) : mapActions(library, run)),
    toMove: () => 0,
    apply(from, action) {
      if (from.fight?.outcome === "playing") {
        const step = fights.apply(from.fight, action as FightAction);
        if ("refused" in step) return step;
        // `storeFight`, without a draft for the many actions that do not end the fight.
        const run = copyRun(from);
        run.fight = step.state;
        if (step.state.outcome !== "playing") closeFight({ library, run, events: step.events }, step.state);
        return { state: run, events: step.events };
      }
      const refused = mapRefusal(library, from, action);
      if (refused) return { refused };
      const draft: RunDraft = { library, run: copyRun(from), events: [] };
      applyAction(draft, action);
      return { state: draft.run, events: draft.events };
    },
    outcome: ({ outcome }) => outcome,
    fight: ({ fight, setup, seed }) =>
      fight
        ? { setup: { fight: fight.setup }, seed: fight.seed, outcome: fight.outcome }
        : { setup, seed, outcome: "none" },
    turns: ({ tallies, fight }) => tallies.turns + (fight?.outcome === "playing" ? fight.turn : 0),
    score(run, seat) {
      const { fight, deck } = run;
      let [curses, souls, upgrades] = [0, 0, 0];
      for (const id of deck) {
        const rarity = library.cards.get(id)?.rarity;
        if (rarity === "curse") curses++;
        if (rarity === "soul") souls++;
        if (isUpgraded(id)) upgrades++;
      }
      const cards = (deck.length - 4 * curses) * WORTH.card + upgrades * WORTH.upgrade;
      const items = run.relics.length * WORTH.relic + run.flasks.length * WORTH.flask + souls * WORTH.soul;
      const held = run.gold * WORTH.gold + run.maxHp * WORTH.maxHp + items + cards;
      const closed = run.tallies.rifts * WORTH.rift + (run.site ? 0 : 1);
      return held + closed + (fight ? fights.score(fight, seat) : run.hp * WORTH.hp);
    },
    takesBack: ({ kind }) => kind === "undo" || kind === "cancel",
    redeal(run, seat, seed, luck) {
      const dice = stream(seed, "fog", luck);
      const spec = { rows: rowsOf(run), riftsBefore: run.tallies.rifts - run.path.length };
      const map = run.map.map((rift, place) =>
        run.seen.includes(place)
          ? rift
          : { row: rift.row, column: rift.column, kind: rollKind(dice, rift.row, spec), next: rift.next },
      );
      const dealt = copyRun(run);
      [dealt.seed, dealt.map, dealt.fight] = [seed, map, run.fight && fights.redeal(run.fight, seat, seed, luck)];
      return dealt;
    },
  };
}
