// Today's hunt or its result, the streak, and a calendar.
import { ARENA } from "../../content/arena/arena.ts";
import { paintingPath } from "../../content/looks.ts";
import { counted } from "../../content/words.ts";
import { firstSetup, foeOf } from "../../engine/duel/hunt.ts";
import { lookUp } from "../../engine/kernel/table.ts";
import { DIARY, type Diary, SAVED_DAILY } from "../../save/daily.ts";
import { choices } from "../kit/dialog.ts";
import { button, type Child, el, fill, icon, spoken } from "../kit/dom.ts";
import { copyDialog, linkTo } from "../kit/hand-over.ts";
import { painting } from "../kit/painting.ts";
import { way } from "../shell/overlay.ts";
import { panel, showPage } from "../shell/page.ts";
import { daySeed } from "../shell/seeds.ts";
import type { Screen } from "../shell/shell.ts";
import { storePress } from "../shell/store-press.ts";
import { dayAfter, huntOf, resultWords, sharedResult, solverLink, streakOf } from "./days.ts";
import { beginToday } from "./hunt.ts";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

const inWords = (day: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

function calendar(days: Diary["days"], today: string): HTMLElement {
  const title = el("h3", { class: "month-name", "aria-live": "polite" });
  const grid = el("ol", "month");
  let first = `${today.slice(0, 8)}01`;

  function cell(day: string): HTMLElement {
    const result = days[day];
    const attributes = {
      "data-result": result && (result.won ? "won" : "lost"),
      "aria-current": day === today && "date",
    };
    const mark = result && icon(result.won ? "icon:flame" : "icon:death-skull", result.won ? "orange" : "ash");
    return el("li", attributes, String(Number(day.slice(8))), mark, result && spoken(`: ${resultWords(result)}`));
  }
  function show(by: number): void {
    first = `${dayAfter(first, by).slice(0, 8)}01`;
    const month = Array.from({ length: 31 }, (_, place) => dayAfter(first, place)).filter((day) =>
      day.startsWith(first.slice(0, 8)),
    );
    title.textContent = inWords(first, { month: "long", year: "numeric" });
    grid.style.setProperty("--first", String(((new Date(first).getUTCDay() + 6) % 7) + 1));
    fill(grid, ...month.map(cell));
  }
  show(0);
  const turn = (by: number, label: string, emblem: HTMLElement): HTMLElement =>
    button({ class: "quiet", "aria-label": label }, () => show(by), emblem);
  const head = el(
    "div",
    "month-head",
    turn(-1, "Earlier month", icon("icon:previous-button")),
    title,
    turn(31, "Later month", icon("icon:next-button")),
  );
  return el(
    "div",
    {},
    head,
    el("p", { class: "month weekdays", "aria-hidden": "true" }, ...WEEKDAYS.map((name) => el("span", {}, name))),
    grid,
  );
}

export const dailyPage: Screen = async (shell) => {
  const { profile, dialog } = shell;
  const [diary, sitting] = await profile.edit((edit) => [edit.get(DIARY), edit.get(SAVED_DAILY.slot)] as const);
  const today = daySeed();
  const days = diary?.days ?? {};
  const result = days[today];
  const streak = streakOf(days, today);
  const unfinished = sitting?.underWay ? diary?.current : undefined;
  const boss = lookUp(
    ARENA.foes,
    foeOf(ARENA, { ...firstSetup(ARENA), rift: ARENA.hunt?.rifts ?? 1 }, huntOf(today).seed).id,
  );

  const begin = (): void => void storePress(shell, beginToday, () => location.assign("#/daily/hunt"));
  const link = (href: string, words: string): HTMLElement => el("a", { class: "quiet", href }, words);
  const ways: Child[] = result
    ? [
        button(
          "bronze",
          () =>
            dialog(
              copyDialog(
                "YOUR RESULT",
                "A few lines, with no spoilers.",
                sharedResult(today, result, streak, linkTo("daily")),
                "daily-result",
              ),
            ),
          "Share",
        ),
        link(solverLink(today), "See how it can be won"),
      ]
    : [
        way("hunt", "bronze", unfinished === today ? "Continue" : "Begin today's hunt", begin),
        unfinished !== undefined &&
          unfinished !== today &&
          link("#/daily/hunt", `First finish ${inWords(unfinished, { day: "numeric", month: "short" })}`),
        days[dayAfter(today, -1)] && link(solverLink(dayAfter(today, -1)), "See yesterday's hunt won"),
      ];
  showPage(
    shell,
    "Daily hunt",
    boss.backdrop,
    panel(
      inWords(today, { dateStyle: "full" }),
      el(
        "div",
        "beast-scene quarry",
        painting("beast-backdrop", paintingPath(boss.backdrop)),
        painting("beast-figure", paintingPath(boss.id)),
      ),
      result
        ? el("p", "day-result", `${resultWords(result)}.`)
        : el(
            "p",
            {},
            `Seven rifts, ending in ${boss.name}. It is the same hunt for everyone, it can be won, and you have one try.`,
          ),
      choices(...ways),
      result && el("p", "remark", "The next hunt opens at midnight, UTC."),
    ),
    panel(`Streak: ${counted(streak, "day")}`, calendar(days, today)),
  );
};
