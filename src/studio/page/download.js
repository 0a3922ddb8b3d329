// The whole font: its sets, its name, and making it.

import { bytesOf, call, report } from "./api.js";
import { ask, find, make, notify, offerFile } from "./dom.js";
import { pauseGlyphs, resumeGlyphs } from "./glyphs.js";
import { about, flush, onChange, project, saveSetting } from "./store.js";
import { language, say } from "./words.js";

const pollInterval = 200;

const family = find("#family", HTMLInputElement);
const dialog = find("#progress-dialog", HTMLDialogElement);
const bar = find("#progress", HTMLProgressElement);

/** @param {{done: number, total: number}} progress */
function showProgress({ done, total }) {
  if (done < total) Object.assign(bar, { max: total, value: done });
  else bar.removeAttribute("value");
  const stage = done < total ? say("drawn", done, total) : say("writing");
  find("#progress-text", HTMLElement).textContent = stage;
}

async function download() {
  const format = find("#format", HTMLSelectElement).value;
  const name = family.value.trim() || family.placeholder;
  const cancel = new AbortController();
  notify("");
  pauseGlyphs();
  showProgress({ done: 0, total: 0 });
  void ask(dialog).then(() => cancel.abort());
  const poll = () => call("progress", {}, cancel.signal).then(showProgress, () => {});
  const timer = setInterval(poll, pollInterval);
  try {
    await flush();
    const { font, notes } = await call("download", { format }, cancel.signal);
    offerFile(bytesOf(font), `${name}.${format}`);
    notify(notes.join("\n"));
  } finally {
    clearInterval(timer);
    dialog.close();
    resumeGlyphs();
  }
}

function startCharsets() {
  const boxes = about.charsets.map(({ name, size }) => {
    const checked = project.settings.charsets.includes(name);
    const box = make("input", { type: "checkbox", value: name, checked });
    const count = make("span", { className: "hint" }, size.toLocaleString(language));
    find("#charsets", HTMLElement).append(make("label", {}, box, say(name), count));
    return box;
  });
  find("#charsets", HTMLElement).onchange = () => {
    saveSetting(
      "charsets",
      boxes.filter((box) => box.checked).map((box) => box.value),
    );
  };
}

export function startDownload() {
  startCharsets();
  for (const name of /** @type {const} */ (["family", "designer", "copyright"])) {
    const field = find(`#${name}`, HTMLInputElement);
    field.value = project.settings[name];
    field.oninput = () => saveSetting(name, field.value.trim().toWellFormed());
  }
  find("#download", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    download().catch(report);
  };
  const showState = () => {
    find("#save", HTMLButtonElement).disabled = project.sampleCount === 0;
    find("#extending", HTMLElement).hidden = !project.extendable;
  };
  onChange(["samples"], showState);
  showState();
}
