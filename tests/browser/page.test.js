// The page in Chromium, used as a person would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { letters, otherA } from "./handwriting.js";
import {
  draw,
  drawStrokes,
  launchChromium,
  onScreen,
  openPage,
  root,
  Studio,
  settled,
} from "./studio.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

const browser = await launchChromium();
after(() => browser.close());

/**
 * Also fails on a script error, and on a request to anywhere but the studio.
 * @param {string} name
 * @param {(page: Page, studio: Studio) => Promise<void>} steps
 * @param {BrowserContextOptions} options
 */
function scenario(name, steps, options = {}) {
  test(name, async (context) => {
    const studio = new Studio();
    context.after(() => studio.discard());
    const page = await openPage(browser, await studio.start(), options);
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(studio.address)) faults.push(url);
    });
    await steps(page, studio).finally(() => page.close());
    assert.deepEqual(faults, []);
  });
}

/** The pixels of a text in the preview's font. @param {Page} page @param {string} text */
function look(page, text) {
  return page.evaluate((shown) => {
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("2d");
    const area = document.querySelector("#preview");
    if (!context || !area) throw new Error("no preview");
    context.font = `48px ${getComputedStyle(area).fontFamily}`;
    context.fillText(shown, 10, 80);
    return canvas.toDataURL();
  }, text);
}

/** @param {Page} page */
const labels = async (page) => (await page.locator("#sample-tiles .tile").allInnerTexts()).join("");

/** @param {Page} page @param {string} name */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @param {Page} page @param {() => Promise<unknown>} start */
async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return { name: download.suggestedFilename(), path: await download.path() };
}

/** @param {Page} page @param {string} script */
async function uploadExamples(page, script) {
  const folder = join(root, "examples", script);
  await page.setInputFiles(
    "#files",
    readdirSync(folder).map((name) => join(folder, name)),
  );
  await page.locator("#sample-tiles .tile").first().waitFor();
  await settled(page);
}

scenario("draw four letters, redraw one, reload and download", async (page) => {
  // None of these is drawn, so only a new font can change them.
  const looks = [await look(page, "pck")];
  for (const character of /** @type {const} */ (["A", "a", "e", "n"])) {
    await draw(page, character, letters[character]);
    looks.push(await look(page, "pck"));
  }
  assert.equal(new Set(looks).size, 5);

  const firstA = await look(page, "A");
  await page.locator('#sample-tiles [name="A"]').click();
  await press(page, "Redraw");
  await page.locator("#pad:focus").waitFor();
  await press(page, "Clear");
  await drawStrokes(page, otherA);
  await settled(page);
  assert.notEqual(await look(page, "A"), firstA);

  const beforeReload = await look(page, "A pck");
  await page.reload();
  await settled(page);
  assert.equal(await labels(page), "Aaen");
  assert.equal(await look(page, "A pck"), beforeReload);

  await page.getByLabel("Name").fill("Test Hand");
  await page.getByLabel("ASCII").check();
  for (const format of ["ttf", "otf", "woff2", "ufoz"]) {
    await page.getByLabel("Format").selectOption(format);
    const { name, path } = await downloaded(page, () => press(page, "Download"));
    assert.equal(name, `Test Hand.${format}`);
    if (format === "ufoz") assert.match(readFileSync(path, "latin1"), /^PK.*glyphs\/Z_\.glif/s);
    else assert.match(execFileSync("ots-sanitize", [path]).toString(), /sanitized successfully/);
  }
});

scenario("a drawing made while the program is down is kept", async (page, studio) => {
  await draw(page, "H", letters.H);
  await studio.stop();
  await draw(page, "n", letters.n);
  await page.getByText("Not saved yet").waitFor();
  await page.goto("about:blank");
  await studio.start();
  await page.goto(studio.address);
  await settled(page);
  assert.equal(await labels(page), "Hn");
});

scenario("sliders, alternatives and redrawing change the font", async (page) => {
  await uploadExamples(page, "latin");
  for (const [name, value] of Object.entries({ Weight: 150, Width: 80, Slant: 12, Spacing: 9 })) {
    const before = await look(page, "pack");
    await page.getByRole("slider", { name }).fill(String(value));
    await settled(page);
    assert.notEqual(await look(page, "pack"), before, name);
  }

  const before = await look(page, "k");
  await page.getByLabel("Find characters").fill("k");
  await page.locator('#glyph-tiles [name="k"]:only-child').click();
  await press(page, "Alternative 4");
  await settled(page);
  assert.notEqual(await look(page, "k"), before);

  await page.locator('#glyph-tiles [name="k"]').click();
  await press(page, "Redraw");
  await page.locator("#pad:focus").waitFor();
  await drawStrokes(page, letters.H);
  await settled(page);
  assert.match(await labels(page), /k/);
});

