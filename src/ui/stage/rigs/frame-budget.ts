// Decides how much bending a device can afford, from what its recent frames cost.

/** Every figure bends, only those who act or are hit, or none. */
export type BendLevel = "all" | "actors" | "none";

export interface FrameCost {
  /** The time to draw one figure. */
  drawMs: number;
  /** The time until the next frame, which shows a slow GPU as well. */
  frameMs: number;
}

/** The most that the median frame may cost at each level. A phone that is saving power draws every 33 ms. */
const LIMITS = { all: { drawMs: 6, frameMs: 36 }, actors: { drawMs: 16, frameMs: 70 } };
export const FRAMES_JUDGED = 11;
/** A device may only have been busy, so it is tried again after this long. Each failure doubles the wait. */
export const FIRST_RETRY_MS = 30_000;

export class FrameBudget {
  /** No figure idles until frames have proved cheap. */
  #level: "all" | "actors" = "actors";
  #costs: FrameCost[] = [];
  #retryAt = 0;
  #retryMs = FIRST_RETRY_MS;

  levelAt(now: number): BendLevel {
    return now < this.#retryAt ? "none" : this.#level;
  }

  /** A slow device is found out as soon as its median is certain, without waiting for the rest of the frames. */
  record(cost: FrameCost, now: number): void {
    if (now < this.#retryAt) return;
    this.#costs.push(cost);
    const isTooSlow = this.#isMedianOver(LIMITS.actors);
    if (!isTooSlow && this.#costs.length < FRAMES_JUDGED) return;
    this.#level = this.#isMedianOver(LIMITS.all) ? "actors" : "all";
    if (isTooSlow) {
      this.#retryAt = now + this.#retryMs;
      this.#retryMs *= 2;
    }
    this.#costs = [];
  }

  #isMedianOver(limit: FrameCost): boolean {
    return (["drawMs", "frameMs"] as const).some(
      (measure) => this.#costs.filter((each) => each[measure] > limit[measure]).length > FRAMES_JUDGED / 2,
    );
  }
}
