// Deals an ordinary fight its fetter: one that the deck can meet, and that the obvious play does not.

import { type Dice, pick, sample } from "../../core/dice.ts";
import { lookUp } from "../../core/id-table.ts";
import { memoize } from "../../core/memoize.ts";
import { mean } from "../../core/numbers.ts";
import { type Library, printedId, soulCardOf, type UnitKind } from "../content-types.ts";
import { boonIndexOf } from "../fight/boon-index.ts";
import { playFirstActions } from "../fight/game.ts";
import { type OpenedFight, openFight } from "../fight/start-fight.ts";
import { FETTER_KINDS, type Fetter, type FetterKind, type Fight, type FightSetup, fightDice } from "../fight/state.ts";
import { movesIn } from "../fight/unit-queries.ts";
import { cardsIn } from "../library-index.ts";
import { LAST_ACT, LEAST_BLOW } from "../rules.ts";
import { type DeckStrength, LEAST_HELPERS, strengthOf } from "./deck-strength.ts";

const LAST_TURN = 4;
const EASY_LAST_TURN = 6;
/** The share of a deck's damage that is left for the fettered foe, once the hero has defended itself. */
const SPARE_DAMAGE = 0.6;
const COMBO_CARDS = 4;

interface Foe {
  /** Its index in the setup's `foes`. */
  place: number;
  hp: number;
  /** The mean damage of the moves that it uses, and the index of the one that hits harder than the rest. */
  danger: number;
  biggestMove: number | undefined;
  /** Whether the deck holds its soul already. */
  isBound: boolean;
}

type Terms = Partial<Pick<Fetter, "amount" | "lastTurn">>;

/** Each gives the terms of its kind for a foe, or false if it would be out of the deck's reach or no puzzle. */
const TERMS: Record<FetterKind, (foe: Foe, foes: readonly Foe[], deck: DeckStrength) => Terms | false> = {
  blow: (_foe, _foes, { blow }) => blow >= LEAST_BLOW && { amount: blow },
  exact: (_foe, _foes, { hitSizes }) => hitSizes >= 3 && {},
  swift({ hp }, _foes, { damage }) {
    const lastTurn = Math.max(2, Math.ceil(hp / damage));
    return hp > damage * (lastTurn - 0.7) && { lastTurn };
  },
  first: ({ hp, danger }, foes) =>
    foes.every((other) => other.danger >= danger) && foes.some((other) => other.hp < hp) && { lastTurn: 3 },
  timed: ({ biggestMove }) => biggestMove !== undefined && { amount: biggestMove },
  indirect: (_foe, _foes, { indirectCards }) => indirectCards > LEAST_HELPERS && {},
  combo: (_foe, _foes, { freeCards }) => freeCards > LEAST_HELPERS && { amount: COMBO_CARDS },
};

const movesByAct = memoize((kind: UnitKind) =>
  Array.from({ length: LAST_ACT }, (_, act) => {
    const moves = movesIn(kind, act + 1);
    const forces = moves.map((move) => kind.moves[move]?.force ?? 0);
    const force = Math.max(...forces);
    const isSingle = forces.indexOf(force) === forces.lastIndexOf(force);
    return { danger: mean(forces), biggestMove: isSingle ? moves[forces.indexOf(force)] : undefined };
  }),
);

function foesIn(library: Library, { foes, foeHp, act = 1, deck }: FightSetup): Foe[] {
  const souls = cardsIn(library, deck).filter(({ rarity }) => rarity === "soul");
  return foes.map((id, place) => {
    const kind = lookUp(library.kinds, id);
    const { danger = 0, biggestMove } = movesByAct(kind)[act - 1] ?? {};
    const isBound = souls.some((soul) => printedId(soul.id) === soulCardOf(id));
    return { place, hp: (kind.hp * foeHp) / 100, danger, biggestMove, isBound };
  });
}

/** Every fetter of one kind that the deck could meet, on a foe whose soul it does not hold. */
function reachableFetters(kind: FetterKind, foes: readonly Foe[], deck: DeckStrength, extraTurns: number): Fetter[] {
  const fetters: Fetter[] = [];
  for (const foe of foes) {
    const terms = !foe.isBound && TERMS[kind](foe, foes, deck);
    if (!terms) continue;
    const { amount = 0, lastTurn = LAST_TURN + extraTurns } = terms;
    const isRace = kind === "swift" || kind === "first";
    const isInReach =
      lastTurn <= LAST_TURN + Math.max(0, extraTurns) && foe.hp <= deck.damage * lastTurn * (isRace ? 1 : SPARE_DAMAGE);
    if (isInReach) fetters.push({ foe: foe.place, kind, amount, lastTurn });
  }
  return fetters;
}

/** A leading spread would give each setup a shape of its own, and slow all the code that reads one. */
const withFetter = (setup: FightSetup, fetter: Fetter): FightSetup => Object.assign({}, setup, { fetter });

/** Plays the fight as someone who reads nothing would: always the first card on the first target. */
const isMetByObviousPlay = (library: Library, fight: Fight): boolean =>
  playFirstActions(library, fight, ({ fetter }) => fetter === "open").fetter === "met";

/** Opens a fight, with a fetter if one suits it. A fight with an elite, a boss or a rival gets none. */
export function openWithFetter(library: Library, setup: FightSetup, seed: string, dice: Dice): OpenedFight {
  if (!setup.foes.every((id) => library.kinds.get(id)?.size)) return openFight(library, setup, seed);
  const { fetterTurns, looseFetters } = boonIndexOf(library, setup.boons).perks;
  const foes = foesIn(library, setup);
  const deck = strengthOf(library, setup);
  const seeded = fightDice(seed);
  // The kind is drawn first, so that one which suits any foe is not dealt more often than the rest.
  for (const kind of sample(dice, FETTER_KINDS, FETTER_KINDS.length)) {
    const reachable = reachableFetters(kind, foes, deck, fetterTurns);
    if (reachable.length === 0) continue;
    const opened = openFight(library, withFetter(setup, pick(dice, reachable)), seed, seeded);
    if (looseFetters > 0 || !isMetByObviousPlay(library, opened.fight)) return opened;
  }
  return openFight(library, setup, seed, seeded);
}

/** For a player's first fight: a race that nearly any play wins, so that it teaches capture and ends in one. */
export const withEasyFetter = (setup: FightSetup): FightSetup => ({
  ...setup,
  fetter: { foe: 0, kind: "swift", amount: 0, lastTurn: EASY_LAST_TURN },
});
