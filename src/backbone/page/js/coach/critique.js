/** Showing what the coach says of one mistake, with or without giving the better move away. */

import { fill, html } from "../dom.js";

/** @import { Child } from "../dom.js" */
/** @import { Marks } from "../table/marks.js" */
/** @import { Critique } from "../types.js" */

const SLACK = 4; // pixels
const PAGE = 0.75; // of the words in view, so that the last line is seen again

/** @param {...(string | false | null | undefined)} parts */
export function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}

/**
 * @param {Critique} critique
 * @param {boolean} isTold
 */
export function critiqueWords(critique, isTold) {
  /** @type {(style: string, sign: string, words: string) => Child} */
  const signed = (style, sign, words) =>
    words && html("span", { class: style }, html("span", { "aria-hidden": "true" }, sign), words);
  const parts = [
    signed("played", "✕\u00a0", critique.played_words),
    isTold && critique.why,
    isTold && signed("better", "✓\u00a0", critique.better_words),
    critique.judgement,
    isTold && critique.chances_words,
  ];
  return parts.flatMap((part) => (part ? [part, " "] : []));
}

/**
 * @param {Critique} critique
 * @param {boolean} isTold
 * @returns {Marks}
 */
export function critiqueMarks({ played, better, cards }, isTold) {
  if (!isTold) return { played };
  return played ? { played, better, cards } : { move: better, cards };
}

/**
 * The words above a line's controls, which scroll if they must, and the buttons beside them.
 * @param {string} note always follows the words
 */
export function makeVerdict(note = "") {
  const text = html("span", { role: "status", tabindex: 0, "data-switch": true });
  const offers = html("div", { class: "row" });
  const element = html("div", { class: "verdict critique" }, text, offers);

  // A phone draws no scroll bar, so nothing else would say that the words go on.
  const markMore = () =>
    text.classList.toggle("more", text.scrollHeight - text.scrollTop > text.clientHeight + SLACK);
  text.addEventListener("scroll", markMore);
  new ResizeObserver(markMore).observe(text);
  text.addEventListener("click", () => text.scrollBy(0, text.clientHeight * PAGE));

  /**
   * @param {string} headline
   * @param {Child[]} words
   * @param {Child[]} buttons
   */
  function show(headline, words, ...buttons) {
    const hadFocus = offers.contains(document.activeElement);
    fill(text, html("b", {}, headline), " ", ...words, " ", html("small", {}, note));
    fill(offers, ...buttons);
    text.scrollTop = 0;
    markMore();
    // The words, so that one more Enter presses nothing.
    if (hadFocus) text.focus();
  }

  return { element, show };
}
