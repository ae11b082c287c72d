/** The coach's words, with each card as a chip that lights that card on the table. */

import { _ } from "../language.js";
import { shown } from "../state/state.js";
import { cardMark } from "../words.js";
import { h } from "./parts.js";

/** @import { Child, Marks, State, Step } from "../model.js" */
/** @import { Span, Speech } from "../types.js" */

const CARD = /((?:10|[2-9A-Z])[♣♠♥♦])/;

/** @param {Span[]} spans */
export const plain = (spans) => spans.map((span) => span.text).join("");

/** @param {Speech} speech */
export const spoken = ({ paragraphs }) => paragraphs.map(({ spans }) => plain(spans)).join(" ");

/** @type {(state: State, text: string, lit: Marks) => Child} */
function chip(state, text, lit) {
  const isLit = JSON.stringify(lit) === JSON.stringify(state.lit);
  const on = /** @type {Step} */ (later) => ({ ...later, lit: isLit ? {} : lit });
  const suit = "CSHD"["♣♠♥♦".indexOf(text.slice(-1))];
  return h("span.chip", { key: text, on, "data-suit": suit, class: isLit && "lit" }, text);
}

/**
 * In plain text, a card's name stands for each such card on show.
 * @type {(state: State, words: string | Span[]) => Child[]}
 */
function withChips(state, words) {
  if (typeof words !== "string") {
    return words.map(({ text, card }) => {
      if (!card) return text;
      const { id, pile } = card;
      return chip(state, text, id === null && pile ? { piles: [pile] } : { lit: [id ?? -1] });
    });
  }
  return words.split(CARD).map((text, at) => {
    if (at % 2 === 0) return text;
    const cards = shown(state).piles.flatMap((pile) => pile.cards);
    const lit = cards.filter(([, face]) => cardMark(face) === text).map(([id]) => id);
    return chip(state, text, { lit });
  });
}

/** @type {(state: State, words: string | Span[], style?: string) => Child} */
export const paragraph = (state, words, style) =>
  words && h("p", { class: style }, withChips(state, words));

/**
 * `styles` are those of its actions, in order.
 * @type {(state: State, speech: Speech, styles?: string[]) => Child[]}
 */
export function paragraphs(state, speech, styles = []) {
  const actions = speech.paragraphs.filter(({ role }) => role === "action");
  return speech.paragraphs.map(({ role, spans }, at, all) => {
    const words = withChips(state, spans);
    if (role === "rule") return h("p.rule", h("b", _("To remember")), " ", words);
    if (role !== "step") return h("p", { class: styles[actions.indexOf(all[at])] ?? role }, words);
    if (all[at - 1]?.role === "step") return null;
    const end = all.findIndex((each, later) => later > at && each.role !== "step");
    const steps = all.slice(at, end < 0 ? undefined : end);
    return h(
      "ol",
      steps.map((step) => h("li", withChips(state, step.spans))),
    );
  });
}

/** @type {(state: State, speech: Speech) => Child[]} */
export const wholeSpeech = (state, speech) => [
  // An action says what the heading would, and more exactly. A verdict is a heading in itself.
  speech.paragraphs[0]?.role !== "verdict" &&
    !speech.paragraphs.slice(0, 2).some(({ role }) => role === "action") &&
    h("h3", withChips(state, speech.heading)),
  paragraphs(state, speech),
];

/**
 * Why an answer has not come. It shows only if the wait is long enough to notice.
 * @param {string} delay
 */
export const waiting = (delay) => delay && h("p.waiting", delay);
