/** A fountain of cards for a win. */

import { create } from "../browser/patch.js";
import { h } from "../view/parts.js";
import { RANKS } from "../words.js";
import { cardElement, prefersStillness } from "./cards.js";
import { LONGEST_STAGGER_MS, STAGGER_MS } from "./table.js";

const FLIGHT_MS = 2600;

/**
 * @param {import("./table.js").TableView} table
 * @param {number} travelling how many cards have yet to get home
 */
export function celebrate({ element, cardWidth }, travelling) {
  if (prefersStillness()) return;
  const delay = Math.min(LONGEST_STAGGER_MS, travelling * STAGGER_MS);
  const fountain = element.appendChild(create(h("div.fountain")));
  const { clientWidth: width, clientHeight: height } = element;
  const faces = [...RANKS].flatMap((rank) => [..."CHSD"].map((suit) => rank + suit));
  const flights = faces.map((face, at) => {
    const card = fountain.appendChild(cardElement(face, cardWidth));
    const drift = Math.sin(at * 0.55) * width * 0.6;
    const rise = height * (0.85 + 0.25 * Math.random());
    const frames = Array.from({ length: 21 }, (_, step) => {
      const t = step / 20;
      const [x, y] = [
        (width - cardWidth) / 2 + drift * t,
        height + cardWidth / 2 - rise * 4 * t * (1 - t),
      ];
      return { transform: `translate(${x}px, ${y}px) rotate(${(drift / width) * 700 * t}deg)` };
    });
    return card.animate(frames, { duration: FLIGHT_MS, delay: delay + at * 55, fill: "both" });
  });
  flights[flights.length - 1].onfinish = () => fountain.remove();
}
