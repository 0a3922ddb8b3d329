// A worker that runs the WebAssembly core (apps/site/core.cpp), one call for each message. The build
// puts it behind Emscripten's loader, which defines createCore.

/** @import { Call, Outcome } from "../protocol.js" */
/** @typedef {{HEAPU8: Uint8Array} & Record<`_${Call["name"]}`, () => void>} Core */

/** @type {Call["supplied"]} */
let supplied = new Map();
/** @type {Outcome["sent"]} */
let sent = [];
/** @type {Core} */
let core;
/** @type {Promise<Core> | null} */
let started = null;

/** @param {number} start @param {number} size */
const bytesAt = (start, size) => core.HEAPU8.slice(start, start + size);
/** @param {number} start @param {number} size */
const textAt = (start, size) => new TextDecoder().decode(bytesAt(start, size));

/** What src/platform/browser/page.cpp calls. @type {Record<string, (...n: number[]) => unknown>} */
const page = {
  size(key = 0, keySize = 0) {
    const value = supplied.get(textAt(key, keySize));
    return value instanceof Blob ? value.size : (value?.length ?? -1);
  },
  copy(key = 0, keySize = 0, start = 0) {
    const value = supplied.get(textAt(key, keySize)) ?? [];
    const isBlob = value instanceof Blob;
    core.HEAPU8.set(
      isBlob ? new Uint8Array(new FileReaderSync().readAsArrayBuffer(value)) : value,
      start,
    );
  },
  send(key = 0, keySize = 0, start = 0, size = 0) {
    sent.push([textAt(key, keySize), bytesAt(start, size)]);
  },
};

/** @param {WebAssembly.Module} module @returns {Promise<Core>} */
function start(module) {
  const create = Reflect.get(self, "createCore");
  return create({
    page,
    /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} use */
    instantiateWasm(imports, use) {
      use(new WebAssembly.Instance(module, imports));
    },
  });
}

/** @param {MessageEvent<Call>} event */
self.onmessage = async ({ data }) => {
  try {
    started ??= start(data.module);
    core = await started;
    supplied = data.supplied;
    sent = [];
    core[`_${data.name}`]();
    supplied = new Map();
    self.postMessage({ sent }, { transfer: sent.map(([, bytes]) => bytes.buffer) });
  } catch (error) {
    self.postMessage({ sent: [], crash: String(error) });
  }
};
