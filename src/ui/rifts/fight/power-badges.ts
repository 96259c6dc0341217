// The hero's powers in play: a badge for each that counts, and a line for each in the hero's tip.
import "./power-badges.css";
import { cardAt } from "../../../content/rifts/library.ts";
import { cardLines } from "../../../content/rifts/rules-text.ts";
import type { powersInPlay } from "../../../engine/rifts/fight/boon-counters.ts";
import { el } from "../../kit/dom.ts";
import { painting } from "../../kit/painting.ts";
import { cardPaintingPath } from "../card.ts";

export type PowersInPlay = ReturnType<typeof powersInPlay>;

export const powerBadges = (powers: PowersInPlay): HTMLElement[] =>
  powers.flatMap(({ id, counter }) =>
    typeof counter === "object"
      ? el("span", "badge", painting("power-scene", cardPaintingPath(cardAt(id))), `${counter.count}/${counter.of}`)
      : [],
  );

/** Its name, with how far it has counted or that it has been used. */
export function powerName({ id, counter }: PowersInPlay[number]): string {
  const count = typeof counter === "object" ? `${counter.count} of ${counter.of}` : counter;
  return count ? `${cardAt(id).name} (${count})` : cardAt(id).name;
}

/** What each goes on doing, without what it did as it was played. */
export const powerNotes = (powers: PowersInPlay): HTMLElement[] =>
  powers.map((power) =>
    el("p", "definition", el("b", {}, powerName(power)), ` ${cardLines({ ...cardAt(power.id), does: [] }).join(" ")}`),
  );
