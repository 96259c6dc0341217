import { CLASSIC } from "../../content/duel/classic.ts";
import { duelScreen } from "../duel/screen.ts";
import { loadScript } from "./scripts.ts";
import type { Screen } from "./shell.ts";

const page = (name: "bestiary" | "history" | "settings" | "help" | "credits") => async (): Promise<Screen> =>
  (await loadScript("pages"))[name];

/** What each `#/route` opens, once its script is here. */
export const ROUTES: ReadonlyMap<string, () => Promise<Screen>> = new Map([
  ["duel", async () => duelScreen(CLASSIC)],
  ["arena", async () => duelScreen((await loadScript("arena")).ARENA)],
  ["bestiary", page("bestiary")],
  ["history", page("history")],
  ["settings", page("settings")],
  ["help", page("help")],
  ["credits", page("credits")],
]);
