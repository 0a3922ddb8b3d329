// The samples as they were read, and correcting them.

import { call, report } from "./api.js";
import { ask, find, make, picture, replaceButtons, tileButton } from "./dom.js";
import { redraw } from "./drawing.js";
import { flush, onChange, project, setProject } from "./store.js";
import { say } from "./words.js";

/** @import { Tile } from "./api.js" */

/** @param {Tile} tile */
export async function correctSample(tile) {
  const { character } = tile;
  const label = find("#label", HTMLInputElement);
  find("#sample-large", HTMLElement).replaceChildren(picture(tile));
  label.value = character;
  const answer = ask(find("#sample-dialog", HTMLDialogElement));
  label.select();
  const choice = await answer;
  if (choice === "redraw") return redraw(character);
  await flush();
  if (choice === "remove") setProject(await call("remove", { character }));
  if (choice === "relabel") {
    setProject(await call("relabel", { from: character, to: label.value.trim() }));
  }
}

function show() {
  const { samples, sampleCount, notes } = project;
  find("#sample-count", HTMLElement).textContent =
    sampleCount > 0 ? say("sampleCount", sampleCount) : say("noSamples");
  replaceButtons(
    find("#sample-tiles", HTMLElement),
    samples.map((tile) =>
      tileButton(tile, tile.character, () => correctSample(tile).catch(report)),
    ),
  );
  find("#notes", HTMLElement).replaceChildren(...notes.map((note) => make("li", {}, note)));
}

export function startSamples() {
  onChange(["samples"], show);
  show();
}
