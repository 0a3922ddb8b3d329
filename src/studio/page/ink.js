// Strokes as SVG, along the same spline that the core makes of them.

import { makeSvg } from "./dom.js";

/** @import { Stroke } from "./api.js" */

/** One for each point. @param {Stroke} stroke */
function piecesOf(stroke) {
  let start = "";
  return stroke.map(([x, y, width = 1], i) => {
    const next = stroke[i + 1];
    const isInside = i > 0 && next;
    const share = i + 2 === stroke.length ? 1 : 0.5;
    const end = isInside
      ? `${x + (next[0] - x) * share} ${-y - (next[1] - y) * share}`
      : `${x} ${-y}`;
    const piece = { start: start || end, step: isInside ? `Q${x} ${-y} ${end}` : `L${end}`, width };
    start = end;
    return piece;
  });
}

/**
 * A path has one width, so a stroke is cut where its width changes.
 * @param {Stroke} stroke @param {number} pen
 * @param {number} tolerance of the width, in units
 */
export function strokeShape(stroke, pen, tolerance = 2) {
  /** @type {{d: string, width: number}[]} */
  const runs = [];
  for (const { start, step, width } of piecesOf(stroke)) {
    const run = runs.at(-1);
    if (run && Math.abs(run.width - width * pen) <= tolerance) run.d += step;
    else runs.push({ d: `M${start}${step}`, width: width * pen });
  }
  const group = makeSvg("g", { class: "stroke" });
  group.append(...runs.map(({ d, width }) => makeSvg("path", { d, "stroke-width": width })));
  return group;
}
