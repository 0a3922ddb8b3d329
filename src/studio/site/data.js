// The site's large files. Each is fetched when it is first needed, and kept for use offline.

/** @import { DataFile, Manifest } from "./protocol.js" */

/** @type {Manifest} */
export const manifest = await (await fetch("site.json", { cache: "no-cache" })).json();

/** There is none on a page that is not served securely. */
const cache = Promise.resolve(
  globalThis.caches?.open(`fewfont ${new URL(".", location.href)}`),
).catch(() => undefined);

/** @type {Map<string, Promise<Blob>>} */
const loaded = new Map();
/** @type {Map<DataFile, number>} the bytes that have come of the files now on their way */
const arriving = new Map();
/** @type {(done: number, total: number) => void} */
let listener = () => {};

/** @param {typeof listener} callback told of bytes; the total is 0 when nothing is on its way */
export function onLoading(callback) {
  listener = callback;
}

/** @param {DataFile} data @param {number} done */
function tell(data, done) {
  arriving.set(data, done);
  if ([...arriving].every(([{ size }, bytes]) => bytes >= size)) arriving.clear();
  const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);
  listener(sum([...arriving.values()]), sum([...arriving.keys()].map(({ size }) => size)));
}

/** @param {DataFile} data */
async function download(data) {
  const chunks = [];
  let done = 0;
  try {
    tell(data, 0);
    const response = await fetch(data.file);
    const reader = response.ok ? response.body?.getReader() : undefined;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      chunks.push(chunk.value);
      done += chunk.value.length;
      tell(data, done);
    }
  } catch {
    throw new Error("this needs data that is not on this device yet; connect to the internet");
  } finally {
    tell(data, data.size);
  }
  if (done !== data.size) throw new Error("the site has changed; reload this page");
  return new Blob(chunks);
}

/** @param {DataFile} data */
async function cachedOrDownloaded(data) {
  const stored = await (await cache)?.match(data.file, { ignoreVary: true });
  if (stored) return stored.blob();
  const blob = await download(data);
  // Without room for it, it is only fetched again the next time.
  await (await cache)?.put(data.file, new Response(blob)).catch(() => {});
  return blob;
}

/** @param {Blob} blob */
function unpacked(blob) {
  return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** A failure is not remembered. @param {DataFile} data */
export function load(data) {
  const blob = loaded.get(data.file) ?? cachedOrDownloaded(data).then(unpacked);
  loaded.set(data.file, blob);
  blob.catch(() => loaded.delete(data.file));
  return blob;
}

export const librarySize = manifest.library.reduce((sum, piece) => sum + piece.unpacked, 0);

/** The range must lie within one piece. @param {number} offset @param {number} count */
export async function libraryRange(offset, count) {
  let start = offset;
  for (const piece of manifest.library) {
    if (start < piece.unpacked) return (await load(piece)).slice(start, start + count);
    start -= piece.unpacked;
  }
  return new Blob();
}
