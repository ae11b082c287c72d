/** Letting a tablet or phone join. */

import { devices } from "../connection.js";
import { _ } from "../language.js";
import { openDialog, perform } from "../state/state.js";
import { button, h, row } from "../view/parts.js";

/** @import { Sheet, State, Step } from "../model.js" */

/** @type {Step} */
export const openDevices = (state) =>
  perform(state, {
    run: async () => ({ link: await devices?.link(), code: devices?.code() }),
    done: (later, found) => openDialog(later, { kind: "devices", show, ...found }),
  });

/** @type {(state: State, own: {link?: string, code: string}) => Sheet} */
function show(_state, { link, code }) {
  const title = _("Play on a tablet or phone");
  if (!link) {
    const how = _(
      "Only this computer can reach the table now. To let others join, stop Backbone and start it with this command:",
    );
    return { title, body: [h("p", how), h("code", "backbone play --lan")] };
  }
  const field = { type: "text", readonly: true, value: link, "aria-label": _("Link for joining") };
  /** @type {Step} */
  const confirm = (state) => openDialog(state, { kind: "reset", show: showQuestion });
  return {
    title,
    body: [
      h(
        "p",
        _(
          "Scan this with a device on the same network. If the table stops answering there, the computer's address may have changed: scan the code again.",
        ),
      ),
      h("img.code", { src: code, alt: _("QR code") }),
      row(h("input", field)),
      row(button(_("Reset the code…"), confirm)),
    ],
  };
}

/** @type {Step} */
const reset = (state) => perform(state, { run: async () => devices?.reset(), done: openDevices });

/** @type {() => Sheet} */
const showQuestion = () => ({
  title: _("Reset the code?"),
  body: [
    h(
      "p",
      _(
        "Other tablets and phones will have to scan the new code. This device and the computer stay joined, and no game is lost.",
      ),
    ),
    row(
      button(_("Keep the code"), openDevices, "primary"),
      button(_("Reset, and shut other devices out"), reset),
    ),
  ],
});
