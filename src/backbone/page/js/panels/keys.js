/** The list of keys. */

import { _ } from "../language.js";
import { glossary, openPanel } from "./panel.js";

export function openKeys() {
  const keys = {
    [_("Arrows, Tab")]: _(
      "Go from pile to pile. In a replay, left and right step through the moves",
    ),
    [_("Enter, Space")]: _("Pick a card up, or put it down here"),
    T: _("Go to the next card that can move or, holding one, to its next target"),
    F: _("Send the card to a foundation"),
    D: _("Draw or redeal"),
    "+ −": _("Hold more or fewer cards of a run"),
    [_("Escape")]: _("Put the card back, or close what is open"),
    L: _("Look through the pile"),
    A: _("Read out all the legal moves"),
    I: _("Read out the score, round and stock"),
    [_("U, Ctrl+Z")]: _("Undo"),
    [_("R, Ctrl+Y")]: _("Redo"),
    E: _("Finish, once every card can go straight to a foundation"),
    H: _("Hint"),
    O: _("Turn the outlook on or off"),
    C: _("Coach"),
    N: _("New deal"),
    G: _("Choose a game"),
    M: _("Menu"),
    "?": _("This list"),
  };
  openPanel(_("Keyboard shortcuts"), [glossary(keys)]);
}
