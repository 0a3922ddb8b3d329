// Text fields that stand for settings.

import { changeSetting, onChange, settings } from "./store.js";

/**
 * Saves what is typed, and shows what Undo or another tab makes of it.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {"family" | "designer" | "copyright" | "text"} name
 * @param {(value: string) => void} show is given a value that did not come from this field
 */
export function bindField(field, name, show) {
  let known = "";
  const save = () => {
    const value = field.value.toWellFormed().normalize();
    known = name === "text" ? value : value.trim();
    changeSetting(name, known);
  };
  // What is half composed is not yet text.
  field.addEventListener("input", (event) =>
    event instanceof InputEvent && event.isComposing ? null : save(),
  );
  field.addEventListener("compositionend", save);
  onChange(["edited"], () => {
    if (settings()[name] === known) return;
    known = settings()[name];
    show(known);
  });
}
