const PRESS_EVENTS = ["pointerdown", "pointerup", "click", "keydown", "keyup"];
/** The frame that answers a press, and the next, while the first is on its way to the screen. */
const FRAMES = 2;

/** Tells a drawing loop which frames to leave alone, so that no canvas delays the answer to a press. */
export class PressFrames {
  #left = FRAMES;

  constructor(signal?: AbortSignal) {
    for (const type of PRESS_EVENTS) addEventListener(type, () => (this.#left = FRAMES), { capture: true, signal });
  }

  /** Call it once in each frame. */
  skipsFrame(): boolean {
    return this.#left-- > 0;
  }
}
