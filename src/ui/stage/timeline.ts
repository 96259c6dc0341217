/**
 * Paces a run of beats. Each is due a set time after the last one was due, not after it happened,
 * so a slow frame makes one beat late without stretching the whole turn.
 */
export class Timeline {
  readonly #scale: number;
  readonly #signal: AbortSignal;
  #due = performance.now();

  constructor(scale: number, signal: AbortSignal) {
    this.#scale = scale;
    this.#signal = signal;
  }

  get instant(): boolean {
    return this.#scale === 0;
  }

  scaled(ms: number): number {
    return ms * this.#scale;
  }

  /** Rejects with the signal's reason as soon as it aborts. */
  async wait(ms: number): Promise<void> {
    const signal = this.#signal;
    signal.throwIfAborted();
    this.#due += this.scaled(ms);
    const left = this.#due - performance.now();
    if (left <= 0) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(wake, left);
      signal.addEventListener("abort", wake);
      function wake(): void {
        clearTimeout(timer);
        signal.removeEventListener("abort", wake);
        resolve();
      }
    });
    signal.throwIfAborted();
  }
}
