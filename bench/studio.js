// Times the studio in Chromium, in the program and on the site: node bench/studio.js [TEXT] runs
// the cases whose names contain TEXT.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { letters, smooth } from "../tests/browser/handwriting.js";
import { Site, Studio } from "../tests/browser/hosts.js";
import {
  downloaded,
  draw,
  drawStrokes,
  examples,
  launchChromium,
  newPage,
  press,
  settled,
  upload,
  visit,
} from "../tests/browser/studio.js";

/** @import { Page } from "playwright-core" */
/** @typedef {{saved: number, first: number, whole: number, stall: number}} Delays */

/**
 * In milliseconds from the last input that `change` gives: until it is saved, until the first new
 * glyphs are on screen, and until all are; and the longest that the page was busy meanwhile.
 * @param {Page} page @param {() => Promise<unknown>} change @returns {Promise<Delays>}
 */
async function delaysOf(page, change) {
  const watch = await page.evaluateHandle(() => {
    const area = document.querySelector("#preview") ?? document.body;
    const status = document.querySelector("#saved") ?? document.body;
    const delays = { saved: 0, first: 0, whole: 0, stall: 0 };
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
    new MutationObserver(() => {
      if (status.getAttribute("data-state") === "saved") delays.saved ||= performance.now() - start;
    }).observe(status, { attributeFilter: ["data-state"] });
    new MutationObserver(() =>
      requestAnimationFrame(() => {
        delays.whole = performance.now() - start;
        delays.first ||= delays.whole;
      }),
    ).observe(area, { attributeFilter: ["style"] });
    new PerformanceObserver((list) => {
      delays.stall = Math.max(delays.stall, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    return delays;
  });
  await change();
  await page.waitForFunction((delays) => delays.first > 0, watch, { polling: 200 });
  await settled(page);
  await page.waitForTimeout(50);
  return watch.jsonValue();
}

/** @param {Delays[]} all */
function summary(all) {
  const figures = /** @type {const} */ (["saved", "first", "whole", "stall"]).map((name) => {
    const sorted = all.map((delays) => Math.round(delays[name])).sort((a, b) => a - b);
    return `${name} ${sorted[Math.floor(sorted.length / 2)]} (most ${sorted.at(-1)})`;
  });
  return `${figures.join(", ")} ms, of ${all.length}`;
}

/** @param {Page} page @param {string} characters */
async function strokeDelays(page, characters) {
  const delays = [];
  for (const [character, strokes] of Object.entries(letters)) {
    if (!characters.includes(character)) continue;
    await draw(page, character, []);
    for (const stroke of strokes)
      delays.push(await delaysOf(page, () => drawStrokes(page, [stroke])));
  }
  return summary(delays);
}

/** @param {() => Promise<unknown>} work */
async function seconds(work) {
  const start = performance.now();
  await work();
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

/** In megabytes: of the process that holds the page and its workers, at its peak. */
function rendererPeak() {
  const ids = execFileSync("pgrep", ["--full", "chromium.*--type=renderer"]).toString().trim();
  const peaks = ids
    .split("\n")
    .map((id) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]);
  return Math.round((Math.max(...peaks.map(Number)) * 1024) / 1e6);
}

/** A saved project with so many syllables, each drawn as one of a few. @param {string} folder @param {number} count */
function largeProject(folder, count) {
  const forms = [letters.가, letters.노, letters.의, letters.한];
  const drawings = Array.from({ length: count }, (_, i) => [
    String.fromCodePoint(0xac02 + 5 * i),
    forms[i % forms.length]?.map((stroke) => smooth(stroke).map(([x, y]) => [x + (i % 9), y])),
  ]);
  mkdirSync(join(folder, "large"));
  const project = { version: 2, settings: { pen: 60 }, drawings: Object.fromEntries(drawings) };
  writeFileSync(join(folder, "large/project.json"), JSON.stringify(project));
  execFileSync("zip", ["--quiet", "large.fewfont", "large/project.json"], { cwd: folder });
  return join(folder, "large.fewfont");
}

/** @typedef {(page: Page, host: Site | Studio, print: (what: string, figure: string) => void) => Promise<void>} Case */

/** @param {string} samples @param {string} typed @returns {Case} */
const editing = (samples, typed) => async (page, host, print) => {
  print("stroke", await strokeDelays(page, samples));
  if (host instanceof Site)
    print(
      "transferred",
      `${(host.served.reduce((sum, { size }) => sum + size, 0) / 1e6).toFixed(1)} MB`,
    );
  const typing = [];
  await page.focus("#preview");
  for (const character of typed)
    typing.push(await delaysOf(page, () => page.keyboard.insertText(character)));
  print("typing", summary(typing));
  const sliding = [];
  for (const weight of [70, 90, 110, 130, 150, 170]) {
    sliding.push(await delaysOf(page, () => page.fill("[name=weight]", String(weight))));
  }
  print("slider", summary(sliding));
};

/** @type {Record<string, Case>} */
const cases = {
  Latin: editing("AaBdegHn", "QWXYGK"),
  Hangul: editing("가노니의", "흙뷁쫓닭꽃밟"),
  async "Latin Core"(page, _, print) {
    for (const character of /** @type {const} */ (["A", "a", "B", "d", "e", "g", "H"]))
      await draw(page, character, letters[character]);
    await page.fill("#character", "n");
    await drawStrokes(page, letters.n);
    print(
      "from the last stroke",
      await seconds(() => downloaded(page, () => press(page, "Download"))),
    );
  },
  async "all of Hangul"(page, host, print) {
    await upload(page, examples("hangul"));
    page.setDefaultTimeout(1e6);
    print("download", await seconds(() => downloaded(page, () => press(page, "Download"))));
    if (host instanceof Site) print("memory", `${rendererPeak()} MB`);
  },
  async "1,990 drawings"(page, host, print) {
    await Promise.all([
      page.waitForEvent("load"),
      page.setInputFiles("#files", largeProject(host.folder, 1990)),
    ]);
    print("opening", await seconds(() => settled(page)));
    print("stroke", await strokeDelays(page, "가노니의"));
  },
};

for (const Kind of [Studio, Site]) {
  for (const [title, run] of Object.entries(cases)) {
    const name = `${Kind === Site ? "site" : "program"}, ${title}`;
    if (!name.includes(process.argv[2] ?? "")) continue;
    const host = await new Kind().start();
    const browser = await launchChromium();
    try {
      const page = await visit(await newPage(browser), host);
      await run(page, host, (what, figure) => console.log(`${name}, ${what}: ${figure}`));
    } finally {
      await browser.close();
      await host.discard();
    }
  }
}
