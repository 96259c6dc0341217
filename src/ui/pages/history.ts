import * as v from "valibot";
import { BESTIARY } from "../../content/bestiary.ts";
import { portraitPath } from "../../content/looks.ts";
import { CALLINGS } from "../../content/rifts/origins.ts";
import { SUBJECTS } from "../../review/subjects.ts";
import { fightKeys, fightSlot, HISTORY_LENGTH, type PastFight } from "../../save/history.ts";
import { PROGRESS } from "../../save/progress.ts";
import { button, el, icon } from "../kit/dom.ts";
import { painting } from "../kit/painting.ts";
import { codeFor } from "../shell/afterword.ts";
import { MODES } from "../shell/modes.ts";
import { panel, showPage } from "../shell/page.ts";
import type { Screen, Shell } from "../shell/shell.ts";

const LINKS_AT_ONCE = 10;
const VERDICT: Record<PastFight["outcome"], string> = { won: "Victory over", lost: "Defeat by", drawn: "Draw with" };

function pinButton({ profile }: Shell, key: string, fight: PastFight): HTMLElement {
  let { pinned } = fight;
  const pin = button({ class: "pin", "aria-label": "Pin", "aria-pressed": String(pinned) }, toggle, icon("icon:pin"));
  function toggle(): void {
    pinned = !pinned;
    pin.setAttribute("aria-pressed", String(pinned));
    void profile.edit((edit) => {
      const stored = edit.get(fightSlot(key));
      if (stored?.endedAt === fight.endedAt) edit.set(fightSlot(key), { ...stored, pinned });
    });
  }
  return pin;
}

function replayLink(fight: PastFight): HTMLElement {
  const subject = SUBJECTS.get(fight.mode);
  const code = subject && v.is(subject.setup, fight.setup) && codeFor(subject, fight);
  if (!code) return el("span", "remark", "Older rules");
  return el(
    "a",
    { class: "pin", href: `#/replay/${code}`, "data-testid": "replay-link", "aria-label": "Replay" },
    icon("icon:play-button", "gold"),
  );
}

/** Making a link means playing its fight again, so all but the first few wait until they are nearly in view. */
function replayLinks({ signal }: Shell): (fight: PastFight) => HTMLElement {
  const waiting = new Map<Element, PastFight>();
  let made = 0;
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const fight = isIntersecting && waiting.get(target);
      if (fight) target.replaceWith(replayLink(fight));
      if (fight) observer.unobserve(target);
    }
  });
  signal.addEventListener("abort", () => observer.disconnect());
  return (fight) => {
    if (made++ < LINKS_AT_ONCE) return replayLink(fight);
    const place = el("span", "pin");
    waiting.set(place, fight);
    observer.observe(place);
    return place;
  };
}

function fightRow(shell: Shell, key: string, fight: PastFight, watch: (fight: PastFight) => HTMLElement): HTMLElement {
  const creature = BESTIARY.get(fight.emblem) ?? CALLINGS.get(fight.emblem);
  const mode = fight.mode === "daily" ? "Daily hunt" : SUBJECTS.get(fight.mode)?.name;
  const when = new Date(fight.endedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return el(
    "li",
    { class: "past-fight", "data-outcome": fight.outcome },
    painting("trophy", creature && portraitPath(creature.id), "lazy"),
    el(
      "div",
      {},
      el("p", "past-verdict", `${VERDICT[fight.outcome]} ${fight.opponent}`),
      el("p", {}, `${mode} · ${fight.caption}${fight.assisted ? " · assisted" : ""}`),
      el("p", "remark", `${when} · Seed `, el("span", "seed-text", fight.seed)),
    ),
    el("div", "past-ways", watch(fight), pinButton(shell, key, fight)),
  );
}

export const history: Screen = async (shell) => {
  const watch = replayLinks(shell);
  const { totals, rows } = await shell.profile.edit((edit) => ({
    totals: edit.get(PROGRESS)?.totals ?? {},
    rows: fightKeys(edit).flatMap((key) => {
      const fight = edit.get(fightSlot(key));
      return fight ? [fightRow(shell, key, fight, watch)] : [];
    }),
  }));
  const tallies = MODES.map(({ route, name }) => {
    const { won = 0, lost = 0, drawn = 0 } = totals[route] ?? {};
    return el("p", "tally", el("b", {}, name), `${won} won · ${lost} lost${drawn > 0 ? ` · ${drawn} drawn` : ""}`);
  });
  showPage(
    shell,
    "History",
    "drowned-nave",
    panel("All fights", el("div", "tallies", ...tallies)),
    panel(
      "Latest",
      el(
        "p",
        "remark",
        rows.length > 0 ? `The last ${HISTORY_LENGTH} are kept, and any that you pin.` : "No fight has ended yet.",
      ),
      el("ol", "past-fights", ...rows),
    ),
  );
};
