// The links that follow a finished fight.
import type { Shape } from "../../engine/kernel/game.ts";
import { fingerprintOf, type Replay, record } from "../../engine/kernel/replay.ts";
import { writeCode } from "../../review/link.ts";
import type { SavedMode, Sitting } from "../../save/sitting.ts";
import { el, fill, icon } from "../kit/dom.ts";

type Played = Replay<Shape> & { rulesVersion: number; assisted?: boolean; fingerprint?: string };

/** Gives nothing for a fight that today's rules would not play as it was played. */
export function codeFor(
  { id, game, rulesVersion }: Pick<SavedMode<Shape>, "id" | "game" | "rulesVersion">,
  played: Played,
): string | undefined {
  const recording = played.rulesVersion === rulesVersion && record(game, played, played.actions);
  if (!recording || (played.fingerprint && played.fingerprint !== fingerprintOf(recording))) return undefined;
  return writeCode({ mode: id, rulesVersion, assisted: played.assisted ?? false }, recording);
}

export class Afterword {
  /** An overlay, or a screen that has none, gives it a place. Until then it waits unseen in the page. */
  readonly element = el("nav", { class: "afterword", "aria-label": "This fight" });
  readonly #root: HTMLElement;
  #ended: Sitting<unknown>["trail"] = null;

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  follow(mode: SavedMode<Shape>, { state, trail, assisted }: Sitting<unknown>): void {
    const { setup, seed, outcome } = mode.game.fight(state);
    const ended = outcome === "playing" ? null : trail;
    // Writing the code plays the whole fight again, and a finished one is drawn many times.
    if (ended !== this.#ended) this.#link(ended ? codeFor(mode, { setup, seed, ...ended, assisted }) : undefined);
    this.#ended = ended;
    if (!this.element.hasChildNodes()) this.element.remove();
    else if (!this.element.isConnected) this.#root.append(this.element);
  }

  #link(code: string | undefined): void {
    fill(
      this.element,
      code !== undefined &&
        el("a", { href: `#/replay/${code}`, "data-testid": "replay-link" }, icon("icon:play-button"), "Replay"),
      code !== undefined && el("a", { href: `#/coach/${code}` }, icon("icon:wisdom"), "Coach"),
    );
  }
}
