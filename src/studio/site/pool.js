// The workers that run the model, one for each core.

import { CoreWorker, provide, withWord } from "./core-worker.js";

/** @import { Bytes } from "./protocol.js" */
/** @typedef {{job: Bytes, samples: Bytes, signal: AbortSignal | null, resolve: (result: Bytes) => void, reject: (error: unknown) => void}} Task */

/** Each takes up to 80 MB. Only some browsers tell how many gigabytes there are. */
const mostWorkers = Reflect.get(navigator, "deviceMemory") >= 8 ? 8 : 4;

const workers = Array.from(
  { length: Math.min(navigator.hardwareConcurrency || 1, mostWorkers) },
  () => new CoreWorker(),
);
const idle = [...workers];
/** @type {Task[]} the next one last */
const queue = [];

export function preparePool() {
  return Promise.all(
    workers.map((worker) =>
      worker.complete("load_model").then(() => worker.complete("load_alphabets")),
    ),
  );
}

export function stopPool() {
  for (const worker of workers) worker.stop();
}

/** They start again with their next job. */
export function stopIdle() {
  for (const worker of idle) worker.stop();
}

/** @param {CoreWorker} worker @param {Task} task */
async function work(worker, { job, samples, signal }) {
  signal?.throwIfAborted();
  const sent = await worker.complete("work", new Map([["job", job]]), async (key, details) =>
    key === "samples" ? samples : provide(key, details),
  );
  return withWord(sent, "result")[0]?.bytes ?? new Uint8Array();
}

/** @param {CoreWorker} worker */
async function drain(worker) {
  for (let task = queue.pop(); task; task = queue.pop()) {
    await work(worker, task).then(task.resolve, task.reject);
  }
  idle.push(worker);
}

/**
 * These go before any that are waiting, since the person is waiting for the latest request.
 * @param {Bytes[]} jobs @param {Bytes} samples that they are for
 * @param {AbortSignal | null} signal
 * @returns {Promise<Bytes>[]}
 */
export function run(jobs, samples, signal) {
  const results = jobs
    .toReversed()
    .map(
      (job) =>
        new Promise((resolve, reject) => queue.push({ job, samples, signal, resolve, reject })),
    );
  for (const worker of idle.splice(0, jobs.length)) void drain(worker);
  return results.reverse();
}
