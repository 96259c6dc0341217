import { fill } from "../kit/dom.ts";
import type { Shell } from "./shell.ts";

/** The place for a game's board, where a game has several: a map, and a new one for each fight. */
export class Mount<Board extends { element: HTMLElement }> {
  board: Board | undefined;
  readonly #shell: Shell;
  #shown: string | undefined;
  #life = new AbortController();

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  /** Keeps the board if it is already the one for `what`. A new one is handed the signal of its own end. */
  show(what: string, make: (signal: AbortSignal) => Board): Board {
    if (this.board && this.#shown === what) return this.board;
    this.#shown = what;
    this.#life.abort();
    this.#life = new AbortController();
    const previous = this.board?.element;
    this.board = make(AbortSignal.any([this.#shell.signal, this.#life.signal]));
    // Only the board is replaced, so that a menu that is open stays open.
    if (previous) previous.replaceWith(this.board.element);
    else fill(this.#shell.root, this.board.element);
    return this.board;
  }
}
