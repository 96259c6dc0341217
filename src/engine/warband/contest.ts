// A battle as a player meets it: the rival answers by itself, and a win offers a recruit.
import { sample, stream } from "../kernel/dice.ts";
import { type Game, play, type Step } from "../kernel/game.ts";
import { RARITIES, type Rarity } from "../souls/growth.ts";
import { xpFor } from "../souls/soul.ts";
import type { Library } from "./abilities.ts";
import { battleGame } from "./battle.ts";
import { deckTotals, type Recruit } from "./deck.ts";
import { withPlan } from "./planning.ts";
import { DECK_SIZE } from "./rules.ts";
import type { Battle, BattleAction, BattleEvent } from "./state.ts";
import { planInStyle, type Style } from "./styles.ts";

const OFFER_SIZE = 3;
/** Each further rarity joins the offers after this many more rungs. */
const RUNGS_PER_RARITY = 4;

export interface Rival {
  name: string;
  style: Style;
  deck: readonly Recruit[];
  /** Its place on the ladder. A friend's deck has none, and offers no recruit. */
  rung?: number;
}

export interface ContestSetup {
  deck: readonly Recruit[];
  rival: Rival;
}

export interface Contest {
  rival: Omit<Rival, "deck">;
  battle: Battle;
  /** The species that the winner has yet to choose from. */
  offer: readonly string[];
}

export type ContestAction = BattleAction | { kind: "recruit"; species: string };
export type ContestEvent = BattleEvent | { kind: "recruited"; species: string };

export interface ContestShape {
  setup: ContestSetup;
  state: Contest;
  action: ContestAction;
  event: ContestEvent;
}

/** The rarities that a win on this rung can offer. */
export function raritiesAt(rung: number): Rarity[] {
  return RARITIES.slice(0, 2 + Math.floor((rung - 1) / RUNGS_PER_RARITY));
}

/** One creature is always of the best rarity that the rung allows. */
export function offerAt(library: Library, rung: number, seed: string): string[] {
  const rarities = raritiesAt(rung);
  const dice = stream(seed, `offer/${rung}`);
  const pool = [...library.species.values()].filter(({ rarity }) => rarities.includes(rarity));
  const prize = sample(
    dice,
    pool.filter(({ rarity }) => rarity === rarities.at(-1)),
    1,
  );
  const others = sample(
    dice,
    pool.filter((species) => !prize.includes(species)),
    OFFER_SIZE - prize.length,
  );
  return [...prize, ...others].map(({ id }) => id);
}

/** What each of seat 0's creatures that took the field has earned from a finished battle. */
export function xpEarned(library: Library, { outcome, decks }: Battle): number {
  return outcome === "playing" ? 0 : xpFor(outcome, deckTotals(library, decks[1]).score / DECK_SIZE);
}

export function contestGame(library: Library): Game<ContestShape> {
  const battles = battleGame(library);

  function rivalAnswers({ rival }: Contest, planned: Battle): Step<ContestShape> {
    const { seed, round } = planned;
    const seen = battles.redeal(planned, 1, "rival");
    const plan = planInStyle(library, seen, rival.style, stream(seed, `rival/${round}`));
    const { state: battle, events } = play(battles, withPlan(planned, 1, plan), { kind: "fight" });
    const offer = battle.outcome === "won" && rival.rung ? offerAt(library, rival.rung, seed) : [];
    return { state: { rival, battle, offer }, events };
  }

  return {
    start: ({ deck, rival: { deck: theirs, name, style, rung } }, seed) => ({
      rival: { name, style, ...(rung && { rung }) },
      battle: battles.start({ decks: [deck, theirs] }, seed),
      offer: [],
    }),
    actions: ({ battle, offer }) => [
      ...battles.actions(battle),
      ...offer.map((species): ContestAction => ({ kind: "recruit", species })),
    ],
    toMove: () => 0,
    apply(contest, action) {
      if (action.kind === "recruit") {
        if (!contest.offer.includes(action.species)) return { refused: "That creature is not on offer." };
        return { state: { ...contest, offer: [] }, events: [{ kind: "recruited", species: action.species }] };
      }
      const step = battles.apply(contest.battle, action);
      if ("refused" in step) return step;
      return action.kind === "fight"
        ? rivalAnswers(contest, step.state)
        : { state: { ...contest, battle: step.state }, events: step.events };
    },
    outcome: ({ battle, offer }) => (offer.length > 0 ? "playing" : battle.outcome),
    fight: ({ rival, battle: { decks, seed, outcome } }) => ({
      setup: { deck: decks[0], rival: { ...rival, deck: decks[1] } },
      seed,
      outcome,
    }),
    turns: ({ battle }) => battles.turns(battle),
    score: ({ battle }, seat) => battles.score(battle, seat),
    takesBack: (action) => action.kind === "recall",
    redeal: (contest, seat, seed, luck) => ({ ...contest, battle: battles.redeal(contest.battle, seat, seed, luck) }),
  };
}
