// The page's language, and its words.

import { find, make } from "./dom.js";
import { withStorage } from "./remembered.js";

/** @import { Phrase } from "./words/en.js" */

const names = { en: "English", ko: "한국어", zh: "中文", ja: "日本語" };
const key = "fewfont-language";

const wanted = [withStorage((storage) => storage.getItem(key)) ?? "", ...navigator.languages];
export const language = /** @type {keyof typeof names} */ (
  wanted.map((tag) => tag.split("-")[0] ?? "").find((code) => Object.hasOwn(names, code)) ?? "en"
);

/** @type {{words: Record<Phrase, string>}} */
const { words } = await import(`./words/${language}.js`);

/**
 * @param {Phrase} phrase
 * @param {...(string | number)} values one for each {}
 */
export function say(phrase, ...values) {
  return words[phrase].replaceAll("{}", () => (values.shift() ?? "").toLocaleString(language));
}

export function startLanguages() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(/** @type {Phrase} */ (element.getAttribute("data-text")));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = say(/** @type {Phrase} */ (element.getAttribute("data-label")));
    element.setAttribute("aria-label", label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
  const menu = find("#language", HTMLSelectElement);
  menu.append(
    ...Object.entries(names).map(([value, name]) => make("option", { value, lang: value }, name)),
  );
  menu.value = language;
  menu.onchange = () => {
    withStorage((storage) => storage.setItem(key, menu.value));
    location.reload();
  };
}
