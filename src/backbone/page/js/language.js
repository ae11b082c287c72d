/** The page's language. */

/** @typedef {Record<string, string | number>} Parts */
/** @typedef {{plurals: number[], messages: Record<string, string[] | undefined>}} Catalogue */

const ENGLISH = "en";
const STORED_AS = "backbone-language";

/** Only `loadLanguage` changes it. */
const loaded = {
  names: /** @type {Record<string, string>} */ ({ [ENGLISH]: "English" }),
  catalogue: /** @type {Catalogue} */ ({ plurals: [], messages: {} }),
  code: ENGLISH,
  locale: ENGLISH, // with the browser's region, which decides how dates and numbers look
  numbers: new Intl.NumberFormat(ENGLISH),
};

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(new URL(`../languages/${name}.json`, import.meta.url));
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/**
 * The language of ours that serves a browser's tag, like "de" for "de-AT".
 * @param {string} tag
 */
function serving(tag) {
  const find = (/** @type {string} */ wanted) =>
    Object.keys(loaded.names).find((known) => known.toLowerCase() === wanted.toLowerCase());
  return find(tag) ?? find(tag.split("-")[0]);
}

/** Take up this device's chosen language, or else the browser's. Nothing changes if that fails. */
export async function loadLanguage() {
  try {
    loaded.names = await fetchFile("index");
    const code = [chosenLanguage(), ...navigator.languages].map(serving).find(Boolean) ?? ENGLISH;
    const catalogue = code === ENGLISH ? { plurals: [], messages: {} } : await fetchFile(code);
    Object.assign(loaded, { catalogue, code, locale: code });
    const regional = navigator.languages.find((tag) => serving(tag) === code);
    [loaded.locale] = Intl.getCanonicalLocales(regional ?? code);
    loaded.numbers = new Intl.NumberFormat(loaded.locale);
  } catch (error) {
    console.warn(error);
  }
}

/** The code of the language in use, like "de". */
export function language() {
  return loaded.code;
}

/** Every language: its code, and its name in itself. */
export function languages() {
  return Object.entries(loaded.names);
}

/** The code that this device has chosen, or "" if it follows the browser. */
export function chosenLanguage() {
  try {
    return serving(localStorage.getItem(STORED_AS) ?? "") ?? "";
  } catch {
    return ""; // the browser keeps nothing for this page
  }
}

/**
 * Keep a choice on this device, and take it up.
 * @param {string} chosen a code, or "" to follow the browser
 */
export async function chooseLanguage(chosen) {
  try {
    localStorage.setItem(STORED_AS, chosen);
  } catch {
    throw new Error(_("This browser keeps nothing for this page, so the language can't change."));
  }
  await loadLanguage();
}

/**
 * @param {number} number
 * @param {Intl.NumberFormatOptions} [options] like `{ style: "percent" }`
 */
export function formatNumber(number, options) {
  return options ? number.toLocaleString(loaded.locale, options) : loaded.numbers.format(number);
}

/**
 * @param {number} epochSeconds
 * @param {Intl.DateTimeFormatOptions} [options]
 */
export function formatDate(epochSeconds, options = { dateStyle: "medium", timeStyle: "short" }) {
  return new Date(epochSeconds * 1000).toLocaleString(loaded.locale, options);
}

/**
 * A day of the calendar, which is the same in every time zone.
 * @param {string} day like "2027-02-01"
 * @param {Intl.DateTimeFormatOptions} options
 */
export function formatDay(day, options) {
  return formatDate(Date.parse(day) / 1000, { ...options, timeZone: "UTC" });
}

/**
 * @param {string} text
 * @param {Parts} parts
 */
function filled(text, parts) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => {
    const part = parts[name] ?? whole;
    return typeof part === "number" ? formatNumber(part) : part;
  });
}

/**
 * A whole sentence, with its `{named}` parts filled in.
 * @param {string} message
 * @param {Parts} [parts]
 */
export function _(message, parts = {}) {
  return filled(loaded.catalogue.messages[message]?.[0] ?? message, parts);
}

/**
 * The sentence that suits `count`, which fills `{count}`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Parts} [parts]
 */
export function ngettext(one, many, count, parts = {}) {
  const form = loaded.catalogue.plurals[count < 100 ? count : 100 + (count % 100)];
  const text = loaded.catalogue.messages[one]?.[form] ?? (count === 1 ? one : many);
  return filled(text, { count, ...parts });
}

/**
 * A message whose translation depends on where it stands.
 * @param {string} context
 * @param {string} message
 * @param {Parts} [parts]
 */
export function pgettext(context, message, parts = {}) {
  return filled(loaded.catalogue.messages[`${context}\u0004${message}`]?.[0] ?? message, parts);
}

export function startsWeekOnSunday() {
  return /-(US|CA|BR|MX|JP|IL|IN|ZA)$/.test(loaded.locale);
}
