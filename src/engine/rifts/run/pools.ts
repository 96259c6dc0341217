// The cards, relics and rivals that a run can meet. They follow from its setup alone, and are listed once for each.
import { lookUp } from "../../core/id-table.ts";
import { memoize } from "../../core/memoize.ts";
import type { Card, Library } from "../content-types.ts";
import type { Rarity } from "../effect-types.ts";
import { libraryIndex } from "../library-index.ts";
import type { RunPlan } from "./state.ts";

export type Odds = Partial<Record<Rarity, number>>;

/** Neutral cards are offered this much less often than the hero's own. */
const NEUTRAL_SHARE = 3;

interface Pools {
  /** Of the hero's class, its faction and the neutral stock. */
  cards: readonly Card[];
  weightsAt(odds: Odds): readonly number[];
  relics: readonly string[];
  /** The rivals whose factions the quest opposes, except the hero's own faction. */
  rivals: readonly string[];
}

function listPools(library: Library, { heroClass, faction, quest, boons }: RunPlan): Pools {
  const cards = [heroClass, faction, "neutral"].flatMap((family) => lookUp(library.stock, family));
  const families = [heroClass, faction, quest, "neutral"];
  const { opposed } = lookUp(library.quests, quest);
  return {
    cards,
    weightsAt: memoize((odds: Odds) =>
      cards.map(({ rarity, family }) => (odds[rarity] ?? 0) * (family === "neutral" ? 1 : NEUTRAL_SHARE)),
    ),
    relics: libraryIndex(library)
      .relics.filter(({ id, family }) => family && families.includes(family) && !boons.includes(id))
      .map(({ id }) => id),
    rivals: [...library.rivals.values()]
      .filter((rival) => opposed.includes(rival.faction) && rival.faction !== faction)
      .map(({ id }) => id),
  };
}

const listerFor = memoize((library: Library) => memoize((setup: RunPlan) => listPools(library, setup)));

export const poolsOf = (library: Library, setup: RunPlan): Pools => listerFor(library)(setup);
