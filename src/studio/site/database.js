// The studio's files in IndexedDB, which all tabs share. A count of the commits tells each tab
// whether what it knows of them still holds.

/** @import { Bytes } from "./protocol.js" */

/** No file's name begins like this. */
const countKey = "/commits";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {Promise<IDBDatabase> | null} */
let database = null;

async function connect() {
  const request = indexedDB.open("fewfont", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  const connection = await resultOf(request);
  connection.onversionchange = () => connection.close();
  return connection;
}

/** @param {IDBTransactionMode} mode */
async function files(mode) {
  try {
    database ??= connect();
    return (await database).transaction("files", mode).objectStore("files");
  } catch {
    // A browser may close the connection while the page is in the background.
    database = null;
    throw new Error("this browser does not let the page store anything; allow site data for it");
  }
}

/** @param {string} folder */
const within = (folder) => IDBKeyRange.bound(`${folder}/`, `${folder}0`, false, true);

/** @returns {Promise<number>} */
export async function commitCount() {
  return (await resultOf((await files("readonly")).get(countKey))) ?? 0;
}

/** @param {string} file @returns {Promise<Bytes>} empty if there is none */
export async function read(file) {
  return (await resultOf((await files("readonly")).get(file))) ?? new Uint8Array();
}

/** Of the files and folders right inside it. @param {string} folder */
export async function namesIn(folder) {
  const keys = await resultOf((await files("readonly")).getAllKeys(within(folder)));
  return [
    ...new Set(
      keys.map(
        (key) =>
          String(key)
            .slice(folder.length + 1)
            .split("/")[0],
      ),
    ),
  ];
}

/**
 * Makes all the changes or none.
 * @param {number} count of the commits that they follow from
 * @param {[place: string, bytes: Bytes | null][]} changes null removes a file or a folder
 * @returns {Promise<boolean>} false if another tab has made a commit since
 */
export async function commit(count, changes) {
  const store = await files("readwrite");
  if (((await resultOf(store.get(countKey))) ?? 0) !== count) return false;
  store.put(count + 1, countKey);
  for (const [place, bytes] of changes) {
    if (bytes) {
      store.put(bytes, place);
    } else {
      store.delete(place);
      store.delete(within(place));
    }
  }
  return new Promise((resolve, reject) => {
    store.transaction.oncomplete = () => resolve(true);
    store.transaction.onabort = () =>
      reject(
        new Error("this browser has no room left for the page; delete a font or free some space"),
      );
  });
}
