// The surface that strokes are made on, by pointer or by keyboard.

import { find } from "./dom.js";
import { strokeShape } from "./ink.js";

/** @import { Point, Stroke } from "./api.js" */

const pad = find("#pad", SVGSVGElement);
const nib = find("#nib", SVGCircleElement);

/** Points nearer than this would only record the hand's tremor. */
const leastStep = 16;
const keyStep = 20;
/** For so many milliseconds after a pen was near, a touch is the hand that holds it. */
const penMemory = 20_000;
/** In CSS pixels; no fingertip is so wide. */
const leastPalm = 90;
/** @type {Record<string, Point>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

let penWidth = 0;
/** @type {Stroke} the one under way */
let open = [];

function paintOpen() {
  find("#wet", SVGGElement).replaceChildren(strokeShape(open, penWidth));
}

/** @param {Stroke[]} strokes @param {number} pen */
export function showStrokes(strokes, pen) {
  penWidth = pen;
  find("#ink", SVGGElement).replaceChildren(...strokes.map((stroke) => strokeShape(stroke, pen)));
}

/** @param {number} x @param {number} y @returns {Point} */
function onPad(x, y) {
  const box = pad.viewBox.baseVal;
  return [
    Math.round(Math.min(Math.max(x, box.x), box.x + box.width)),
    Math.round(Math.min(Math.max(y, -box.y - box.height), -box.y)),
  ];
}

/** A pointer that feels no pressure reports a half, which gives the pen's own width. @param {PointerEvent} event */
function pointOf({ clientX, clientY, pointerType, pressure }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(pad.getScreenCTM()?.inverse());
  const point = onPad(x, -y);
  if (pointerType !== "pen") return point;
  const pressed = pressure > 0 ? 0.5 + pressure : undefined;
  const last = open.at(-1)?.[2] ?? pressed ?? 1;
  // Pressure jitters more than the place does.
  point[2] = Math.round(50 * (last + (pressed ?? last))) / 100;
  return point;
}

/** @param {Point} point @param {number} least */
function extend(point, least) {
  const last = open.at(-1);
  if (!last || Math.hypot(point[0] - last[0], point[1] - last[1]) >= least) open.push(point);
}

/** @param {() => void} lift */
function listenToPointers(lift) {
  /** @type {PointerEvent | null} the one that began the open stroke */
  let down = null;
  let penSeen = -Infinity;
  const abandon = () => {
    down = null;
    open = [];
    paintOpen();
  };
  /** @param {PointerEvent} event */
  const isPalm = (event) =>
    event.pointerType === "touch" &&
    (event.timeStamp - penSeen < penMemory || Math.max(event.width, event.height) >= leastPalm);
  /** A palm that landed first shows itself when the pen comes. @param {PointerEvent} event */
  const watchForPalm = (event) => {
    if (event.pointerType === "pen") penSeen = event.timeStamp;
    if (down?.pointerType !== "touch") return;
    if (event.pointerType === "pen" || (event.pointerId === down.pointerId && isPalm(event)))
      abandon();
  };

  pad.addEventListener("pointerdown", (event) => {
    watchForPalm(event);
    if (event.button !== 0 || isPalm(event)) return;
    // A touch that rests while another begins is the side of the hand.
    if (down?.pointerType === "touch" && open.length < 4) abandon();
    if (down) return;
    lift();
    down = event;
    pad.setPointerCapture(event.pointerId);
    // Ctrl+Z must not go to a text that was typed before.
    pad.focus({ preventScroll: true, focusVisible: false });
    extend(pointOf(event), 0);
    paintOpen();
  });
  pad.addEventListener("pointermove", (event) => {
    watchForPalm(event);
    if (event.pointerId !== down?.pointerId) return;
    for (const move of [...(event.getCoalescedEvents?.() ?? []), event]) {
      extend(pointOf(move), leastStep);
    }
    paintOpen();
  });
  pad.addEventListener("pointerup", (event) => {
    watchForPalm(event);
    if (event.pointerId !== down?.pointerId) return;
    down = null;
    extend(pointOf(event), 1);
    lift();
  });
  pad.addEventListener("pointercancel", (event) => {
    if (event.pointerId !== down?.pointerId) return;
    // The system cancels a touch that it finds to be a palm.
    if (event.pointerType === "touch") return abandon();
    down = null;
    lift();
  });
  pad.addEventListener("blur", () => down ?? lift());
  // Otherwise the browser takes a stroke for a fling, and spends the next tap on stopping it.
  for (const type of /** @type {const} */ (["touchstart", "touchmove", "contextmenu"])) {
    pad.addEventListener(type, (event) => event.preventDefault(), { passive: false });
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
    paintOpen();
    event.preventDefault();
  });
}

/** @param {(stroke: Stroke) => void} onStroke @param {() => void} onEnter */
export function startPad(onStroke, onEnter) {
  const lift = () => {
    const stroke = open;
    open = [];
    paintOpen();
    if (stroke.length > 0) onStroke(stroke);
  };
  listenToPointers(lift);
  listenToKeys(lift, onEnter);
}
