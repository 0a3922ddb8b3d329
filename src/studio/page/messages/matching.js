// Finds a message's template and fills its values into a wording. It needs no DOM.

import { templates } from "./templates.js";

/** @import { Topic } from "./templates.js" */

/**
 * {1} is a template's first value, not counting {skip}. "unknown" leads in a message that has no
 * template; English has none.
 * @typedef {Partial<Record<Topic | "unknown", string>>} Wordings
 */

/**
 * What each kind of value can be. The narrow ones keep a file's name from passing for a message.
 * `as` is how the value is itself reworded: as a whole message, or by one template alone.
 * @type {Record<string, {pattern: string, as?: Topic | "message"}>}
 */
const kinds = {
  "": { pattern: ".*" },
  number: { pattern: "[\\d.]+" },
  word: { pattern: "[^ ]+" },
  character: { pattern: "'.' \\(U\\+\\w+\\)|U\\+\\w+" },
  file: { pattern: ".+\\.\\w+" },
  skip: { pattern: "[^:]*" },
  list: { pattern: ".+", as: "more" },
  font: { pattern: ".+", as: "learnedFont" },
  cause: { pattern: ".+", as: "message" },
  reason: { pattern: "[^:]+", as: "message" },
};

export const placeholder = /\{([a-z]*)\}/g;

const entries = Object.entries(templates).flatMap(([topic, list]) =>
  list.map((template) => {
    const source = template
      .replace(/[$()*+.?[\\\]^|]/g, "\\$&")
      .replace(placeholder, (_, kind) => `(${kinds[kind]?.pattern})`);
    return { topic: /** @type {Topic} */ (topic), template, regex: RegExp(`^${source}$`, "su") };
  }),
);
const parts = ["page", "more", "learnedFont"];
const wholeMessages = entries.filter(({ topic }) => !parts.includes(topic));

/** @typedef {{text: string, form: string}} Filled `form` is the text before its values went in */

/**
 * @param {string} text @param {typeof entries} candidates @param {Wordings} wordings
 * @returns {Filled | undefined}
 */
function filled(text, candidates, wordings) {
  const entry = candidates.find(({ regex }) => regex.test(text));
  if (!entry) return undefined;
  const found = entry.regex.exec(text) ?? [];
  const names = [...entry.template.matchAll(placeholder)].map(([, kind]) => kind ?? "");
  const values = names.map((kind, i) => valueIn(found[i + 1] ?? "", kinds[kind]?.as, wordings));
  const kept = values.filter((_, i) => names[i] !== "skip");
  const form = wordings[entry.topic];
  return form
    ? { form, text: form.replace(/\{(\d)\}/g, (_, place) => kept[place - 1] ?? "") }
    : {
        form: entry.template,
        text: entry.template.replace(placeholder, () => values.shift() ?? ""),
      };
}

/** @param {string} value @param {Topic | "message" | undefined} as @param {Wordings} wordings */
function valueIn(value, as, wordings) {
  if (as === "message") return matched(value, wordings)?.text ?? value;
  const candidates = entries.filter(({ topic }) => topic === as);
  return filled(value, candidates, wordings)?.text ?? value;
}

/**
 * A file's name may hold ": " too, so it ends at the first that a known message follows.
 * @param {string} message @param {Wordings} wordings
 * @returns {Filled | undefined}
 */
function matched(message, wordings) {
  const whole = filled(message, wholeMessages, wordings);
  if (whole) return whole;
  for (const { index } of message.matchAll(/: /g)) {
    const cause = filled(message.slice(index + 2), wholeMessages, wordings);
    if (!cause) continue;
    const name = valueIn(message.slice(0, index), "page", wordings);
    return { text: `${name}: ${cause.text}`, form: `{}: ${cause.form}` };
  }
  return undefined;
}

/** @param {string} text */
const capitalized = (text) => text.replace(/^(?!fewfont)[a-z]/, (first) => first.toUpperCase());

/** @param {string} message @param {Wordings} wordings */
export function reworded(message, wordings) {
  const known = message ? matched(message, wordings) : { text: "", form: "{}" };
  if (wordings.unknown) return known?.text ?? wordings.unknown.replace("{1}", () => message);
  if (!known) return message.includes(": ") ? message : capitalized(message);

  // A value at either end may be a file's name or an address, which must stay as it is.
  const text = known.form.startsWith("{") ? known.text : capitalized(known.text);
  return /(\}|: fewfont studio)$/.test(known.form) ? text : `${text}.`;
}
