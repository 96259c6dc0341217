import { CLASSIC } from "../../content/duel/classic.ts";
import { duelScreen } from "../duel/screen.ts";
import { loadScript } from "./scripts.ts";
import type { Screen } from "./shell.ts";

/** What each `#/route` opens, once its script is here. */
export const ROUTES = new Map<string, () => Promise<Screen>>([
  ["duel", async () => duelScreen(CLASSIC)],
  ["arena", async () => duelScreen((await loadScript("arena")).ARENA)],
  // Its own script leaves the Arena's icons to the Arena's.
  ["daily", async () => (await Promise.all([loadScript("daily"), loadScript("arena")]))[0].daily],
]);
for (const route of ["bestiary", "history", "settings", "help", "credits", "replay", "coach"] as const) {
  ROUTES.set(route, async () => (await loadScript("pages"))[route]);
}
for (const route of ["warband", "ladder", "decks", "challenge", "souls"] as const) {
  ROUTES.set(route, async () => (await loadScript("warband"))[route]);
}
for (const route of ["journey", "friends", "versus", "journal"] as const) {
  ROUTES.set(route, async () => (await loadScript("journey"))[route]);
}
for (const route of ["rifts", "hero", "compendium"] as const) {
  ROUTES.set(route, async () => (await loadScript("rifts"))[route]);
}
