/** Quiet sounds, made on the spot. */

import { settings } from "./settings.js";

const TUNES = { move: [330], score: [523, 659], refusal: [150], win: [523, 659, 784, 1047] };

/** @type {AudioContext | undefined} */
let audio;

/** Safari lets sound start only within a touch, and a move's sound comes after that has ended. */
export function wakeSound() {
  if (!settings.sounds) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  wakeSound();
  if (!settings.sounds || !audio) return;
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
