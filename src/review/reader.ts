// From a link to the fight that it holds, or to the reason why it holds none.
import * as v from "valibot";
import type { Refusal, Shape } from "../engine/kernel/game.ts";
import { fingerprintOf, REPLAY_ACTION_LIMIT, type Recording, record } from "../engine/kernel/replay.ts";
import { SeedSchema } from "../save/slot.ts";
import { open } from "./link.ts";
import { SUBJECTS, type Subject } from "./subjects.ts";

export interface SharedFight {
  subject: Subject<Shape>;
  recording: Recording<Shape>;
  assisted: boolean;
}

const OTHER_RULES: Refusal = { refused: "This fight was played under other rules than this version of Soulfall has." };
const ContentsSchema = v.tuple([v.unknown(), SeedSchema, v.string(), v.string()]);

export function readFight(text: string): SharedFight | Refusal {
  const code = open(text);
  if ("refused" in code) return code;
  const subject = SUBJECTS.get(code.mode);
  if (subject?.rulesVersion !== code.rulesVersion || !v.is(ContentsSchema, code.contents)) return OTHER_RULES;
  const [written, seed, line, fingerprint] = code.contents;
  if (line.length > REPLAY_ACTION_LIMIT)
    return { refused: `A replay may hold at most ${REPLAY_ACTION_LIMIT} actions.` };
  const setup = v.safeParse(subject.setup, written, { abortEarly: true });
  const recording = setup.success && record(subject.game, { setup: setup.output, seed }, line);
  return recording && fingerprintOf(recording) === fingerprint
    ? { subject, recording, assisted: code.assisted }
    : OTHER_RULES;
}

/** The log, in one list for the opening and one for each action. */
export function playByPlay({ subject, recording: { states, events } }: SharedFight): string[][] {
  const steps = events.map((happened, place) =>
    subject.narrate(states[place], { state: states[place + 1], events: happened }).flat(),
  );
  return [subject.openingLines(states[0]), ...steps];
}
