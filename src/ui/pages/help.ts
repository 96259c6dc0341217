import { ARENA } from "../../content/arena/arena.ts";
import { CLASSIC } from "../../content/duel/classic.ts";
import { inFull } from "../../content/duel/wording.ts";
import { GLOSSARY, type Term } from "../../content/glossary.ts";
import { rankOf } from "../../engine/duel/rules.ts";
import { DUEL_KEYS } from "../duel/keys.ts";
import { JOURNEY_KEYS, journeyRules } from "../journey/guide.ts";
import { el } from "../kit/dom.ts";
import { definitionOf } from "../kit/tips.ts";
import { keyTable } from "../shell/keys.ts";
import { panel, paragraphs, showPage } from "../shell/page.ts";
import type { Screen } from "../shell/shell.ts";
import { WARBAND_KEYS, warbandRules } from "../warband/guide.ts";

function rankList(): HTMLElement {
  const ranks = ARENA.ranks.map(({ name, foeHp, foeMight, heal, startingEmber }) =>
    el(
      "li",
      {},
      el("b", {}, `${name}. `),
      `Foes have ${foeHp}% HP and deal ${foeMight}%. You heal ${heal}, and start with ${startingEmber} Ember.`,
    ),
  );
  return el("ol", "contents", ...ranks);
}

export const help: Screen = async (shell) => {
  const { hunt, collapse, strike, guard, drawCost, ember } = ARENA;
  showPage(
    shell,
    "How to play",
    "storm-crag",
    panel(
      "Classic",
      ...paragraphs(
        "Tap one of your three cards to cast it. Stunhklem hits back, and you are dealt three more. Draw deals a new hand for free.",
        `Fell him, capture his soul and open the next rift. You heal only ${rankOf(CLASSIC, 1).heal} between rifts: how many souls can you take?`,
      ),
    ),
    panel(
      "Arena",
      ...paragraphs(
        `A hunt is ${hunt?.rifts} rifts, and the last holds a boss. The foe always shows its next move. Hover over, focus or hold any action to see exactly how the turn would end.`,
        `Cards cost Ember, of which you can hold ${ember.limit}, and cool down once cast. Draw costs ${drawCost} Ember, brings the ready cards that you were not holding, and keeps the turn. So does one item a turn, for free.`,
        `Strike and Guard are always free. Strike: ${inFull(strike.does)} Guard: ${inFull(guard?.does ?? [])}`,
        "After each capture, take the foe's soul as a new card, a lasting boon, or an item.",
        `If you and the foe fall together, you win with 1 HP. From turn ${collapse?.afterTurn} the rift collapses, and the foe gains ${collapse?.fury} Fury every round.`,
      ),
    ),
    panel("Keywords", ...(Object.keys(GLOSSARY) as Term[]).map(definitionOf)),
    panel("Ranks", ...paragraphs("Winning a hunt unlocks the next rank. Press the seed to choose one."), rankList()),
    panel("Duel keys", keyTable(DUEL_KEYS)),
    panel(
      "Rifts",
      ...paragraphs(
        "Cross a realm of linked rifts with a deck that you build as you go. Its first fight teaches the rest.",
      ),
      el("a", { class: "quiet", href: "#/compendium/rules" }, "Its rules, keywords and keys"),
    ),
    panel("Warband and souls", ...paragraphs(...warbandRules())),
    panel("Warband keys", keyTable(WARBAND_KEYS)),
    panel("Journey", ...paragraphs(...journeyRules())),
    panel("Journey keys", keyTable(JOURNEY_KEYS)),
    panel(
      "Replays and the coach",
      ...paragraphs(
        "Every finished fight is a link, on its last screen and in History. Anyone can watch it, and take it over at any turn as practice that is never saved.",
        "The coach charts your chance of winning, and names up to three moves that cost you most. During a fight, Hint in the menu gives its move, and marks the game as assisted.",
        "The daily hunt is one Arena seed for everyone, with one try. Afterwards you can watch it being won.",
      ),
    ),
  );
};
