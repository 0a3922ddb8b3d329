// One worker with the WebAssembly core in it, and what any of them may need from the page.

import { libraryRange, librarySize, load, manifest } from "./data.js";
import { decode } from "./pictures.js";

/** @import { Bytes, Call, Outcome } from "./protocol.js" */

/** @param {string} text */
export const encoded = (text) => new TextEncoder().encode(text);

/** The rest of each key that begins with the word. @param {Outcome["sent"]} sent @param {string} word */
export function withWord(sent, word) {
  return sent
    .filter(([key]) => key === word || key.startsWith(`${word} `))
    .map(([key, bytes]) => ({ rest: key.slice(word.length + 1), bytes }));
}

/** @type {{module: WebAssembly.Module, script: string} | null} */
let code = null;
/** @type {Promise<void> | null} */
let compiling = null;

async function compile() {
  const [wasm, worker] = await Promise.all([load(manifest.wasm), load(manifest.worker)]);
  const module = await WebAssembly.compile(await wasm.arrayBuffer()).catch(() => {
    throw new Error(
      "this browser is too old for the studio; use a recent Chrome, Edge, Firefox or Safari",
    );
  });
  // Only a worker that is made from a blob comes under the page's security policy.
  code = { module, script: URL.createObjectURL(new Blob([worker], { type: "text/javascript" })) };
}

async function compiled() {
  while (!code) {
    compiling ??= compile().finally(() => {
      compiling = null;
    });
    await compiling;
  }
  return code;
}

/** @param {Bytes} bytes @param {string} encoding */
function recoded(bytes, encoding) {
  try {
    return encoded(`=${new TextDecoder(encoding, { fatal: true }).decode(bytes)}`);
  } catch {
    return encoded("!");
  }
}

/** @param {string} key @param {Bytes} details @param {AbortSignal | null} signal */
export async function provide(key, details, signal = null) {
  const [kind, first, second] = key.split(" ");
  if (kind === "model") return load(manifest.model);
  if (kind === "pixels" || kind === "segmenter") return load(manifest[kind]);
  if (kind === "modelLicences") return encoded(manifest.modelLicences);
  if (kind === "librarySize") return encoded(String(librarySize));
  if (kind === "library") return libraryRange(Number(first), Number(second));
  if (kind === "picture") return decode(details, Number(first), signal);
  if (kind === "text") return recoded(details, first ?? "");
  throw new Error(`the page cannot supply ${key}`);
}

export class CoreWorker {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {((outcome: Outcome) => void)[]} it answers in order */
  #waiting = [];
  #onCrash;

  /** @param {() => void} onCrash the next call starts it afresh */
  constructor(onCrash = () => {}) {
    this.#onCrash = onCrash;
  }

  /** Gives back its memory. Calls that are under way fail. */
  stop() {
    this.#worker?.terminate();
    this.#worker = null;
    for (const answer of this.#waiting.splice(0)) answer({ sent: [], crash: "stopped" });
  }

  /** @param {Outcome} outcome */
  #take(outcome) {
    this.#waiting.shift()?.(outcome);
    if (!outcome.crash) return;
    console.error(outcome.crash);
    this.stop();
    this.#onCrash();
  }

  /** @param {Call["name"]} name @param {Call["supplied"]} supplied */
  async call(name, supplied = new Map()) {
    const { module, script } = await compiled();
    if (!this.#worker) {
      this.#worker = new Worker(script);
      this.#worker.onmessage = ({ data }) => this.#take(data);
      this.#worker.onerror = (event) => this.#take({ sent: [], crash: `${event.message}` });
    }
    this.#worker.postMessage({ module, name, supplied });
    /** @type {Outcome} */
    const { sent, crash } = await new Promise((resolve) => this.#waiting.push(resolve));
    if (crash)
      throw new Error("the studio had to start again, perhaps for lack of memory; try again");
    const [failure] = withWord(sent, "failure");
    if (failure) throw new Error(new TextDecoder().decode(failure.bytes));
    return sent;
  }

  /**
   * Calls again until nothing more is needed.
   * @param {Call["name"]} name @param {Call["supplied"]} supplied
   * @param {(key: string, details: Bytes) => Promise<Bytes | Blob>} supply
   */
  async complete(name, supplied = new Map(), supply = provide) {
    for (;;) {
      const sent = await this.call(name, supplied);
      if (!(await meetNeeds(sent, supplied, supply))) return sent;
    }
  }
}

/**
 * @param {Outcome["sent"]} sent @param {Call["supplied"]} supplied is added to
 * @param {(key: string, details: Bytes) => Promise<Bytes | Blob>} supply
 * @returns {Promise<boolean>} whether there were any
 */
export async function meetNeeds(sent, supplied, supply) {
  const needs = new Map(withWord(sent, "need").map(({ rest, bytes }) => [rest, bytes]));
  await Promise.all(
    [...needs].map(async ([key, bytes]) => supplied.set(key, await supply(key, bytes))),
  );
  return needs.size > 0;
}
