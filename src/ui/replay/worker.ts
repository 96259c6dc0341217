// The coach's own thread. The build turns it into a string, since only a worker made from a blob starts everywhere.
import type { Shape } from "../../engine/kernel/game.ts";
import type { Recording } from "../../engine/kernel/replay.ts";
import { lookUp } from "../../engine/kernel/table.ts";
import { coach } from "../../review/coach.ts";
import { bestAction } from "../../review/odds.ts";
import { SUBJECTS } from "../../review/subjects.ts";

export type Question = { mode: string } & (
  | { fight: Pick<Recording<Shape>, "states" | "actions"> }
  | { position: unknown }
);

addEventListener("message", ({ data: question }: MessageEvent<Question>) => {
  const subject = lookUp(SUBJECTS, question.mode);
  if ("position" in question) postMessage(bestAction(subject, question.position, "hint"));
  else for (const report of coach(subject, question.fight)) postMessage(report);
});
