// The story's full-screen steps: the starter, a battle's result, the swap and the credits.
import { KINDS } from "../../content/journey/kinds.ts";
import { personAt } from "../../content/journey/narration.ts";
import { EPILOGUE, GYMS } from "../../content/journey/people.ts";
import { knackText } from "../../content/journey/wording.ts";
import { WORLD } from "../../content/journey/world.ts";
import { paintingPath } from "../../content/looks.ts";
import { leaderOf, teamOf } from "../../engine/journey/story.ts";
import type { Journey, JourneyAction, Scene } from "../../engine/journey/world.ts";
import { lookUp } from "../../engine/kernel/table.ts";
import { canLevel } from "../../engine/souls/soul.ts";
import { DECKS } from "../../save/decks.ts";
import { soulsOf } from "../../save/journey-mode.ts";
import type { Edit } from "../../save/profile.ts";
import { creatureArt } from "../kit/creature.ts";
import { choices, type DialogSpec } from "../kit/dialog.ts";
import { button, el } from "../kit/dom.ts";
import { painting } from "../kit/painting.ts";
import { way } from "../shell/overlay.ts";
import { nameOf } from "./overland.ts";

type Press = (action: JourneyAction) => void;

const onward = (press: Press, label: string, look: "bronze" | "quiet" = "bronze"): HTMLElement =>
  way("continue", look, label, () => press({ kind: "continue" }));

const likeness = (id: string): HTMLElement => painting("likeness", paintingPath(id));

function starters(press: Press): DialogSpec {
  const offers = WORLD.starters.map(({ species }) => {
    const kind = lookUp(KINDS, species);
    return button(
      { class: "reward", "data-action": "starter" },
      () => press({ kind: "starter", species }),
      creatureArt(kind, "eager"),
      el("span", "reward-name", kind.name),
      el("span", "reward-sort", `${kind.element} · ${kind.knack.name}`),
      el("span", "reward-text", knackText(kind.knack)),
    );
  });
  const words = el(
    "p",
    "overlay-words",
    "Five gyms lie between Hearthwick and the Summit. Nobody walks that road alone.",
  );
  return { title: "CHOOSE A COMPANION", kind: "triumph rewarding", body: [words, el("div", "rewards", ...offers)] };
}

function result(
  edit: Edit,
  journey: Journey,
  { bout, stake, firstWin }: Extract<Scene, { kind: "bout" }>,
  press: Press,
): DialogSpec {
  const { outcome, ending, corners } = bout.clash;
  const team = teamOf(journey);
  const souls = soulsOf(edit, team);
  const xp =
    ending === "fled" ? undefined : souls.find((_, place) => corners[0].team[place]?.rounds)?.earnings?.at(-1)?.xp;
  const ready = souls.find((soul) => soul && canLevel(lookUp(KINDS, soul.species), soul));
  const badge = firstWin && stake.kind === "gym" ? GYMS[stake.gym]?.badge : undefined;
  const caught = ending === "caught" ? corners[1].team[0] : undefined;
  const wiped = corners[0].team.every(({ hp }) => hp === 0);
  const pictured = caught?.species ?? (firstWin ? personAt(stake)?.figure : undefined);
  const plain = { playing: "", won: "VICTORY", lost: "DEFEAT", drawn: ending === "fled" ? "YOU GET AWAY" : "A DRAW" }[
    outcome
  ];
  return {
    title: caught ? `${caught.name.toUpperCase()} IS CAUGHT` : (badge?.toUpperCase() ?? plain),
    kind: { playing: "", won: "triumph", lost: "lost", drawn: "captured" }[outcome],
    body: [
      pictured && likeness(pictured),
      badge && el("p", "overlay-words", "The road ahead is open, and your creatures may grow stronger."),
      xp !== undefined && el("p", "overlay-gain", `+${xp} XP`),
      wiped &&
        el(
          "p",
          "overlay-words",
          `You will wake in ${lookUp(WORLD.places, journey.lastTown).name}, with all that you have earned.`,
        ),
      choices(
        onward(press, "WALK ON"),
        ready && el("a", { class: "quiet", href: `#/souls/${ready.id}` }, `Level up ${nameOf(ready)}`),
      ),
    ],
  };
}

