/**
 * The icon on the Home Screen. Safari erases a tab's storage after time away, and never an icon's.
 * A new icon starts empty, at the address that it was made from, so the games go along in that.
 */

import { openBackup } from "../dialogs/backup.js";
import { _ } from "../language.js";
import { openDialog, perform, say } from "../state/state.js";
import { close } from "../state/update.js";
import { button, h, row } from "../view/parts.js";
import { homeScreenPicture, menuPicture, sharePicture } from "./icon-pictures.js";
import { readLocal, writeLocal } from "./local-storage.js";
import { isPrivate } from "./persistence.js";
import { tableWorker } from "./table.js";

/** @import { Sheet, State, Step } from "../model.js" */

const KEY = "#games=";
/** About 300 won games. WebKit takes 2 MB in an address, but an icon's limit is not known. */
const MOST_CHARACTERS = 400_000;
const OFFER_AGAIN_MS = 7 * 24 * 3600 * 1000;

const isApple = navigator.vendor.startsWith("Apple");
/** On iOS an icon's display mode is "fullscreen" (WebKit bug 264218). */
export const isIcon =
  Boolean(Reflect.get(navigator, "standalone")) || matchMedia("(display-mode: standalone)").matches;
export const needsIcon = isApple && !isIcon;
/** Unlike other makers' icons, it has storage of its own. */
export const isAppleIcon = isApple && isIcon;

/** The games that the address brought, in base64. They are taken out of it at once. */
const brought = location.hash.startsWith(KEY) ? location.hash.slice(KEY.length) : "";
if (brought) history.replaceState(history.state, "", location.pathname + location.search);

/**
 * What happened at the icon's first start.
 * @returns {{characters: number, fault?: string} | null}
 */
export const arrival = () => readLocal("arrival");

/**
 * On an icon's first start, restore the games in its address. A tab never does, so that no link can
 * add to a player's history.
 * @returns {Promise<Step | undefined>} what to show once a game is open
 */
export async function bringGames() {
  if (!isAppleIcon || arrival()) return undefined;
  let fault = brought.length > MOST_CHARACTERS ? _("Its address is too long.") : undefined;
  if (brought && !fault) {
    fault = (await tableWorker.ask("restore", { file: brought })).failure?.message;
  }
  const { result, unsaved } = await tableWorker.ask("history");
  if (!unsaved) writeLocal("arrival", { characters: brought.length, fault });
  const [hasArrived, hasGames] = [brought && !fault, result?.games.length];
  if (hasArrived && hasGames) return (state) => say(state, _("Your games have come along."));
  if (hasArrived || hasGames) return undefined;
  return (state) => openDialog(state, { kind: "empty icon", show: showEmpty, fault });
}

/** @returns {Promise<Step | undefined>} the offer of an icon, if it is due */
export async function offerIcon() {
  const isDue = needsIcon && Date.now() - readLocal("icon offered") > OFFER_AGAIN_MS;
  return isDue && !(await isPrivate) ? openIconSteps : undefined;
}

/** @type {Step} */
export const openIconSteps = (state) =>
  perform(state, {
    async run(call, signal) {
      writeLocal("icon offered", Date.now());
      const hasPlayed = (await call("history", {}, { signal })).games.length > 0;
      return { hasPlayed, games: await call("back_up", {}, { signal }) };
    },
    done(later, { hasPlayed, games }) {
      const fragment = games.length <= MOST_CHARACTERS ? KEY + games : "";
      return openDialog(later, { kind: "icon", show: showSteps, fragment, hasPlayed });
    },
  });

/** @type {(state: State, own: {fragment: string, hasPlayed: boolean}) => Sheet} */
function showSteps(_state, { fragment, hasPlayed }) {
  const isMac = !navigator.maxTouchPoints;
  const command = isMac ? _("Add to Dock") : _("Add to Home Screen");
  const steps = /** @type {const} */ ([
    [
      sharePicture(!isMac && Math.min(screen.width, screen.height) < 600),
      isMac ? _("Click Share.") : _("Tap Share. If you can't see it, tap the three dots first."),
    ],
    [
      menuPicture(command),
      isMac
        ? _("Choose “{command}”, and then Add.", { command })
        : _("Tap “{command}”, and then Add. It may be further down, or under More.", { command }),
    ],
    [homeScreenPicture(), _("From now on, open Backbone from its icon.")],
  ]);
  return {
    title: _("Give Backbone an icon"),
    isWide: true,
    body: [
      h("p.lead", _("Safari may erase your games after a week away. An icon keeps them.")),
      !fragment && [
        h(
          "p",
          _(
            "You have too many games to go along by themselves. First save a backup, and later restore it in the icon.",
          ),
        ),
        row(button(_("Back up or restore"), openBackup, "primary")),
      ],
      fragment &&
        h(
          "p",
          hasPlayed
            ? _(
                "Leave this open meanwhile, and your games go along. While it is open they are in the page's address, so send that to nobody.",
              )
            : _("Leave this open while you follow the steps."),
        ),
      h(
        "ol.steps",
        steps.map(([picture, words], at) =>
          h("li", picture, h("span", h("b", `${at + 1}. `), words)),
        ),
      ),
    ],
    foot: [button(_("Just play"), close)],
  };
}

/** @type {() => Sheet} */
const showEmpty = () => ({
  title: _("Have you played in Safari?"),
  body: [
    h(
      "p",
      _(
        "No games came along with this icon. To bring them, open Backbone in Safari and save a backup there. Then restore it here.",
      ),
    ),
  ],
  foot: [button(_("Restore from a backup"), openBackup), button(_("Just play"), close, "primary")],
});
