// Making a font.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { letters, otherA } from "./handwriting.js";
import { Site, Studio } from "./hosts.js";
import { onSite, scenario } from "./scenario.js";
import {
  charactersIn,
  downloaded,
  draw,
  drawStrokes,
  examples,
  labels,
  launchFirefox,
  look,
  newPage,
  press,
  settled,
  strokeCount,
  upload,
  visit,
} from "./studio.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
async function drawRedrawAndReload(page) {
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
  await drawStrokes(page, otherA);
  await settled(page);
  assert.equal(await strokeCount(page), otherA.length);
  assert.notEqual(await look(page, "A"), firstA);

  const beforeReload = await look(page, "A pck");
  await page.reload();
  assert.equal(await labels(page), "Aaen");
  assert.equal(await look(page, "A pck"), beforeReload);
}

scenario("draw four letters, redraw one, reload and download", async (page) => {
  await drawRedrawAndReload(page);
  await page.getByLabel("Name", { exact: true }).fill("Test Hand");
  await page.getByLabel("ASCII").check();
  for (const format of ["ttf", "otf", "woff2", "ufoz"]) {
    await page.getByLabel("Format").selectOption(format);
    const { name, path } = await downloaded(page, () => press(page, "Download"));
    assert.equal(name, `Test Hand.${format}`);
    if (format === "ufoz") assert.match(readFileSync(path, "latin1"), /^PK.*glyphs\/Z_\.glif/s);
    else assert.match(execFileSync("ots-sanitize", [path]).toString(), /sanitized successfully/);
  }
});

test("the same in Firefox, with pictures", { timeout: 300_000 }, async (context) => {
  const host = await (onSite ? new Site() : new Studio()).start();
  context.after(() => host.discard());
  const browser = await launchFirefox(host.folder);
  context.after(() => browser.close());
  const page = await visit(await newPage(browser), host);
  await drawRedrawAndReload(page);
  await upload(page, examples("latin"));
  assert.equal(await labels(page), "AHORaegn");
  await press(page, "Download");
  const path = join(host.folder, "My Font.ttf");
  while (!statSync(path, { throwIfNoEntry: false })?.size) await page.waitForTimeout(100);
  assert.match(charactersIn(path), /ABC.*Ž/s);
});

scenario("the pen, sliders, alternatives and redrawing change the font", async (page) => {
  await draw(page, "H", letters.H);
  await draw(page, "n", letters.n);
  const usual = await look(page, "pack");
  for (const [name, value] of Object.entries({ Weight: 150, Width: 80, Slant: 12, Spacing: 9 })) {
    await page.getByRole("slider", { name }).fill(String(value));
    await settled(page);
    assert.notEqual(await look(page, "pack"), usual, name);
    await press(page, `Reset ${name}`);
    await settled(page);
    assert.equal(await look(page, "pack"), usual, name);
  }
  const thin = await look(page, "n");
  await page.getByRole("slider", { name: "Pen" }).fill("110");
  await settled(page);
  assert.notEqual(await look(page, "n"), thin);

  const before = await look(page, "k");
  await page.getByLabel("Find characters").fill("ก");
  await page.locator("#glyphs").getByText("Cannot be made: ก").waitFor();
  await page.getByLabel("Find characters").fill("k");
  await page.locator('#glyph-tiles [name="k"]:only-child').click();
  await press(page, "Alternative 4");
  await settled(page);
  assert.notEqual(await look(page, "k"), before);

  await page.locator('#glyph-tiles [name="k"]').click();
  await press(page, "Redraw");
  await page.locator("#pad:focus").waitFor();
  await drawStrokes(page, letters.H);
  assert.equal(await labels(page), "Hkn");
});

scenario("an extended font has what was shown, under its own name", async (page) => {
  await upload(page, "/usr/share/fonts/opentype/urw-base35/Z003-MediumItalic.otf");
  await page.locator("#preview").fill("Привет 시작");
  // 게 is escaped, and 임 is in EUC-KR.
  const json = Buffer.from('{"a": "\\uac8c"}');
  const xml = Buffer.from('<?xml version="1.0" encoding="EUC-KR"?><s>\xc0\xd3</s>', "latin1");
  await upload(page, [
    { name: "ko.json", mimeType: "", buffer: json },
    { name: "ko.xml", mimeType: "", buffer: xml },
  ]);
  const { name, path } = await downloaded(page, () => press(page, "Download"));
  assert.equal(name, "Z003.ttf");
  const characters = charactersIn(path);
  for (const character of "Привет시작게임") assert.ok(characters.includes(character), character);

  // Hundreds of tiles each still show their whole glyph.
  const tile = page.locator('#sample-tiles [name="n"]');
  await tile.scrollIntoViewIfNeeded();
  const [outer, ink] = [await tile.boundingBox(), await tile.locator("path").boundingBox()];
  assert.ok(outer && ink && ink.y + ink.height < outer.y + outer.height);
});

scenario("a long download shows its progress and can be cancelled", async (page, host) => {
  if (host instanceof Studio) {
    // On one core the work lasts long enough to be cancelled, however fast the machine.
    const core = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1];
    execFileSync("taskset", [
      "--all-tasks",
      "--cpu-list",
      "--pid",
      `${core}`,
      `${host.process?.pid}`,
    ]);
  }
  await upload(page, examples("hangul"));
  const progress = page.getByText(/^[\d,]+ of \d+,\d{3} glyphs$/);
  await press(page, "Download");
  await progress.waitFor();
  await press(page, "Cancel");
  await page.locator("#preview").fill("흙");
  await settled(page);
  // Had it gone on, the preview would have waited for it, and little would be left to draw now.
  await press(page, "Download");
  await progress.waitFor();
  await press(page, "Cancel");
});

scenario("a font can be made by keyboard alone", async (page) => {
  /** @param {string} id */
  const tabTo = async (id) => {
    for (let presses = 0; (await page.evaluate(() => document.activeElement?.id)) !== id;) {
      assert.ok(++presses < 200, `Tab never reaches ${id}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("character");
  await page.keyboard.type("L");
  await page.keyboard.press("Tab");
  const moves = [...Array(34).fill("ArrowUp"), "Space", ...Array(34).fill("ArrowDown")];
  for (const key of [...moves, ...Array(18).fill("ArrowRight"), "Space"])
    await page.keyboard.press(key);
  assert.equal(await labels(page), "L");
  await tabTo("family");
  const { name } = await downloaded(page, () => page.keyboard.press("Enter"));
  assert.equal(name, "My Font.ttf");
});

scenario("its policy lets nothing be sent elsewhere", async (page) => {
  const elsewhere = await new Site().start();
  await page
    .evaluate(async (address) => {
      await fetch(address, { mode: "no-cors" }).catch(() => {});
      await Object.assign(new Image(), { src: address })
        .decode()
        .catch(() => {});
      // The core's workers are made in this way.
      const script = `fetch("${address}", { mode: "no-cors" }).catch(() => {}).then(() => postMessage(0))`;
      const worker = new Worker(URL.createObjectURL(new Blob([script])));
      await new Promise((resolve) => worker.addEventListener("message", resolve));
    }, elsewhere.address)
    .finally(() => elsewhere.discard());
  assert.deepEqual(elsewhere.served, []);
});
