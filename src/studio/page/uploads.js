// Files that are dropped, pasted or chosen, and the template to print.

import { bytesOf, call, Refusal, report } from "./api.js";
import { ask, find, make, notify, offerFile } from "./dom.js";
import { chosenScript, followSamples } from "./drawing.js";
import { about, flush, project, setProject } from "./store.js";
import { say } from "./words.js";

const chooser = find("#choose", HTMLButtonElement);

/**
 * @param {File[]} files @param {string[]} texts @param {Refusal} refusal
 * @returns {Promise<string[] | null>} what each file says; null if the person gives up
 */
async function askForTexts(files, texts, { reply }) {
  find("#upload-problem", HTMLElement).textContent = reply.unlabelled
    ? say("typeWhatItSays")
    : reply.error;
  const found = find("#found", HTMLImageElement);
  found.hidden = !reply.found;
  if (reply.found) found.src = `data:image/png;base64,${reply.found}`;
  const fields = files.map((_, i) =>
    make("input", { value: texts[i] ?? "", autocapitalize: "off" }),
  );
  find("#upload-texts", HTMLElement).replaceChildren(
    ...fields.map((field, i) =>
      make("label", { className: "field" }, make("span", {}, files[i]?.name ?? ""), field),
    ),
  );
  const choice = await ask(find("#upload-dialog", HTMLDialogElement));
  return choice === "read" ? fields.map((field) => field.value) : null;
}

/** @param {File[]} files @param {string[]} texts */
async function send(files, texts) {
  const form = new FormData();
  files.forEach((file, i) => {
    form.append("file", file, "file");
    form.append("name", file.name);
    form.append("says", texts[i] ?? "");
  });
  chooser.textContent = say("reading");
  try {
    await flush();
    setProject(await call("upload", form));
    followSamples();
  } finally {
    chooser.textContent = say("chooseFiles");
  }
}

/** @param {File[]} files @param {string[]} texts @returns {Promise<void>} */
async function upload(files, texts) {
  try {
    await send(files, texts);
  } catch (error) {
    if (!(error instanceof Refusal && (error.reply.unlabelled || texts.length > 0))) throw error;
    const given = await askForTexts(files, texts, error);
    if (given) await upload(files, given);
  }
}

/** @param {FileSystemDirectoryEntry} folder @returns {Promise<File[]>} */
async function filesIn(folder) {
  const reader = folder.createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0)
      return (await Promise.all(files)).sort((a, b) => a.name.localeCompare(b.name));
    for (const entry of /** @type {FileSystemFileEntry[]} */ (batch)) {
      if (entry.isFile) files.push(new Promise((resolve, reject) => entry.file(resolve, reject)));
    }
  }
}

/** A folder stands for its files. @param {DataTransfer} dropped */
async function droppedFiles(dropped) {
  const lists = [...dropped.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesIn(/** @type {FileSystemDirectoryEntry} */ (entry));
    return item.getAsFile() ?? [];
  });
  return (await Promise.all(lists)).flat();
}

/** @param {Iterable<File> | null | undefined} list */
function take(list) {
  const files = [...(list ?? [])];
  if (files.length === 0 || document.querySelector("dialog[open]")) return;
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (files.length > about.mostFiles || size > about.largestUpload) {
    return notify(say("tooLarge", about.mostFiles, about.largestUpload / 2 ** 20));
  }
  notify("");
  upload(files, []).catch(report);
}

/** @param {string} paper */
async function printTemplate(paper) {
  await flush();
  const ticked = project.settings.charsets;
  const charsets = ticked.length > 0 ? ticked : [chosenScript()];
  const { pdf } = await call("template", { charsets, paper });
  offerFile(bytesOf(pdf), "fewfont-template.pdf");
}

export function startUploads() {
  const input = find("#files", HTMLInputElement);
  chooser.onclick = () => input.click();
  input.onchange = () => {
    take(input.files);
    input.value = "";
  };
  document.addEventListener("paste", (event) => take(event.clipboardData?.files));
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") droppedFiles(event.dataTransfer).then(take, report);
    });
  }
  for (const paper of ["a4", "letter"]) {
    find(`[name="paper"][value="${paper}"]`, HTMLElement).onclick = () =>
      printTemplate(paper).catch(report);
  }
}
