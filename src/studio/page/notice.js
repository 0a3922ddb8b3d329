// The one notice at the foot of the window. It lies over the page, so nothing moves for it.

import { find, make } from "./dom.js";
import { explained } from "./messages.js";

const notice = find("#notice", HTMLElement);
const action = find("#notice-action", HTMLButtonElement);

/**
 * @param {string[]} lines none hides it
 * @param {{isError?: boolean, topic?: string, offer?: [label: string, act: () => void]}} options
 */
export function notify(lines, { isError = false, topic = "", offer } = {}) {
  notice.hidden = lines.length === 0;
  notice.classList.toggle("error", isError);
  notice.dataset.topic = topic;
  find("#notice-lines", HTMLElement).replaceChildren(...lines.map((line) => make("p", {}, line)));
  action.hidden = !offer;
  action.textContent = offer?.[0] ?? "";
  action.onclick = offer?.[1] ?? null;
}

/** Hides the notice if it is about that, or about the last thing that the person did. */
export function dismiss(topic = "") {
  if (!notice.hidden && notice.dataset.topic === topic) notify([]);
}

/** @param {unknown} error @returns {string} empty for a call that was aborted */
export function describe(error) {
  if (!(error instanceof Error)) return String(error);
  return error.name === "AbortError" ? "" : explained(error.message);
}

/** @param {unknown} error */
export function report(error) {
  if (describe(error)) notify([describe(error)], { isError: true });
}

find("#notice-close", HTMLElement).onclick = () => notify([]);
