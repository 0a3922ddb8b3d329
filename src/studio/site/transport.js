// Carries the page's requests to the core in a worker. In the site it takes the place of
// page/transport.js. A request that needs a file, a picture or drawn glyphs is sent again once they
// are at hand, so the worker never waits, and is always free for the next stroke.

import { CoreWorker, encoded, meetNeeds, provide, withWord } from "./core-worker.js";
import { load, manifest } from "./data.js";
import { commit, commitCount, namesIn, read } from "./database.js";
import { preparePool, run, stopIdle, stopPool } from "./pool.js";

export { onLoading } from "./data.js";

/** @import { Bytes, Call, Outcome } from "./protocol.js" */
/** @import { Send, Sending } from "../page/transport.js" */

export const isSite = true;

/** In glyphs. */
const largeFont = 2000;

/** The commits that the worker's state follows from; -1 if that is not known. */
let known = -1;
const studio = new CoreWorker(() => {
  known = -1;
  stopPool();
});
/** The worker sends them only when its jobs are for others than before. */
let samples = new Uint8Array();
/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/** @param {string} key */
const isStored = (key) => /^need (file|names) /.test(key);

/** @param {string} key */
async function fromDatabase(key) {
  const place = key.slice(key.indexOf(" ") + 1);
  return key.startsWith("file") ? read(place) : encoded(JSON.stringify(await namesIn(place)));
}

/** @param {Outcome["sent"]} sent @returns {Promise<boolean>} false if another tab came first */
async function store(sent) {
  /** @type {[string, Bytes | null][]} */
  const changes = [];
  for (const [key, bytes] of sent) {
    const [, verb, place] = /^(write|remove) (.*)/s.exec(key) ?? [];
    if (place) changes.push([place, verb === "write" ? bytes : null]);
  }
  if (changes.length === 0) return true;
  const count = known;
  known = -1;
  if (await commit(count, changes)) known = count + 1;
  return known >= 0;
}

/**
 * Calls the worker until it needs no more stored files, and stores what it writes.
 * @param {Call["supplied"]} supplied
 */
async function answerFromDatabase(supplied) {
  const files = new Map();
  for (let readAt = -1; ;) {
    const count = await commitCount();
    if (count !== known) await studio.call("forget");
    if (count !== readAt) files.clear();
    known = readAt = count;
    const sent = await studio.call("answer", new Map([...supplied, ...files]));
    samples = withWord(sent, "samples").at(-1)?.bytes ?? samples;
    if (!(await store(sent))) continue;
    if (
      !(await meetNeeds(
        sent.filter(([key]) => isStored(key)),
        files,
        fromDatabase,
      ))
    )
      return { sent, samples };
  }
}

/**
 * Each keeps the samples of its own time, since another request may be for others.
 * @param {{sent: Outcome["sent"], samples: Bytes}} answered @param {Sending} sending
 */
async function runJobs(answered, { signal, onProgress }) {
  const jobs = withWord(answered.sent, "job");
  const total = jobs.reduce((sum, { rest }) => sum + Number(rest), 0);
  let done = 0;
  const failed = new AbortController();
  const results = run(
    jobs.map(({ bytes }) => bytes),
    answered.samples,
    AbortSignal.any(signal ? [signal, failed.signal] : [failed.signal]),
  );
  await Promise.all(
    results.map(async (result, i) => {
      await studio.call("deliver", new Map([["result", await result]]));
      done += Number(jobs[i]?.rest);
      if (total > 0 && !signal?.aborted) onProgress?.(done, total);
    }),
  ).finally(() => failed.abort());
  // Writing a large font takes the most memory, and the workers' own never shrinks.
  if (total > largeFont) stopIdle();
}

/** @type {Send} */
async function answer(action, parts, sending) {
  const { signal = null } = sending;
  const body = parts.length === 1 ? encoded(String(parts[0])) : new Blob(parts);
  /** @type {Call["supplied"]} */
  const supplied = new Map();
  supplied.set("action", encoded(action)).set("body", body);
  for (;;) {
    const answered = turn.then(() => {
      signal?.throwIfAborted();
      return answerFromDatabase(supplied);
    });
    turn = answered.catch(() => {});
    const { sent } = await answered;
    const [reply] = withWord(sent, "reply");
    if (reply) return { status: Number(reply.rest), body: reply.bytes };
    await Promise.all([
      meetNeeds(sent, supplied, (key, details) => provide(key, details, signal)),
      runJobs(await answered, sending),
    ]);
  }
}

/** @type {Send} */
export function send(action, parts, sending) {
  // The pad needs only this, and so works before the core has come.
  if (action === "about") return Promise.resolve({ status: 200, body: encoded(manifest.about) });
  return new Promise((resolve, reject) => {
    const { signal } = sending;
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    answer(action, parts, sending)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}

/** Fetches what any font needs while the person draws, the core first. */
async function prepare() {
  await Promise.all([manifest.wasm, ...manifest.library.slice(0, 1)].map(load));
  await Promise.all([manifest.model, ...manifest.library.slice(1, 2)].map(load));
  await Promise.all([studio.complete("load_alphabets"), preparePool()]);
}

// A failure shows when a request meets it.
prepare().catch(() => {});
navigator.serviceWorker?.register("offline.js").catch(() => {});
