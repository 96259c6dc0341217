import { ARENA } from "../../content/arena/arena.ts";
import { BESTIARY, type Creature } from "../../content/bestiary.ts";
import { ELEMENTS } from "../../content/looks.ts";
import { PROGRESS } from "../../save/progress.ts";
import { creatureArt, creatureScene, EMBLEM_OF, rarityMark } from "../kit/creature.ts";
import { accented, button, el, icon } from "../kit/dom.ts";
import { showPage } from "../shell/page.ts";
import type { Screen, Shell } from "../shell/shell.ts";

function openCreature(shell: Shell, creature: Creature, captured: boolean): void {
  const { id, name, lore } = creature;
  const counsel = ARENA.foes.get(id)?.counsel;
  shell.dialog({
    title: name.toUpperCase(),
    body: [
      ...creatureScene(creature, captured && " · captured"),
      el("p", "overlay-words", lore),
      counsel && el("p", "remark", `In the Arena: ${counsel}`),
    ],
  });
}

function tile(shell: Shell, creature: Creature, captured: boolean): HTMLElement {
  const open = button(
    "beast",
    () => openCreature(shell, creature, captured),
    creatureArt(creature),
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
