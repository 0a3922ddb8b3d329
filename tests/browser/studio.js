// Using the page as a person would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { chromium, firefox } from "playwright-core";
import { smooth } from "./handwriting.js";
import { root } from "./hosts.js";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
/** @import { Point } from "./handwriting.js" */

/** @param {string} command */
const pathOf = (command) => execFileSync("sh", ["-c", command]).toString().trim();

export function launchChromium() {
  const executablePath = pathOf("command -v chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Playwright is not told of its downloads, which are found in the folder. @param {string} downloadsPath */
export function launchFirefox(downloadsPath) {
  const executablePath = pathOf("command -v firefox-esr || command -v firefox");
  return firefox.launch({ executablePath, downloadsPath, channel: "moz-firefox" });
}

/** A window with storage of its own. @param {Browser} browser @param {BrowserContextOptions} options */
export async function newPage(browser, options = {}) {
  const viewport = { width: 1280, height: 900 };
  const context = await browser.newContext({ viewport, locale: "en-GB", ...options });
  context.setDefaultTimeout(90_000);
  return context.newPage();
}

/** @param {Page} page @param {{address: string}} host */
export async function visit(page, { address }) {
  await page.goto(address);
  await settled(page);
  return page;
}

/** Waits until every edit is saved and the preview shows it. @param {Page} page */
export async function settled(page) {
  const busy = ':is(main, #choose, #preview)[aria-busy="true"], #saved[data-state="saving"]';
  // Playwright's own selectors take seconds among thousands of tiles.
  await page.waitForFunction((selector) => !document.querySelector(selector), busy, {
    polling: 20,
  });
}

/** The place on the screen of each point of a stroke. @param {Page} page @param {Point[]} stroke */
export async function onScreen(page, stroke) {
  await page.locator("#pad").scrollIntoViewIfNeeded();
  return page.locator("#pad").evaluate((pad, points) => {
    const matrix = /** @type {SVGSVGElement} */ (pad).getScreenCTM() ?? undefined;
    return points.map(([x, y]) => {
      const place = new DOMPoint(x, -y).matrixTransform(matrix);
      return { x: place.x, y: place.y };
    });
  }, smooth(stroke));
}

/** @param {Page} page @param {Point[][]} strokes */
export async function drawStrokes(page, strokes) {
  for (const stroke of strokes) {
    for (const [i, { x, y }] of (await onScreen(page, stroke)).entries()) {
      await page.mouse.move(x, y);
      if (i === 0) await page.mouse.down();
    }
    await page.mouse.up();
  }
}

/** @param {Page} page @param {string} character @param {Point[][]} strokes */
export async function draw(page, character, strokes) {
  await page.locator("#character").fill(character);
  await drawStrokes(page, strokes);
  await settled(page);
}

/** The pixels of a text in the preview's font. @param {Page} page @param {string} text */
export function look(page, text) {
  return page.evaluate((shown) => {
    const context = document.createElement("canvas").getContext("2d");
    const area = document.querySelector("#preview");
    if (!context || !area) throw new Error("no preview");
    context.font = `48px ${getComputedStyle(area).fontFamily}`;
    context.fillText(shown, 10, 80);
    return context.canvas.toDataURL();
  }, text);
}

/** Of the samples, once all is saved. @param {Page} page */
export async function labels(page) {
  await settled(page);
  return (await page.locator("#sample-tiles .tile").allTextContents()).join("");
}

/** On the pad. @param {Page} page */
export const strokeCount = (page) => page.locator("#ink .stroke").count();

/** @param {Page} page @param {string} name */
export const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).first().click();

/** @param {Page} page @param {() => Promise<unknown>} start */
export async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return { name: download.suggestedFilename(), path: await download.path() };
}

/** @param {string} script */
export function examples(script) {
  const folder = join(root, "examples", script);
  return readdirSync(folder).map((name) => join(folder, name));
}

/** @param {Page} page @param {Parameters<Page["setInputFiles"]>[1]} files */
export async function upload(page, files) {
  if (await page.isVisible("#notice")) await page.click("#notice-close");
  await page.setInputFiles("#files", files);
  await page
    .locator('#notice:not([hidden], [data-topic="reading"]), dialog[open]')
    .first()
    .waitFor();
  await settled(page);
}

/** Fails unless the font is sound. @param {string} path @returns {string} its characters */
export function charactersIn(path) {
  assert.match(execFileSync("ots-sanitize", [path]).toString(), /sanitized successfully/);
  const table = execFileSync("ttx", ["-q", "-t", "cmap", "-o", "-", path], {
    maxBuffer: 2 ** 26,
  }).toString();
  return [...table.matchAll(/code="(\w+)"/g)]
    .map(([, code]) => String.fromCodePoint(Number(code)))
    .join("");
}
