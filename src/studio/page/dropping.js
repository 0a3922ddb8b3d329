// The files that are dropped, pasted or chosen, each with its path.

import { find } from "./dom.js";

/** @typedef {{path: string, file: File}} Dropped */

/** @param {FileSystemEntry} entry @param {{left: number}} room @returns {Promise<Dropped[]>} */
async function filesAt(entry, room) {
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    --room.left;
    return [{ path: entry.fullPath.replace(/^\//, ""), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // One past the limit is enough to refuse them.
  while (room.left >= 0) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    const shown = batch.filter((inner) => inner.isFile || !inner.name.startsWith("."));
    files.push(await Promise.all(shown.map((inner) => filesAt(inner, room))));
  }
  return files.flat(2);
}

/** @param {Iterable<File> | null | undefined} list */
function plainFiles(list) {
  return [...(list ?? [])].map((file) => ({ path: file.name, file }));
}

/** @param {DataTransfer} dropped @param {number} most */
async function droppedFiles(dropped, most) {
  const room = { left: most };
  const lists = [...dropped.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry?.isDirectory ? filesAt(entry, room) : plainFiles(file && [file]);
  });
  return (await Promise.all(lists)).flat();
}

/** @param {number} most files @param {(files: Promise<Dropped[]> | Dropped[]) => void} take */
export function onFiles(most, take) {
  const input = find("#files", HTMLInputElement);
  input.onchange = () => {
    take(plainFiles(input.files));
    input.value = "";
  };
  document.addEventListener("paste", ({ clipboardData }) => {
    // Text that is copied from a document may come with a picture of itself.
    const isTyping =
      document.querySelector("input:focus, textarea:focus") && clipboardData?.getData("text");
    if (clipboardData?.files.length && !isTyping) take(plainFiles(clipboardData.files));
  });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") take(droppedFiles(event.dataTransfer, most));
    });
  }
}
