// "What does it say?": asks for the texts of the pictures that need one.

import { ask, find, make } from "./dom.js";
import { explained } from "./messages.js";
import { say } from "./words.js";

/** @import { Picture, Problem } from "./api.js" */

/** @param {Picture} picture @param {Uint8Array} bytes */
function canvasOf({ width, height, start, scale, shapes }, bytes) {
  const canvas = make("canvas", { width, height });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  const pixels = context.createImageData(width, height);
  for (let i = 0; i < width * height; ++i) {
    pixels.data.fill(bytes[start + i] ?? 0, 4 * i, 4 * i + 3)[4 * i + 3] = 255;
  }
  context.putImageData(pixels, 0, 0);
  context.setTransform(scale, 0, 0, scale, 0, height);
  for (const { path, colour, lineWidth } of shapes) {
    context.fillStyle =
      context.strokeStyle = `rgb(${colour.map((share) => 255 * share).join(" ")})`;
    context.lineWidth = lineWidth;
    if (lineWidth > 0) context.stroke(new Path2D(path));
    else context.fill(new Path2D(path));
  }
  return canvas;
}

/** @param {Problem} problem @param {Uint8Array} bytes @param {string} value */
function questionFor({ path, cause, isPage, picture }, bytes, value) {
  const field = isPage ? make("textarea", { rows: 3 }) : make("input", { autocomplete: "off" });
  Object.assign(field, { name: path, value, autocapitalize: "off", spellcheck: false });
  field.placeholder = say(isPage ? "pageText" : "oneCharacter");
  const question = make(
    "div",
    { className: isPage ? "question page" : "question" },
    picture ? canvasOf(picture, bytes) : "",
    make("label", { className: "field" }, make("span", {}, path), field),
    cause ? make("p", { className: "cause" }, explained(cause)) : "",
  );
  return { question, field };
}

/**
 * @param {Problem[]} problems @param {Uint8Array} bytes of their pictures
 * @param {Record<string, string>} earlier what was typed before
 * @returns {Promise<Record<string, string>>} the texts that were typed, by path
 */
export async function askForTexts(problems, bytes, earlier) {
  const asked = problems.map((problem) => questionFor(problem, bytes, earlier[problem.path] ?? ""));
  const questions = find("#questions", HTMLElement);
  questions.replaceChildren(...asked.map(({ question }) => question));
  const choice = await ask(find("#upload-dialog", HTMLDialogElement));
  questions.replaceChildren();
  const answered = asked.filter(({ field }) => choice === "read" && field.value.trim() !== "");
  return Object.fromEntries(answered.map(({ field }) => [field.name, field.value.toWellFormed()]));
}
