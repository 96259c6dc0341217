// The page's one audio context. It is made at the first gesture, and is silent whenever the tab is hidden.
import type { Settings } from "../../save/settings.ts";
import { afterPaint } from "../kit/after-paint.ts";
import { CUES, type Cue } from "./sound-effects.ts";
import { Synth } from "./synth.ts";

const LOOK_AHEAD_SECONDS = 0.6;
const CONDUCT_EVERY_MS = 250;
/** At instant pace a whole turn happens at once, and one of each sound is enough. */
const REPEAT_SECONDS = 0.05;

declare global {
  interface Navigator {
    /** Only Safari has it. */
    audioSession?: { type: "auto" | "playback" };
  }
}

type Volumes = Pick<Settings, "effectsVolume" | "musicVolume" | "muted">;

export class Sound {
  /** How near either side is to death, from 0 to 1. The music follows it from its next bar. */
  danger = 0;
  #volumes: Volumes;
  #live: { context: AudioContext; synth: Synth } | undefined;
  #opening: Promise<void> | undefined;
  readonly #lastPlayed = new Map<Cue, number>();
  /** Loaded after the first gesture, to keep it out of the first screen's script. */
  #music: typeof import("./music.ts") | undefined;
  #place = "";
  #bars = 0;
  #nextBarAt = 0;

  constructor(volumes: Volumes) {
    this.#volumes = volumes;
    for (const gesture of ["click", "keydown"]) {
      addEventListener(gesture, (event) => event.isTrusted && this.#wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => this.#settle());
  }

  setVolumes(volumes: Volumes): void {
    this.#volumes = volumes;
    this.#settle();
  }

  /** A new theme starts from its beginning, at the next bar. */
  setTheme(place: string): void {
    if (place !== this.#place) [this.#place, this.#bars] = [place, 0];
  }

  play(cue: Cue): void {
    if (!this.#live) return void this.#opening?.then(() => this.play(cue));
    if (this.#silent || this.#volumes.effectsVolume === 0) return;
    const { context, synth } = this.#live;
    if (context.currentTime - (this.#lastPlayed.get(cue) ?? -1) < REPEAT_SECONDS) return;
    this.#lastPlayed.set(cue, context.currentTime);
    synth.play(synth.effects, CUES[cue], context.currentTime);
  }

  /** Plays a cue in answer to a press. Building a sound can take a frame, so the press is painted first. */
  playAfterPaint(cue: Cue): void {
    void afterPaint().then(() => this.play(cue));
  }

  get #silent(): boolean {
    return document.hidden || this.#volumes.muted;
  }

  #wake(): void {
    if (this.#live?.context.state === "running") return;
    // Some keys, such as Escape, do not count as a gesture, and starting audio on one logs a warning.
    if (typeof AudioContext !== "function" || navigator.userActivation?.hasBeenActive === false) return;
    this.#opening ??= this.#open();
    this.#settle();
  }

  /** Starting the audio is slow, so it waits until the press has been painted. */
  async #open(): Promise<void> {
    await afterPaint();
    const context = new AudioContext();
    this.#live = { context, synth: new Synth(context) };
    setInterval(() => this.#conduct(), CONDUCT_EVERY_MS);
    // If it does not arrive, the game continues without music.
    import("./music.ts").then(
      (music) => (this.#music = music),
      () => undefined,
    );
    this.#settle();
  }

  #settle(): void {
    if (!this.#live) return;
    const { context, synth } = this.#live;
    const audible = !this.#silent && this.#volumes.effectsVolume + this.#volumes.musicVolume > 0;
    // An iPhone's silent switch mutes all but "playback". That pauses other apps' audio, so it is held only while audible.
    if (navigator.audioSession) navigator.audioSession.type = audible ? "playback" : "auto";
    // Squared, so that the slider feels linear.
    synth.effects.gain.value = (this.#volumes.effectsVolume / 100) ** 2;
    synth.music.gain.value = (this.#volumes.musicVolume / 100) ** 2;
    // This rejects on a device with no audio output, and the game continues without sound.
    (this.#silent ? context.suspend() : context.resume()).catch(() => undefined);
  }

  #conduct(): void {
    if (!this.#live || !this.#music || this.#silent || this.#volumes.musicVolume === 0) return;
    const { composeBar, themeFor } = this.#music;
    const { context, synth } = this.#live;
    if (this.#nextBarAt > context.currentTime + LOOK_AHEAD_SECONDS) return;
    const start = Math.max(this.#nextBarAt, context.currentTime);
    const bar = composeBar(themeFor(this.#place), this.#bars++, this.danger, Math.random);
    synth.play(synth.music, bar.voices, start);
    this.#nextBarAt = start + bar.seconds;
  }
}
