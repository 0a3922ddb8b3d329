// The person's fonts: which one is open, and saving one to a file.

import { call, projectId, useProject } from "./api.js";
import { ask, find, make, offerFile } from "./dom.js";
import { report } from "./notice.js";
import { withStorage } from "./remembered.js";
import { flush } from "./store.js";
import { say } from "./words.js";

const key = "fewfont-font";

/** This tab's font, or else the one that any tab opened last. */
export function lastFont() {
  const get = (/** @type {Storage} */ storage) => storage.getItem(key);
  return withStorage(get, "sessionStorage") ?? withStorage(get);
}

/** @param {string} id */
function remember(id) {
  const set = (/** @type {Storage} */ storage) => storage.setItem(key, id);
  withStorage(set, "sessionStorage");
  withStorage(set);
}

export async function chooseFont() {
  const { fonts } = await call("fonts", {});
  useProject((fonts.find(({ id }) => id === lastFont()) ?? fonts.at(-1))?.id ?? "");
  remember(projectId);
}

/** @param {string} id */
export async function openFont(id) {
  await flush();
  remember(id);
  location.reload();
}

async function manageFonts() {
  await flush();
  const { fonts } = await call("fonts", {});
  find("#font-list", HTMLElement).replaceChildren(
    ...fonts
      .toReversed()
      .map(({ id, title }) =>
        make(
          "button",
          { value: `open ${id}`, ariaCurrent: String(id === projectId) },
          title || say("untitled"),
        ),
      ),
  );
  const title = fonts.find(({ id }) => id === projectId)?.title || say("untitled");
  // A file can be chosen only in answer to the click itself.
  find("#open-file", HTMLElement).onclick = () => find("#files", HTMLInputElement).click();
  const [choice, id] = (await ask(find("#fonts-dialog", HTMLDialogElement))).split(" ");
  if (id && id !== projectId) await openFont(id);
  if (choice === "new") await openFont((await call("create", {})).id);
  if (choice === "save") offerFile((await call("save", {})).bytes, `${title}.fewfont`);
  if (choice === "delete" && confirm(say("confirmDelete", title))) {
    await call("delete", {});
    location.reload();
  }
}

export function startFonts() {
  find("#fonts", HTMLElement).onclick = () => manageFonts().catch(report);
}
