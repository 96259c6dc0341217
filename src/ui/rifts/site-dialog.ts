// Any stop between fights: the quest, spoils, a shop, a rest, an event.

import "./answer.css";
import "./shop.css";
import "./site-dialog.css";
import { cardAt, RIFTS } from "../../content/rifts/library.ts";
import { sceneOf } from "../../content/rifts/place-text.ts";
import { runEffectsIn } from "../../content/rifts/reward-text.ts";
import { lookUp } from "../../engine/core/id-table.ts";
import { chargeHp } from "../../engine/rifts/fight/unit-queries.ts";
import { mapRefusal } from "../../engine/rifts/run/game.ts";
import { depthRules, floorRules, questOf } from "../../engine/rifts/run/quest.ts";
import { deckEditIn } from "../../engine/rifts/run/run-effects.ts";
import type { Run, Site } from "../../engine/rifts/run/state.ts";
import type { DialogSpec } from "../kit/dialog.ts";
import { button, type Child, el, icon, screenReaderText } from "../kit/dom.ts";
import { actionButton } from "../shell/overlay.ts";
import type { Shell } from "../shell/shell.ts";
import { rewardRow } from "../table/rewards.ts";
import { captureBanner } from "./capture-banner.ts";
import { boonEntry, flaskEntry } from "./card.ts";
import { cardPicker } from "./card-picker.ts";
import { InventoryBar, type InventoryCallbacks } from "./inventory-bar.ts";
import { rewardOf } from "./quest-rewards.ts";
import { fact, questFacts } from "./quest-text.ts";
import { offerButton } from "./site-offers.ts";
import { siteStage, stageFigures } from "./site-stage.ts";

/** The rules that a site is there to announce. */
function briefing(run: Run, { id }: Site): Child[] {
  if (id !== "quest" && id !== "floor") return [];
  const below = floorRules(RIFTS, { ...run, floor: run.floor - 1 });
  const rules = [...floorRules(RIFTS, run)].flatMap(([rule, stacks]) => (stacks > (below.get(rule) ?? 0) ? rule : []));
  const depth = id === "quest" ? depthRules(RIFTS, run.setup).slice(-1) : [];
  const boons = [lookUp(RIFTS.realms, run.realm).passive, ...questOf(RIFTS, run).boons, ...rules, ...depth];
  return [...questFacts(run), id === "quest" && fact("Reward", rewardOf(run)), ...boons.map((boon) => boonEntry(boon))];
}

/** What the fight that was just won has made of the cards that grow. */
function growthNews({ fight, deck }: Run, { id }: Site): string {
  const places = id === "spoils" ? [...new Set(fight?.piles.grown)] : [];
  return places.flatMap((place) => (deck[place] ? `Grown: ${cardAt(deck[place]).name}.` : [])).join(" ");
}

function gifts(run: Run, site: Site): Child[] {
  const { fight } = run;
  const grown = growthNews(run, site);
  const plain = site.gifts.filter(({ kind }) => !["relic", "flask", "soul"].includes(kind));
  const objects = site.gifts.flatMap((gift) =>
    gift.kind === "relic" ? boonEntry(gift.id) : gift.kind === "flask" ? flaskEntry(gift.id) : [],
  );
  const charge = fight?.setup.charge;
  const lost =
    fight && charge && chargeHp(fight) === 0 && `The ${lookUp(RIFTS.kinds, charge.id).name} did not survive.`;
  return [
    lost ? el("p", "error-text", lost) : undefined,
    (plain.length > 0 || grown !== "") &&
      el("p", "site-gain", [plain.length > 0 && runEffectsIn(plain), grown].filter(Boolean).join(". ")),
    objects.length > 0 && el("div", "site-loot", ...objects),
  ];
}

/** It holds the place where a refusal is told, since the notices are behind the dialog. */
function siteFooter(
  shell: Shell,
  run: Run,
  site: Site,
  callbacks: InventoryCallbacks,
  goldBefore?: number,
): HTMLElement {
  const inventory = new InventoryBar(shell, callbacks).show(run, goldBefore);
  inventory.element.append(
    button(
      {},
      () => inventory.openPack(),
      icon("icon:knapsack", "amber"),
      String(run.relics.length),
      screenReaderText(" relics, and the quest"),
    ),
  );
  if (site.offers.some(({ gives }) => gives.some(({ kind }) => kind === "flask")) && run.flasks.length > 0)
    inventory.element.append(inventory.flasks.element);
  return el("div", "site-footer", el("p", { class: "error-text site-refusal", role: "status" }), inventory.element);
}

/** `news` is what came of the choice before this one, and `goldBefore` what the gold counts up from. */
export function siteOverlay(
  shell: Shell,
  run: Run,
  callbacks: InventoryCallbacks,
  news?: string,
  goldBefore?: number,
): DialogSpec | undefined {
  const { site } = run;
  const { press } = callbacks;
  if (!site) return undefined;
  const picked = site.offers[site.picking ?? -1];
  const work = picked && deckEditIn(picked);
  if (work) return cardPicker(shell, run, work, press);

  const scene = sceneOf(run, site.id);
  const { name, text, exit } = scene;
  const offers = site.offers.map((_, place) => offerButton(shell, run, place, press));
  const bind = offers[site.offers.findIndex((offer) => deckEditIn(offer) === "bind")];
  const cards = offers.filter((offer) => offer !== bind && offer.matches(".card-button"));
  const soul = captureBanner(shell, run, site, bind);
  const leave =
    !mapRefusal(RIFTS, run, { kind: "leave" }) &&
    actionButton("leave", offers.length > 0 ? "button-secondary" : "button-primary", exit, () =>
      press({ kind: "leave" }),
    );
  const mood = { won: "triumph", lost: "lost" }[site.id] ?? "";
  return {
    title: name,
    kind: `site staged ${mood} at-${site.id}`,
    body: [
      news && el("p", "site-news", news),
      siteStage(run, ...(soul ? [soul] : stageFigures(run, scene))),
      ...gifts(run, site),
      text && el("p", "site-words", site.id === "spoils" && bind ? "Bind the soul, or take a card." : text),
      ...briefing(run, site),
      // A shop is drawn again after each purchase, so its cards lie face up from the start.
      cards.length > 0 && (site.id === "shop" ? el("div", "card-grid", ...cards) : rewardRow("card-grid", cards)),
      el("div", "answers", ...offers.filter((offer) => offer !== bind && !cards.includes(offer)), leave),
      offers.length > 0 && siteFooter(shell, run, site, callbacks, goldBefore),
    ],
  };
}
