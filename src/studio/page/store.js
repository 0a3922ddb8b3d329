// The page's copy of the project. An edit waits in the browser's storage until the program has it
// on disk, so it outlives a reload and a restart.

import { call, Refusal, report } from "./api.js";
import { find } from "./dom.js";
import { say } from "./words.js";

/** @import { Drawing, Project, Settings } from "./api.js" */
/** @typedef {{drawing: Drawing} | {settings: Partial<Settings>}} Edit */
/** @typedef {"samples" | "sliders" | "glyphs" | "previewed"} Change */

const retryDelay = 1000;

export const about = await call("about", {});
export let project = await call("project", {});

const outboxKey = `fewfont-outbox-1:${about.folder}`;
/** @type {Map<string, Edit>} the latest edit of each thing */
const outbox = new Map(JSON.parse(localStorage.getItem(outboxKey) ?? "[]"));
const changes = new EventTarget();
const status = find("#saved", HTMLElement);
let sending = Promise.resolve();
let retry = 0;

/** @param {Change[]} kinds @param {() => void} listener */
export function onChange(kinds, listener) {
  for (const kind of kinds) changes.addEventListener(kind, listener);
}

/** @param {Change} kind */
export function announce(kind) {
  changes.dispatchEvent(new Event(kind));
}

/** @param {Project} latest */
export function setProject(latest) {
  project = latest;
  announce("samples");
}

/** @param {"saved" | "saving" | "unsaved"} state */
function storeOutbox(state) {
  localStorage.setItem(outboxKey, JSON.stringify([...outbox]));
  status.textContent = say(state);
  status.dataset.state = state;
}

/** @param {Edit} edit */
async function send(edit) {
  if ("drawing" in edit) return setProject(await call("draw", edit.drawing));
  await call("settings", edit.settings);
  const alternatives = { ...project.settings.alternatives, ...edit.settings.alternatives };
  Object.assign(project.settings, edit.settings, { alternatives });
  if (about.sliders.some(({ name }) => name in edit.settings)) announce("sliders");
  if (edit.settings.alternatives || edit.settings.charsets) announce("glyphs");
}

async function drain() {
  clearTimeout(retry);
  for (const [key, edit] of outbox) {
    try {
      await send(edit);
    } catch (error) {
      if (!(error instanceof Refusal)) {
        retry = window.setTimeout(flush, retryDelay);
        return storeOutbox("unsaved");
      }
      report(error);
    }
    if (outbox.get(key) === edit) outbox.delete(key);
    storeOutbox(outbox.size > 0 ? "saving" : "saved");
  }
}

/** Resolves when every waiting edit has been tried. */
export function flush() {
  sending = sending.then(drain).catch(report);
  return sending;
}

/** Takes up what another tab has changed, which the next stroke here would otherwise undo. */
export function catchUp() {
  const fetchLatest = async () => {
    const latest = await call("project", {});
    if (JSON.stringify(latest.samples) !== JSON.stringify(project.samples)) setProject(latest);
  };
  sending = sending.then(fetchLatest).catch(() => {});
}

/** @param {string} key @param {Edit} edit */
function keep(key, edit) {
  outbox.set(key, edit);
  void flush();
  storeOutbox("saving");
}

/** @param {Drawing} drawing */
export function saveDrawing(drawing) {
  keep(`drawing ${drawing.character}`, { drawing });
}

/** @template {keyof Settings} Name @param {Name} name @param {Settings[Name]} value */
export function saveSetting(name, value) {
  keep(name, { settings: { [name]: value } });
}

/** @param {string} character @param {number} number */
export function saveAlternative(character, number) {
  keep(`alternative ${character}`, { settings: { alternatives: { [character]: number } } });
}

/** @param {string} character */
export function drawingOf(character) {
  const waiting = outbox.get(`drawing ${character}`);
  if (waiting && "drawing" in waiting) return waiting.drawing;
  return project.drawings.find((drawing) => drawing.character === character);
}

/** @param {string} character */
export function sampleOf(character) {
  return project.samples.find((tile) => tile.character === character);
}

/** The set whose script a text is in. @param {string} text */
export function scriptOf(text) {
  if (/\p{Script=Hangul}/u.test(text)) return "hangul";
  return /\p{Script=Han}/u.test(text) ? "gb2312" : "latin-core";
}

export function samplesScript() {
  return scriptOf(project.samples.map((tile) => tile.character).join(""));
}