function swap(edit: Edit, journey: Journey, gym: number, press: Press): DialogSpec {
  const { companions } = journey;
  const { name, team } = leaderOf(WORLD, journey, gym);
  const souls = soulsOf(edit, companions);
  const decks = edit.get(DECKS)?.decks ?? [];
  const menuOf = (labels: string[], chosen: number): HTMLSelectElement =>
    el("select", {}, ...labels.map((label, place) => el("option", { selected: place === chosen }, label)));
  const give = menuOf(
    companions.map((companion) => `${nameOf(companion)}, level ${companion.level}`),
    companions.length - 1,
  );
  const take = menuOf(
    team.map((build) => `${nameOf(build)}, level ${build.level}`),
    team.length - 1,
  );
  const pair = el("div", "swap-pair");
  const warning = el("p", { role: "status" });

  function show(): void {
    const [mine, theirs] = [companions[give.selectedIndex], team[take.selectedIndex]];
    if (!mine || !theirs) return;
    const { knack } = lookUp(KINDS, theirs.species);
    const holding = decks
      .filter(({ members }) => members.includes(souls[give.selectedIndex]?.id ?? 0))
      .map((deck) => `“${deck.name}”`);
    pair.replaceChildren(likeness(mine.species), el("b", {}, "→"), likeness(theirs.species));
    warning.className = holding.length > 0 ? "objection" : "remark";
    warning.textContent =
      holding.length > 0
        ? `${nameOf(mine)} is in the Warband deck ${holding.join(" and ")}, which would be one short.`
        : `${knack.name}: ${knackText(knack)}`;
  }

  for (const menu of [give, take]) menu.addEventListener("change", show);
  show();
  const agree = (): void =>
    press({ kind: "swap", give: companions[give.selectedIndex]?.key ?? 0, take: take.selectedIndex });
  return {
    title: "THE SWAP",
    kind: "captured",
    body: [
      el("p", "overlay-words", `${name} offers one creature for one of yours, this once.`),
      pair,
      el("label", "field", "Give, for good", give),
      el("label", "field", "Take", take),
      warning,
      // Keeping is the main button, so that a stray Enter never gives a creature away.
      choices(way("swap", "quiet", "Swap them", agree), onward(press, "KEEP MY OWN")),
    ],
  };
}

function credits({ battles, wins, explored, companions }: Journey, press: Press): DialogSpec {
  const tally = `${wins} wins in ${battles} battles · ${explored.length} of ${WORLD.places.size} places · ${companions.length} companions`;
  return {
    title: "FIRST ON THE BOARD",
    kind: "triumph",
    body: [
      likeness(WORLD.champion.figure),
      ...EPILOGUE.map((words) => el("p", "overlay-words", words)),
      el("p", "remark", tally),
      el(
        "p",
        "remark",
        `With ${GYMS.map(({ leader }) => leader.name).join(", ")} and Wren. Thank you for playing Soulfall.`,
      ),
      choices(onward(press, "THE WORLD STAYS OPEN"), el("a", { class: "quiet", href: "#/credits" }, "Credits")),
    ],
  };
}

export function overlayFor(edit: Edit, journey: Journey, press: Press): DialogSpec | undefined {
  const { scene } = journey;
  switch (scene.kind) {
    case "map":
      return undefined;
    case "starter":
      return starters(press);
    case "bout":
      return scene.bout.clash.outcome === "playing" ? undefined : result(edit, journey, scene, press);
    case "swap":
      return swap(edit, journey, scene.gym, press);
    case "credits":
      return credits(journey, press);
  }
}
