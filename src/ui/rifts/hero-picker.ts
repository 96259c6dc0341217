// Choosing a class and a faction.
import "./hero-picker.css";
import { FACTIONS, HERO_CLASSES } from "../../content/rifts/classes-and-factions.ts";
import { boonText } from "../../content/rifts/reward-text.ts";
import { paintingPath, portraitPath } from "../../content/visual-names.ts";
import { lookUp } from "../../engine/core/id-table.ts";
import type { RunPlan } from "../../engine/rifts/run/state.ts";
import { accented, button, el, fill, setAttributes } from "../kit/dom.ts";
import { painting, setPainting } from "../kit/painting.ts";
import type { Shell } from "../shell/shell.ts";
import { cardShelf } from "./card.ts";

export type Pairing = Pick<RunPlan, "heroClass" | "faction">;

const NAMES: Readonly<Record<string, readonly string[]>> = {
  anchor: ["Torvald", "Basalt", "Hawser"],
  drifter: ["Vesper", "Sable", "Wren"],
  conduit: ["Ione", "Fulgur", "Tamsin"],
  machinist: ["Pinion", "Greta", "Tappet"],
  catalyst: ["Verdigris", "Alembic", "Nettle"],
};

/** Any class can be picked. A faction that would not take it gives way to one that would. */
export class HeroPicker {
  readonly element: HTMLElement;
  pairing: Pairing;
  readonly #onShow: (pairing: Pairing) => void;
  readonly #memory: Shell["memory"];
  readonly #hero = painting("picker-hero");
  readonly #envoy = painting("picker-envoy");
  readonly #lines = {
    heroClass: el("p", "picker-description"),
    faction: el("p", { class: "picker-description", role: "status" }),
  };
  readonly #seals = new Map<string, HTMLElement>();

  constructor({ dialog, tips, memory }: Shell, { heroClass, faction }: Pairing, onShow: (pairing: Pairing) => void) {
    this.#onShow = onShow;
    this.#memory = memory;
    this.pairing = (memory.get("pairing") as Pairing | undefined) ?? { heroClass, faction };
    const row = (part: keyof Pairing, label: string, origins: typeof HERO_CLASSES | typeof FACTIONS): HTMLElement => {
      const seals = [...origins.values()].map(({ id, name, accent }) => {
        const seal = accented(
          button(
            "picker-option",
            () => this.#pick(part, id),
            painting("picker-portrait", portraitPath(id)),
            el("span", {}, name),
          ),
          accent,
        );
        this.#seals.set(id, seal);
        return seal;
      });
      return el(
        "div",
        { class: "picker-options", role: "group", "aria-label": label },
        el("span", "picker-label", label),
        ...seals,
      );
    };
    const openDeck = (): void => {
      const deck = [
        ...lookUp(HERO_CLASSES, this.pairing.heroClass).deck,
        ...lookUp(FACTIONS, this.pairing.faction).deck,
      ];
      dialog({ title: "STARTING DECK", kind: "wide", body: [cardShelf(tips, deck)] });
    };
    this.element = el(
      "div",
      "hero-picker",
      el("div", "picker-scene", this.#envoy, this.#hero, button("button-secondary", openDeck, "Deck")),
      row("heroClass", "Class", HERO_CLASSES),
      this.#lines.heroClass,
      row("faction", "Faction", FACTIONS),
      this.#lines.faction,
    );
    this.#show();
  }

  /** A name for a hero of this class that none of the others has. It can be changed on the hero's page. */
  name(taken: readonly string[]): string {
    const names = NAMES[this.pairing.heroClass] ?? [];
    return names.find((name) => !taken.includes(name)) ?? `${names[0]} ${taken.length + 1}`;
  }

  #pick(part: keyof Pairing, id: string): void {
    const wanted = { ...this.pairing, [part]: id };
    const willing = [...FACTIONS.values()]
      .filter(({ heroClasses }) => heroClasses.includes(wanted.heroClass))
      .map((faction) => faction.id);
    if (part === "faction" && !willing.includes(id)) {
      fill(
        this.#lines.faction,
        `The ${lookUp(FACTIONS, id).name} will have no ${lookUp(HERO_CLASSES, wanted.heroClass).name}.`,
      );
      return;
    }
    this.pairing = { ...wanted, faction: willing.includes(wanted.faction) ? wanted.faction : (willing[0] ?? "") };
    this.#memory.set("pairing", this.pairing);
    this.#show();
  }

  #show(): void {
    const heroClass = lookUp(HERO_CLASSES, this.pairing.heroClass);
    const faction = lookUp(FACTIONS, this.pairing.faction);
    this.#onShow(this.pairing);
    accented(this.element, heroClass.accent);
    setPainting(this.#hero, paintingPath(heroClass.id));
    setPainting(this.#envoy, paintingPath(faction.id));
    fill(this.#lines.heroClass, `${heroClass.line} ${heroClass.hp} HP.`);
    fill(this.#lines.faction, `${faction.line} `, el("span", "note", boonText(faction.boon)));
    for (const [id, seal] of this.#seals) {
      const unwilling = FACTIONS.get(id)?.heroClasses.includes(heroClass.id) === false;
      setAttributes(seal, {
        "aria-pressed": String(id === heroClass.id || id === faction.id),
        "aria-disabled": String(unwilling),
      });
    }
  }
}
