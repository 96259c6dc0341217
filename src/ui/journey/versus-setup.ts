// Sets up a battle between friends.

import "./versus-setup.css";
import { JOURNEY_SPECIES } from "../../content/journey/species.ts";
import { portraitPath } from "../../content/visual-names.ts";
import { lookUp } from "../../engine/core/id-table.ts";
import type { BoutShape } from "../../engine/journey/battle-with-opponent.ts";
import { LINKED_TEAM_HABIT } from "../../engine/journey/habits.ts";
import { FEINTS, TEAM_SIZE } from "../../engine/journey/rules.ts";
import { bareBuild, teamOf } from "../../engine/journey/story-actions.ts";
import type { Build } from "../../engine/souls/growth.ts";
import { FITTED_LINK, readTeamLink } from "../../save/deck-links.ts";
import { withGrowth } from "../../save/journey-saved-game.ts";
import type { Edit } from "../../save/profile.ts";
import { beginSavedGame } from "../../save/saved-game.ts";
import { creatureArt } from "../kit/creature.ts";
import { buttonRow } from "../kit/dialog.ts";
import { button, el, fill } from "../kit/dom.ts";
import { painting } from "../kit/painting.ts";
import { askBeforeMove } from "../shell/confirm.ts";
import { panel, showPage } from "../shell/page.ts";
import { storePress } from "../shell/save-on-press.ts";
import { freshSeed } from "../shell/seeds.ts";
import type { Screen, Shell } from "../shell/shell.ts";
import { nameOf } from "./creature-display.ts";
import { friendlySetup, HOUSE_TEAMS, JOURNEY, teamOfSpecies, VERSUS } from "./mode.ts";

function beginButtons(shell: Shell, setup: () => BoutShape["setup"]): HTMLElement {
  const seen = shell.profile.read(VERSUS.slot);
  function begin(edit: Edit): void {
    // A battle that another tab has begun since this page was drawn is joined, and not ended.
    const current = edit.get(VERSUS.slot);
    if (current?.underWay && current.state.clash.seed !== seen?.state.clash.seed) return;
    beginSavedGame(edit, VERSUS, setup(), freshSeed(""));
  }
  const go = (): void => void storePress(shell, begin, () => location.assign("#/versus"));
  const question = {
    title: "END THE LAST BATTLE?",
    text: "It is not over, and this one would take its place.",
    keep: "Keep it",
    proceed: "End it and begin",
  };
  return buttonRow(
    button(
      { class: "button-primary", "data-action": "battle" },
      () => (seen?.underWay ? askBeforeMove(shell, question, shell.signal, go) : go()),
      "BEGIN",
    ),
    seen?.underWay && el("a", { class: "button-secondary", href: "#/versus" }, "Go back to the last battle"),
  );
}

function teamPicker(title: string, species: readonly string[]): { element: HTMLElement; team(): readonly Build[] } {
  const rows = species.map((chosen, place) => {
    const options = [...JOURNEY_SPECIES.values()].map(({ id, name, element }) =>
      el("option", { value: id, selected: id === chosen }, `${name} (${element})`),
    );
    const menu = el("select", { "aria-label": `${title}, creature ${place + 1}` }, ...options);
    const face = el("div", { class: "creature-tile", "aria-hidden": "true" });
    function show(): void {
      const kind = lookUp(JOURNEY_SPECIES, menu.value);
      fill(
        face,
        creatureArt(kind, "eager"),
        el("span", "creature-name", kind.name),
        el("span", "creature-rarity", kind.journeyAbility.name),
      );
    }
    show();
    menu.addEventListener("change", show);
    return { menu, row: el("div", "draftee", face, menu) };
  });
  return {
    element: panel(title, el("div", "draftees", ...rows.map(({ row }) => row))),
    team: () => teamOfSpecies(rows.map(({ menu }) => menu.value)),
  };
}

function sameDevice(shell: Shell): HTMLElement[] {
  const [first, second] = [teamPicker("Player 1", HOUSE_TEAMS[0]), teamPicker("Player 2", HOUSE_TEAMS[1])];
  const setup = (): BoutShape["setup"] => friendlySetup([first.team(), second.team()]);
  const words = el(
    "p",
    "page-lead",
    `On one device. Each declares a stance, and then picks in secret. A pick outside your stance is a feint, and you have ${FEINTS}. Tap a creature to change it.`,
  );
  return [words, el("div", "drafts", first.element, second.element), beginButtons(shell, setup)];
}

function byLink(shell: Shell): HTMLElement[] {
  const shared = readTeamLink(shell.detail);
  if ("refused" in shared)
    return [panel("This link cannot be used", el("p", { class: "error-text", role: "alert" }, shared.refused))];
  const travelling = shell.profile.look((edit) => {
    const journey = edit.get(JOURNEY.slot)?.state;
    return journey ? teamOf(withGrowth(edit, journey)).map(bareBuild) : [];
  });
  const own = travelling.length === TEAM_SIZE ? travelling : teamOfSpecies(HOUSE_TEAMS[0]);
  const lineUp = (title: string, team: readonly Build[]): HTMLElement =>
    panel(
      title,
      ...team.map((build) =>
        el("p", "draft", painting("thumbnail", portraitPath(build.species)), `${nameOf(build)}, level ${build.level}`),
      ),
    );
  const setup = (): BoutShape["setup"] =>
    friendlySetup([own, shared.deck], { name: "A friend's team", habit: LINKED_TEAM_HABIT });
  return [
    lineUp("Your friend's team", setup().teams[1]),
    ...(shared.fitted ? [el("p", "page-lead", FITTED_LINK)] : []),
    lineUp(own === travelling ? "Your team" : "A team lent to you", setup().teams[0]),
    el("p", "page-lead", "Between friends, every creature is held to the level cap for one badge."),
    beginButtons(shell, setup),
  ];
}

export const friends: Screen = async (shell) => {
  await shell.profile.edit((edit) => edit.get(VERSUS.slot));
  showPage(shell, "Two players", "storm-crag", ...(shell.detail ? byLink(shell) : sameDevice(shell)));
};
