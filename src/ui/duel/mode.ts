import type { Ruleset } from "../../content/duel/ruleset.ts";
import { firstSetup } from "../../engine/duel/hunt.ts";
import type { DuelShape } from "../../engine/duel/state.ts";
import { savedDuel } from "../../save/duel-mode.ts";
import type { Mode } from "../shell/controller.ts";
import { narrate, openingLines } from "./narration.ts";

export function duelMode(rules: Ruleset): Mode<DuelShape> {
  return {
    ...savedDuel(rules),
    usualSetup: () => firstSetup(rules),
    openingLines: (duel) => openingLines(rules, duel),
    narrate: (before, step) => narrate(rules, before, step),
  };
}
