import { playByPlay, readFight } from "../review/reader.ts";
import { type Command, readArguments, UsageError } from "./command.ts";

const RESULTS = { won: "Victory", lost: "Defeat", drawn: "Drawn", playing: "Unfinished" };

/** A link carries names that a stranger typed, and a terminal would obey any control character in them. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ");

export const replay: Command = {
  usage: "replay CODE|LINK",
  summary: "Print the play-by-play of a shared fight.",
  options: [],
  async run(args) {
    const [link] = readArguments(args, {}, 1).positionals;
    if (link === undefined) throw new UsageError("replay needs a link, or the code at its end");
    const fight = readFight(link);
    if ("refused" in fight) throw new UsageError(fight.refused);
    const { subject, recording, assisted } = fight;
    const heading = `${subject.name}, seed ${recording.seed}${assisted ? ", assisted" : ""}`;
    const result = `Result: ${RESULTS[subject.game.fight(recording.states.at(-1)).outcome]}`;
    console.log([heading, "", ...playByPlay(fight).flat(), "", result].map(printable).join("\n"));
    return 0;
  },
};
