// Generates seeds, and holds the two dialogs that change one.
import { readSeed } from "../../engine/core/seed.ts";
import { buttonRow } from "../kit/dialog.ts";
import { button, type Child, el } from "../kit/dom.ts";
import { copyDialog, copyField } from "../kit/share-and-download.ts";
import type { Shell } from "./shell.ts";

const QUALITIES = "ashen black cold dim grey hollow last lost pale red silent still sunken thorn wild".split(" ");
const PLACES = "bell crag crown dusk ford gate keep marsh moon pyre rift spire tomb vale well".split(" ");

const ABOUT_SEEDS = "The same seed and the same choices always give the same game.";

export const daySeed = (): string => new Date().toISOString().slice(0, 10);

/** A seed that is easy to say aloud, and is never `current`. */
export function freshSeed(current: string): string {
  const below = (limit: number): number => Math.floor(Math.random() * limit);
  const seed = `${QUALITIES[below(QUALITIES.length)]} ${PLACES[below(PLACES.length)]} ${below(1000)}`;
  return seed === current ? freshSeed(current) : seed;
}

export interface SeedOffer {
  current: string;
  underWay: boolean;
  /** Further choices about the new game. */
  extra?: Child;
  /** Why a seed cannot be used here, or nothing if it can. */
  refuse?(seed: string): string | undefined;
  /** Absent where the seed can only be copied. */
  start?(seed: string): void;
}

export function openSeedDialog(shell: Shell, { current, underWay, extra, refuse, start }: SeedOffer): void {
  if (!start || shell.practice) return void shell.dialog(copyDialog("SEED", ABOUT_SEEDS, current));
  const input = el("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const remark = el("p", { class: "note", role: "status" });
  input.value = current;

  function begin(): void {
    const read = readSeed(input.value);
    remark.textContent = "refused" in read ? read.refused : (refuse?.(read.seed) ?? "");
    if ("refused" in read || remark.textContent) return;
    close();
    start?.(read.seed);
  }

  // There is no form here, because a sandbox never submits one.
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    // The seed is selected as the dialog opens, so a stray Enter would otherwise end the game.
    if (underWay && input.value === current)
      remark.textContent = "That is this game's own seed. To start it again, press the button below.";
    else begin();
  });
  const close = shell.dialog({
    title: "SEED",
    body: [
      el("p", {}, ABOUT_SEEDS),
      el("label", "field", "Seed", input),
      buttonRow(
        button("button-secondary", () => copyField(input, remark), "Copy"),
        button("button-secondary", () => (input.value = freshSeed(current)), "Random"),
      ),
      extra,
      remark,
      buttonRow(button("button-primary", begin, underWay ? "End this game and start anew" : "Start from this seed")),
    ],
  });
  input.select();
}

export function askToReplace(shell: Shell, seed: string, start: () => void): void {
  const close = shell.dialog({
    title: "A GAME IS UNDER WAY",
    body: [
      el("p", {}, "A new game would start from the seed ", el("q", "seed-text", seed), ", and yours would end."),
      buttonRow(
        button("button-primary", () => close(), "Keep my game"),
        button(
          "button-secondary",
          () => {
            close();
            start();
          },
          "Start from this seed",
        ),
      ),
    ],
  });
}
