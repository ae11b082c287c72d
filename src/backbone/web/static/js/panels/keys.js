/** The list of keys. */

import { glossary, openPanel } from "./panel.js";

const KEYS = {
  "Arrows, Tab": "Go from pile to pile",
  "Enter, Space": "Pick a card up, or put it down here",
  T: "Go to the next card that can move or, holding one, to its next target",
  F: "Send the card to a foundation",
  D: "Draw or redeal",
  "+ and −": "Hold more or fewer cards of a run",
  Escape: "Put the card back",
  L: "Look through the pile",
  A: "Read out all the legal moves",
  I: "Read out the score, round and stock",
  "U, Ctrl+Z": "Undo",
  "R, Ctrl+Y": "Redo",
  E: "Finish, once the rest is a formality",
  H: "Hint",
  O: "Turn the outlook on or off",
  C: "Coach",
  N: "New deal",
  G: "Choose a game",
  M: "Menu",
  "?": "This list",
};

export function openKeys() {
  openPanel("Keyboard shortcuts", [glossary(KEYS)]);
}
