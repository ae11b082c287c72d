/** Quiet sounds, made on the spot. */

/** @type {Record<string, number[]>} */
const TUNES = { move: [330], score: [523, 659], refusal: [150], win: [523, 659, 784, 1047] };

export class Sounds {
  /** @type {AudioContext | undefined} */
  #audio;

  constructor() {
    // On iOS a context that has been in the background may stay silent (WebKit bug 263627).
    document.addEventListener("visibilitychange", () => {
      this.#audio?.close();
      this.#audio = undefined;
    });
  }

  /** Safari lets sound start only within a touch, and a move's sound comes after that has ended. */
  wake() {
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== "running") this.#audio.resume();
    return this.#audio;
  }

  /** @param {string} name */
  play(name) {
    const audio = this.wake();
    for (const [at, frequency] of TUNES[name].entries()) {
      const start = audio.currentTime + at * 0.09;
      const tone = new OscillatorNode(audio, { type: "triangle", frequency });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(0.06, start).exponentialRampToValueAtTime(0.001, start + 0.16);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.17);
    }
  }
}
