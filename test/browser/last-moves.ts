// Skips the middle of a long game, which would only repeat the screens of its start.
import { greedyBot } from "../../src/engine/core/bots.ts";
import { stream } from "../../src/engine/core/dice.ts";
import { play } from "../../src/engine/core/game.ts";
import { REPLAYABLE_MODES } from "../../src/review/all-modes.ts";
import { saveOf, stored } from "./saves.ts";

/** Lets a bot play the stored game out, and puts the page `moves` before its end. The first hero and the settings stay. */
export async function skipToLastMoves(page, player, mode, moves = 3) {
  const { game } = REPLAYABLE_MODES.get(mode);
  const [bot, dice] = [greedyBot(game), stream(mode, "skip")];
  const states = [(await stored(page, `game:${mode}`)).state];
  while (game.outcome(states.at(-1)) === "playing")
    states.push(play(game, states.at(-1), bot(states.at(-1), dice)).state);
  const savedGame = { state: states.at(-1 - moves) ?? states[0], underWay: true, trail: null, log: [] };
  const kept = { "hero:1": await stored(page, "hero:1"), settings: await stored(page, "settings") };
  await player.restore(saveOf({ [`game:${mode}`]: savedGame, ...kept }), mode);
}
