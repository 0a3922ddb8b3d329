// The generated glyphs, those that most need a look first, and their alternatives.

import { call } from "./api.js";
import { ask, find, replaceButtons, someOf, tileButton } from "./dom.js";
import { redraw } from "./drawing.js";
import { describe } from "./notice.js";
import { previewText } from "./preview.js";
import { correctSample } from "./samples.js";
import { change, hasSamples, isSample, onChange, project } from "./store.js";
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
/** Drawing thousands of glyphs that no one looks at would empty a battery. */
let isInView = false;

/** @param {string} character @param {AbortSignal} signal */
async function showAlternatives(character, signal) {
  const chosen = project.settings.contents[character] ?? "";
  const { glyphs } = await call("alternatives", { character }, { signal });
  const buttons = glyphs.map(({ path, content }, i) => {
    const button = tileButton(path, content ? String(i) : say("automatic"), () => {
      change({ kind: "choose", character, content });
      dialog.close();
    });
    if (content) button.ariaLabel = say("alternative", i);
    button.ariaPressed = String(content === chosen);
    return button;
  });
  find("#alternatives", HTMLElement).replaceChildren(...buttons);
  buttons.find((button) => button.ariaPressed === "true")?.focus();
}

/** @param {Tile} tile */
async function choose({ character, path, certainty }) {
  if (isSample(character)) return correctSample(character, path);
  const loading = new AbortController();
  const hint = find("#alternatives-hint", HTMLElement);
  const seeking = find("#seeking", HTMLElement);
  find("#glyph-title", HTMLElement).textContent = say("glyphTitle", character);
  find("#alternatives", HTMLElement).replaceChildren();
  seeking.hidden = certainty === undefined;
  hint.textContent = say(seeking.hidden ? "composedHint" : "alternativesHint");
  pauseGlyphs();
  if (!seeking.hidden) {
    showAlternatives(character, loading.signal)
      .catch((error) => {
        if (!loading.signal.aborted) hint.textContent = describe(error);
      })
      .finally(() => {
        if (!loading.signal.aborted) seeking.hidden = true;
      });
  }
  const choice = await ask(dialog);
  loading.abort();
  if (choice === "redraw") redraw(character, path);
}

/** @param {Tile} tile */
function buttonFor(tile) {
  const button = tileButton(tile.path, tile.character, () => void choose(tile));
  if (tile.certainty !== undefined) {
    const percent = Math.round(tile.certainty * 100);
    button.classList.add("rated");
    button.style.setProperty("--certainty", `${percent}%`);
    button.title = button.ariaLabel = say("certainty", tile.character, percent);
  }
  return button;
}

/** @param {Omit<Actions["glyphs"][1], "done" | "total">} reply */
function show(reply) {
  page = reply.page;
  replaceButtons(find("#glyph-tiles", HTMLElement), reply.glyphs.map(buttonFor));
  const nothing = reply.glyphs.length > 0 ? "" : say(hasSamples() ? "noGlyphs" : "noGlyphsYet");
  find("#glyph-note", HTMLElement).textContent = reply.missing
    ? say("missing", someOf(reply.missing))
    : nothing;
  find("#page", HTMLElement).textContent = reply.pages > 1 ? `${page + 1} / ${reply.pages}` : "";
  earlier.disabled = page === 0;
  later.disabled = page + 1 >= reply.pages;
}

/** Each call has a few more glyphs drawn. @param {AbortSignal} signal */
async function survey(signal) {
  bar.hidden = true;
  if (!hasSamples()) return show({ glyphs: [], missing: "", page: 0, pages: 1 });
  let due = 0;
  do {
    const request = { text: previewText(), find: search.value.toWellFormed(), page };
    const reply = await call("glyphs", request, { signal });
    Object.assign(bar, { max: reply.total, value: reply.done, hidden: reply.done >= reply.total });
    if (bar.hidden || performance.now() >= due) {
      show(reply);
      due = performance.now() + reorderInterval;
    }
  } while (!bar.hidden);
}

export function pauseGlyphs() {
  clearTimeout(timer);
  running.abort();
}

function resumeGlyphs() {
  pauseGlyphs();
  if (!isInView || document.querySelector('dialog[open], #preview[aria-busy="true"]')) return;
  running = new AbortController();
  // Whatever stops this also stops the preview, which says so.
  survey(running.signal).catch(() => {});
}

function resumeSoon() {
  pauseGlyphs();
  timer = window.setTimeout(resumeGlyphs, quietTime);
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
  for (const any of document.querySelectorAll("dialog")) any.addEventListener("close", resumeSoon);
  new IntersectionObserver((entries) => {
    isInView = entries.at(-1)?.isIntersecting ?? false;
    resumeGlyphs();
  }).observe(find("#glyphs", HTMLElement));
  onChange(["samples", "styling"], pauseGlyphs);
  onChange(["previewed", "characters"], resumeSoon);
}
