// Put into the page before it loads: finds text that escaped the catalogue, or is clipped.

const SPOKEN = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
const NOT_PROSE = "noscript, textarea, code";
const FRAMES = "button, .place, .fact";
const SLACK = 1.5;

const everShown = new Set();

function textNodes(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes.filter((node) => node.data.trim() && !node.parentElement.closest(NOT_PROSE));
}

/** The table's first state shows that the catalogue has come. */
function noteChanges(changes) {
  if (!document.querySelector("#table[data-state]")) return;
  const changed = everShown.size ? changes.map(({ target }) => target) : [document.documentElement];
  for (const root of new Set(changed.map((it) => (it.matches ? it : it.parentElement)))) {
    if (!root) continue;
    for (const node of textNodes(root)) everShown.add(node.data);
    for (const element of [root, ...root.querySelectorAll(`[${SPOKEN.join("],[")}]`)]) {
      for (const name of SPOKEN) everShown.add(element.getAttribute(name) ?? "");
    }
  }
}

new MutationObserver(noteChanges).observe(document, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: [...SPOKEN, "data-state"],
});

window.textEverShown = () => [...everShown];

/** What cuts the text off, or the frame that it spills out of. Scrolling to it is fine. */
function limitBroken(node) {
  const range = document.createRange();
  range.selectNodeContents(node);
  const text = range.getBoundingClientRect();
  const leading = Number.parseFloat(getComputedStyle(node.parentElement).fontSize) / 4;
  const meets = (other) => {
    const { left, right, top, bottom } = other.getBoundingClientRect();
    const across = Math.min(right, text.right) - Math.max(left, text.left);
    return across > SLACK && Math.min(bottom, text.bottom) - Math.max(top, text.top) > leading;
  };
  // An ornament has no frame, and may use all the bare felt round it.
  const piles = node.parentElement.closest(".ornament") ? document.querySelectorAll(".pile") : [];
  for (const pile of piles) if (meets(pile)) return pile;
  let [checksAcross, checksDown] = [true, true];
  for (let holder = node.parentElement; holder; holder = holder.parentElement) {
    const { overflowX, overflowY } = getComputedStyle(holder);
    checksAcross &&= overflowX !== "auto" || holder.matches("dialog, .body");
    checksDown &&= overflowY !== "auto";
    if (overflowX === "visible" && !holder.matches(`${FRAMES}, html`)) continue;
    const box = holder.getBoundingClientRect();
    const across = Math.max(box.left - text.left, text.right - box.right);
    const down = Math.max(box.top - text.top, text.bottom - box.bottom) - leading;
    if ((checksAcross && across > SLACK) || (checksDown && down > SLACK)) return holder;
  }
}

// A message that is cut short opens whole at a tap, and a guided game has no visible head.
window.clippedText = () =>
  textNodes(document.body)
    .filter(
      ({ parentElement: it }) =>
        !it.closest(".unseen, svg, select, .count, #message, #panel .head"),
    )
    .filter(({ parentElement: it }) => it.checkVisibility({ visibilityProperty: true }))
    .map((node) => [node.data, limitBroken(node)])
    .filter(([, holder]) => holder)
    .map(([text, holder]) => `${text} (${holder.localName}#${holder.id}.${holder.className})`);
