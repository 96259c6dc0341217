// The prompts with which a first fight teaches itself: at most one a turn, each once, all skippable.
import type { LessonCue, Ruleset } from "../../content/duel/ruleset.ts";
import { cooldownLeft } from "../../engine/duel/hand.ts";
import { threat } from "../../engine/duel/intent.ts";
import type { Duel } from "../../engine/duel/state.ts";
import { lookUp } from "../../engine/kernel/table.ts";
import { advance, including, PROGRESS } from "../../save/progress.ts";
import type { Shell } from "../shell/shell.ts";

const TOPIC = "lesson";

const CUES: Record<LessonCue, (duel: Duel, rules: Ruleset) => boolean> = {
  always: () => true,
  attackComing: (duel, rules) => threat(rules, duel) !== undefined,
  shortOfEmber: ({ hand, ember }, rules) => hand.some((id) => lookUp(rules.cards, id).cost > ember),
  woundUp: ({ foe }) => foe.statuses.windup > 0,
  cooling: (duel) => duel.setup.cards.some((id) => cooldownLeft(duel, id) > 0),
  hurt: ({ hero, items }) => items.length > 0 && hero.hp * 4 <= hero.maxHp * 3,
};

export class Lessons {
  readonly #shell: Shell;
  readonly #rules: Ruleset;
  #shown: string | undefined;

  constructor(shell: Shell, rules: Ruleset) {
    this.#shell = shell;
    this.#rules = rules;
    shell.signal.addEventListener("abort", () => shell.notices.withdraw(TOPIC));
  }

  offer(duel: Duel): void {
    const { profile, notices } = this.#shell;
    const { lessons } = this.#rules;
    const taught = profile.read(PROGRESS)?.taught ?? [];
    const lesson = lessons.find(
      ({ id, cue }) => duel.phase === "fight" && !taught.includes(id) && CUES[cue](duel, this.#rules),
    );
    this.#shown = lesson?.id;
    notices.withdraw(TOPIC);
    if (!lesson) return;
    const skip = (): void => this.#learn(...lessons.map(({ id }) => id));
    notices.post(TOPIC, { text: lesson.text, offer: { label: "Skip tips", take: skip }, fleeting: true });
  }

  /** A lesson counts as taught once the player has acted with it in view. */
  acted(): void {
    if (this.#shown) this.#learn(this.#shown);
  }

  #learn(...ids: string[]): void {
    this.#shown = undefined;
    this.#shell.notices.withdraw(TOPIC);
    void this.#shell.profile.edit((edit) => advance(edit, ({ taught }) => ({ taught: including(taught, ...ids) })));
  }
}
