// What the core says, in the page's language.

import { reworded } from "./messages/matching.js";
import { language } from "./words.js";

/** @type {{wordings: import("./messages/matching.js").Wordings}} */
const { wordings } = await import(`./messages/${language}.js`);

/** @param {string} message an error or a note, in English */
export function explained(message) {
  return reworded(message, wordings);
}
