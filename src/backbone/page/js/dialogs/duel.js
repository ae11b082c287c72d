/** The player's game beside a friend's: both results, both tables, and where they parted. */

import { _, ngettext } from "../language.js";
import { editDialog, openDialog, request } from "../state/state.js";
import { CARD_HEIGHT, fit } from "../table/geometry.js";
import { picture } from "../table/picture.js";
import { button, h, iconButton } from "../view/parts.js";
import { nameOf, reasonWords, resultLine, resultTable, verdictWords } from "../view/result.js";
import { sentences } from "../words.js";

/** @import { Ask, Child, Sheet, State, Step, Tag } from "../model.js" */
/** @import { Duel, Side } from "../types.js" */
/**
 * @typedef {object} Own
 * @property {{id: number, revision: number}} game
 * @property {Duel} duel
 * @property {Side[]} sides
 * @property {number} step moves since the games parted, or before that if it is negative
 */

const PICTURE = { width: 480, height: 400 };
const STYLES = ["own", "theirs"];
const STEPPING = { repeats: true, class: "round step" };

/** @param {Duel} duel */
const partingWords = ({ parted }) =>
  parted
    ? _("Your games parted at your move {number}.", { number: parted[0] + 1 })
    : _("You both made the very same moves.");

/** For the end of a game that a friend has played too. @type {(state: State, ask: Ask) => Child} */
export function sideBySide({ challenge, table: { id, revision } }, ask) {
  if (!challenge) return null;
  const { result: duel } = ask("duel", { id, revision }, { key: JSON.stringify(challenge) });
  return h(
    "div.against",
    h(
      "p",
      h("b.verdict", duel && verdictWords(duel)),
      h("span.soft", `${nameOf(challenge)}: ${resultLine(challenge)}`),
    ),
    button(_("See both games"), openDuel),
  );
}

/** @type {Step} */
export function openDuel(state) {
  const game = { id: state.table.id, revision: state.table.revision };
  return request(state, "duel", game, (later, duel) =>
    request(later, "both_tables", game, (last, sides) =>
      openDialog(last, { kind: "duel", show, game, duel, sides, step: 0 }),
    ),
  );
}

/** @type {(state: State, own: Own, ask: Ask) => Sheet} */
function show(_state, { game, duel, sides, step }, ask) {
  const done = /** @type {Step} */ (later, latest) => editDialog(later, { sides: latest });
  const failed = /** @type {Step} */ (later, { message }) => editDialog(later, { fault: message });
  ask("both_tables", { ...game, step }, { done, failed });
  const parted = duel.parted ?? [0, 0];
  const first = -Math.max(...parted);
  const last = Math.max(...duel.scores.map((scores, at) => scores.length - 1 - parted[at]));
  /** @type {(to: number) => Step} */
  const seek = (to) => (later) => editDialog(later, { step: Math.max(first, Math.min(last, to)) });
  const names = [_("You"), nameOf(duel.results[1])];
  const slider = h("input", {
    ...{ type: "range", key: "moves", min: first, max: last, value: String(step) },
    ...{ isInstant: true, repeats: true, "aria-label": _("Moves played") },
    on: (later, value) => seek(Number(value))(later),
  });
  return {
    title: _("Both games"),
    isWide: true,
    body: [
      h(
        "p",
        h("b.verdict", verdictWords(duel)),
        " ",
        sentences(reasonWords(duel), partingWords(duel)),
      ),
      h(
        "div.tables",
        sides.map((side, at) => table(side, names[at], STYLES[at], duel.results[at].move_count)),
      ),
      h("div.summary", race(duel, names, [first, step, last], slider), resultTable(duel)),
    ],
    foot: [
      iconButton("left", _("Previous move"), step > first && seek(step - 1), STEPPING),
      button(duel.parted ? _("Where you parted") : _("To the start"), seek(0)),
      iconButton("right", _("Next move"), step < last && seek(step + 1), STEPPING),
    ],
  };
}

/** @type {(side: Side, name: string, style: string, last: number) => Tag} */
function table(side, name, style, last) {
  const { view, action } = side;
  const { move_count: count, score, card_count: total } = view;
  const words = action
    ? _("Move {number} of {last}: {action}", { number: count + 1, last, action })
    : ngettext("The end, after {count} move.", "The end, after {count} moves.", count);
  return h(
    `figure.${style}`,
    h("h3", h("span", name), h("small", _("{score} of {total}", { score, total }))),
    pictureOf(side),
    h("figcaption", { "aria-live": "polite" }, words),
  );
}

/** A table, with a frame round the card or the stock that is played next. @param {Side} side */
function pictureOf({ view, action, card }) {
  const fits = view.arrangements.map((each) => fit([each], PICTURE.width, PICTURE.height, false));
  const best = fits.reduce((one, other) => (other.cardWidth > one.cardWidth ? other : one));
  const arrangements = [view.arrangements[fits.indexOf(best)]];
  const { attributes, children } = picture({ ...view, arrangements }, PICTURE);
  const moved = /** @type {Tag[]} */ (children).find((it) => it.attributes?.["data-card"] === card);
  const { cardWidth: width, spots } = best;
  const transform = moved?.attributes.transform ?? `translate(${spots.s.x} ${spots.s.y})`;
  const frame = h("rect.lit", { width, height: width * CARD_HEIGHT, transform, rx: 4 });
  return h("svg", attributes, children, action && frame);
}

/**
 * Both scores, move by move, lined up where the games parted. It is also the slider.
 * @type {(duel: Duel, names: string[], steps: number[], slider: Tag) => Tag}
 */
function race({ scores, parted, results }, names, [first, step, last], slider) {
  const width = Math.max(1, last - first);
  const curves = scores.map((each, at) => {
    const start = -first - (parted?.[at] ?? 0);
    const points = each.map(
      (score, count) => `${start + count},${1 - score / results[at].card_count}`,
    );
    return h(`polyline.${STYLES[at]}`, { points: points.join(" ") });
  });
  /** @type {(kind: string, at: number) => Tag} */
  const placed = (kind, at) => h(`i.${kind}`, { style: `left: ${(100 * (at - first)) / width}%` });
  return h(
    "div.race",
    h("b", _("Cards home, move by move")),
    h(
      "div.plot",
      slider,
      h(
        "svg",
        { viewBox: `0 0 ${width} 1`, preserveAspectRatio: "none", "aria-hidden": "true" },
        curves,
      ),
      parted && placed("parted", 0),
      placed("cursor", step),
    ),
    h(
      "p.soft",
      names.map((name, at) => h(`span.${STYLES[at]}`, h("i"), name)),
    ),
  );
}
