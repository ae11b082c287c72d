/**
 * The fixed slots round the table: header, toolbar, banner, the coach's strip and panel, dialog.
 */

import { openDealChoice } from "../dialogs/deal-choice.js";
import { openMenu } from "../dialogs/menu.js";
import { openPicker } from "../dialogs/picker.js";
import { openRules } from "../dialogs/rules.js";
import { _, formatDay } from "../language.js";
import { toggleCoach } from "../modes/coach.js";
import { showEnding } from "../modes/ending.js";
import { reportButton } from "../modes/report.js";
import { askWhy, hasReason } from "../modes/why.js";
import { finish, lookAt } from "../state/cards.js";
import { goBack, newDeal, restart, startGuided } from "../state/dealing.js";
import { redo, undo } from "../state/game.js";
import { askHint } from "../state/help.js";
import { endOf, startOf } from "../state/line.js";
import { pileOf, returnTo, shown } from "../state/state.js";
import { close } from "../state/update.js";
import { duration } from "../words.js";
import { icon } from "./icons.js";
import { button, control, h, iconButton, row } from "./parts.js";

/** @import { Attributes, Child, Scene, Sheet, State, Step, Tag } from "../model.js" */
/** @import { Help } from "../state/help.js" */
/** @import { IconName } from "./icons.js" */

/** @type {(state: State, scene: Scene, help: Help, sheet?: Sheet) => Record<string, Tag>} */
export function frame(state, scene, help, sheet) {
  const inert = !state.isOpen;
  return {
    header: h("header", { inert }, state.table.piles ? header(state) : h("h1", "Backbone")),
    tools: h("nav", { inert, "aria-label": _("Game") }, tools(state)),
    banner: h("div", banner(state)),
    strip: strip(state, scene, help),
    panel: panel(state, scene),
    dialogs: h("div", sheet && dialog(state, sheet)),
  };
}

/** @type {(state: State) => Child[]} */
function header(state) {
  const [view, { line }] = [shown(state), state.mode];
  const [{ deal, round, rounds }, { real }] = [view, state.table];
  /** @type {Record<string, string>} */
  const levels = {
    winnable: _("Winnable deal"),
    easy: _("Easy deal"),
    medium: _("Medium deal"),
    hard: _("Hard deal"),
    lesson: _("Guided game"),
    daily: _("Daily deal"),
    "daily easy": _("Daily: easy"),
    "daily medium": _("Daily: medium"),
    "daily hard": _("Daily: hard"),
  };
  const kind = state.daily?.level ? `daily ${state.daily.level}` : state.table.level;
  const isOwn = (line?.id ?? state.table.id) === state.table.id;
  const level = isOwn && levels[kind];
  const day =
    isOwn && state.daily && formatDay(state.daily.day, { day: "numeric", month: "short" });
  const name = view.options_text ? _("{game} (own rules)", { game: view.name }) : view.name;
  /** @type {(label: string, value: string) => Child[]} */
  const fact = (label, value) => [h("small", `${label} `), h("b", value)];
  const seconds = line?.seconds ?? state.clock.seconds;
  return [
    h(
      "h1",
      { id: "title", "aria-label": name },
      control(
        "game",
        openPicker,
        { title: _("Choose a game") },
        h("span", { class: name.length > 16 && "long" }, name),
        icon("down"),
      ),
    ),
    h(
      "div",
      { id: "facts" },
      control(
        "deal",
        (later) => openDealChoice(later, view.game),
        { title: _("Choose a deal"), class: (deal?.length ?? 0) > 12 ? "fact long" : "fact" },
        fact(level || _("Deal"), day || (deal ?? (real ? _("Real cards") : _("own pack")))),
      ),
      h(
        "div.figures",
        h("div.fact", fact(_("Score"), `${view.score}/${view.card_count}`)),
        h("div.fact", fact(_("Round"), _("{round} of {rounds}", { round, rounds }))),
        state.settings.clock &&
          !real &&
          h("div.fact", { id: "clock" }, fact(_("Time"), duration(seconds))),
      ),
    ),
  ];
}

/** @type {(state: State) => Child[]} */
function tools({ table, wayBack, mode: { line, kind } }) {
  /** @type {(name: IconName, label: string, on: Step, attributes?: Attributes) => Tag} */
  const tool = (name, label, on, attributes) =>
    control(label, on, { id: `tool-${name}`, ...attributes }, icon(name), h("span", label));
  const stepping = (/** @type {unknown} */ can) => ({
    repeats: true,
    "aria-disabled": String(!can),
  });
  const canUndo = line ? line.at > startOf(line) : table.can_undo || wayBack;
  return [
    tool("deal", _("New deal"), newDeal),
    tool("restart", _("Restart"), restart, { class: "roomy" }),
    tool("undo", _("Undo"), undo, stepping(canUndo)),
    tool("redo", _("Redo"), redo, stepping(line ? line.at < endOf(line) : table.can_redo)),
    tool("hint", _("Hint"), askHint),
    tool("coach", _("Coach"), toggleCoach, { "aria-expanded": String(kind === "coach") }),
    tool("rules", _("Rules"), openRules, { class: "roomy" }),
    tool("menu", _("Menu"), openMenu),
  ];
}

