// The samples and the uploads that they came from, and correcting them.

import { ask, find, make, picture, tileButton } from "./dom.js";
import { redraw } from "./drawing.js";
import { offerUndo } from "./history.js";
import { strokeShape } from "./ink.js";
import { explained } from "./messages.js";
import { change, onChange, pen, project } from "./store.js";
import { say } from "./words.js";

/** @import { Stroke } from "./api.js" */
/** @typedef {Stroke[] | string} Source a drawing, or the path of an outline */

/** In units; a tile is too small to show less. */
const widthTolerance = 16;

/** @type {Map<string, {source: Source, pen: number, button: HTMLButtonElement}>} */
const tiles = new Map();
/** @type {typeof project.uploaded | null} */
let listed = null;

/** @param {Source} source */
function shapesOf(source) {
  if (typeof source === "string") return source;
  return source.map((stroke) => strokeShape(stroke, pen(), widthTolerance));
}

/** @param {string} character @param {Source} source */
export async function correctSample(character, source) {
  const label = find("#label", HTMLInputElement);
  find("#sample-large", HTMLElement).replaceChildren(picture(shapesOf(source)));
  label.value = character;
  const answer = ask(find("#sample-dialog", HTMLDialogElement));
  label.select();
  const choice = await answer;
  if (choice === "redraw") redraw(character);
  if (choice === "relabel")
    change({ kind: "relabel", character, label: label.value.trim().toWellFormed() });
  if (choice === "remove") {
    change({ kind: "remove", character });
    offerUndo([say("removed", character)]);
  }
}

/** Only the tiles that changed are touched, since there may be thousands. */
function showTiles() {
  const parent = find("#sample-tiles", HTMLElement);
  /** @type {Map<string, Source>} */
  const sources = new Map(project.uploaded.tiles.map(({ character, path }) => [character, path]));
  for (const [character, strokes] of project.drawings) sources.set(character, strokes);
  const hadFocus = parent.querySelector(":focus")?.getAttribute("name");
  const width = pen();
  for (const [character, tile] of tiles) {
    if (tile.source === sources.get(character) && tile.pen === width) continue;
    tile.button.remove();
    tiles.delete(character);
  }
  /** @type {HTMLButtonElement | null} */
  let after = null;
  for (const [character, source] of [...sources].sort(([a], [b]) => (a < b ? 1 : -1))) {
    let button = tiles.get(character)?.button;
    if (!button) {
      button = tileButton(shapesOf(source), character, () => void correctSample(character, source));
      tiles.set(character, { source, pen: width, button: parent.insertBefore(button, after) });
    }
    after = button;
  }
  if (hadFocus) (tiles.get(hadFocus)?.button ?? after)?.focus({ preventScroll: true });

  const count = new Set([...project.uploaded.characters, ...project.drawings.keys()]).size;
  const phrase = count > tiles.size ? "someSamples" : "sampleCount";
  find("#sample-count", HTMLElement).textContent =
    count > 0 ? say(phrase, count) : say("noSamples");
}

function showUploads() {
  if (listed === project.uploaded) return;
  listed = project.uploaded;
  const rows = listed.uploads.map(({ number, title, inUse }) => {
    const onclick = () => {
      change({ kind: "discard", upload: number });
      offerUndo([say("removed", title)]);
    };
    return make(
      "li",
      {},
      make("span", { className: "title" }, title),
      make("span", { className: "hint" }, say("inUse", inUse)),
      make(
        "button",
        { className: "quiet", ariaLabel: say("removeUpload", title), onclick },
        say("remove"),
      ),
    );
  });
  find("#uploads", HTMLElement).replaceChildren(...rows);
  find("#notes", HTMLElement).replaceChildren(
    ...listed.notes.map((note) => make("li", {}, explained(note))),
  );
}

export function startSamples() {
  const show = () => {
    showTiles();
    showUploads();
  };
  onChange(["samples"], show);
  show();
}
