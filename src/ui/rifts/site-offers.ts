// The button of each thing that a site offers.
import "./answer.css";
import { cardAt, RIFTS } from "../../content/rifts/library.ts";
import { boonText, runEffectsIn, runEffectWords } from "../../content/rifts/reward-text.ts";
import { cardLines, effectLines } from "../../content/rifts/rules-text.ts";
import { lookUp } from "../../engine/core/id-table.ts";
import type { RunEffect } from "../../engine/rifts/effect-types.ts";
import { RESTED_MAX_HP } from "../../engine/rifts/rules.ts";
import { mapRefusal } from "../../engine/rifts/run/game.ts";
import { restAmount } from "../../engine/rifts/run/run-effects.ts";
import type { Run } from "../../engine/rifts/run/state.ts";
import { button, el, setAttributes } from "../kit/dom.ts";
import type { Shell } from "../shell/shell.ts";
import { boonFace, boonTip, cardButton, flaskFace, footnotes } from "./card.ts";
import type { InventoryCallbacks } from "./inventory-bar.ts";

const named = (runEffects: readonly RunEffect[]): RunEffect[] =>
  runEffects.flatMap((runEffect) =>
    runEffect.kind === "gamble" ? named([...runEffect.win, ...runEffect.lose]) : runEffect,
  );

/** The name and rules of the card, relic or flask that is given, if one is. */
function itemIn(runEffect: RunEffect): { name: string; rules: string } | undefined {
  if (runEffect.kind === "relic") {
    const boon = lookUp(RIFTS.boons, runEffect.id);
    return { name: boon.name, rules: boonText(boon) };
  }
  if (runEffect.kind === "flask") {
    const { name, does } = lookUp(RIFTS.flasks, runEffect.id);
    return { name, rules: effectLines(does).join(" ") };
  }
  if (runEffect.kind !== "card" && runEffect.kind !== "bind") return undefined;
  const card = cardAt(runEffect.id);
  return { name: card.name, rules: `${card.cost === null ? "" : `${card.cost} energy. `}${cardLines(card).join(" ")}` };
}

/** What the items that an answer gives would do. If there are several, each line says which it is about. */
function smallPrint(runEffects: readonly RunEffect[]): HTMLElement[] {
  const items = named(runEffects).flatMap((runEffect) => itemIn(runEffect) ?? []);
  return items.map(({ name, rules }) => el("span", "icon-entry-text", items.length > 1 ? `${name}: ${rules}` : rules));
}

const sleepTerms = (run: Run): string =>
  run.hp < run.maxHp ? `Heal ${restAmount(RIFTS, run)} HP` : `+${RESTED_MAX_HP} max HP, since you are unhurt`;

export function offerButton({ tips }: Shell, run: Run, place: number, press: InventoryCallbacks["press"]): HTMLElement {
  const { label = "", gives = [], taken } = run.site?.offers[place] ?? {};
  const take = (): void => press({ kind: "take", offer: place });
  const refusal = mapRefusal(RIFTS, run, { kind: "take", offer: place });
  const item = label === "" ? gives.at(-1) : undefined;
  const [first] = gives;
  const price = taken
    ? run.site?.id === "shop"
      ? "Sold"
      : "Taken"
    : item && first?.kind === "gold"
      ? `${-first.amount} gold`
      : undefined;

  let element: HTMLElement;
  if (item?.kind === "card" || item?.kind === "bind") {
    element = cardButton(tips, item.id, take, item.kind === "bind" ? "Bind" : price);
    if (refusal) element.querySelector(".visually-hidden")?.append(`. ${refusal}`);
  } else if (item?.kind === "relic") {
    const boon = lookUp(RIFTS.boons, item.id);
    element = button("answer icon-entry", take, ...boonFace(boon, price));
    tips.attach(element, () => boonTip(boon));
  } else if (item?.kind === "flask") {
    element = button("answer icon-entry", take, ...flaskFace(lookUp(RIFTS.flasks, item.id), price));
  } else {
    const terms = price ?? (first?.kind === "rest" ? sleepTerms(run) : runEffectsIn(gives));
    const words = [el("span", "answer-label", item ? runEffectWords(item) : label), el("span", "answer-terms", terms)];
    element = button(
      "answer",
      take,
      ...words,
      ...smallPrint(gives),
      !taken && refusal && el("span", "error-text", refusal),
    );
    const notes = named(gives).flatMap((gift) =>
      gift.kind === "card"
        ? footnotes(cardAt(gift.id))
        : gift.kind === "relic"
          ? footnotes(lookUp(RIFTS.boons, gift.id))
          : [],
    );
    tips.attach(element, () => (notes.length > 0 ? { title: label, body: notes } : undefined));
  }
  setAttributes(element, {
    "data-action": "take",
    "data-offer": place,
    "aria-disabled": String(refusal !== undefined),
    "data-taken": taken,
  });
  return element;
}
