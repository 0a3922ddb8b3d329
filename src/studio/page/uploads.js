// Sending files to be read, saying what came of them, and the template to print.

import { call } from "./api.js";
import { find, offerFile, someOf } from "./dom.js";
import { chosenScript, followSamples } from "./drawing.js";
import { onFiles } from "./dropping.js";
import { openFont } from "./fonts.js";
import { pauseGlyphs } from "./glyphs.js";
import { offerUndo } from "./history.js";
import { askForTexts } from "./labelling.js";
import { explained } from "./messages.js";
import { dismiss, notify, report } from "./notice.js";
import { about, announce, catchUp, flush, project, settings } from "./store.js";
import { say } from "./words.js";

/** @import { Dropped } from "./dropping.js" */

const mostNamedProblems = 8;
const chooser = find("#choose", HTMLButtonElement);

/** Files that come while others are being read wait their turn. */
let turn = Promise.resolve();

/** @param {Dropped[]} dropped @param {Record<string, string>} says */
async function send(dropped, says) {
  chooser.textContent = say("reading");
  chooser.ariaBusy = "true";
  notify([say("reading")], { topic: "reading" });
  pauseGlyphs();
  try {
    await flush();
    const files = dropped.map(({ path, file }) => ({ path: path.toWellFormed(), size: file.size }));
    const reply = await call("upload", { files, says }, { files: dropped.map(({ file }) => file) });
    await catchUp();
    return reply;
  } finally {
    chooser.textContent = say("chooseFiles");
    chooser.ariaBusy = "false";
    dismiss("reading");
    announce("characters");
  }
}

/** @param {Dropped[]} dropped */
async function upload(dropped) {
  const size = dropped.reduce((sum, { file }) => sum + file.size, 0);
  if (dropped.length === 0) return notify([say("noFiles")], { isError: true });
  if (dropped.length > about.mostFiles || size > about.largestUpload) {
    return notify([say("tooLarge", about.mostFiles, about.largestUpload / 2 ** 20)], {
      isError: true,
    });
  }
  const before = project.revision;
  /** @type {string[]} */
  const notes = [];
  /** @type {string[]} */
  const errors = [];
  /** @type {string[]} */
  const passedOver = [];
  /** @type {Record<string, string>} */
  let says = {};
  do {
    const reply = await send(dropped, says);
    if ("opened" in reply) return openFont(reply.opened);
    followSamples();
    passedOver.push(...reply.passedOver);
    for (const [path, count] of Object.entries(reply.strings))
      notes.push(say("stringsTaken", path, count));
    for (const { path, cause, needsText } of reply.problems) {
      // The cause may name a page of the file, or a file within it.
      const isNamed = cause.startsWith(path.slice(path.lastIndexOf("/") + 1));
      if (!needsText) errors.push(isNamed ? explained(cause) : `${path}: ${explained(cause)}`);
    }
    const unclear = reply.problems.filter(({ needsText }) => needsText);
    says = unclear.length > 0 ? await askForTexts(unclear, reply.bytes, says) : {};
    passedOver.push(
      ...unclear.map(({ path }) => path).filter((path) => !Object.hasOwn(says, path)),
    );
  } while (Object.keys(says).length > 0);

  const lines = [...errors.slice(0, mostNamedProblems), ...notes];
  if (errors.length > mostNamedProblems)
    lines.push(say("moreProblems", errors.length - mostNamedProblems));
  if (passedOver.length > 0) lines.push(say("passedOver", someOf(passedOver, ", ")));
  if (project.revision === before) notify(lines, { isError: errors.length > 0 });
  else offerUndo([say("taken"), ...lines], errors.length > 0);
}

/** @param {string} paper */
async function printTemplate(paper) {
  const ticked = settings().charsets;
  const charsets = ticked.length > 0 ? ticked : [chosenScript()];
  const pages = find("#long-template", HTMLInputElement).checked ? 3 : 1;
  const repeats = find("#repeating-template", HTMLInputElement).checked ? 3 : 1;
  const { bytes } = await call("template", { charsets, paper, pages, repeats });
  offerFile(bytes, "fewfont-template.pdf");
}

/** @param {Promise<unknown>} opened resolves once there is a project */
export function startUploads(opened) {
  chooser.onclick = () => find("#files", HTMLInputElement).click();
  onFiles(about.mostFiles, (files) => {
    turn = Promise.all([files, opened, turn])
      .then(([dropped]) => upload(dropped))
      .catch(report);
  });
  for (const paper of ["a4", "letter"]) {
    find(`[name="paper"][value="${paper}"]`, HTMLElement).onclick = () =>
      printTemplate(paper).catch(report);
  }
}
