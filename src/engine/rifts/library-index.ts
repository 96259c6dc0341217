import { memoize } from "../core/memoize.ts";
import type { Boon, Library, StoryEvent } from "./content-types.ts";

export interface IndexedEncounter {
  foes: readonly string[];
  /** Its entry in a run's `fought`. */
  key: string;
}

interface LibraryIndex {
  realms: readonly string[];
  flasks: readonly string[];
  relics: readonly Boon[];
  events: Record<"event" | "anomaly", readonly StoryEvent[]>;
  /** By realm, from the easiest to the hardest. */
  encounters: readonly { id: string; encounters: readonly IndexedEncounter[] }[];
}

export const libraryIndex = memoize(({ realms, flasks, boons, storyEvents }: Library): LibraryIndex => {
  const eventsOf = (sort: StoryEvent["sort"]): StoryEvent[] =>
    [...storyEvents.values()].filter((event) => event.sort === sort);
  return {
    realms: [...realms.keys()],
    flasks: [...flasks.keys()],
    relics: [...boons.values()].filter(({ family }) => family),
    events: { event: eventsOf("event"), anomaly: eventsOf("anomaly") },
    encounters: [...realms.values()].map(({ id, encounters }) => ({
      id,
      encounters: encounters.map(({ foes }) => ({ foes, key: foes.join() })),
    })),
  };
});
