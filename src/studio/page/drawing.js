// Which character is on the pad, and the tools round it.

import { find, make, replaceButtons } from "./dom.js";
import { showStrokes, startPad } from "./pad.js";
import {
  about,
  drawingOf,
  onChange,
  project,
  sampleOf,
  samplesScript,
  saveDrawing,
  scriptOf,
} from "./store.js";
import { language } from "./words.js";

/** @import { Point } from "./api.js" */

const pad = find("#pad", SVGSVGElement);
const field = find("#character", HTMLInputElement);
const pen = find("#pen", HTMLInputElement);
const undoButton = find("#undo", HTMLButtonElement);
const clearButton = find("#clear", HTMLButtonElement);

let character = "";
/** The generated glyph that is being redrawn. */
let ghost = "";
/** @type {Point[][][]} what Clear took away, for Undo */
let cleared = [];

const strokes = () => drawingOf(character)?.strokes ?? [];

export function chosenScript() {
  return find("#scripts :checked", HTMLInputElement).value;
}

function suggestions() {
  return [...(about.charsets.find(({ name }) => name === chosenScript())?.suggestions ?? "")];
}

/** @param {string} script */
function chooseScript(script) {
  find(`#scripts [value="${script}"]`, HTMLInputElement).checked = true;
}

/** @param {string} suggestion */
function isGiven(suggestion) {
  return Boolean(sampleOf(suggestion) ?? drawingOf(suggestion)?.strokes.length);
}

function show() {
  const drawing = drawingOf(character);
  if (drawing) pen.valueAsNumber = drawing.pen;
  else if (project.drawings.length === 0 && project.sampleCount > 0)
    pen.valueAsNumber = project.pen;
  showStrokes(strokes(), pen.valueAsNumber);
  const uploaded = drawing ? "" : sampleOf(character)?.path;
  find("#ghost", SVGPathElement).setAttribute("d", ghost || uploaded || "");
  pad.classList.toggle("boxed", scriptOf(character) !== "latin-core");
  clearButton.disabled = strokes().length === 0;
  undoButton.disabled = clearButton.disabled && cleared.length === 0;
  const buttons = suggestions().map((name) => {
    const className = isGiven(name) ? "given" : "";
    const ariaCurrent = String(name === character);
    return make("button", { name, className, ariaCurrent, onclick: () => open(name) }, name);
  });
  replaceButtons(find("#suggestions", HTMLElement), buttons);
}

/** @param {string} chosen @param {string} behind the path of a glyph to draw over */
function open(chosen, behind = "") {
  character = field.value = chosen;
  ghost = behind;
  cleared = [];
  chooseScript(scriptOf(chosen));
  show();
}

/** @param {Point[][]} changed */
function save(changed) {
  saveDrawing({ character, pen: pen.valueAsNumber, strokes: changed });
  show();
}

function next() {
  const all = suggestions();
  const after = all.indexOf(character) + 1;
  const inTurn = [...all.slice(after), ...all.slice(0, after)];
  open(inTurn.find((suggestion) => !isGiven(suggestion)) ?? inTurn[0] ?? character);
}

function undo() {
  if (undoButton.disabled) return;
  save(strokes().length > 0 ? strokes().slice(0, -1) : (cleared.pop() ?? []));
}

function takeTypedCharacter() {
  const typed = [...field.value.normalize().trim()];
  const chosen = typed.findLast((other) => other !== character) ?? typed[0];
  if (chosen) open(chosen);
}

/** @param {string} chosen @param {string} behind */
export function redraw(chosen, behind = "") {
  open(chosen, behind);
  pad.scrollIntoView({ block: "center" });
  pad.focus();
}

/** Turns a pad that is not in use to the script of the samples. */
export function followSamples() {
  if (strokes().length > 0) return;
  chooseScript(samplesScript());
  next();
}

export function startDrawing() {
  pen.valueAsNumber = project.drawings[0]?.pen ?? project.pen;
  startPad((stroke) => save([...strokes(), stroke]), next);
  find("#next", HTMLElement).onclick = next;
  find("#scripts", HTMLElement).onchange = next;
  undoButton.onclick = undo;
  clearButton.onclick = () => {
    cleared.push(strokes());
    save([]);
  };
  pen.oninput = () => {
    if (strokes().length > 0) save(strokes());
  };
  pad.addEventListener("keydown", (event) => {
    if (event.key === "z" && (event.ctrlKey || event.metaKey)) undo();
  });
  field.onfocus = () => field.select();
  field.onblur = () => {
    field.value = character;
  };
  field.addEventListener("compositionend", takeTypedCharacter);
  field.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) takeTypedCharacter();
  });
  onChange(["samples"], show);
  chooseScript(project.sampleCount === 0 && language === "ko" ? "hangul" : samplesScript());
  next();
}
