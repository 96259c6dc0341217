// A deck or a team as the text of a link: `name~species.level.might.vitality.speed.guard~…~check`.
// It holds no stats, so whatever it is edited into is still worked out by the growth rules.
import { roll, stream } from "../kernel/dice.ts";
import type { Refusal } from "../kernel/game.ts";
import { type Build, STATS, statsBy } from "./growth.ts";
import { readName, tidyName } from "./soul.ts";

const CODE_LIMIT = 64 * 1024;
const CHECK_LENGTH = 6;
const CREATURE = /^[a-z-]+(\.\d{1,9}){5}$/;
/** Stands for a tilde in the name. No name holds a control character, and `%7E` is often decoded on the way. */
const TILDE = "\u001f";

export interface SharedDeck {
  name: string;
  deck: Build[];
}

/** Catches accidents and idle edits. It is no secret: the deck's own rules are what stop a cheat. */
const checkOf = (body: string): string =>
  roll(stream("deck", body), 0, 36 ** CHECK_LENGTH - 1)
    .toString(36)
    .padStart(CHECK_LENGTH, "0");

export function writeBuildCode({ name, deck }: SharedDeck): string {
  const creatures = deck.map(({ species, level, points }) =>
    [species, level, ...STATS.map((stat) => points[stat])].join("."),
  );
  const body = [tidyName(name).replaceAll("~", TILDE), ...creatures].join("~");
  // A chat would end the link at a bracket or a quote, which encodeURIComponent leaves alone.
  const escaped = encodeURIComponent(body).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `${escaped}~${checkOf(body)}`;
}

function buildFrom(creature: string): Build {
  const [species = "", level, ...points] = creature.split(".");
  return { species, level: Number(level), points: statsBy((stat) => Number(points[STATS.indexOf(stat)])) };
}

/** `faultOf` says why these creatures may not fight together, and `size` is how many there should be. */
export function readBuildCode(
  code: string,
  size: number,
  faultOf: (builds: Build[]) => string | undefined,
): SharedDeck | Refusal {
  if (code.length > CODE_LIMIT) return { refused: "The link is over the limit of 64 KB." };
  const cutOff = { refused: "The link is cut off, or is not one of ours." };
  let text: string;
  try {
    text = decodeURIComponent(code.replace(/%(?![0-9a-f]{2})/gi, "%25")).trim();
  } catch {
    return cutOff;
  }
  // Punctuation or symbols after the check are the sentence that the link was sent in.
  const [, body = "", check] = text.match(/^(.*)~([0-9a-z]{6})[^\p{L}\p{N}]*$/su) ?? [];
  const [typed = "", ...creatures] = body.split("~");
  if (!check || !creatures.every((creature) => CREATURE.test(creature))) return cutOff;
  const intact = check === checkOf(body);
  // A link that ends six letters into a creature's name only seems to have a check.
  if (!intact && creatures.length < size) return cutOff;

  const deck = creatures.map(buildFrom);
  const named = readName(typed.replaceAll(TILDE, "~"));
  const refused = faultOf(deck) ?? (intact ? undefined : "The link has been altered since it was made.");
  if (refused) return { refused };
  return "refused" in named ? named : { name: named.name, deck };
}
