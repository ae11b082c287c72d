/** The one render: a state into the page's fixed slots, and then its effects. */

import { installDeck } from "../../deck/deck.js";
import { site } from "../connection.js";
import { _, language } from "../language.js";
import { targetsOf, twinsOf } from "../state/cards.js";
import { describe } from "../state/screen.js";
import { pileOf, shown } from "../state/state.js";
import { celebrate } from "../table/celebration.js";
import { drawMarks } from "../table/marks.js";
import { h } from "../view/parts.js";
import { byId, create, patch } from "./patch.js";
import { Sounds } from "./sounds.js";

/** @import { Effect, State } from "../model.js" */
/** @import { TableView } from "../table/table.js" */

const SPOKEN_LINES = 6;

export class Page {
  sounds = new Sounds();
  #table;
  #language = "";
  #marks = "";
  /** Where the focus last was outside a dialog, and the last pile that had it. */
  #focus = { element: /** @type {HTMLElement | null} */ (null), pile: "" };

  /** @param {TableView} table */
  constructor(table) {
    this.#table = table;
    document.addEventListener("focusin", ({ target }) => {
      const element = /** @type {HTMLElement} */ (target);
      const pile = element.dataset.pile ?? this.#focus.pile;
      if (!element.closest("dialog")) this.#focus = { element, pile };
    });
  }

  /** @type {(state: State, before: State) => void} */
  render(state, before) {
    const [{ slots, scene }, hadFocus] = [describe(state), document.activeElement];
    const { theme, four_colours } = state.settings;
    if (this.#language !== language()) this.#changeLanguage();
    Object.assign(document.documentElement.dataset, { theme, fourColours: four_colours });
    if (scene.panel) document.body.dataset.panel = scene.panel.kind ?? state.mode.kind;
    else delete document.body.dataset.panel;
    for (const [id, tag] of Object.entries(slots)) patch(byId(id), tag);
    const dialog = document.querySelector("dialog");
    const isNewDialog = dialog && !dialog.open;
    if (isNewDialog) dialog.showModal();
    if (state.table.piles) this.#drawTable(state);
    const { table, settings, early, isOpen } = state;
    const isChanged = table !== before.table || settings !== before.settings;
    if ((isOpen && isChanged) || early !== before.early) {
      site?.follow({ table, settings, move: early?.move }, isOpen);
    }
    const isNewPanel = state.mode.kind !== before.mode.kind && state.mode.parent && before.isOpen;
    if (isNewPanel || isNewDialog || !hadFocus?.isConnected)
      this.#moveFocus(state, Boolean(isNewPanel));
    for (const effect of state.effects) this.#carryOut(effect, state);
  }

  #changeLanguage() {
    this.#language = document.documentElement.lang = language();
    this.#table.element.setAttribute("aria-label", _("Table. Press the question mark for keys."));
    installDeck();
  }

  /** @param {State} state */
  #drawTable(state) {
    const [table, view, { choice, mode, sight }] = [this.#table, shown(state), state];
    const { isBusy, marks, scene } = describe(state);
    const id = sight && sight.moment.id !== state.table.id ? sight.moment.id : state.dealId;
    const how = { id, order: state.order, isMirrored: state.settings.left_handed };
    const hasChanged = table.show(view, { ...how, isBusy, hasPanel: Boolean(scene.panel) });
    const title = view.name === "Backbone" ? view.name : `${view.name} – Backbone`;
    if (document.title !== title) document.title = title;
    if (state.isOpen) table.element.dataset.state = state.table.state;

    const cards = choice ? pileOf(state, choice.source).cards.slice(-choice.count) : [];
    const held = choice && {
      source: choice.source,
      cards: cards.map(([id]) => id),
      targets: targetsOf(state, choice),
      twins: twinsOf(state, cards[0]).map(({ id }) => id),
    };
    // The coach's marks give way while another card is picked up.
    const isAside = choice && !mode.line && !marks.move?.startsWith(`${choice.source}-`);
    const shownMarks = isAside ? state.lit : marks;
    const drawing = JSON.stringify([shownMarks, held]);
    if (hasChanged || drawing !== this.#marks) drawMarks(table, shownMarks, held);
    this.#marks = drawing;
  }

  /**
   * It goes to a panel's words, so that one more Enter presses nothing, or else back to the cards.
   * @type {(state: State, isNewPanel: boolean) => void}
   */
  #moveFocus(state, isNewPanel) {
    const { element, pile } = this.#focus;
    const within = state.dialog ? "dialog" : (state.mode.parent || state.table.real) && "#panel";
    const isBack = !state.dialog && !isNewPanel && element?.isConnected;
    const body = within && document.querySelector(`${within} .body`);
    const home = isBack ? element : body || this.#table.pileButton(pile);

    /** @type {HTMLElement | undefined} */ (home)?.focus({ preventScroll: true });
  }

  /** @type {(effect: Effect, state: State) => void} */
  #carryOut([kind, detail], state) {
    const table = this.#table;
    if (kind === "announce") {
      const log = byId("speech");
      log.append(create(h("p", detail)));
      if (log.childElementCount > SPOKEN_LINES) log.firstElementChild?.remove();
    } else if (kind === "focus") {
      const from = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.pile;
      const name = "←→↑↓".includes(detail) ? table.neighbour(from, detail) : detail;
      const found = document.querySelector(`[data-pile="${name}"], [data-day="${name}"]`);
      /** @type {HTMLElement | null} */ (found)?.focus();
    } else if (kind === "scroll") {
      // To the reason that has just been told, if that is below the fold.
      document.querySelector("#panel .played + *")?.scrollIntoView({ block: "nearest" });
    } else if (kind === "celebrate") celebrate(table, state.order.length);
    else if (state.settings.sounds) this.sounds.play(detail);
  }
}
