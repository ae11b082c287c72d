/** Drawing a position, and animating its difference from the last. It knows no rules. */

import { create, patch } from "../browser/patch.js";
import { h } from "../view/parts.js";
import { cardElement, flip, glide, halt, put, symbolFor } from "./cards.js";
import { CARD_HEIGHT, covers, fit, placeCards, shrink } from "./geometry.js";
import { makePileElements, ornamentTag, updatePileElements } from "./places.js";
import { shareRoom } from "./room.js";

/** @import { Pile, View } from "../types.js" */
/** @import { Placement } from "./geometry.js" */
/** @import { PileElements } from "./places.js" */
/** @typedef {{id: number, order: number[], isMirrored: boolean, hasPanel?: boolean, isBusy?: boolean}} DrawOptions */

export const STAGGER_MS = 110;
export const LONGEST_STAGGER_MS = 2200;

/** @type {(pile: Pile, at: number) => number} */
const layerOf = (pile, at) => 1 + at + (pile.kind === "coccyx" ? 200 : 0);

export class TableView {
  /** In pixels. */
  cardWidth = 0;
  view = /** @type {View} */ ({});
  /** @type {Map<number, HTMLElement>} */
  cards = new Map();
  /**
   * Where each pile's face-up cards come to rest, bottom first, or else its place.
   * @type {Record<string, Placement[]>}
   */
  resting = {};
  /** Cards that were let go, and wait in the air for their move's answer. @type {HTMLElement[]} */
  dropped = [];
  /** @type {Record<string, PileElements>} */
  #pileElements = {};
  #ornaments = create(h("div"));
  #drawn = { deal: "", frame: "" };
  #size = { width: 0, height: 0 };
  #fullSize = this.#size;
  #hasPanel = false;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /** The first pile stands in for one that this game doesn't have. @param {string} name */
  pileButton(name) {
    return (this.#pileElements[name] ?? Object.values(this.#pileElements)[0])?.button;
  }

  /** The middle of a pile's top card. @param {string} name */
  centre(name) {
    const [{ x, y }] = this.resting[name].slice(-1);
    return { x: x + this.cardWidth / 2, y: y + (this.cardWidth * CARD_HEIGHT) / 2 };
  }

  /**
   * The next pile in an arrow's direction.
   * @type {(from: string | undefined, arrow: string) => string}
   */
  neighbour(from, arrow) {
    const names = Object.keys(this.resting);
    if (!from) return names[0];
    const [right, down] = [
      ["←", "", "→"],
      ["↑", "", "↓"],
    ].map((way) => (way.includes(arrow) ? way.indexOf(arrow) - 1 : 0));
    const start = this.centre(from);
    const costs = names.map((name) => {
      const [x, y] = [this.centre(name).x - start.x, this.centre(name).y - start.y];
      const ahead = x * right + y * down;
      return ahead > 1 ? ahead + 2 * Math.abs(x * down + y * right) : Infinity;
    });
    const least = Math.min(...costs);
    return least < Infinity ? names[costs.indexOf(least)] : from;
  }

  /**
   * The pile at a point of the table, and how many cards deep. Cards in flight count as landed.
   * @type {(x: number, y: number) => {source: string, count: number} | null}
   */
  cardAt(x, y) {
    const hits = this.view.piles.flatMap((pile) =>
      this.resting[pile.name].flatMap((placement, at, all) => {
        if (placement.buried || !covers(placement, this.cardWidth, x, y)) return [];
        const height = pile.cards.length ? layerOf(pile, at) : 0;
        return { source: pile.name, count: all.length - at, height };
      }),
    );
    const [top] = hits.sort((a, b) => b.height - a.height);
    return top ? { source: top.source, count: top.count } : null;
  }

  /**
   * Note the table's size, and the size that it has with no panel, for which its piles are
   * arranged.
   */
  measure() {
    const [{ element }, { dataset }] = [this, document.body];
    const { panel } = dataset;
    const sizeOf = () => ({ width: element.clientWidth, height: element.clientHeight });
    delete dataset.panel;
    this.#fullSize = sizeOf();
    if (panel) dataset.panel = panel;
    this.#size = sizeOf();
  }

  /**
   * @param {View} view
   * @param {DrawOptions} how other cards have another `id`, and those in `order` set off in turn
   * @returns {boolean} whether anything had to be drawn
   */
  show(view, { id, order, isMirrored, hasPanel = false, isBusy }) {
    if (!this.cardWidth || hasPanel !== this.#hasPanel) this.measure();
    this.#hasPanel = hasPanel;
    const deal = [id, view.game, view.deal, ...view.piles.map((pile) => pile.name)].join();
    const frame = JSON.stringify([this.#size, this.#fullSize, isMirrored]);
    const landing = isBusy ? [] : this.dropped.splice(0);
    const [isNew, isResized] = [view !== this.view, frame !== this.#drawn.frame];
    if (!isNew && !isResized && !landing.length) return false;
    for (const card of landing) {
      card.classList.remove("dragged");
      card.dataset.in &&= "the hand"; // so that it glides down from above the other cards
    }
    const before = deal === this.#drawn.deal ? this.view : null;
    this.view = view;
    this.#drawn = { deal, frame };
    if (isNew) this.element.querySelector(".fountain")?.remove();
    if (!before) this.#clear();
    this.#draw(before, isNew ? order : [], isMirrored, isNew || !isResized);
    return true;
  }

  #clear() {
    this.cards.clear();
    [this.#pileElements, this.resting] = [{}, {}];
    this.element.replaceChildren(this.#ornaments);
    for (const pile of this.view.piles) {
      this.#pileElements[pile.name] = makePileElements(pile);
      this.element.append(...Object.values(this.#pileElements[pile.name]));
    }
  }

  /** @type {(before: View | null, order: number[], isMirrored: boolean, isMoving: boolean) => void} */
  #draw(before, order, isMirrored, isMoving) {
    const [{ view, cards }, { piles }, full] = [this, this.view, this.#fullSize];
    const whole = fit(view.arrangements, full.width, full.height, isMirrored);
    const fitted = this.#hasPanel ? shrink(whole, full, this.#size) : whole;
    const [{ cardWidth }, spots] = [fitted, shareRoom(fitted, piles, this.#size)];
    if (cardWidth !== this.cardWidth) this.#resize(cardWidth);
    const ornaments = fitted.ornaments.map((each) => ornamentTag(each, view));
    patch(this.#ornaments, h("div", ornaments));

    // Cards that appear or vanish do so from the face-down pile that shrank or grew.
    const growth = (/** @type {number} */ at) => piles[at].hidden - (before?.piles[at].hidden ?? 0);
    const origin = spots[(piles.find((_, at) => growth(at) < 0) ?? piles[0]).name];
    const refuge = spots[(piles.find((_, at) => growth(at) > 0) ?? piles[0]).name];
    const stagger = Math.min(STAGGER_MS, LONGEST_STAGGER_MS / order.length);
    const gone = new Map(cards);
    const plait = Object.values(spots).find((spot) => spot.shape === "plait");

    for (const [pileAt, pile] of piles.entries()) {
      const [spot, own] = [spots[pile.name], this.#pileElements[pile.name]];
      const places = placeCards(spot, pile.cards.length, cardWidth);
      this.resting[pile.name] = places.length ? places : [{ ...spot, lean: 0, buried: false }];
      updatePileElements(own, pile, spot, places, cardWidth);
      own.place.classList.toggle("left-of-plait", spot.x < (plait?.x ?? 0));
      const arrivals = pile.cards.filter(([id]) => order.includes(id)).length;
      const tucked =
        spot.shape === "squared" ? 0 : places.filter((placement) => placement.buried).length;
      for (const [at, [id, face]] of pile.cards.entries()) {
        // Another table of real cards may give an id to another card.
        if (cards.get(id)?.dataset.face !== face) cards.get(id)?.remove();
        const isNew = !gone.delete(id) || !cards.get(id)?.isConnected;
        const card = (!isNew && cards.get(id)) || this.#addCard(id, face, origin);
        const [layer, { shape }] = [layerOf(pile, at), spot];
        Object.assign(card.dataset, { from: card.dataset.in, in: pile.name, layer, shape });
        card.dataset.tucked = tucked && !at ? `+${tucked}` : "";
        if (card.classList.contains("dragged")) continue;
        if (isMoving) {
          const delay = before ? Math.max(0, order.indexOf(id)) * stagger : pileAt * 8 + at * 12;
          glide(card, places[at], delay);
          if (isNew && before && !places[at].buried) flip(card);
        } else {
          halt(card);
          put(card, places[at]);
        }
        card.style.zIndex = String(layer);
        // While cards are on their way to a pile, the one that they will cover must still show.
        const isCovered = places[at].buried && at !== pile.cards.length - arrivals - 1;
        card.classList.toggle("buried", isCovered);
      }
    }
    for (const [id, card] of gone) {
      cards.delete(id);
      delete card.dataset.in;
      const flight = !card.matches(".buried") && glide(card, { ...refuge, lean: 0, buried: true });
      if (flight) flight.onfinish = flight.oncancel = () => card.remove();
      else card.remove();
    }
  }

  /** @param {number} cardWidth */
  #resize(cardWidth) {
    this.cardWidth = cardWidth;
    this.element.style.setProperty("--card-width", `${cardWidth}px`);
    for (const card of this.cards.values()) {
      card
        .querySelector("use")
        ?.setAttribute("href", symbolFor(card.dataset.face ?? "", cardWidth));
    }
  }

  /** @type {(id: number, face: string, origin: {x: number, y: number}) => HTMLElement} */
  #addCard(id, face, origin) {
    const card = this.element.appendChild(cardElement(face, this.cardWidth));
    card.dataset.id = String(id);
    put(card, origin);
    this.cards.set(id, card);
    return card;
  }
}
