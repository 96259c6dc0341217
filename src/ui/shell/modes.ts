import type { Profile } from "../../save/profile.ts";
import { LAST_MODE } from "../../save/settings.ts";

export const MODES = [
  {
    route: "duel",
    name: "Classic",
    line: "Flameos against Stunhklem. One more rift?",
    creature: "stunhklem",
    backdrop: "temple",
  },
  {
    route: "arena",
    name: "Arena",
    line: "Seven rifts. The foe shows its move: what answers it?",
    creature: "solharrow",
    backdrop: "caldera",
  },
  {
    route: "rifts",
    name: "Rifts",
    line: "Eighteen rifts. What deck can this run become?",
    creature: "conduit",
    backdrop: "drowned-nave",
  },
  {
    route: "warband",
    name: "Warband",
    line: "Five lanes. What should each creature grow into?",
    creature: "moss-stag",
    backdrop: "hollow-wood",
  },
  {
    route: "journey",
    name: "Journey",
    line: "Five gyms. What will the other trainer pick?",
    creature: "rival",
    backdrop: "storm-crag",
  },
] as const;

export const FIRST_ROUTE = MODES[0].route;

export function lastMode(profile: Profile): string {
  const last = profile.read(LAST_MODE);
  return MODES.find(({ route }) => route === last)?.route ?? FIRST_ROUTE;
}
