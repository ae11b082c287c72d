/** Letting a tablet or phone join. */

import { get, post } from "../api.js";
import { html, pill } from "../dom.js";
import { faultLine, openPanel } from "./panel.js";

const TITLE = "Play on a tablet or phone";

export async function openDevices() {
  const { link } = await get("devices");
  if (!link) {
    const how =
      "Only this computer can reach the table now. To let others join, stop Backbone and start it with: ";
    return openPanel(TITLE, [html("p", {}, how, html("code", {}, "backbone play --lan"))]);
  }
  const { line, guarded } = faultLine();
  const reset = guarded(() => post("devices/reset").then(openDevices));
  openPanel(TITLE, [
    html("p", {}, "Scan this with a device on the same network. It stays joined until you reset."),
    html("img", { class: "code", src: `/api/devices/code.svg?at=${Date.now()}`, alt: "QR code" }),
    html(
      "div",
      { class: "row" },
      html("input", {
        type: "text",
        readonly: true,
        value: link,
        "aria-label": "Link for joining",
      }),
    ),
    html("div", { class: "row" }, pill("Reset, and shut other devices out", reset)),
    line,
  ]);
}
