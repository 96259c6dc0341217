import { ARENA } from "../../content/arena/arena.ts";
import { BESTIARY, type Creature } from "../../content/bestiary.ts";
import { BACKDROP_OF, ELEMENTS, type Element, type Icon, paintingPath } from "../../content/looks.ts";
import { RARITIES } from "../../engine/souls/growth.ts";
import { PROGRESS } from "../../save/progress.ts";
import { accented, button, el, icon } from "../kit/dom.ts";
import { painting } from "../kit/painting.ts";
import type { Screen, Shell } from "../shell/shell.ts";
import { showPage } from "./page.ts";

const EMBLEM_OF: Record<Element, Icon> = {
  fire: "icon:flame",
  water: "icon:drop",
  grass: "icon:oak-leaf",
  electric: "icon:power-lightning",
  rock: "icon:stone-block",
};

function rarityMark({ rarity }: Creature): HTMLElement {
  const stars = el("span", { "aria-hidden": "true" }, "✦".repeat(RARITIES.indexOf(rarity) + 1));
  return el("span", "beast-rarity", stars, ` ${rarity}`);
}

function openCreature(shell: Shell, creature: Creature, captured: boolean): void {
  const { id, name, element, lore } = creature;
  const counsel = ARENA.foes.get(id)?.counsel;
  const figure = painting("beast-figure", paintingPath(id));
  figure.alt = name;
  shell.dialog({
    title: name.toUpperCase(),
    body: [
      el("div", "beast-scene", painting("beast-backdrop", paintingPath(BACKDROP_OF[element])), figure),
      el(
        "p",
        "beast-kind",
        icon(EMBLEM_OF[element], element),
        ` ${element} · `,
        rarityMark(creature),
        captured && " · captured",
      ),
      el("p", "overlay-words", lore),
      counsel && el("p", "remark", `In the Arena: ${counsel}`),
    ],
  });
}

function tile(shell: Shell, creature: Creature, captured: boolean): HTMLElement {
  const open = button(
    "beast",
    () => openCreature(shell, creature, captured),
    el("span", "card-art plated", painting("", paintingPath(creature.id), "lazy")),
    el("span", "beast-name", creature.name),
    rarityMark(creature),
    captured && el("span", "beast-captured", "Captured"),
  );
  return el("li", {}, open);
}

export const bestiary: Screen = async (shell) => {
  const captured = await shell.profile.edit((edit) => edit.get(PROGRESS)?.captured ?? []);
  const shelves = ELEMENTS.map((element) => {
    const kin = [...BESTIARY.values()].filter((creature) => creature.element === element);
    const tiles = kin.map((creature) => tile(shell, creature, captured.includes(creature.id)));
    const heading = el("h2", "shelf-title", icon(EMBLEM_OF[element]), ` ${element}`);
    return accented(el("section", "beast-shelf", heading, el("ul", "beasts", ...tiles)), element);
  });
  const caught = [...ARENA.foes.keys()].filter((id) => captured.includes(id)).length;
  const tally = `${BESTIARY.size} creatures. ${ARENA.foes.size} prowl the Arena, and you have captured ${caught} of those.`;
  showPage(shell, "Bestiary", "hollow-wood", el("p", "page-lead", tally), ...shelves);
};
