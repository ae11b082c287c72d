/** Starts the page, and joins its parts to the game in play. */

import { installDeck } from "../deck/deck.js";
import { Offline, post } from "./api.js";
import { refreshOutlook } from "./coach/advice.js";
import { installControls, run, showControls } from "./commands.js";
import { installFacts, showClock, showFacts } from "./facts.js";
import { listenToKeys } from "./keyboard.js";
import { announce, say, warn } from "./messages.js";
import { adopt, catchUp, onTable, table, watchServer } from "./session.js";
import { loadSettings, onSettings } from "./settings.js";
import { sound } from "./sounds.js";
import { celebrate, stopCelebrating } from "./table/celebration.js";
import { choose, onChoice } from "./table/hand.js";
import { remarkMove } from "./table/marks.js";
import { listenToPointer } from "./table/pointer.js";
import { felt, isFitted, redraw, show } from "./table/table.js";
import { closeTransport, isReplaying } from "./transport.js";
import { changeWords } from "./words.js";

/** @type {import("./session.js").Listener} */
function present(now, before, order) {
  if (isReplaying()) closeTransport();
  choose(null);
  stopCelebrating();
  showFacts(now);
  show(now, now.id, order);
  felt.dataset.state = now.state;
  if (before?.id === now.id && before.piles.length === now.piles.length) {
    const hasJustWon = now.state === "won" && before.state !== "won";
    announce(changeWords(before, now));
    sound(hasJustWon ? "win" : now.score > before.score ? "score" : "move");
    if (hasJustWon) celebrate(Math.min(2200, order.length * 110));
  } else if (now.can_undo) {
    announce(`${now.name}, after move ${now.move_count}.`);
  } else {
    say(`${now.name} is dealt. Drag a card, or tap it and then tap where it goes.`);
  }
  refreshOutlook(showControls);
}

function refit() {
  redraw();
  remarkMove();
}

/** Open what the address asks for, or else this tab's game, or else the last one played. */
async function openGame() {
  const { game, deal, ...options } = Object.fromEntries(new URLSearchParams(location.search));
  try {
    if (!location.search && history.state?.id) await catchUp(history.state.id);
    else adopt(await post("open", { game, deal, options }));
  } catch (error) {
    if (error instanceof Offline || !(error instanceof Error)) throw error;
    adopt(await post("open"));
    warn(error.message);
  }
}

async function start() {
  installDeck();
  installFacts(run);
  installControls();
  onTable(present);
  await loadSettings();
  await openGame();
  onChoice(showControls);
  onSettings(() => {
    refit();
    showClock();
    refreshOutlook(showControls);
  });
  new ResizeObserver(() => isFitted() || refit()).observe(felt);
  listenToPointer();
  listenToKeys();
  watchServer();
}

start().catch((error) => warn(table ? error.message : `${error.message} Reload to try again.`));
