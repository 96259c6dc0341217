// A dialog that steps through the souls with something to decide, at one tap for each.
import { counted } from "../../content/text-helpers.ts";
import "./level-stepper.css";
import { BESTIARY, type Creature } from "../../content/bestiary.ts";
import { LIBRARY } from "../../content/warband/library.ts";
import { lookUp } from "../../engine/core/id-table.ts";
import { grownWithinTier, isReady, openChoice, tierNow } from "../../engine/souls/levelling.ts";
import { levelOf, type Soul } from "../../engine/souls/soul.ts";
import { deckTotals, fightingStatsOf } from "../../engine/warband/deck.ts";
import { allSouls, chooseAbility, holdSoul, takeLevels } from "../../save/collection.ts";
import { activeDeck, openDecks, recruitOf, recruitsOf } from "../../save/decks.ts";
import type { Edit } from "../../save/profile.ts";
import { button, el, fill } from "../kit/dom.ts";
import { storePress } from "../shell/save-on-press.ts";
import type { Shell } from "../shell/shell.ts";
import { abilityChoice } from "./ability-choice.ts";
import { growthOptions, numbersRow } from "./growth-options.ts";
import { soulStage } from "./soul-stage.ts";

/** How long a promotion is shown before the next step, at normal pace. */
const PROMOTION_MS = 1400;

const speciesOf = (soul: Soul): Creature => lookUp(BESTIARY, soul.species);

/** Those in the deck that fights come first. */
export function readySouls(edit: Edit): Soul[] {
  const { members } = activeDeck(openDecks(edit));
  const isMember = ({ id }: Soul): number => Number(members.includes(id));
  return allSouls(edit)
    .filter((soul) => isReady(speciesOf(soul), soul))
    .sort((a, b) => isMember(b) - isMember(a));
}

const growTo = (edit: Edit, soul: Soul, grown: Soul): unknown =>
  takeLevels(edit, soul, grown.levels.slice(soul.levels.length));

/** Each ready soul that has suggested levels within its tier, and what they make of it. */
const plainGrowths = (souls: readonly Soul[]): (readonly [Soul, Soul])[] =>
  souls
    .map((soul) => [soul, grownWithinTier(speciesOf(soul), soul, "suggested")] as const)
    .filter(([soul, grown]) => grown !== soul);

class LevelStepper {
  readonly #shell: Shell;
  readonly #stage = el("div", "stepper-stage");
  readonly #heading = el("p", { class: "stepper-heading", tabindex: -1 });
  readonly #step = el("div", "stepper-step");
  readonly #close: () => void;

  constructor(shell: Shell, onClose: () => unknown) {
    this.#shell = shell;
    this.#close = shell.dialog({
      title: "LEVEL UP",
      kind: "stepper",
      body: [this.#stage, this.#heading, this.#step],
      onClose: () => shell.signal.aborted || onClose(),
    });
  }

  showNext(): void {
    if (!this.#step.isConnected) return;
    const { ready, deck } = this.#shell.profile.look((edit) => ({
      ready: readySouls(edit),
      deck: recruitsOf(edit, activeDeck(openDecks(edit))),
    }));
    const [soul] = ready;
    if (!soul) {
      this.#close();
      return;
    }
    const species = speciesOf(soul);
    const slot = openChoice(species, soul);
    const deckCost = deck.some((member) => member.soul === soul.id) ? deckTotals(LIBRARY, deck).cost : undefined;
    const plain = plainGrowths(ready);
    const options = slot
      ? abilityChoice(soul, slot, (choice) => this.#store((edit) => chooseAbility(edit, soul, choice)))
      : growthOptions(species, soul, deckCost, {
          grow: (grown) => this.#grow(soul, grown),
          hold: () => this.#store((edit) => holdSoul(edit, soul.id)),
        });
    const suggestAll = (): unknown => this.#store((edit) => plain.map((growth) => growTo(edit, ...growth)));
    this.#showSoul(soul, `${counted(ready.length, "soul")} left`);
    fill(
      this.#step,
      ...options,
      plain.length > 1 && button("button-secondary", suggestAll, `Suggest for ${plain.length} souls`),
    );
    this.#heading.focus();
  }

  #showSoul(soul: Soul, note: string, promotedTo?: string): void {
    const creature = fightingStatsOf(LIBRARY, recruitOf(soul));
    fill(this.#stage, soulStage(creature, promotedTo));
    fill(
      this.#heading,
      el("span", {}, el("b", {}, creature.name), el("span", "note", ` level ${levelOf(soul)} · ${note}`)),
      numbersRow(creature),
    );
  }

  #grow(soul: Soul, grown: Soul): Promise<void> {
    const tier = tierNow(speciesOf(soul), grown);
    return storePress(
      this.#shell,
      (edit) => takeLevels(edit, soul, grown.levels.slice(soul.levels.length)),
      async (taken) => {
        const isPromoted = !("refused" in taken) && tier !== tierNow(speciesOf(soul), soul);
        this.#shell.sound.play(isPromoted ? "victory" : "capture");
        if (isPromoted) {
          this.#showSoul(grown, `cost ${tier.cost}`, tier.name);
          fill(this.#step, el("p", { class: "overlay-words", role: "status" }, `Promoted to ${tier.name}.`));
          await new Promise((shown) => setTimeout(shown, PROMOTION_MS * this.#shell.preferences.timeScale));
        }
        this.showNext();
      },
    );
  }

  #store(work: (edit: Edit) => unknown): Promise<void> {
    return storePress(this.#shell, work, () => {
      this.#shell.sound.play("reward");
      this.showNext();
    });
  }
}

/** Calls `onClose` when the last soul is done, or the player leaves the rest for later. */
export function openLevelStepper(shell: Shell, onClose: () => unknown): void {
  if (!shell.guard.busy) new LevelStepper(shell, onClose).showNext();
}
