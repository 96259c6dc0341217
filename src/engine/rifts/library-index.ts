// Lists that a run draws from, made once for each library.
import { lookUp } from "../core/id-table.ts";
import { memoize, memoizeLast } from "../core/memoize.ts";
import type { Boon, Card, Library, StoryEvent } from "./content-types.ts";

export interface IndexedEncounter {
  foes: readonly string[];
  /** Its entry in a run's `fought`. */
  key: string;
  realm: string;
  /** Its index in its realm's order of difficulty. */
  place: number;
}

interface LibraryIndex {
  realms: readonly string[];
  flasks: readonly string[];
  relics: readonly Boon[];
  events: Record<"event" | "anomaly", readonly StoryEvent[]>;
  encounters: readonly IndexedEncounter[];
}

export const libraryIndex = memoize(({ realms, flasks, boons, storyEvents }: Library): LibraryIndex => {
  const eventsOf = (sort: StoryEvent["sort"]): StoryEvent[] =>
    [...storyEvents.values()].filter((event) => event.sort === sort);
  return {
    realms: [...realms.keys()],
    flasks: [...flasks.keys()],
    relics: [...boons.values()].filter(({ family }) => family),
    events: { event: eventsOf("event"), anomaly: eventsOf("anomaly") },
    encounters: [...realms.values()].flatMap(({ id, encounters }) =>
      encounters.map(({ foes }, place) => ({ foes, key: foes.join(), realm: id, place })),
    ),
  };
});

/** A deck's cards. A fight asks for them several times as it opens. */
export const cardsIn = memoizeLast(({ cards }: Library, deck: readonly string[]): readonly Card[] =>
  deck.map((id) => lookUp(cards, id)),
);
