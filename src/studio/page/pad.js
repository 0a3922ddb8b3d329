// The surface that strokes are made on, by pointer or by keyboard.

import { find } from "./dom.js";

/** @import { Point } from "./api.js" */

const pad = find("#pad", SVGSVGElement);
const ink = find("#ink", SVGPathElement);
const nib = find("#nib", SVGCircleElement);

/** Points nearer than this would only record the hand's tremor. */
const leastStep = 16;
const keyStep = 20;
/** @type {Record<string, Point>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @type {Point[][]} */
let strokes = [];
/** @type {Point[]} the stroke under way */
let open = [];

/** The same spline that the program makes of a stroke. @param {Point[]} stroke */
function pathOf(stroke) {
  const steps = stroke.map(([x, y], i) => {
    const next = stroke[i + 1];
    if (i === 0) return `M${x} ${-y}h0`;
    if (!next) return `L${x} ${-y}`;
    const [endX, endY] = i + 2 === stroke.length ? next : [(x + next[0]) / 2, (y + next[1]) / 2];
    return `Q${x} ${-y} ${endX} ${-endY}`;
  });
  return steps.join("");
}

function paint() {
  ink.setAttribute("d", [...strokes, open].map(pathOf).join(""));
}

/** @param {Point[][]} finished @param {number} pen */
export function showStrokes(finished, pen) {
  strokes = finished;
  ink.setAttribute("stroke-width", String(pen));
  paint();
}

/** @param {number} x @param {number} y @returns {Point} */
function onPad(x, y) {
  const box = pad.viewBox.baseVal;
  return [
    Math.round(Math.min(Math.max(x, box.x), box.x + box.width)),
    Math.round(Math.min(Math.max(y, -box.y - box.height), -box.y)),
  ];
}

/** @param {PointerEvent} event */
function placeOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(pad.getScreenCTM()?.inverse());
  return onPad(x, -y);
}

/** @param {Point} point @param {number} least */
function extend(point, least) {
  const last = open.at(-1);
  if (!last || Math.hypot(point[0] - last[0], point[1] - last[1]) >= least) open.push(point);
  paint();
}

/** @param {() => void} lift */
function listenToPointers(lift) {
  /** @type {number | null} */
  let pointer = null;
  let penIsNear = false;
  pad.addEventListener("pointerover", (event) => {
    if (event.pointerType === "pen") penIsNear = true;
  });
  pad.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "pen") penIsNear = false;
  });
  pad.addEventListener("pointerdown", (event) => {
    const isPalm = penIsNear && event.pointerType === "touch";
    if (pointer !== null || event.button !== 0 || isPalm) return;
    lift();
    pointer = event.pointerId;
    pad.setPointerCapture(pointer);
    extend(placeOf(event), 0);
  });
  pad.addEventListener("pointermove", (event) => {
    if (event.pointerId !== pointer) return;
    for (const move of [...(event.getCoalescedEvents?.() ?? []), event]) {
      extend(placeOf(move), leastStep);
    }
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    pad.addEventListener(type, (event) => {
      if (event.pointerId !== pointer) return;
      pointer = null;
      if (type === "pointerup") extend(placeOf(event), 1);
      lift();
    });
  }
}

/** @param {() => void} lift @param {() => void} onEnter */
function listenToKeys(lift, onEnter) {
  /** @type {Point} */
  let at = [0, 0];
  pad.addEventListener("keydown", (event) => {
    const arrow = arrows[event.key];
    if (arrow) {
      at = onPad(at[0] + arrow[0] * keyStep, at[1] + arrow[1] * keyStep);
      nib.setAttribute("transform", `translate(${at[0]} ${-at[1]})`);
      if (open.length > 0) extend(at, 1);
    } else if (event.key === " ") {
      if (open.length > 0) lift();
      else extend(at, 0);
    } else if (event.key === "Enter") {
      lift();
      onEnter();
    } else {
      return;
    }
    event.preventDefault();
  });
  pad.addEventListener("blur", lift);
}

/** @param {(stroke: Point[]) => void} onStroke @param {() => void} onEnter */
export function startPad(onStroke, onEnter) {
  const lift = () => {
    const stroke = open;
    open = [];
    if (stroke.length > 0) onStroke(stroke);
  };
  listenToPointers(lift);
  listenToKeys(lift, onEnter);
}
