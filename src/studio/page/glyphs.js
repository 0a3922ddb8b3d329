// The generated glyphs, least certain first, and their alternatives.

import { call, report } from "./api.js";
import { ask, find, replaceButtons, tileButton } from "./dom.js";
import { redraw } from "./drawing.js";
import { correctSample } from "./samples.js";
import { onChange, project, saveAlternative } from "./store.js";
import { say } from "./words.js";

/** @import { Actions, Tile } from "./api.js" */

/** Leaves the model free for the preview while the person is still making changes. */
const quietTime = 400;
/** Tiles that changed with every batch could not be read or clicked. */
const reorderInterval = 2000;

const search = find("#find", HTMLInputElement);
const bar = find("#survey", HTMLProgressElement);
const earlier = find("#earlier", HTMLButtonElement);
const later = find("#later", HTMLButtonElement);
const dialog = find("#glyph-dialog", HTMLDialogElement);

let page = 0;
let running = new AbortController();
let timer = 0;

/** @param {string} character @param {AbortSignal} signal */
async function showAlternatives(character, signal) {
  const chosen = project.settings.alternatives[character] ?? 0;
  const tiles = await call("alternatives", { character }, signal);
  const buttons = tiles.map((tile, i) => {
    const button = tileButton(tile, String(i + 1), () => {
      saveAlternative(character, tile.number);
      dialog.close();
    });
    button.ariaLabel = say("alternative", i + 1);
    button.ariaPressed = String(tile.number === chosen);
    return button;
  });
  find("#alternatives", HTMLElement).replaceChildren(...buttons);
  buttons.find((button) => button.ariaPressed === "true")?.focus();
}

/** @param {Tile} tile */
async function choose(tile) {
  if (tile.certainty === undefined) return correctSample(tile);
  const loading = new AbortController();
  find("#glyph-title", HTMLElement).textContent = say("glyphTitle", tile.character);
  find("#alternatives", HTMLElement).replaceChildren();
  showAlternatives(tile.character, loading.signal).catch(report);
  const choice = await ask(dialog);
  loading.abort();
  if (choice === "redraw") redraw(tile.character, tile.path);
}

/** @param {Tile} tile */
function buttonFor(tile) {
  const button = tileButton(tile, tile.character, () => choose(tile).catch(report));
  if (tile.certainty !== undefined) {
    const percent = Math.round(tile.certainty * 100);
    button.classList.add("rated");
    button.style.setProperty("--certainty", `${percent}%`);
    button.title = button.ariaLabel = say("certainty", tile.character, percent);
  }
  return button;
}

/** @param {Pick<Actions["glyphs"][1], "glyphs" | "page" | "pages">} reply */
function show(reply) {
  page = reply.page;
  replaceButtons(find("#glyph-tiles", HTMLElement), reply.glyphs.map(buttonFor));
  find("#page", HTMLElement).textContent = reply.pages > 1 ? `${page + 1} / ${reply.pages}` : "";
  earlier.disabled = page === 0;
  later.disabled = page + 1 >= reply.pages;
}

/** Each call has the program draw a few more glyphs. @param {AbortSignal} signal */
async function survey(signal) {
  bar.hidden = true;
  if (project.sampleCount === 0) return show({ glyphs: [], page: 0, pages: 1 });
  let due = 0;
  do {
    const reply = await call("glyphs", { find: search.value.toWellFormed(), page }, signal);
    Object.assign(bar, { max: reply.total, value: reply.done, hidden: reply.done >= reply.total });
    if (bar.hidden || (performance.now() >= due && !dialog.open)) {
      show(reply);
      due = performance.now() + reorderInterval;
    }
  } while (!bar.hidden);
}

export function pauseGlyphs() {
  clearTimeout(timer);
  running.abort();
}

export function resumeGlyphs() {
  pauseGlyphs();
  running = new AbortController();
  // Whatever stops this also stops the preview, which says so.
  survey(running.signal).catch(() => {});
}

/** @param {number} wanted */
function turnTo(wanted) {
  page = Math.max(wanted, 0);
  resumeGlyphs();
}

export function startGlyphs() {
  search.placeholder = say("find");
  search.oninput = () => turnTo(0);
  earlier.onclick = () => turnTo(page - 1);
  later.onclick = () => turnTo(page + 1);
  find("#pad", SVGSVGElement).addEventListener("pointerdown", pauseGlyphs);
  onChange(["samples", "sliders", "glyphs"], pauseGlyphs);
  onChange(["previewed"], () => {
    pauseGlyphs();
    timer = window.setTimeout(resumeGlyphs, quietTime);
  });
}
