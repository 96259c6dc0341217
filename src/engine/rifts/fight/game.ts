import type { Game, Step } from "../../core/game.ts";
import { lookUp } from "../../core/id-table.ts";
import type { Library } from "../content-types.ts";
import type { CardOperation } from "../effect-types.ts";
import { cardOf } from "./draft.ts";
import type { Draft, FightIndex } from "./draft-types.ts";
import { handle } from "./effects/pile-effects.ts";
import { score } from "./evaluate.ts";
import { fightIndexOf, playerLoadout } from "./fight-index.ts";
import { draftOf, stateOf } from "./new-draft.ts";
import { candidates } from "./piles.ts";
import { canTarget, cardRefusal, drinkFlask, playCard } from "./play-card.ts";
import { rememberAction, takeStateBefore } from "./recent-work.ts";
import { openFight } from "./start-fight.ts";
import {
  askIn,
  type CardInstance,
  copyFight,
  type Fight,
  type FightAction,
  type FightDice,
  type FightShape,
  fightDice,
} from "./state.ts";
import { endTurn, settle } from "./turn.ts";
import { foesOf, heroOf, unitAt } from "./unit-queries.ts";

/** Discarding and spending are costs, and are mandatory. The other choices can be skipped. */
const isOptional = (handling: CardOperation): boolean => handling !== "discard" && handling !== "spend";

function drinks({ flasks }: Library, fight: Fight): Extract<FightAction, { kind: "drink" }>[] {
  const actions: ReturnType<typeof drinks> = [];
  fight.flasks.forEach((id, flask) => {
    if (!lookUp(flasks, id).aim) actions.push({ kind: "drink", flask });
    else for (const { side } of foesOf(fight, heroOf(fight))) actions.push({ kind: "drink", flask, at: side });
  });
  return actions;
}

const canDrink = (library: Library, fight: Fight, place: number, key: number | undefined): boolean =>
  drinks(library, fight).some(({ flask, at }) => flask === place && at === key);

export function fightRefusal(library: Library, fight: Fight, action: FightAction): string | undefined {
  const ask = askIn(fight);
  if (fight.outcome !== "playing") return "The fight is over.";
  switch (action.kind) {
    case "undo":
      return fight.undo ? undefined : "There is nothing to undo since something hidden was revealed.";
    case "choose":
      return ask && candidates(fightIndexOf(library, fight.setup), fight.piles, ask).includes(action.card)
        ? undefined
        : "That card cannot be chosen.";
    case "pass":
      return ask && isOptional(ask) ? undefined : "There is no choice that can be declined.";
    case "end":
      return ask && "Choose a card first.";
    case "play": {
      const held = fight.piles.hand[action.card];
      if (ask || !held) return ask ? "Choose a card first." : "That card is not in your hand.";
      const index = fightIndexOf(library, fight.setup);
      const card = cardOf(index, held);
      const hero = heroOf(fight);
      const target = unitAt(fight, action.at);
      const aimed =
        card.aimsAtFoe || card.aimsAtAlly ? target && canTarget(hero, card, target) : action.at === undefined;
      const refusal = cardRefusal(fight, hero, playerLoadout(index, fight), fight.piles, card);
      return refusal ?? (aimed ? undefined : "It cannot be aimed there.");
    }
    case "drink":
      if (ask) return "Choose a card first.";
      return canDrink(library, fight, action.flask, action.at) ? undefined : "That flask cannot be used there.";
    default:
      return "That cannot be done in a fight.";
  }
}

/** The legal plays, in the order of the hand. */
function plays(index: FightIndex, fight: Fight): FightAction[] {
  const { piles, units } = fight;
  const hero = heroOf(fight);
  const loadout = playerLoadout(index, fight);
  const actions: FightAction[] = [];
  for (let place = 0; place < piles.hand.length; place++) {
    const card = cardOf(index, piles.hand[place] as CardInstance);
    if (cardRefusal(fight, hero, loadout, piles, card)) continue;
    if (!card.aimsAtFoe && !card.aimsAtAlly) actions.push({ kind: "play", card: place });
    else
      for (const unit of units)
        if (canTarget(hero, card, unit)) actions.push({ kind: "play", card: place, at: unit.side });
  }
  return actions;
}

