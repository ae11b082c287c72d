/** The list of keys. */

import { _ } from "../language.js";
import { openDialog } from "../state/state.js";
import { definitions } from "../view/parts.js";

/** @type {import("../model.js").Step} */
export const openKeys = (state) => openDialog(state, { kind: "keys", show });

function show() {
  const keys = [
    [
      _("Arrows, Tab"),
      _("Go from pile to pile. In a replay, left and right step through the moves"),
    ],
    [_("Enter, Space"), _("Pick a card up, or put it down here")],
    ["T", _("Go to the next card that can move or, holding one, to its next target")],
    ["F", _("Send the card to a foundation")],
    ["D", _("Draw or redeal")],
    ["+ −", _("Hold more or fewer cards of a run")],
    [_("Escape"), _("Put the card back, or close what is open")],
    ["L", _("Look through the pile")],
    ["A", _("Read out all the legal moves")],
    ["I", _("Read out the score, round and stock")],
    [_("U, Ctrl+Z"), _("Undo")],
    [_("R, Ctrl+Y"), _("Redo")],
    ["E", _("Finish, once every card can go straight to a foundation")],
    ["H", _("Hint")],
    ["W", _("Why?")],
    ["O", _("Tell me after every move whether I can still win, or stop")],
    ["C", _("Coach")],
    ["N", _("New deal")],
    ["G", _("Choose a game")],
    ["M", _("Menu")],
    ["?", _("This list")],
  ];
  return { title: _("Keyboard shortcuts"), body: [definitions("terms.keys", keys)] };
}
