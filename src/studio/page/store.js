// The page's copy of the project, with the edits that are on their way laid over it.

import { call, projectId, Refusal } from "./api.js";
import { find } from "./dom.js";
import { describe, dismiss, notify, report } from "./notice.js";
import * as outbox from "./outbox.js";
import { say } from "./words.js";

/** @import { Edit, Settings, State, Stroke, Uploaded } from "./api.js" */
/**
 * @typedef {"edited" | "saved" | "samples" | "styling" | "characters" | "previewed"} Change
 * "edited" is any change to what the page shows, and "saved" any to what is stored.
 */

const retryDelay = 1000;
/** A pause that ends one step of undoing, in typing or dragging. */
const gesturePause = 1500;

// A first visit may have been reloaded before it had a project.
outbox.collect();

export const about = await call("about", {});

/** As it is stored. */
export const project = {
  revision: -1,
  canUndo: false,
  canRedo: false,
  /** @type {Map<string, Stroke[]>} */
  drawings: new Map(),
  settings: about.settings,
  /** @type {Uploaded} */
  uploaded: { characters: "", tiles: [], uploads: [], pen: about.pen.usual, notes: [] },
};
/** @type {string[]} the characters whose drawings the last undoing or redoing changed */
export let undone = [];

const changes = new EventTarget();
const status = find("#saved", HTMLElement);
let sending = Promise.resolve();
let inFlight = "";
let retry = 0;
let gesture = { name: "", id: "", time: 0 };

/** @param {Change[]} kinds @param {() => void} listener */
export function onChange(kinds, listener) {
  for (const kind of kinds) changes.addEventListener(kind, listener);
}

/** @param {Change} kind */
export function announce(kind) {
  changes.dispatchEvent(new Event(kind));
}

/** @param {State} state */
function take({ revision, whole, canUndo, canRedo, drawings, settings, uploaded }) {
  const before = project.settings;
  /** @param {(keyof Settings)[]} names */
  const changed = (...names) =>
    names.some((name) => JSON.stringify(before[name]) !== JSON.stringify(project.settings[name]));
  const sliders = about.sliders.map(({ name }) => name);
  if (whole) project.drawings.clear();
  for (const [character, strokes] of Object.entries(drawings)) {
    if (strokes) project.drawings.set(character, strokes);
    else project.drawings.delete(character);
  }
  Object.assign(project, { revision, canUndo, canRedo });
  project.settings = settings ?? before;
  project.uploaded = uploaded ?? project.uploaded;
  announce("edited");
  announce("saved");
  if (uploaded || Object.keys(drawings).length > 0 || changed("pen")) announce("samples");
  // The sets and the language decide the forms of Han.
  else if (changed("contents", "charsets", "language", "variants", "join", ...sliders))
    announce("styling");
  else if (changed("extra")) announce("characters");
}

/** @param {"saved" | "saving" | "unsaved"} state */
function showStatus(state) {
  status.textContent = say(state);
  status.dataset.state = state;
}

async function drain() {
  clearTimeout(retry);
  if (!projectId) return;
  for (const [id, edit] of outbox.waiting) {
    try {
      inFlight = id;
      const state = await call("edit", { ...edit, id, since: project.revision });
      outbox.remove(id);
      undone = edit.kind === "undo" || edit.kind === "redo" ? Object.keys(state.drawings) : [];
      take(state);
      undone = [];
    } catch (error) {
      if (!(error instanceof Refusal)) {
        if (status.dataset.state !== "unsaved") {
          notify([describe(error), say("keptMeanwhile")], { isError: true, topic: "unsaved" });
        }
        retry = window.setTimeout(flush, retryDelay);
        return showStatus("unsaved");
      }
      outbox.remove(id);
      announce("edited");
      report(error);
    }
  }
  dismiss("unsaved");
  if (inFlight) showStatus("saved");
}

/** Resolves when every waiting edit has been tried. */
export function flush() {
  sending = sending.then(drain).catch(report);
  return sending;
}

/** Takes up what an upload or another tab has changed. */
export function catchUp() {
  const fetched = flush().then(async () => {
    const state = await call("state", { since: project.revision });
    if (state.revision !== project.revision) take(state);
  });
  sending = fetched.catch(() => {});
  return fetched;
}

