/** The strip of controls for looking at a line. */

import { button, html, pill } from "./dom.js";
import { _, pgettext } from "./language.js";

/** @import { Line } from "./looking.js" */

/**
 * @typedef {object} Actions
 * @property {(at: number) => unknown} seek
 * @property {(by: number) => Promise<boolean>} step says whether there is more
 * @property {() => unknown} takeOver
 * @property {() => void} close
 */

/**
 * @param {Line} line
 * @param {Actions} actions
 */
export function transportControls({ heading, chart, tools = [], isStill }, actions) {
  const player = autoplay(() => actions.step(1));
  const slider = html("input", { type: "range", min: 0, "aria-label": _("Moves played") });
  slider.addEventListener("input", () => {
    player.pause();
    actions.seek(Number(slider.value));
  });
  const [back, forth] = [-1, 1].map((by) => {
    const label = by < 0 ? _("Previous move") : _("Next move");
    const step = () => {
      player.pause();
      actions.step(by);
    };
    return button({ class: "pill", "aria-label": label }, step, by < 0 ? "‹" : "›");
  });
  const take = pill(chart ? _("Try again from here") : _("Take over"), actions.takeOver, true);
  return {
    elements: [
      heading,
      chart && html("div", { class: "timeline" }, chart, slider),
      ...(isStill ? [] : [back, forth, player.toggle, player.speed]),
      ...tools,
      take,
      pill(_("Close"), actions.close),
    ],
    pause: player.pause,
    focus: () => isStill || forth.focus(),
    /**
     * @param {number} at
     * @param {number} end
     * @param {boolean} isWon in which case there is nothing left to take over
     */
    show(at, end, isWon) {
      slider.max = String(end);
      slider.value = String(at);
      back.setAttribute("aria-disabled", String(at === 0));
      forth.setAttribute("aria-disabled", String(at === end));
      take.disabled = isWon;
    },
  };
}

/**
 * A play and pause button and a choice of speed, which drive `step` until it returns false.
 * @param {() => Promise<boolean>} step
 */
function autoplay(step) {
  let run = 0; // rises on each pause, which ends the loop then running
  let isPlaying = false;
  const speeds = [
    html("option", { value: 2000 }, pgettext("speed", "Slow")),
    html("option", { value: 900, selected: true }, pgettext("speed", "Steady")),
    html("option", { value: 350 }, pgettext("speed", "Quick")),
    html("option", { value: 60 }, pgettext("speed", "Rush")),
  ];
  const speed = html("select", { "aria-label": _("Speed") }, ...speeds);
  const toggle = button({ class: "pill", "data-switch": true }, () =>
    isPlaying ? pause() : play(),
  );

  function pause() {
    run += 1;
    isPlaying = false;
    toggle.textContent = pgettext("replay", "Play");
  }

  async function play() {
    const own = run;
    isPlaying = true;
    toggle.textContent = pgettext("replay", "Pause");
    while (own === run && (await step())) {
      await new Promise((resolve) => setTimeout(resolve, Number(speed.value)));
    }
    if (own === run) pause();
  }

  pause();
  return { toggle, speed, pause };
}
