// The studio's delay in Chromium, from a change to the frame that shows it: node bench/preview.js

import { letters } from "../tests/browser/handwriting.js";
import {
  draw,
  drawStrokes,
  launchChromium,
  openPage,
  Studio,
  settled,
} from "../tests/browser/studio.js";

/** @import { Page } from "playwright-core" */

/**
 * In milliseconds, from the last input that `change` gives.
 * @param {Page} page @param {() => Promise<unknown>} change
 */
async function delayOf(page, change) {
  const watch = await page.evaluateHandle(() => {
    const area = document.querySelector("#preview") ?? document.body;
    let start = 0;
    for (const type of ["pointerup", "input"]) {
      document.addEventListener(
        type,
        (event) => {
          start = event.timeStamp;
        },
        true,
      );
    }
    /** @type {Promise<number>} */
    const shown = new Promise((resolve) => {
      const report = () => requestAnimationFrame(() => resolve(performance.now() - start));
      new MutationObserver(report).observe(area, { attributeFilter: ["style"] });
    });
    return { shown };
  });
  await change();
  const delay = await watch.evaluate(({ shown }) => shown);
  await settled(page);
  return delay;
}

/** @param {string} name @param {number[]} delays */
function print(name, delays) {
  const sorted = delays.map(Math.round).sort((a, b) => a - b);
  const median = sorted[Math.floor(sorted.length / 2)];
  console.log(`${name}: median ${median} ms, most ${sorted.at(-1)} ms, of ${sorted.length}`);
}

/** @param {Page} page @param {string} script @param {string} samples @param {string} typed */
async function measure(page, script, samples, typed) {
  /** @type {Record<"stroke" | "typing" | "slider", number[]>} */
  const delays = { stroke: [], typing: [], slider: [] };
  for (const [character, strokes] of Object.entries(letters)) {
    if (!samples.includes(character)) continue;
    await draw(page, character, []);
    for (const stroke of strokes) {
      delays.stroke.push(await delayOf(page, () => drawStrokes(page, [stroke])));
    }
  }
  await page.focus("#preview");
  for (const character of typed) {
    delays.typing.push(await delayOf(page, () => page.keyboard.insertText(character)));
  }
  for (const weight of [70, 90, 110, 130, 150, 170]) {
    delays.slider.push(await delayOf(page, () => page.fill("[name=weight]", String(weight))));
  }
  for (const [change, list] of Object.entries(delays)) print(`${script}, ${change}`, list);
}

const browser = await launchChromium();
for (const [script = "", samples = "", typed = ""] of [
  ["Latin", "AaBdegHn", "QWXYGK"],
  ["Hangul", "가노니의", "흙뷁쫓닭꽃밟"],
]) {
  const studio = new Studio();
  try {
    const page = await openPage(browser, await studio.start());
    await measure(page, script, samples, typed);
    await page.close();
  } finally {
    await studio.discard();
  }
}
await browser.close();
