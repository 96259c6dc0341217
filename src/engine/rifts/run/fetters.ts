// Deals an ordinary fight its fetter: one that the deck can meet, and that the obvious play does not.

import { type Dice, pick, sample } from "../../core/dice.ts";
import { memoize } from "../../core/memoize.ts";
import { mean } from "../../core/numbers.ts";
import { type Library, printedId, soulCardOf } from "../content-types.ts";
import type { CompiledKind, FightIndex } from "../fight/draft-types.ts";
import { fightIndexOf } from "../fight/fight-index.ts";
import { obviousPlayOf } from "../fight/obvious-play.ts";
import { type OpenedFight, openFight } from "../fight/start-fight.ts";
import { copyFight, FETTER_KINDS, type Fetter, type FetterKind, type Fight, type FightSetup } from "../fight/state.ts";
import { keyOfFoe, movesIn, unitAt } from "../fight/unit-queries.ts";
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
  /** False if the deck holds its soul already, or it fell as the fight opened. */
  canBeFettered: boolean;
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

const movesByAct = memoize(({ first }: CompiledKind) =>
  Array.from({ length: LAST_ACT }, (_, act) => {
    const moves = movesIn(first, act + 1);
    const forces = moves.map((move) => first.moves[move]?.force ?? 0);
    const force = Math.max(...forces);
    const isSingle = forces.indexOf(force) === forces.lastIndexOf(force);
    return { danger: mean(forces), biggestMove: isSingle ? moves[forces.indexOf(force)] : undefined };
  }),
);

function foesIn({ content, cards }: FightIndex, fight: Fight): Foe[] {
  const { foes, foeHp, act = 1 } = fight.setup;
  const souls = cards.filter(({ rarity }) => rarity === "soul");
  return foes.map((id, place) => {
    const kind = content.kind(id);
    const { danger = 0, biggestMove } = movesByAct(kind)[act - 1] ?? {};
    const isBound = souls.some((soul) => printedId(soul.id) === soulCardOf(id));
    const canBeFettered = !isBound && unitAt(fight, keyOfFoe(fight.setup, place)) !== undefined;
    return { place, hp: (kind.hp * foeHp) / 100, danger, biggestMove, canBeFettered };
  });
}

/** Every fetter of one kind that the deck could meet. */
function reachableFetters(kind: FetterKind, foes: readonly Foe[], deck: DeckStrength, extraTurns: number): Fetter[] {
  const fetters: Fetter[] = [];
  for (const foe of foes) {
    const terms = foe.canBeFettered && TERMS[kind](foe, foes, deck);
    if (!terms) continue;
    const { amount = 0, lastTurn = LAST_TURN + extraTurns } = terms;
    const isRace = kind === "swift" || kind === "first";
    const isInReach =
      lastTurn <= LAST_TURN + Math.max(0, extraTurns) && foe.hp <= deck.damage * lastTurn * (isRace ? 1 : SPARE_DAMAGE);
    if (isInReach) fetters.push({ foe: foe.place, kind, amount, lastTurn });
  }
  return fetters;
}

function withFetter({ fight: unfettered, events }: OpenedFight, fetter: Fetter): OpenedFight {
  const fight = copyFight(unfettered, unfettered.units);
  // Written out, since a spread would give each setup a shape of its own, and slow all the code that reads one.
  const { realm, heroClass, hp, maxHp, deck, boons, foes, foeHp, foeMight, charge, act, flasks } = fight.setup;
  fight.setup = charge
    ? { realm, heroClass, hp, maxHp, deck, boons, foes, foeHp, foeMight, charge, act, flasks, fetter }
    : { realm, heroClass, hp, maxHp, deck, boons, foes, foeHp, foeMight, act, flasks, fetter };
  fight.fetter = "open";
  return { fight, events };
}

/** Opens a fight, with a fetter if one suits it. A fight with an elite, a boss or a rival gets none. */
export function openWithFetter(library: Library, setup: FightSetup, seed: string, dice: Dice): OpenedFight {
  const opened = openFight(library, setup, seed);
  const index = fightIndexOf(library, setup);
  if (
    opened.fight.outcome !== "playing" ||
    opened.fight.rival ||
    !setup.foes.every((id) => index.content.kind(id).size)
  )
    return opened;
  const { fetterTurns, looseFetters } = index.boonPerks;
  const foes = foesIn(index, opened.fight);
  const deck = strengthOf(index);
  const isMetByObviousPlay = obviousPlayOf(library, opened.fight);
  // The kind is drawn first, so that one which suits any foe is not dealt more often than the rest.
  for (const kind of sample(dice, FETTER_KINDS, FETTER_KINDS.length)) {
    const reachable = reachableFetters(kind, foes, deck, fetterTurns);
    if (reachable.length === 0) continue;
    const fetter = pick(dice, reachable);
    if (looseFetters > 0 || !isMetByObviousPlay(fetter)) return withFetter(opened, fetter);
  }
  return opened;
}

/** For a player's first fight: a race that nearly any play wins, so that it teaches capture and ends in one. */
export const withEasyFetter = (setup: FightSetup): FightSetup => ({
  ...setup,
  fetter: { foe: 0, kind: "swift", amount: 0, lastTurn: EASY_LAST_TURN },
});
