// The script that holds the daily hunt, with its table of seeds.
import "./daily.css";
import type { Screen } from "../shell/shell.ts";
import { dailyHunt } from "./hunt.ts";
import { dailyPage } from "./page.ts";

export const daily: Screen = (shell) => (shell.detail === "hunt" ? dailyHunt(shell) : dailyPage(shell));
