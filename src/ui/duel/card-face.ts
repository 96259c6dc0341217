import type { CardEntry } from "../../content/duel/ruleset.ts";
import { inBrief } from "../../content/duel/wording.ts";
import { paintingPath } from "../../content/looks.ts";
import { accented, type Child, el, icon } from "../kit/dom.ts";
import { painting } from "../kit/painting.ts";

export function cardArt({ painting: id, plate, accent }: CardEntry): HTMLElement {
  return accented(el("span", plate ? "card-art plated" : "card-art", painting("", paintingPath(id))), accent);
}

export function cardEmblem({ glyph, icon: emblem, accent }: CardEntry): HTMLElement {
  return glyph ? accented(el("span", { class: "glyph", "aria-hidden": "true" }, glyph), accent) : icon(emblem, accent);
}

/** Everything on a card but its corner and its last line, which change with the fight. */
export function cardFace(card: CardEntry): Child[] {
  return [
    cardArt(card),
    el("span", "card-seal", cardEmblem(card)),
    el("span", "card-name", card.name),
    el("span", "card-text", card.flavour ?? inBrief(card.does)),
  ];
}