scenario("names and texts stay text, and a wrong label is corrected", async (page) => {
  const markup = `<img src=x onerror="document.title='run'">`;
  const buffer = readFileSync(join(root, "examples/latin/g.png"));
  await page.setInputFiles("#files", { name: `${markup}.png`, mimeType: "image/png", buffer });
  await page.getByLabel(markup).fill("<");
  await press(page, "Read");
  await page.locator('#sample-tiles [name="<"]').click();
  await page.getByLabel("This is the character").fill("g");
  await page.keyboard.press("Enter");
  await page.locator('#sample-tiles [name="g"]:only-child').waitFor();

  await page.setInputFiles("#files", { name: `${markup}.ttf`, mimeType: "font/ttf", buffer });
  await page.getByRole("alert").getByText(markup).waitFor();
  await page.locator("#preview").fill(`</textarea>${markup}ก`);
  await settled(page);
  await page.reload();
  await page.getByText("Cannot be made: ก").waitFor();
  assert.equal(await page.inputValue("#preview"), `</textarea>${markup}ก`);
  assert.equal(await page.locator('img[src="x"]').count(), 0);
});

scenario("a dropped folder gives its pictures and not its stray files", async (page, studio) => {
  const folder = join(studio.folder, "letters");
  cpSync(join(root, "examples/latin"), folder, { recursive: true });
  for (const stray of [".DS_Store", "._a.png", "notes.txt"])
    writeFileSync(join(folder, stray), "x");
  const device = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await device.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
  await page.locator("#sample-tiles .tile").first().waitFor();
  assert.equal(await labels(page), "AHORaegn");
});

scenario("a long download shows its progress and can be cancelled", async (page, studio) => {
  // On one core the work lasts long enough to be cancelled, however fast the machine.
  const core = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1];
  execFileSync("taskset", [
    "--all-tasks",
    "--cpu-list",
    "--pid",
    `${core}`,
    `${studio.process?.pid}`,
  ]);
  await uploadExamples(page, "hangul");
  await press(page, "Download");
  await page.getByText(/^[\d,]+ of 1[01],\d+ glyphs$/).waitFor();
  await press(page, "Cancel");
  // The preview waits for the model, so the download is over once it shows.
  await page.locator("#preview").fill("흙");
  await settled(page);
  const reply = await page.request.post(`${studio.address}api/progress`, { data: {} });
  const { done, total } = await reply.json();
  assert.ok(done < total, `${done} of ${total}`);

  const { path } = await downloaded(page, () => press(page, "Letter"));
  assert.match(readFileSync(path, "latin1"), /^%PDF/);
});

scenario("a font can be made by keyboard alone", async (page) => {
  /** @param {string} id */
  const tabTo = async (id) => {
    for (let presses = 0; (await page.evaluate(() => document.activeElement?.id)) !== id; ) {
      assert.ok(++presses < 200, `Tab never reaches ${id}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("character");
  await page.keyboard.type("L");
  await page.keyboard.press("Shift+Tab");
  const moves = [...Array(34).fill("ArrowUp"), "Space", ...Array(34).fill("ArrowDown")];
  for (const key of [...moves, ...Array(18).fill("ArrowRight"), "Space"])
    await page.keyboard.press(key);
  await settled(page);
  assert.equal(await labels(page), "L");
  await tabTo("family");
  const { name } = await downloaded(page, () => page.keyboard.press("Enter"));
  assert.equal(name, "My Font.ttf");
});

scenario(
  "in Korean, by finger, at a tablet's width",
  async (page) => {
    await page.getByRole("heading", { name: "몇 글자만 써 보세요" }).waitFor();
    assert.equal(await page.inputValue("#character"), "한");
    const device = await page.context().newCDPSession(page);
    for (const stroke of letters.한) {
      for (const [i, point] of (await onScreen(page, stroke)).entries()) {
        const type = i === 0 ? "touchStart" : "touchMove";
        await device.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await settled(page);
    assert.equal(await labels(page), "한");
    assert.equal((await page.getAttribute("#ink", "d"))?.match(/M/g)?.length, letters.한.length);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 768);
    await press(page, "English");
    await page.getByRole("heading", { name: "Draw a few characters" }).waitFor();
  },
  { locale: "ko-KR", hasTouch: true, viewport: { width: 768, height: 1024 } },
);
