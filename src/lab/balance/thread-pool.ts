import { availableParallelism } from "node:os";
import { SingleBar } from "cli-progress";
import { Piscina } from "piscina";
import { JOBS } from "./jobs.ts";
import type { Pool } from "./study.ts";

/** By default, a thread for every core. */
export function openPool(maxThreads = availableParallelism()): Pool & { close(): Promise<void> } {
  const threads = new Piscina({
    filename: new URL("worker.cjs", import.meta.url).href,
    maxThreads,
  });
  return {
    async play(job, label, orders) {
      const name = Object.keys(JOBS).find((known) => JOBS[known] === job);
      // The bar draws on standard error, and only when that is a terminal. With `linewrap` it changes none of
      // the terminal's modes, so Ctrl-C or any other signal leaves nothing to restore.
      const bar = new SingleBar({ format: `${label} {bar} {value}/{total}`, clearOnComplete: true, linewrap: true });
      bar.start(orders.length, 0);
      try {
        return await Promise.all(orders.map((order) => threads.run({ name, order }).finally(() => bar.increment())));
      } finally {
        bar.stop();
      }
    },
    close: () => threads.destroy(),
  };
}
