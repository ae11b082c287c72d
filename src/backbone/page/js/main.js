/** Starts the page: one state, the inputs that change it, and the render that shows it. */

import { call } from "./api.js";
import { App } from "./app.js";
import { History } from "./browser/history.js";
import { listenToControls } from "./browser/input.js";
import { keepClock } from "./browser/kept-clock.js";
import { byId } from "./browser/patch.js";
import { Page } from "./browser/render.js";
import { site } from "./connection.js";
import { loadLanguage } from "./language.js";
import { start } from "./state/dealing.js";
import { resumeEarly } from "./state/early.js";
import { listenToTable } from "./table/pointer.js";
import { TableView } from "./table/table.js";

export const table = new TableView(byId("table"));
const page = new Page(table);

/** @type {App} */
export const app = new App({
  call,
  render(state, before) {
    page.render(state, before);
    entries.follow(state);
  },
});
const entries = new History(app);

loadLanguage().then(() => {
  // The site takes a moment to open the game, and shows the cards as they last lay meanwhile.
  const { move, ...cached } = site?.begin() ?? {};
  const dealId = "table" in cached ? cached.table.id : 0;
  const first = { ...cached, dealId, isHidden: document.hidden };
  // A link to a deal may carry a friend's game in its fragment.
  const link = location.search && location.search + location.hash;
  const wish = { link, id: history.state?.id, clock: keepClock(app) };
  app.dispatch({ now: (state) => start(resumeEarly({ ...state, ...first }, move), wish) });
  listenToTable(app, table, listenToControls(app));
  new ResizeObserver(() => {
    table.measure();
    app.dispatch({ now: (state) => state });
  }).observe(table.element);
  for (const input of ["pointerup", "touchend"]) {
    document.addEventListener(input, () => app.state.settings.sounds && page.sounds.wake());
  }
});
