import { LIBRARY } from "../../content/warband/library.ts";
import { writeBuildCode } from "../../engine/souls/build-code.ts";
import { TIERS } from "../../engine/souls/growth.ts";
import { deckFault, deckTotals, type Recruit } from "../../engine/warband/deck.ts";
import { borrowable, mendDeck } from "../../engine/warband/muster.ts";
import { DECK_BUDGET, DECK_SIZE } from "../../engine/warband/rules.ts";
import { allSouls } from "../../save/collection.ts";
import {
  activeDeck,
  addDeck,
  changeDeck,
  chooseDeck,
  type Deck,
  type Decks,
  MOST_DECKS,
  membersOf,
  openDecks,
  recruitOf,
  recruitsOf,
  removeDeck,
} from "../../save/decks.ts";
import type { Edit } from "../../save/profile.ts";
import { choices } from "../kit/dialog.ts";
import { button, el, fill } from "../kit/dom.ts";
import { linkDialog } from "../kit/hand-over.ts";
import { Meter } from "../kit/meter.ts";
import { nameField } from "../kit/name-field.ts";
import { SPARE_TAP_MS } from "../shell/controller.ts";
import { panel, showPage } from "../shell/page.ts";
import type { Screen, Shell } from "../shell/shell.ts";
import { Roster } from "../souls/roster.ts";
import { soulTile } from "../souls/tile.ts";
import { campTabs } from "./camp.ts";

function costCurve(recruits: readonly Recruit[]): HTMLElement {
  const costs = recruits.map((recruit) => deckTotals(LIBRARY, [recruit]).cost);
  const columns = TIERS.map(({ cost }) => {
    const count = costs.filter((each) => each === cost).length;
    const bar = el("span", "curve-bar");
    bar.style.setProperty("--share", String(count / DECK_SIZE));
    return el("li", {}, String(count), bar, el("span", "remark", `cost ${cost}`));
  });
  return el("ul", { class: "curve", "aria-label": "Cost curve" }, ...columns);
}

class DeckBuilder {
  readonly head = el("div", "deck-head");
  readonly body = el("div", "deck-body");
  readonly roster: Roster;
  readonly #shell: Shell;
  readonly #budget = new Meter();
  #deck: Deck;
  #removedAt = -Infinity;

  constructor(shell: Shell, edit: Edit) {
    this.#shell = shell;
    this.#deck = activeDeck(openDecks(edit));
    this.roster = new Roster(allSouls(edit), shell.signal, (soul) => this.#addButton(recruitOf(soul)));
    this.#show(edit);
  }

  borrowButtons(): HTMLElement[] {
    return borrowable(LIBRARY).map((recruit) => el("li", {}, this.#addButton(recruit)));
  }

  #addButton(recruit: Recruit): HTMLElement {
    const tile = soulTile(el("button", { type: "button", "data-soul": recruit.soul }), recruit);
    tile.addEventListener("click", () => void this.#toggle(recruit));
    if (recruit.soul) tile.setAttribute("aria-pressed", String(this.#deck.members.includes(recruit.soul)));
    return tile;
  }

  /** Adds a creature, or takes out a soul that is already in. */
  async #toggle({ soul, species }: Recruit): Promise<void> {
    const inside = soul !== undefined && this.#deck.members.includes(soul);
    if (!inside && this.#deck.members.length === DECK_SIZE) {
      this.#shell.dialog({
        title: "THE DECK IS FULL",
        body: [el("p", {}, `A deck is ${DECK_SIZE} creatures. Take one out first.`)],
      });
      return;
    }
    await this.#setMembers((recruits) => {
      const others = recruits.filter((member) => soul === undefined || member.soul !== soul);
      return inside ? membersOf(others) : [...membersOf(others), soul ?? species].slice(0, DECK_SIZE);
    });
  }

