/**
 * Translations. `t("table.last_trick")` reads the key `last_trick` of `locales/LANGUAGE/table.json`.
 * A text holds `{name}` placeholders, or is `{"one": ..., "other": ...}`, chosen by `count`.
 */

import { redraw } from "./dom.js";
import { url } from "./paths.js";
import { changeSettings, settings } from "./settings.js";

export const LANGUAGES = { de: "Deutsch", en: "English", ja: "日本語" };

/** @typedef {Record<string, string | Record<string, string>>} Catalogue */
/** @type {Map<string, Catalogue>} */
let catalogues = new Map();

let current =
  [settings.language, ...navigator.languages]
    .map((tag) => tag.split("-")[0].toLowerCase())
    .find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";
document.documentElement.lang = current;

export function language() {
  return current;
}

/**
 * @param {string} tag
 * @param {string[]} namespaces
 * @returns {Promise<[string, Catalogue][]>}
 */
function fetchCatalogues(tag, namespaces) {
  return Promise.all(
    namespaces.map(async (name) => {
      const response = await fetch(url(`locales/${tag}/${name}.json`));
      if (!response.ok) throw new Error(`No translations at ${response.url}`);
      return [name, await response.json()];
    }),
  );
}

/** @param {...string} namespaces */
export async function loadTexts(...namespaces) {
  const missing = namespaces.filter((name) => !catalogues.has(name));
  for (const [name, texts] of await fetchCatalogues(current, missing)) catalogues.set(name, texts);
}

/** @param {...string} namespaces that a page can't start without, so it tries until it has them */
export async function awaitTexts(...namespaces) {
  for (;;) {
    try {
      return await loadTexts(...namespaces);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 2000));
    }
  }
}

/** @param {string} tag */
export async function setLanguage(tag) {
  catalogues = new Map(await fetchCatalogues(tag, [...catalogues.keys()]));
  current = document.documentElement.lang = tag;
  changeSettings({ language: tag });
  redraw();
}

/** @param {string} key */
function entry(key) {
  const dot = key.indexOf(".");
  return catalogues.get(key.slice(0, dot))?.[key.slice(dot + 1)];
}

/** @param {string} key */
export function hasText(key) {
  return entry(key) !== undefined;
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  let text = entry(key);
  if (text === undefined) {
    console.error(`No text for ${key}`);
    return key;
  }
  if (typeof text !== "string") {
    text = text[new Intl.PluralRules(current).select(Number(values.count))] ?? text.other;
  }
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ""));
}

/** @param {string[]} items joined as in "Mia, Ben and Aki" */
export function listOf(items) {
  return new Intl.ListFormat(current).format(items);
}

/** @param {number} value written with a real minus sign */
export function number(value) {
  return String(value).replace("-", "−");
}

/** @param {number} value written as +3, 0 or −3 */
export function signed(value) {
  return value > 0 ? `+${value}` : number(value);
}
