// Calls to the program; src/studio/routes.cpp answers them.

import { notify } from "./dom.js";
import { say } from "./words.js";

/** @import { Phrase } from "./words.js" */

/**
 * @typedef {[x: number, y: number]} Point y points up from the baseline, in an em of 1000
 * @typedef {{character: string, pen: number, strokes: Point[][]}} Drawing
 * @typedef {{character: string, path: string, certainty?: number}} Tile
 * @typedef {"weight" | "width" | "slant" | "spacing"} SliderName
 *
 * @typedef {Record<SliderName, number> & {
 *   family: string, designer: string, copyright: string, charsets: string[], text: string,
 *   alternatives: Record<string, number>
 * }} Settings
 *
 * @typedef {object} Project
 * @property {Tile[]} samples the first few hundred
 * @property {number} sampleCount
 * @property {Drawing[]} drawings
 * @property {number} pen the width that matches the samples
 * @property {boolean} extendable whether the download adds to an uploaded font
 * @property {Settings} settings
 * @property {string[]} notes
 *
 * @typedef {object} About
 * @property {string} folder
 * @property {{name: SliderName, least: number, most: number, usual: number}[]} sliders
 * @property {{name: Phrase, size: number, suggestions: string}[]} charsets
 * @property {number} largestUpload
 * @property {number} mostFiles
 *
 * @typedef {object} Actions each with its request and its reply; bytes are in base64
 * @property {[{}, About]} about
 * @property {[{}, Project]} project
 * @property {[Drawing, Project]} draw
 * @property {[FormData, Project]} upload
 * @property {[{from: string, to: string}, Project]} relabel
 * @property {[{character: string}, Project]} remove
 * @property {[{}, Project]} reset
 * @property {[Partial<Settings>, {}]} settings
 * @property {[{text: string}, {font: string, missing: string}]} preview
 * @property {[{find: string, page: number},
 *   {glyphs: Tile[], page: number, pages: number, done: number, total: number}]} glyphs
 * @property {[{character: string}, (Tile & {number: number})[]]} alternatives
 * @property {[{format: string}, {font: string, notes: string[]}]} download
 * @property {[{}, {done: number, total: number}]} progress
 * @property {[{charsets: string[], paper: string}, {pdf: string}]} template
 */

/** The program understood the request, and it will never succeed as it is. */
export class Refusal extends Error {
  /** @param {{error: string, found?: string, unlabelled?: boolean}} reply */
  constructor(reply) {
    super(reply.error);
    this.reply = reply;
  }
}

/**
 * @template {keyof Actions} Action
 * @param {Action} action
 * @param {Actions[Action][0]} request
 * @param {AbortSignal | null} signal aborting also stops the program's work
 * @returns {Promise<Actions[Action][1]>}
 */
export async function call(action, request, signal = null) {
  const body =
    request instanceof FormData
      ? request
      : new Blob([JSON.stringify(request)], { type: "application/json" });
  const response = await fetch(`api/${action}`, { method: "POST", body, signal }).catch((cause) => {
    throw signal?.aborted ? cause : new Error(say("unreachable"));
  });
  const reply = await response.json();
  if (response.ok) return reply;
  throw response.status < 500 ? new Refusal(reply) : new Error(reply.error);
}

/** @param {unknown} error @returns {string} empty for a call that was aborted */
export function describe(error) {
  if (!(error instanceof Error)) return String(error);
  return error.name === "AbortError" ? "" : error.message;
}

/** @param {unknown} error */
export function report(error) {
  if (describe(error)) notify(describe(error));
}

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
  return bytes;
}
