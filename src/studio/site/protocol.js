// The types that the page, its workers and the build share.

/**
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 *
 * @typedef {object} Call of a function in apps/site/core.cpp
 * @property {WebAssembly.Module} module
 * @property {"load_alphabets" | "load_model" | "answer" | "forget" | "work" | "deliver"} name
 * @property {Map<string, Bytes | Blob>} supplied what from_page gives, by key
 *
 * @typedef {object} Outcome
 * @property {[key: string, bytes: Bytes][]} sent by to_page
 * @property {string} [crash] why the worker cannot go on
 *
 * @typedef {{file: string, size: number, unpacked: number}} DataFile gzipped, as servers may not
 *
 * @typedef {object} Manifest site.json
 * @property {string} about the reply to that request
 * @property {string} modelLicences
 * @property {DataFile} worker
 * @property {DataFile} wasm
 * @property {DataFile} model
 * @property {DataFile[]} library its pieces: the index, the alphabets, Hangul and Han
 * @property {DataFile} pixels the pixel faces
 * @property {DataFile} segmenter the network that reads notes
 * @property {string} pdf the folder of the PDF reader
 * @property {string[]} page the files that are stored at once
 * @property {string[]} data those that are stored when they are first used
 */

export {};
