// No work is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { letters } from "./handwriting.js";
import { localScenario, scenario } from "./scenario.js";
import {
  downloaded,
  draw,
  drawStrokes,
  examples,
  labels,
  look,
  press,
  settled,
  strokeCount,
  upload,
  visit,
} from "./studio.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page @param {() => Promise<unknown>} act */
async function reloading(page, act) {
  await Promise.all([page.waitForEvent("load"), act()]);
  await settled(page);
}

scenario("an upload, Remove and Clear are undone after a reload", async (page) => {
  await draw(page, "H", letters.H);
  await draw(page, "n", letters.n);
  await press(page, "Clear");
  await press(page, "Next");
  await page.locator('#sample-tiles [name="H"]').click();
  await press(page, "Remove");
  await page.getByText("Removed H").waitFor();
  await upload(page, examples("latin"));
  await page.reload();
  assert.equal(await labels(page), "AHORaegn");
  for (const expected of ["", "H", "Hn"]) {
    await press(page, "Undo");
    assert.equal(await labels(page), expected);
  }
  assert.equal(await page.inputValue("#character"), "n");
  assert.equal(await strokeCount(page), letters.n.length);
  await press(page, "Redo");
  assert.equal(await labels(page), "H");
});

scenario("Ctrl+Z on the pad takes back one thing at a time", async (page) => {
  await page.locator("#preview").fill("");
  await page.keyboard.type("mine");
  await drawStrokes(page, letters.A);
  await page.keyboard.press("Control+z");
  await settled(page);
  assert.equal(await strokeCount(page), letters.A.length - 1);
  await page.reload();
  await settled(page);
  assert.equal(await page.inputValue("#preview"), "mine");
});

scenario(
  "two tabs keep each other's strokes and follow each other's sliders",
  async (page, host) => {
    const other = await visit(await page.context().newPage(), host);
    await drawStrokes(page, letters.A.slice(0, 2));
    await drawStrokes(other, letters.A.slice(2));
    await other.getByRole("slider", { name: "Slant" }).fill("12");
    await settled(other);
    await page.locator("#sliders").getByText("12°").waitFor();
    assert.equal(await strokeCount(page), letters.A.length);
  },
);

localScenario(
  "strokes made while the program is down wait for their own project",
  async (page, studio) => {
    await draw(page, "H", letters.H);
    const other = await visit(await page.context().newPage(), studio);
    await studio.stop();
    const place = await page.locator("#pad").boundingBox();
    await draw(page, "n", letters.n);
    await draw(other, "e", letters.e);
    await page.getByText("Not saved yet").waitFor();
    assert.deepEqual(await page.locator("#pad").boundingBox(), place);
    await other.close();

    await studio.start("another project");
    await page.waitForResponse((response) => response.status() === 409);
    await page.reload();
    assert.equal(await labels(page), "");

    await studio.stop();
    await studio.start();
    await page.reload();
    assert.equal(await labels(page), "Hen");
  },
);

localScenario("an error goes when its cause has", async (page, studio) => {
  await studio.stop();
  await draw(page, "H", letters.H);
  await page.getByRole("alert").getByText("not running").waitFor();
  await studio.start();
  await page.locator("#notice").waitFor({ state: "hidden" });
  assert.equal(await labels(page), "H");
});

scenario("several fonts are kept, and one is saved to a file and opened", async (page) => {
  await upload(page, examples("latin"));
  await draw(page, "d", letters.d);
  await page.getByLabel("Name", { exact: true }).fill("First <b>");
  await settled(page);
  const first = await look(page, "d pack");
  await press(page, "My fonts");
  const { name, path } = await downloaded(page, () => press(page, "Save to a file"));
  assert.match(name, /^First.*\.fewfont$/);

  await press(page, "My fonts");
  await reloading(page, () => press(page, "New font"));
  await draw(page, "B", letters.B);
  assert.equal(await labels(page), "B");
  await press(page, "My fonts");
  await reloading(page, () => press(page, "First <b>"));
  assert.equal(await look(page, "d pack"), first);

  page.once("dialog", (question) => question.accept());
  await press(page, "My fonts");
  await reloading(page, () => press(page, "Delete"));
  assert.equal(await labels(page), "B");
  const file = { name, mimeType: "application/octet-stream", buffer: readFileSync(path) };
  await reloading(page, () => page.setInputFiles("#files", file));
  assert.equal(await labels(page), "AHORadegn");
  assert.equal(await look(page, "d pack"), first);
});

scenario("a file that an earlier release saved opens", async (page) => {
  const file = new URL("../fixtures/version-2/saved.fewfont", import.meta.url).pathname;
  await reloading(page, () => page.setInputFiles("#files", file));
  assert.equal(await labels(page), "EHLRTnp");
  assert.equal(await page.inputValue("#preview"), "Help");
});
