import { availableParallelism } from "node:os";
import { SingleBar } from "cli-progress";
import { Piscina } from "piscina";
import type { HuntOrder, HuntRecord } from "./hunts.ts";

/** Plays hunts on every core. Each has its own seed and keeps its place, so the number of cores changes nothing. */
export async function playHunts(label: string, orders: readonly HuntOrder[]): Promise<HuntRecord[]> {
  const pool = new Piscina<HuntOrder, HuntRecord>({
    filename: new URL("hunts.js", import.meta.url).href,
    maxThreads: availableParallelism(),
  });
  // The bar draws on standard error, and only when that is a terminal.
  const bar = new SingleBar({ format: `${label} {bar} {value}/{total}`, clearOnComplete: true });
  bar.start(orders.length, 0);
  try {
    return await Promise.all(orders.map((order) => pool.run(order).finally(() => bar.increment())));
  } finally {
    bar.stop();
    await pool.destroy();
  }
}
