import { engineRate } from "../engine-rate.ts";
import { LAB_MODES } from "../modes/all-modes.ts";
import { playBlunder } from "./coach/blunders.ts";
import type { Job } from "./study.ts";

/** Every function that a thread of the pool can run, by name. */
export const JOBS: Record<string, Job> = Object.assign(
  { engineRate, playBlunder },
  ...LAB_MODES.map(({ jobs }) => jobs),
);
