// What a boon or a power shows as it is fought with: how far it has counted, or that it has been used.
import { lookUp } from "../../core/id-table.ts";
import type { Library } from "../content-types.ts";
import type { Trait } from "../effect-types.ts";
import type { Fight } from "./state.ts";
import { heroOf } from "./unit-queries.ts";

export type BoonCounter = { count: number; of: number } | "used";

/** `place` is the trait's key in the hero's `counts`: its position in the `Loadout`, from 1. */
function counterOf(fight: Fight, { every, once }: Trait, place: number): BoonCounter | undefined {
  const count = heroOf(fight).counts[place] ?? 0;
  if (once === "turn" ? count === fight.turn : once === "fight" && count >= (every ?? 1)) return "used";
  return every ? { count: count % every, of: every } : undefined;
}

const boonTraitsIn = ({ boons }: Library, { setup }: Fight): { source: string; trait: Trait }[] =>
  setup.boons.flatMap((source) => lookUp(boons, source).traits.map((trait) => ({ source, trait })));

export function boonCounters({ library, fight }: { library: Library; fight: Fight }): Map<string, BoonCounter> {
  const counters = new Map<string, BoonCounter>();
  boonTraitsIn(library, fight).forEach(({ source, trait }, index) => {
    const counter = counterOf(fight, trait, index + 1);
    if (counter) counters.set(source, counter);
  });
  return counters;
}

/** The player's powers in the order played, each with its counter if it has one. */
export function powersInPlay(library: Library, fight: Fight): { id: string; counter: BoonCounter | undefined }[] {
  let place = boonTraitsIn(library, fight).length;
  return fight.piles.powers.map(({ id }) => ({
    id,
    counter: lookUp(library.cards, id)
      .traits.map((trait) => counterOf(fight, trait, ++place))
      .find(Boolean),
  }));
}
