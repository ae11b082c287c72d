/** Sending a game to a friend, and the games that friends have sent. */

import { copy } from "../browser/files.js";
import { openShareSheet } from "../browser/sharing.js";
import { site } from "../connection.js";
import { _ } from "../language.js";
import { openGame } from "../state/dealing.js";
import { changeSettings } from "../state/game.js";
import { editDialog, openDialog, perform, request } from "../state/state.js";
import { button, h, row, section } from "../view/parts.js";
import { dealTitle, nameOf, resultLine, shareLine } from "../view/result.js";
import { openDuel } from "./duel.js";

/** @import { Ask, Child, Sheet, State, Step, StepWith } from "../model.js" */
/** @import { SharedGame } from "../types.js" */
/** @typedef {{name: string, received?: SharedGame[], shared?: SharedGame, isCopied?: boolean, pasted?: string}} Own */

const FIELD = "shared-message";
const LONGEST_NAME = 30;

/** A served page's link opens for nobody else, so its message says what to do. @param {SharedGame} shared */
const messageOf = (shared) =>
  [
    shareLine(shared),
    !site && _("To play it, paste this message into Backbone: Menu › Play against a friend."),
    location.origin + location.pathname + shared.link,
  ]
    .filter(Boolean)
    .join("\n");

/** @param {State} state */
const canShare = ({ table }) => Boolean(table.deal && table.move_count);

/** @type {(state: State, received?: SharedGame[]) => State} */
const open = (state, received) =>
  openDialog(state, { kind: "friends", show, name: state.settings.name, received });

/** @type {Step} */
export const openFriends = (state) => request(state, "friends_games", {}, open);

/**
 * Share by the device's sheet, or else copy. The dialog shows what was copied, and asks for a name.
 * @type {StepWith<SharedGame>}
 */
const send = (state, shared) =>
  perform(state, {
    run: () => openShareSheet(messageOf(shared)),
    done(later, hasSheet) {
      if (hasSheet && later.settings.name) return later;
      const opened = editDialog(later.dialog ? later : open(later), { shared });
      if (hasSheet) return opened;
      const fault = _("This browser won't copy. Select the message, and copy it yourself.");
      return perform(opened, {
        run: () => Promise.resolve(FIELD).then(copy), // once the dialog has been drawn
        done: (last) => editDialog(last, { isCopied: true }),
        failed: (last) => editDialog(last, { fault }),
      });
    },
  });

/**
 * The link is fetched beforehand, as Safari shares only straight from a tap.
 * @type {(state: State, ask: Ask) => Child}
 */
export function shareButton(state, ask) {
  if (!canShare(state)) return null;
  const [{ id, revision }, { name }] = [state.table, state.settings];
  const { result } = ask("share", { id, revision, name });
  return button(_("Share"), result && ((later) => send(later, result)));
}

/** @type {(state: State, name: string) => State} */
const keepName = (state, name) =>
  name === state.settings.name ? state : changeSettings(state, { name });

/** @type {(state: State, own: Own, ask: Ask) => Sheet} */
function show(state, own, ask) {
  const { challenge, table } = state;
  /** @type {(step: Step) => Step} */
  const leaving = (step) => (later) => step(keepName(later, own.name));
  /** @param {string} text */
  const opening = (text) => leaving((later) => openGame(later, "open_message", { text }));
  const label = _("Paste a friend's message here");
  const field = h("input", {
    ...{ type: "text", key: "paste", "aria-label": label, placeholder: label },
    value: own.pasted ?? "",
    isInstant: true,
    on: (later, pasted) => editDialog(later, { pasted }),
  });
  /** @param {SharedGame} game */
  const item = (game) =>
    h(
      "div.item",
      h(
        "span",
        h("b", nameOf(game.result)),
        `: ${dealTitle(game)}`,
        h("span.soft", resultLine(game.result)),
      ),
      button(_("Open"), opening(game.link)),
    );
  const isUnderWay = table.state !== "won";
  return {
    title: _("Play against a friend"),
    closed: (later) => keepName(later, own.name),
    body: [
      section(_("Send your game"), canShare(state) ? sending(state, own, ask) : invitation()),
      own.received &&
        challenge &&
        section(
          _("{name} has played this deal", { name: nameOf(challenge) }),
          isUnderWay &&
            h("p", _("Once you have seen your friend's moves, playing on counts as help.")),
          row(button(_("See both games"), leaving(openDuel))),
        ),
      own.received &&
        section(
          _("Games from friends"),
          row(field, button(_("Open the message"), opening(own.pasted ?? ""))),
          own.received.map(item),
        ),
    ],
  };
}

const invitation = () =>
  h("p", _("Play a deal, and then send your result. Your friend gets the same cards."));

/** @type {(state: State, own: Own, ask: Ask) => Child} */
function sending({ table: { id, revision } }, { name, shared, isCopied }, ask) {
  const done = /** @type {Step} */ (later, latest) => editDialog(later, { shared: latest });
  const { result } = ask("share", { id, revision, name }, { key: "dialog", done });
  const label = _("Your name, for your friend to see");
  const field = h("input", {
    ...{ type: "text", key: "name", autocomplete: "given-name", maxlength: LONGEST_NAME },
    value: name,
    isInstant: true,
    on: (later, typed) => editDialog(later, { name: typed, isCopied: false }),
  });
  const message = { id: FIELD, rows: 4, readonly: true, "aria-label": _("The message") };
  const status = isCopied
    ? _("Copied. Paste it into a message to your friend.")
    : _("It gives away no card.");
  return [
    h("p.share-line", shared && shareLine(shared)),
    h("p.share-status", { role: "status", class: isCopied && "done" }, status),
    h("label.signature", h("span", label), field),
    row(button(_("Share"), result && ((later) => keepName(send(later, result), name)), "primary")),
    h("textarea", message, shared && messageOf(shared)),
    h(
      "p.soft",
      site
        ? _("The link gives your friend the same deal. Your moves show only afterwards.")
        : _(
            "This Backbone runs on your own computer, so your friend pastes the message into theirs.",
          ),
    ),
  ];
}