  #setMembers(change: (recruits: Recruit[], edit: Edit) => Deck["members"]): Promise<void> {
    const { id } = this.#deck;
    return this.#edit((edit) => changeDeck(edit, id, (deck) => ({ members: change(recruitsOf(edit, deck), edit) })));
  }

  async #edit(work: (edit: Edit) => void): Promise<void> {
    const focused = document.activeElement;
    await this.#shell.profile.edit(work);
    this.#shell.profile.look((edit) => this.#show(edit));
    const heir = focused?.matches("select") ? this.head.querySelector("select") : this.body;
    if (focused && !focused.isConnected) heir?.focus({ preventScroll: true });
  }

  #show(edit: Edit): void {
    const decks = openDecks(edit);
    this.#deck = activeDeck(decks);
    this.#showHead(decks);
    this.#showBody(recruitsOf(edit, this.#deck));
    for (const tile of this.roster.element.querySelectorAll<HTMLElement>("[data-soul]")) {
      tile.setAttribute("aria-pressed", String(this.#deck.members.includes(Number(tile.dataset.soul))));
    }
  }

  #showHead({ decks }: Decks): void {
    const { id, name } = this.#deck;
    const picker = el(
      "select",
      {},
      ...decks.map((deck) => el("option", { value: deck.id, selected: deck.id === id }, deck.name || "Unnamed")),
    );
    picker.addEventListener("change", () => void this.#edit((edit) => chooseDeck(edit, Number(picker.value))));
    const rename = (chosen: string): void => {
      picker.selectedOptions[0]?.replaceChildren(chosen || "Unnamed");
      this.#deck = { ...this.#deck, name: chosen };
      void this.#shell.profile.edit((edit) => changeDeck(edit, id, () => ({ name: chosen })));
    };
    fill(
      this.head,
      el("label", "field", "Fighting with", picker),
      nameField("Name", name, rename),
      choices(
        decks.length < MOST_DECKS && button("quiet", () => this.#edit(addDeck), "New deck"),
        decks.length > 1 && button("quiet", () => this.#askToRemove(), "Delete"),
      ),
    );
  }

  #askToRemove(): void {
    const { id, name } = this.#deck;
    const remove = (): void => {
      close();
      void this.#edit((edit) => removeDeck(edit, id));
    };
    const words = el("p", {}, `The deck “${name}” will be gone. Its souls stay in your collection.`);
    const close = this.#shell.dialog({
      title: "DELETE THIS DECK?",
      body: [
        words,
        choices(
          button("bronze", () => close(), "Keep it"),
          button("quiet", remove, "Delete it"),
        ),
      ],
    });
  }

  #showBody(recruits: Recruit[]): void {
    const { cost, score } = deckTotals(LIBRARY, recruits);
    const fault = deckFault(LIBRARY, recruits);
    const members = recruits.map((recruit, place) => {
      const member = recruit.soul ?? recruit.species;
      const tile = soulTile(el("button", { type: "button" }), recruit);
      // Another tab may have put another creature in that place, which is left be.
      const without = (now: Recruit[]): Deck["members"] =>
        membersOf(now).filter((each, index) => index !== place || each !== member);
      tile.addEventListener("click", ({ timeStamp }) => {
        // The next card slides under the finger, and a spare tap must not take that out too.
        if (timeStamp - this.#removedAt < SPARE_TAP_MS.usual) return;
        this.#removedAt = timeStamp;
        void this.#setMembers(without);
      });
      return el("li", {}, tile);
    });
    const gaps = Array.from({ length: DECK_SIZE - recruits.length }, () =>
      el("li", { class: "gap", "aria-label": "Empty place" }),
    );
    const mend = (): Promise<void> =>
      this.#setMembers((now, edit) => membersOf(mendDeck(LIBRARY, now, allSouls(edit).map(recruitOf))));

    this.#budget.show("Budget spent", Math.min(cost, DECK_BUDGET), DECK_BUDGET);
    this.body.tabIndex = -1;
    this.body.toggleAttribute("data-over", cost > DECK_BUDGET);
    fill(
      this.body,
      el(
        "p",
        { role: "status" },
        el("b", {}, `Cost ${cost} of ${DECK_BUDGET}`),
        ` · ${recruits.length} of ${DECK_SIZE} creatures · score ${score}`,
      ),
      this.#budget.element,
      costCurve(recruits),
      el("ul", "beasts members", ...members, ...gaps),
      el("p", fault ? "objection" : "remark", `${fault ?? ""} Tap a creature to take it out.`.trim()),
      choices(
        fault
          ? button("bronze", mend, cost > DECK_BUDGET ? "Fix it for me" : "Fill for me")
          : button(
              "bronze",
              () =>
                this.#shell.dialog(
                  linkDialog("deck", `challenge/${writeBuildCode({ name: this.#deck.name, deck: recruits })}`),
                ),
              "Share as a link",
            ),
        recruits.length > 0 && button("quiet", () => this.#setMembers(() => []), "Empty it"),
      ),
    );
  }
}

export const decks: Screen = async (shell) => {
  await shell.profile.edit((edit) => [openDecks(edit), allSouls(edit)]);
  const builder = shell.profile.look((edit) => new DeckBuilder(shell, edit));
  showPage(
    shell,
    "Decks",
    "geode-deep",
    campTabs("decks"),
    panel("Your deck", builder.body),
    panel("Name and other decks", builder.head),
    panel(
      "Borrow a Common",
      el("p", "remark", "Printed Commons are always free to borrow. They earn no XP."),
      el("ul", "beasts members", ...builder.borrowButtons()),
    ),
    panel("Your souls", builder.roster.element),
  );
};
