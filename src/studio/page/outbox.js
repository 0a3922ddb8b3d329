// Edits wait here until they are saved, so they outlive a reload, a closed tab and a stopped program.
// Each has a key of its own, under its project's, so tabs never overwrite one another's.

import { projectId } from "./api.js";
import { withStorage } from "./remembered.js";

/** @import { Edit } from "./api.js" */

export const keyStart = "fewfont-edit-2 ";
const tab = Math.random().toString(36).slice(2, 10);
let clock = 0;

/** @type {Map<string, Edit>} by id, oldest first */
export let waiting = new Map();

/** @param {string} id */
const keyOf = (id, project = projectId) => `${keyStart}${project} ${id}`;

/** Ids sort by their time. */
export function newId() {
  clock = Math.max(Date.now(), clock + 1);
  return `${clock.toString(36).padStart(10, "0")}-${tab}`;
}

/** @param {Edit} edit */
export function add(edit, id = newId()) {
  waiting.set(id, edit);
  withStorage((storage) => storage.setItem(keyOf(id), JSON.stringify(edit)));
}

/** @param {string} id */
export function remove(id) {
  waiting.delete(id);
  withStorage((storage) => storage.removeItem(keyOf(id)));
}

/** Takes on what any tab has left for this project, or drew before there was one. */
export function collect() {
  for (const [id, edit] of waiting) add(edit, id);
  withStorage((storage) => {
    for (const key of Object.keys(storage)) {
      const id = key.slice(key.lastIndexOf(" ") + 1);
      if (key !== keyOf(id) && key !== keyOf(id, "")) continue;
      const edit = storage.getItem(key);
      if (edit) add(JSON.parse(edit), id);
      if (key !== keyOf(id)) storage.removeItem(key);
    }
  });
  waiting = new Map([...waiting].sort(([a], [b]) => (a < b ? -1 : 1)));
}
