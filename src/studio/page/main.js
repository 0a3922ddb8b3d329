import { call, report } from "./api.js";
import { find, notify } from "./dom.js";
import { startDownload } from "./download.js";
import { startDrawing } from "./drawing.js";
import { startGlyphs } from "./glyphs.js";
import { startPreview } from "./preview.js";
import { startSamples } from "./samples.js";
import { catchUp, flush } from "./store.js";
import { startUploads } from "./uploads.js";
import { say, switchLanguage, translatePage } from "./words.js";

async function startOver() {
  if (!confirm(say("confirmStartOver"))) return;
  await flush();
  await call("reset", {});
  location.reload();
}

translatePage();
find("#language", HTMLElement).onclick = switchLanguage;
find("#reset", HTMLElement).onclick = () => startOver().catch(report);
find("#notice button", HTMLElement).onclick = () => notify("");

await flush();
startDrawing();
startSamples();
startUploads();
startGlyphs();
startPreview();
startDownload();
window.addEventListener("focus", catchUp);
find("main", HTMLElement).inert = false;
