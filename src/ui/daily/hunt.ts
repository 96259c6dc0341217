// The day's hunt: the Arena's own screen, on a seed that cannot be changed and with no second try.
import { ARENA } from "../../content/arena/arena.ts";
import { firstSetup } from "../../engine/duel/hunt.ts";
import type { Duel, DuelShape } from "../../engine/duel/state.ts";
import { DIARY, SAVED_DAILY } from "../../save/daily.ts";
import type { Edit } from "../../save/profile.ts";
import { beginSitting } from "../../save/sitting.ts";
import { apparition, summary } from "../duel/keepsakes.ts";
import { duelMode } from "../duel/mode.ts";
import { duelScreen } from "../duel/screen.ts";
import { choices, type DialogSpec } from "../kit/dialog.ts";
import type { Mode } from "../shell/controller.ts";
import { way } from "../shell/overlay.ts";
import { daySeed } from "../shell/seeds.ts";
import type { Screen } from "../shell/shell.ts";
import { huntOf } from "./days.ts";

export const DAILY: Mode<DuelShape> = { ...duelMode(ARENA), ...SAVED_DAILY };

/** Starts today's hunt, unless it has been started already. One from an earlier day that is unfinished is let go. */
export function beginToday(edit: Edit): void {
  const today = daySeed();
  const { current, days = {} } = edit.get(DIARY) ?? {};
  if ((current === today || days[today]) && edit.get(DAILY.slot)) return;
  edit.set(DIARY, { current: today, days });
  beginSitting(edit, DAILY, firstSetup(ARENA), huntOf(today).seed);
}

function ending(duel: Duel): DialogSpec {
  const won = duel.phase === "triumph";
  const onward = way("result", "bronze", "SEE THE DAY'S RESULT", () => location.assign("#/daily"));
  return {
    title: won ? "THE DAY IS YOURS" : "THE RIFT CLAIMS YOU",
    kind: won ? "triumph" : "lost",
    body: [apparition(duel), summary(ARENA, duel), choices(onward)],
  };
}

export const dailyHunt: Screen = async (shell) => {
  await shell.profile.edit((edit) => edit.get(DAILY.slot)?.underWay || beginToday(edit));
  if (!shell.signal.aborted)
    await duelScreen(ARENA, { mode: DAILY, name: "Daily hunt", ending })({ ...shell, seed: undefined });
};
