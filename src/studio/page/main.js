import { find } from "./dom.js";
import { startDownload } from "./download.js";
import { startAfresh, startDrawing } from "./drawing.js";
import { chooseFont, lastFont, startFonts } from "./fonts.js";
import { startForms } from "./forms.js";
import { startGlyphs } from "./glyphs.js";
import { startHistory } from "./history.js";
import { describe, dismiss, notify } from "./notice.js";
import { startPreview } from "./preview.js";
import { startSamples } from "./samples.js";
import { startSliders } from "./sliders.js";
import { hasSamples, onChange, startStore } from "./store.js";
import { isSite } from "./transport.js";
import { startUploads } from "./uploads.js";
import { startLanguages } from "./words.js";

const retryDelay = 2000;
const main = find("main", HTMLElement);

async function open() {
  for (let shown = ""; ; await new Promise((resolve) => setTimeout(resolve, retryDelay))) {
    try {
      await chooseFont();
      await startStore();
      break;
    } catch (error) {
      if (shown !== describe(error)) notify([describe(error)], { isError: true, topic: "opening" });
      shown = describe(error);
    }
  }
  dismiss("opening");
  if (main.inert) startAfresh();
  main.inert = false;
  main.ariaBusy = "false";
}

// On a first visit there is nothing to draw over, so the pad need not wait for the core.
main.inert = !(isSite && lastFont() === null);
document.body.classList.toggle("site", isSite);
startLanguages();
startFonts();
startHistory();
startDrawing();
startSamples();
startSliders();
startForms();
startGlyphs();
startPreview();
startDownload();
startUploads(open());

// Asks the browser not to clear the page's storage when space runs low.
let hasAsked = !isSite;
onChange(["samples"], () => {
  if (!hasAsked && hasSamples()) void navigator.storage?.persist?.();
  hasAsked ||= hasSamples();
});
