import type { Refusal } from "../kernel/game.ts";
import { readBuildCode, type SharedDeck } from "../souls/build-code.ts";
import type { Library } from "./abilities.ts";
import { deckFault } from "./deck.ts";
import { DECK_SIZE } from "./rules.ts";

export function readDeckCode(library: Library, code: string): SharedDeck | Refusal {
  return readBuildCode(code, DECK_SIZE, (deck) => deckFault(library, deck));
}
