// A running studio with a project of its own, and Chromium to use it with.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { smooth } from "./handwriting.js";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
/** @import { Point } from "./handwriting.js" */

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = process.env.FEWFONT_PROGRAM ?? join(root, "build/bin/fewfont");

export class Studio {
  folder = mkdtempSync(join(tmpdir(), "fewfont-studio-"));
  project = join(this.folder, "project");
  address = "";
  /** @type {import("node:child_process").ChildProcess | null} */
  process = null;

  /** Takes the same port again after a stop. */
  async start() {
    const port = this.address ? new URL(this.address).port : "0";
    const options = ["--no-browser", "--port", port, "--project", this.project];
    const child = spawn(program, ["studio", ...options], { stdio: ["ignore", "pipe", "inherit"] });
    this.process = child;
    for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
      this.address = /http:\S+/.exec(String(chunk))?.[0] ?? "";
      if (this.address) return this;
    }
    throw new Error("the studio did not start");
  }

  /** Without warning, as a power cut would. */
  async stop() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    this.process = null;
  }

  async discard() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}

export function launchChromium() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** @param {Browser} browser @param {Studio} studio @param {BrowserContextOptions} options */
export async function openPage(browser, studio, options = {}) {
  const viewport = { width: 1280, height: 900 };
  const page = await browser.newPage({ viewport, locale: "en-GB", ...options });
  page.setDefaultTimeout(60_000);
  await page.goto(studio.address);
  await settled(page);
  return page;
}

/** Waits until every edit is saved and the preview shows it. @param {Page} page */
export async function settled(page) {
  await page.locator("main:not([inert])").waitFor();
  await page
    .locator('body:has(#saved:not([data-state="saving"])) #preview[aria-busy="false"]')
    .waitFor();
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
