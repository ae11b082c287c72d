/** The strip of playback controls that a shown line and a replay both use. */

import { byId, fill, html, pill } from "./dom.js";
import { say } from "./messages.js";
import { report } from "./session.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{isReplay: boolean, onClose: () => void}} Mode */

const SPEEDS = { Slow: 2000, Steady: 900, Quick: 350, Rush: 60 };

const strip = byId("transport");
/** @type {Mode | null} */
let mode = null;

export function isReplaying() {
  return Boolean(mode?.isReplay);
}

/**
 * @param {Mode} next
 * @param {Child[]} controls
 */
export function openTransport(next, ...controls) {
  closeTransport();
  mode = next;
  fill(strip, ...controls);
  strip.hidden = false;
  strip.querySelector("button")?.focus();
}

export function closeTransport() {
  const closing = mode;
  mode = null;
  strip.hidden = true;
  strip.replaceChildren();
  closing?.onClose();
}

/** Touching the cards takes over from a player on show. False during a replay, which only looks. */
export function leaveTransport() {
  if (isReplaying()) {
    say("This is a replay. Close it, or play on from here, to move the cards.");
    return false;
  }
  closeTransport();
  return true;
}

/**
 * A play and pause button and a choice of speed, which drive `step` until it returns false.
 * @param {() => Promise<boolean>} step
 */
export function autoplay(step) {
  let run = 0; // rises on each pause, which ends the loop then running
  let isPlaying = false;
  const speed = html(
    "select",
    { "aria-label": "Speed" },
    ...Object.entries(SPEEDS).map(([name, value]) =>
      html("option", { value, selected: name === "Steady" }, name),
    ),
  );
  const toggle = pill("Play", () => (isPlaying ? pause() : play()));

  function pause() {
    run += 1;
    isPlaying = false;
    toggle.textContent = "Play";
  }

  async function play() {
    const own = run;
    isPlaying = true;
    toggle.textContent = "Pause";
    while (own === run && (await step().catch(report))) {
      await new Promise((resolve) => setTimeout(resolve, Number(speed.value)));
    }
    if (own === run) pause();
  }

  return { toggle, speed, play, pause };
}
