/** Letting a tablet or phone join. */

import { devices } from "../connection.js";
import { html, pill } from "../dom.js";
import { _ } from "../language.js";
import { faultLine, openPanel } from "./panel.js";

export async function openDevices() {
  const [title, link] = [_("Play on a tablet or phone"), await devices?.link()];
  if (!link) {
    const how = _(
      "Only this computer can reach the table now. To let others join, stop Backbone and start it with this command:",
    );
    return openPanel(title, [html("p", {}, how), html("code", {}, "backbone play --lan")]);
  }
  const field = { type: "text", readonly: true, value: link, "aria-label": _("Link for joining") };
  openPanel(title, [
    html(
      "p",
      {},
      _(
        "Scan this with a device on the same network. If the table stops answering there, the computer's address may have changed: scan the code again.",
      ),
    ),
    html("img", { class: "code", src: devices?.code(), alt: _("QR code") }),
    html("div", { class: "row" }, html("input", field)),
    html("div", { class: "row" }, pill(_("Reset the code…"), confirmReset)),
  ]);
}

function confirmReset() {
  const { line, guarded } = faultLine();
  const reset = guarded(() => devices?.reset().then(openDevices));
  openPanel(_("Reset the code?"), [
    html(
      "p",
      {},
      _(
        "Other tablets and phones will have to scan the new code. This device and the computer stay joined, and no game is lost.",
      ),
    ),
    html(
      "div",
      { class: "row" },
      pill(_("Keep the code"), guarded(openDevices), true),
      pill(_("Reset, and shut other devices out"), reset),
    ),
    line,
  ]);
}
