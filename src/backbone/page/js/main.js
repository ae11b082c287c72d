/** Starts the page, and joins its parts to the game in play. */

import { installDeck } from "../deck/deck.js";
import { call, failedAs, messageOf } from "./api.js";
import { startClock } from "./clock.js";
import { refreshOutlook } from "./coach/advice.js";
import { dropQuestions } from "./coach/ask.js";
import { compareOnChoice, forgetChances } from "./coach/compare.js";
import { forgetHint } from "./coach/hint.js";
import { remind } from "./coach/reminder.js";
import { run } from "./commands.js";
import { site } from "./connection.js";
import { installControls, showControls } from "./controls.js";
import { forgetWayBack, present } from "./dealing.js";
import { installFacts, showClock, showFacts } from "./facts.js";
import { keepFocus } from "./focus.js";
import { listenToKeys } from "./keyboard.js";
import { _, loadLanguage } from "./language.js";
import { installLesson, markLesson, showLesson } from "./lesson.js";
import { endLooking, isLooking, looking, onLooking } from "./looking.js";
import { announce, warn } from "./messages.js";
import { keepInTouch, onTable, table } from "./session.js";
import { followSettings, onSettings, settings } from "./settings.js";
import { sound, wakeSound } from "./sounds.js";
import { steadyTaps } from "./steady.js";
import { celebrate, stopCelebrating } from "./table/celebration.js";
import { choose, onChoice } from "./table/hand.js";
import { drawMarks, mark } from "./table/marks.js";
import { listenToPointer } from "./table/pointer.js";
import { felt, isFitted, redraw, show } from "./table/table.js";
import { changeWords } from "./words.js";

/** Tells the table when it has other cards to deal: a new attempt keeps those of the old. */
let cardsOf = 0;

/** Draw what is being looked at, or else the game in play. @param {number[]} order */
function draw(order = []) {
  const view = looking?.view ?? table;
  dropQuestions();
  forgetHint();
  forgetChances();
  choose(null);
  stopCelebrating();
  showFacts(view);
  showLesson();
  show(view, looking && looking.line.id !== table.id ? looking.line.id : cardsOf, order);
  if (looking?.marks) mark(looking.marks);
  markLesson();
  felt.dataset.state = table.state;
  refreshOutlook(showControls);
}

/** @param {import("./session.js").Change} change */
function follow({ before, order, isSameGame }) {
  endLooking();
  if (!isSameGame) cardsOf = table.id;
  else if (before?.revision !== table.revision) forgetWayBack();
  draw(order);
  site?.follow({ table, settings });
  if (!before || !isSameGame || before.revision === table.revision) return;
  const hasJustWon = table.state === "won" && before.state !== "won";
  announce(changeWords(before, table));
  sound(hasJustWon ? "win" : table.score > before.score ? "score" : "move");
  if (hasJustWon) celebrate(Math.min(2200, order.length * 110));
}

function refit() {
  redraw();
  drawMarks();
}

/** Open what the address asks for, or else this tab's game, or else the last one played. */
async function openGame() {
  try {
    present(await call("open_link", { link: location.search, id: history.state?.id }));
  } catch (error) {
    if (!failedAs(error, "invalid")) throw error;
    present(await call("open_link", {}));
    warn(error.message);
  }
}

/** The site takes a moment to open the game, and shows the cards as they last lay meanwhile. */
function showGlimpse() {
  const glimpse = site?.begin();
  if (!glimpse) return;
  followSettings(glimpse.settings);
  showFacts(glimpse.table);
  show(glimpse.table, glimpse.table.id);
}

async function start() {
  await loadLanguage();
  installDeck();
  installFacts(run);
  installControls();
  onTable(follow);
  onTable((change) => remind(change, showControls));
  onLooking(draw);
  installLesson();
  showGlimpse();
  await openGame();
  onChoice(showControls);
  onChoice(compareOnChoice);
  onSettings(() => {
    refit();
    showClock();
    refreshOutlook(showControls);
  });
  new ResizeObserver(() => isFitted() || refit()).observe(felt);
  for (const input of ["pointerup", "touchend"]) document.addEventListener(input, wakeSound);
  steadyTaps();
  keepFocus();
  startClock();
  listenToPointer();
  listenToKeys();
  keepInTouch(() => !isLooking());
}

start().catch((error) => warn(_("{fault} Reload to try again.", { fault: messageOf(error) })));
