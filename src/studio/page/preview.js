// The person's text in a real font that holds only its characters, and the sliders.

import { bytesOf, call, describe } from "./api.js";
import { find, make } from "./dom.js";
import { about, announce, onChange, project, samplesScript, saveSetting } from "./store.js";
import { say } from "./words.js";

const examples = {
  "latin-core": "A few letters of mine, and the rest follow. Just pack 6 brown quilts, Zoë!",
  hangul: "몇 글자만 쓰면 나머지는 저절로 채워집니다. 맑은 아침, 숲길을 걸어요.",
  gb2312: "只写几个字，就有一套自己的字体。春风吹过山和水。",
};

const area = find("#preview", HTMLTextAreaElement);
const status = find("#preview-status", HTMLElement);

/** @type {FontFace | null} */
let face = null;
let faceCount = 0;
/** The characters that were asked of `face`; none once it is out of date. */
let covered = new Set();
/** @type {AbortController | null} */
let running = null;
let changedSince = false;
let hasOwnText = false;

/** The text that is in view, judged by how far it is scrolled, with some to spare. */
function visibleText() {
  const characters = [...area.value];
  const perPixel = characters.length / area.scrollHeight;
  const first = Math.max(0, area.scrollTop - area.clientHeight / 2) * perPixel;
  const end = (area.scrollTop + area.clientHeight * 1.5) * perPixel;
  return characters.slice(Math.floor(first), Math.ceil(end)).join("");
}

/** @param {FontFace | null} latest */
function useFace(latest) {
  if (latest) document.fonts.add(latest);
  area.style.fontFamily = latest ? `${latest.family}, sans-serif` : "";
  area.classList.toggle("unset", !latest);
  if (face) document.fonts.delete(face);
  face = latest;
}

/** @param {string} text @param {AbortSignal} signal */
async function load(text, signal) {
  const { font, missing } = await call("preview", { text }, signal);
  const loaded = await new FontFace(`preview${++faceCount}`, bytesOf(font)).load();
  signal.throwIfAborted();
  useFace(loaded);
  covered = new Set(text);
  return missing ? say("missing", [...missing].slice(0, 12).join(" ")) : "";
}

/** @param {AbortSignal} signal @returns {Promise<string>} what to tell the person */
async function update(signal) {
  if (project.sampleCount === 0) {
    useFace(null);
    return say("drawFirst");
  }
  const visible = visibleText();
  const message = await load(visible, signal);
  return changedSince || visible === area.value ? message : load(area.value, signal);
}

/** Changes that come during an update are shown together by the next. */
async function refresh() {
  changedSince = true;
  if (running) return;
  area.ariaBusy = "true";
  status.textContent = say("updating");
  let message = "";
  while (changedSince) {
    changedSince = false;
    running = new AbortController();
    message = await update(running.signal).catch(describe);
  }
  running = null;
  area.ariaBusy = "false";
  status.textContent = message;
  announce("previewed");
}

function renew() {
  covered = new Set();
  void refresh();
}

function samplesChanged() {
  if (!hasOwnText) area.value = examples[samplesScript()];
  running?.abort();
  renew();
}

/** @param {(typeof about.sliders)[number]} slider */
function sliderFor({ name, least, most, usual }) {
  const input = make("input", { type: "range", name, min: String(least), max: String(most) });
  const output = make("span", { className: "hint", ariaHidden: "true" });
  const show = () => {
    output.textContent = input.value + (name === "slant" ? "°" : "%");
  };
  input.valueAsNumber = project.settings[name];
  const save = () => {
    show();
    saveSetting(name, input.valueAsNumber);
  };
  input.oninput = save;
  input.ondblclick = () => {
    input.valueAsNumber = usual;
    save();
  };
  show();
  return make("label", {}, say(name), output, input);
}

export function startPreview() {
  find("#sliders", HTMLElement).append(...about.sliders.map(sliderFor));
  area.value = project.settings.text;
  hasOwnText = area.value !== "";
  area.oninput = () => {
    hasOwnText = true;
    saveSetting("text", area.value.toWellFormed());
    if (running || [...area.value].some((character) => !covered.has(character))) void refresh();
  };
  onChange(["samples"], samplesChanged);
  onChange(["sliders", "glyphs"], renew);
  samplesChanged();
}
