import type { Profile } from "../../save/profile.ts";
import { LAST_MODE } from "../../save/settings.ts";

export const MODES = [
  {
    route: "duel",
    name: "Classic",
    line: "A quick card duel. Fell the golem and take his soul.",
    lasts: "2 min",
    creature: "stunhklem",
    backdrop: "temple",
  },
  {
    route: "arena",
    name: "Arena",
    line: "Seven tactical duels. See each blow coming, and answer it.",
    lasts: "10 min",
    creature: "solharrow",
    backdrop: "caldera",
  },
  {
    route: "rifts",
    name: "Rifts",
    line: "A roguelike run. Build a deck on your way through the fog.",
    lasts: "25 min",
    creature: "conduit",
    backdrop: "drowned-nave",
  },
  {
    route: "warband",
    name: "Warband",
    line: "A five-lane battle. Field your creatures, and raise them.",
    lasts: "4 min",
    creature: "moss-stag",
    backdrop: "hollow-wood",
  },
  {
    route: "journey",
    name: "Journey",
    line: "A story. Catch wild creatures and outguess five gyms.",
    lasts: "3 hours",
    creature: "rival",
    backdrop: "storm-crag",
  },
] as const;

export type Mode = (typeof MODES)[number];

export const FIRST_ROUTE = MODES[0].route;

export function lastPlayed(profile: Profile): Mode {
  const last = profile.read(LAST_MODE);
  return MODES.find(({ route }) => route === last) ?? MODES[0];
}

export const lastMode = (profile: Profile): string => lastPlayed(profile).route;
