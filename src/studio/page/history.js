// Undo and Redo, over every change to the project.

import { find } from "./dom.js";
import { notify } from "./notice.js";
import { canRedo, canUndo, change, onChange } from "./store.js";
import { say } from "./words.js";

/** @param {"undo" | "redo"} kind */
function step(kind) {
  if (kind === "undo" ? canUndo() : canRedo()) change({ kind });
}

/** For a change that is made far from the Undo button. @param {string[]} lines */
export function offerUndo(lines, isError = false) {
  notify(lines, { isError, offer: [say("undo"), () => step("undo")] });
}

export function startHistory() {
  const undo = find("#undo", HTMLButtonElement);
  const redo = find("#redo", HTMLButtonElement);
  undo.onclick = () => step("undo");
  redo.onclick = () => step("redo");
  document.addEventListener("keydown", (event) => {
    // With a Korean or Russian layout the key is not a Latin letter.
    const key = /^[a-z]$/i.test(event.key)
      ? event.key.toLowerCase()
      : event.code.slice(3).toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    if (
      document.querySelector(
        'dialog[open], textarea:focus, input:not([type]):focus, [type="search"]:focus',
      )
    )
      return;
    // The browser would undo the last typing as well, wherever that was.
    event.preventDefault();
    step(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  const show = () => {
    undo.disabled = !canUndo();
    redo.disabled = !canRedo();
  };
  onChange(["edited"], show);
  show();
}
