/** Runs in the page. Finds what is wrong with the screen as it now stands. */
export function faultsOfScreen() {
  const shows = (it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest(".unseen");
  const all = (selector, root = document) => [...root.querySelectorAll(selector)].filter(shows);
  const boxOf = (it) => it.getBoundingClientRect();
  const name = (it) => it.ariaLabel ?? (it.textContent || it.id || it.localName).slice(0, 40);
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.5 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.5;
  const isInside = (box, frame) =>
    box.left > frame.left - 1 &&
    box.top > frame.top - 1 &&
    box.right < frame.right + 1 &&
    box.bottom < frame.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const [faults, dialog] = [[], document.querySelector("dialog")];

  const [felt, cards] = [boxOf(document.getElementById("table")), all(".card, .pile").map(boxOf)];
  if (!cards.every((card) => isInside(card, felt))) faults.push("a card is off the table");
  for (const part of all("[data-coach], [data-coach] > *")) {
    if (cards.some((card) => overlap(card, boxOf(part))))
      faults.push(`${name(part)} covers a card`);
  }
  for (const words of all(".body", dialog ?? document)) {
    if (words.scrollWidth > words.clientWidth + 1) faults.push("words scroll sideways");
    const lines = words.clientHeight / Number.parseFloat(getComputedStyle(words).fontSize);
    if (lines < 4 && words.scrollHeight > words.clientHeight + 1) faults.push("words have no room");
  }
  for (const control of all("button:not(.pile), select, input, textarea", dialog ?? document)) {
    control.closest(".body") && control.scrollIntoView({ block: "center" });
    const box = boxOf(control);
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const isWhole = control.closest(".body") || isInside(box, screen);
    if (!isWhole || !control.contains(hit)) faults.push(`${name(control)} is out of reach`);
    if (control.matches("button") && Math.min(box.width, box.height) < 24) {
      faults.push(`${name(control)} is too small`);
    }
  }
  for (const control of all("button:not(.pile, .tile, .long)", dialog ?? document)) {
    const walker = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      for (const { 0: word, index } of walker.currentNode.data.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + word.length);
        if (range.getClientRects().length > 1) faults.push(`${word} is broken`);
      }
    }
  }
  for (const words of all(".body")) words.scrollTop = 0;
  return faults;
}