/** @type {(state: State) => Child[]} */
function banner({ isOffline, storage, warning, isOpen }) {
  if (isOffline) {
    return storage.saving
      ? [_("Backbone isn't answering. Your game is saved, and goes on when it is started again.")]
      : [_("Backbone isn't answering, and this game could not be saved.")];
  }
  if (!warning) return [storage.notice];
  return [h("span", warning), isOpen && button(_("Close"), (it) => ({ ...it, warning: "" }))];
}

/**
 * The one offer that matters most just now. It never depends on a late answer.
 * @type {(state: State) => Child}
 */
function offer(state) {
  const { table, choice, wayBack, mode, help, message } = state;
  if (!state.isOpen || mode.line) return null;
  if (table.can_finish) return button(_("Finish"), finish, "offer primary");
  if (help || message?.isRefusal) return null;
  const isOver = table.state !== "playing" && !table.real && !mode.parent && !choice;
  if (isOver && !wayBack?.isUnfinished) return button(_("Report"), showEnding, "offer");
  if (choice && pileOf(state, choice.source).cards.length > 1) {
    return button(_("Look through"), lookAt(), "offer");
  }
  if (wayBack?.isUnfinished)
    return button(_("Back to my game"), goBack, table.guided ? "offer" : "offer primary");
  const isNew = state.isNewcomer && table.untouched && !table.guided && !mode.parent;
  return isNew && button(_("Learn to play"), (later) => startGuided(later), "offer");
}

/** @type {(state: State, scene: Scene, help: Help) => Tag} */
function strip(state, scene, { caption, isWaiting, verdict }) {
  const { message, isOpen } = state;
  const text = message?.text ?? (isOpen ? (caption ?? scene.caption) : _("Starting Backbone…"));
  const tone = message ? message.isRefusal && "refusal" : isWaiting && "waiting";
  const isAsked = Boolean(state.help || message?.isRefusal);
  const canAsk = hasReason(state, verdict);
  const sign = verdict && [h("b", verdict.sign), " ", h("span", verdict.words)];
  const offered = offer(state);
  return h(
    "footer",
    { class: Boolean(text || verdict || offered) && "in-use" },
    h(
      "p",
      { id: "message", key: "message", on: Boolean(text) && askWhy, "data-tone": tone || "plain" },
      text,
    ),
    verdict && h("div", { id: "verdict", "data-verdict": verdict.kind }, sign),
    offered,
    (!isAsked && !canAsk && reportButton(state)) ||
      ((isAsked || !state.mode.line) &&
        button(_("Why?"), canAsk && askWhy, isAsked ? "why asked" : "why")),
  );
}

/** @type {(title: string, id: string, back?: Step | false, closing?: Step | false) => Tag} */
const head = (title, id, back, closing = close) =>
  h(
    "div.head",
    back && iconButton("left", _("Back"), back),
    h("h2", { id }, title),
    closing && iconButton("close", _("Close"), closing, { isInstant: closing === close }),
  );

/** @type {(state: State, scene: Scene) => Tag} */
function panel({ mode: { kind, parent } }, { panel }) {
  if (!panel) return h("aside", { hidden: true });
  const back = parent?.parent && ((/** @type {State} */ state) => returnTo(state, parent));
  return h(
    "aside",
    { "aria-labelledby": "panel-title", class: panel.isSplit && "split" },
    head(panel.title, "panel-title", back, parent ? close : (panel.close ?? false)),
    h("div.body", { key: `${kind} ${panel.subject ?? ""}`, tabindex: 0 }, panel.body),
    panel.foot && h("div.foot", { key: kind }, panel.foot),
  );
}

/** @type {(state: State, sheet: Sheet) => Tag} */
function dialog(state, { title, body, foot, isWide, back }) {
  const { kind, fault } = state.dialog ?? {};
  return h(
    "dialog",
    { key: kind, class: isWide && "wide", "aria-labelledby": "dialog-title", on: close },
    head(title, "dialog-title", back),
    h("div.body", { tabindex: 0 }, body),
    h("p.fault", { role: "alert" }, fault),
    foot && h("div.foot", row(foot)),
  );
}