/** Loads the project, and then follows other tabs. */
export async function startStore() {
  outbox.collect();
  if (outbox.waiting.size > 0) showStatus("saving");
  await catchUp();
  let timer = 0;
  const follow = () => {
    clearTimeout(timer);
    if (document.hidden) return;
    outbox.collect();
    catchUp().catch(() => {});
  };
  window.addEventListener("focus", follow);
  document.addEventListener("visibilitychange", follow);
  window.addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(outbox.keyStart) || newValue !== null) return;
    clearTimeout(timer);
    timer = window.setTimeout(follow, retryDelay);
  });
}

/** @param {Edit} edit */
export function change(edit) {
  if (edit.gesture === undefined) gesture.name = "";
  outbox.add(edit);
  dismiss();
  if (status.dataset.state !== "unsaved") showStatus("saving");
  announce("edited");
  void flush();
}

/** @template {keyof Settings} Name @param {Name} name @param {Settings[Name]} value */
export function changeSetting(name, value) {
  const isSame = gesture.name === name && performance.now() - gesture.time < gesturePause;
  gesture = { name, id: isSame ? gesture.id : outbox.newId(), time: performance.now() };
  for (const [id, edit] of outbox.waiting) {
    if (edit.gesture === gesture.id && id !== inFlight) outbox.remove(id);
  }
  change({ kind: "settings", settings: { [name]: value }, gesture: gesture.id });
}

/** The waiting edits, less those that a waiting Undo takes back. */
function pending() {
  /** @type {Edit[]} */
  const made = [];
  /** @type {Edit[]} */
  const takenBack = [];
  for (const edit of outbox.waiting.values()) {
    if (edit.kind === "undo") {
      takenBack.push(...made.splice(-1));
    } else if (edit.kind === "redo") {
      made.push(...takenBack.splice(-1));
    } else {
      made.push(edit);
      takenBack.length = 0;
    }
  }
  return made;
}

export const canUndo = () => project.canUndo || pending().length > 0;
export const canRedo = () =>
  [...outbox.waiting.values()].at(-1)?.kind === "undo" ||
  (project.canRedo && pending().length === 0);

/** @returns {Settings} */
export function settings() {
  const edits = pending().map((edit) => (edit.kind === "settings" ? edit.settings : {}));
  return Object.assign({}, project.settings, ...edits);
}

export const pen = () => settings().pen ?? project.uploaded.pen;

/** @param {string} character */
export function strokesOf(character) {
  let strokes = project.drawings.get(character) ?? [];
  for (const edit of pending()) {
    if (!("character" in edit) || edit.character !== character) continue;
    if (edit.kind === "stroke") strokes = [...(edit.replaces ? [] : strokes), edit.stroke];
    if (edit.kind === "clear" || edit.kind === "remove") strokes = [];
  }
  return strokes;
}

/** @param {string} character */
export function isSample(character) {
  return strokesOf(character).length > 0 || project.uploaded.characters.includes(character);
}

export const hasSamples = () => project.drawings.size > 0 || project.uploaded.characters !== "";

const hanSets = /** @type {const} */ (["gb2312", "big5", "jis-x-0208"]);

/**
 * The set whose script a text is in. Han goes by the sets' suggestions, and where those do not
 * tell, `preferred` stays.
 * @param {string} text @param {string} preferred
 */
export function scriptOf(text, preferred = "") {
  if (/\p{Script=Hangul}/u.test(text)) return "hangul";
  if (/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text)) return "jis-x-0208";
  if (!/\p{Script=Han}/u.test(text)) return "latin-core";
  const score = (/** @type {string} */ set) => {
    const suggested = about.charsets.find(({ name }) => name === set)?.suggestions ?? "";
    return (
      2 * [...suggested].filter((one) => text.includes(one)).length + Number(set === preferred)
    );
  };
  return hanSets.reduce((best, set) => (score(set) > score(best) ? set : best));
}

export function samplesScript(preferred = "") {
  return scriptOf([...project.drawings.keys(), project.uploaded.characters].join(""), preferred);
}