function choices(index: FightIndex, { piles }: Fight, ask: CardOperation): FightAction[] {
  const actions = candidates(index, piles, ask).map((card): FightAction => ({ kind: "choose", card }));
  if (isOptional(ask)) actions.push({ kind: "pass" });
  return actions;
}

function legalActions(library: Library, fight: Fight): FightAction[] {
  if (fight.outcome !== "playing") return [];
  const index = fightIndexOf(library, fight.setup);
  const ask = askIn(fight);
  const actions = ask ? choices(index, fight, ask) : plays(index, fight);
  if (!ask) actions.push({ kind: "end" });
  if (!ask && fight.flasks.length > 0) actions.push(...drinks(library, fight));
  if (fight.undo) actions.push({ kind: "undo" });
  return actions;
}

function resolve(draft: Draft, action: FightAction): void {
  const { fight } = draft;
  const ask = askIn(fight);
  const { kind } = action;
  if (ask) fight.asks = fight.asks.slice(1);
  if (kind === "play") playCard(draft, heroOf(fight), fight.piles, action.card, unitAt(fight, action.at));
  if (kind === "drink") drinkFlask(draft, action.flask, unitAt(fight, action.at));
  if (kind === "choose" && ask) handle(draft, heroOf(fight), fight.piles, ask, action.card);
  if (kind === "end") endTurn(draft);
  settle(draft);
}

function advance(library: Library, from: Fight, action: FightAction): Step<FightShape> {
  const draft = draftOf(library, from);
  resolve(draft, action);
  const fight = stateOf(draft);
  if (!draft.revealed && fight.outcome === "playing") {
    fight.undo = from.undo ? { from: from.undo.from, since: [...from.undo.since, action] } : { from, since: [action] };
  }
  rememberAction(draft, from, fight);
  return { state: fight, events: draft.events };
}

/** Replays all but the last action. An action that newer rules refuse is undone too, with all that follow it. */
function takeBack(library: Library, { from, since }: NonNullable<Fight["undo"]>): Fight {
  let fight = from;
  for (const action of since.slice(0, -1)) {
    if (fightRefusal(library, fight, action)) break;
    fight = advance(library, fight, action).state;
  }
  return fight;
}

function withDice(from: Fight, seed: string, dice: FightDice): Fight {
  const fight = copyFight(from, from.units);
  fight.seed = seed;
  fight.dice = dice;
  return fight;
}

export function fightGame(library: Library): Game<FightShape> {
  return {
    start: (setup, seed) => openFight(library, setup, seed).fight,
    actions: (fight) => legalActions(library, fight),
    toMove: () => 0,
    apply(fight, action) {
      const refused = fightRefusal(library, fight, action);
      if (refused) return { refused };
      if (!fight.undo || action.kind !== "undo") return advance(library, fight, action);
      const known = takeStateBefore(fightIndexOf(library, fight.setup).recent, fight);
      return { state: known ?? takeBack(library, fight.undo), events: [{ kind: "undone" }] };
    },
    outcome: ({ outcome }) => outcome,
    fight: ({ setup, seed, outcome }) => ({ setup, seed, outcome }),
    turns: ({ turn }) => turn,
    score: (fight, seat) => score(library, fight, seat),
    takesBack: ({ kind }) => kind === "undo",
    redeal(fight, _seat, seed, luck) {
      const dice = fightDice(seed, luck);
      const dealt = withDice(fight, seed, dice);
      dealt.undo &&= { from: withDice(dealt.undo.from, seed, dice), since: dealt.undo.since };
      return dealt;
    },
  };
}
