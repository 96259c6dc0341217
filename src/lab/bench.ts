import { openPool } from "./balance/thread-pool.ts";
import { type Command, readArguments } from "./command.ts";
import { engineRate } from "./engine-rate.ts";
import { LAB_MODES } from "./modes/all-modes.ts";
import { printRows } from "./result-rows.ts";

/** Each mode gets a new thread, so that what V8 has learned from one does not slow the code it shares with the next. */
async function rateInNewThread(mode: string): Promise<number> {
  const pool = openPool(1);
  try {
    const [rate = 0] = await pool.play(engineRate, mode, [mode]);
    return rate;
  } finally {
    await pool.close();
  }
}

export const bench: Command = {
  usage: "bench [--json]",
  summary: "Measure each mode's engine, in actions per CPU second.",
  options: ["--json   print one JSON object"],
  async run(args) {
    const { values } = readArguments(args, { json: { type: "boolean" } });
    const rows = [];
    for (const { id } of LAB_MODES)
      rows.push({ name: id, value: await rateInNewThread(id), note: "actions per CPU second" });
    printRows(rows, values.json);
    return 0;
  },
};
