// The requests that src/studio/routes answers.

import { send } from "./transport.js";

/** @import { Sending } from "./transport.js" */
/** @import { Phrase } from "./words/en.js" */

/**
 * @typedef {[x: number, y: number, width?: number]} Point y points up from the baseline, in an em
 *   of 1000; the width is a share of the pen's
 * @typedef {Point[]} Stroke
 * @typedef {{character: string, path: string, certainty?: number}} Tile
 * @typedef {"weight" | "width" | "slant" | "spacing"} SliderName
 * @typedef {{least: number, most: number, usual: number}} Range
 *
 * @typedef {Record<SliderName, number> & {
 *   family: string, designer: string, copyright: string, charsets: string[], text: string,
 *   pen: number | null, extra: number[], contents: Record<string, string>, language: string,
 *   variants: number | null, join: boolean | null
 * }} Settings
 *
 * @typedef {object} Uploaded
 * @property {string} characters
 * @property {Tile[]} tiles the first few hundred
 * @property {{number: number, title: string, inUse: number}[]} uploads
 * @property {number} pen the width that matches them
 * @property {string[]} notes
 *
 * @typedef {object} State what has changed since a revision or, if `whole`, all
 * @property {number} revision
 * @property {boolean} whole
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {Record<string, Stroke[] | null>} drawings
 * @property {Settings} [settings]
 * @property {Uploaded} [uploaded]
 *
 * @typedef {{gesture?: string} & (
 *   | {kind: "stroke", character: string, stroke: Stroke, replaces: boolean, pen: number}
 *   | {kind: "clear" | "remove", character: string}
 *   | {kind: "relabel", character: string, label: string}
 *   | {kind: "choose", character: string, content: string}
 *   | {kind: "discard", upload: number}
 *   | {kind: "settings", settings: Partial<Settings>}
 *   | {kind: "undo" | "redo"}
 * )} Edit those in a row with the same gesture are undone together
 *
 * @typedef {object} Picture its grey pixels lie in the reply's bytes, from `start`
 * @property {number} width
 * @property {number} height
 * @property {number} start
 * @property {number} scale
 * @property {{path: string, colour: number[], lineWidth: number}[]} shapes
 *
 * @typedef {{path: string, cause: string, needsText: boolean, isPage: boolean, picture?: Picture}} Problem
 * @typedef {{passedOver: string[], strings: Record<string, number>, problems: Problem[]}} Intake
 *
 * @typedef {object} About
 * @property {(Range & {name: SliderName})[]} sliders
 * @property {{name: Phrase, size: number, suggestions: string}[]} charsets
 * @property {Range} pen
 * @property {Settings} settings of an empty project
 * @property {number} largestUpload
 * @property {number} mostFiles
 * @property {number} mostForms
 *
 * @typedef {object} Actions each with its request and its reply
 * @property {[{}, About]} about
 * @property {[{}, {fonts: {id: string, title: string}[]}]} fonts
 * @property {[{}, {id: string}]} create
 * @property {[{}, {}]} delete
 * @property {[{}, {}]} save
 * @property {[{since: number}, State]} state
 * @property {[Edit & {id: string, since: number}, State]} edit
 * @property {[{files: {path: string, size: number}[], says: Record<string, string>},
 *   Intake | {opened: string}]} upload
 * @property {[{text: string, rough: boolean}, {missing: string, extends: string | null}]} preview
 * @property {[{text: string, find: string, page: number},
 *   {glyphs: Tile[], missing: string, page: number, pages: number, done: number, total: number}]} glyphs
 * @property {[{character: string}, {glyphs: (Tile & {content: string})[]}]} alternatives
 * @property {[{text: string, format: string, fallback: boolean}, {family: string, notes: string[], missing: string}]} download
 * @property {[{charsets: string[], paper: string, pages: number, repeats: number}, {}]} template
 */

/** The request was understood, and will never succeed as it is. */
export class Refusal extends Error {}

/** Of the font that this page shows; empty until it is known. */
export let projectId = "";

/** @param {string} id */
export function useProject(id) {
  projectId = id;
}

/**
 * @template {keyof Actions} Action
 * @param {Action} action
 * @param {Actions[Action][0]} request
 * @param {Sending & {files?: Blob[]}} options
 * @returns {Promise<Actions[Action][1] & {bytes: Uint8Array<ArrayBuffer>}>}
 */
export async function call(action, request, { files = [], ...sending } = {}) {
  const line = `${JSON.stringify({ ...request, project: projectId })}\n`;
  const { status, body } = await send(action, [line, ...files], sending);
  const end = body.indexOf(10);
  const reply = JSON.parse(new TextDecoder().decode(body.subarray(0, end)));
  if (status === 200) return { ...reply, bytes: body.subarray(end + 1) };
  // 409 says that the project is not at hand for now.
  throw status < 500 && status !== 409 ? new Refusal(reply.error) : new Error(reply.error);
}
