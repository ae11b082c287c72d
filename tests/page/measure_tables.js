/**
 * Runs in the page. Shows each view with some piles lengthened, as no one game holds them all,
 * and measures what is drawn. Nothing is painted in between, which keeps it quick.
 */
export function measureTables(table, text, isMirrored) {
  const felt = table.element;
  return JSON.parse(text).map(([view, lengths]) => {
    let id = 200;
    const tens = (length) => Array.from({ length }, (_, at) => [id++, `T${"CSHD"[at % 4]}`]);
    const piles = view.piles.map((pile) =>
      pile.name in lengths ? { ...pile, cards: tens(lengths[pile.name]) } : pile,
    );
    table.show({ ...view, piles }, { id: -1, order: [], isMirrored });
    return {
      piles: piles.map((pile) => measurePile(felt, pile)),
      page: [document.body.scrollWidth, document.body.scrollHeight],
      felt: edges(felt),
      unit: felt.querySelector(".card:not([hidden])").offsetWidth,
    };
  });
}

function edges(element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return [left, top, right, bottom];
}

function measurePile(felt, { name, kind }) {
  const cards = [...felt.querySelectorAll(`.card[data-in="${name}"]`)];
  const showing = cards.filter((card) => getComputedStyle(card).visibility === "visible");
  const boxes = [felt.querySelector(`[data-pile="${name}"]`), ...showing].map(edges);
  const box = [Math.min, Math.min, Math.max, Math.max].map((outermost, at) =>
    outermost(...boxes.map((each) => each[at])),
  );
  if (!cards.length || cards[0].dataset.shape === "squared") {
    return { name, kind, box, tucked: 0, isReadable: true };
  }
  const near = [...showing, ...felt.querySelectorAll('.card[data-in="c"]')].map((card) => ({
    card,
    toPage: card.querySelector("svg").getScreenCTM(),
  }));
  const isReadable = near.every((each) => showsItsIndex(each, near));
  return { name, kind, box, tucked: cards.length - showing.length, isReadable };
}

/** Whether no higher card covers a corner of this one's rank and suit. */
function showsItsIndex({ card, toPage }, near) {
  const right = card.dataset.face[0] === "T" ? 62 : 52;
  const corners = [9, right].flatMap((x) => [7, 27].map((y) => new DOMPoint(x, y)));
  return near
    .filter((other) => Number(other.card.style.zIndex) > Number(card.style.zIndex))
    .flatMap((other) =>
      corners.map((it) => it.matrixTransform(toPage).matrixTransform(other.toPage.inverse())),
    )
    .every(({ x, y }) => x < 0 || x > 100 || y < 0 || y > 140);
}
