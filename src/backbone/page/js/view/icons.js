import { h } from "./parts.js";

const PATHS = {
  down: "M5 9l7 7 7-7",
  deal: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 8v8M8 12h8",
  cards: "M10 3h10v15H10zM10 5.5L3 7.5l4 14 9-3",
  restart: "M5 5v14M19 5v14L9 12z",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  hint: "M9 17v-1c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7v1zM10 21h4",
  eye: "M2 12q10-14 20 0-10 14-20 0zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  coach: "M2 9l10-5 10 5-10 5zM6 12v5q6 4 12 0v-5",
  rules: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1zv14",
  menu: "M4 6h16M4 12h16M4 18h16",
  games: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  chart: "M5 20v-7M12 20V4M19 20V9",
  calendar: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4",
  history: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3 3",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  backup: "M12 3v12M8 11l4 4 4-4M4 15v5h16v-5",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  keys: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
  device: "M7 2h10v20H7zM11 18h2",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  skip: "M5 6l6 6-6 6M13 6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  scales: "M12 4v16M7 20h10M4 7h16M6 7l-3 7q3 3 6 0zM18 7l-3 7q3 3 6 0z",
  question: "M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 19v.1",
  flag: "M6 21V4h12l-3 4 3 4H6",
  star: "M12 3l2.8 6 6.2.7-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.7 9.2 9z",
  target: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { viewBox: "0 0 24 24", "aria-hidden": "true" };
  return h("svg.icon", attributes, h("path", { d: PATHS[name] }));
}
