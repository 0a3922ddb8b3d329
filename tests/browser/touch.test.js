// Fingers, pens and small screens.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { letters } from "./handwriting.js";
import { scenario } from "./scenario.js";
import { downloaded, draw, labels, onScreen, settled, strokeCount } from "./studio.js";

/** @import { Page } from "playwright-core" */

const phone = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } };

scenario(
  "in Korean, by finger, with a tap straight after a stroke",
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
    assert.equal(await strokeCount(page), letters.한.length);
    await page.tap("#next");
    await page.locator('#suggestions [aria-current="true"]:not([name="한"])').waitFor();
    assert.equal(await labels(page), "한");
    for (const [language, heading] of [
      ["ja", /[ぁ-ん]/],
      ["zh", /字/],
      ["en", /^Draw/],
    ]) {
      await Promise.all([
        page.waitForEvent("load"),
        page.selectOption("#language", String(language)),
      ]);
      await page
        .locator(`html[lang="${language}"] #draw-title`)
        .getByText(heading ?? "")
        .waitFor();
    }
  },
  { ...phone, locale: "ko-KR" },
);

scenario(
  "a pen's pressure is used, and a palm that lands first is not",
  async (page) => {
    const device = await page.context().newCDPSession(page);
    const [palm] = await onScreen(page, [
      [400, -100],
      [400, -100],
    ]);
    await device.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: palm ? [palm] : [],
    });
    const line = await onScreen(page, [
      [0, 700],
      [0, 350],
      [0, 0],
    ]);
    const pen = /** @type {const} */ ({ pointerType: "pen", button: "left", buttons: 1 });
    for (const [i, point] of line.entries()) {
      const type = i === 0 ? "mousePressed" : i + 1 < line.length ? "mouseMoved" : "mouseReleased";
      await device.send("Input.dispatchMouseEvent", {
        type,
        ...pen,
        ...point,
        force: 0.1 + (0.9 * i) / line.length,
      });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await settled(page);
    await page.reload();
    await settled(page);
    await page.fill("#character", "A");
    assert.equal(await strokeCount(page), 1);
    const widths = await page
      .locator("#ink path")
      .evaluateAll((paths) => paths.map((path) => Number(path.getAttribute("stroke-width"))));
    assert.ok(Math.max(...widths) > 1.8 * Math.min(...widths), String(widths));
  },
  { hasTouch: true },
);

scenario(
  "a finger can ask for three pages of the template",
  async (page) => {
    const option = page.locator("label", { hasText: "Three pages" });
    assert.ok(((await option.boundingBox())?.height ?? 0) >= 32);
    await option.tap();
    const { path } = await downloaded(page, () => page.getByRole("button", { name: "A4" }).tap());
    assert.match(readFileSync(path, "latin1"), /\/Count 3\b/);
  },
  phone,
);

/** Those that cover one another, or leave the window. @param {Page} page */
function misplaced(page) {
  return page.evaluate(() => {
    const selector = "header > *, #draw .heading > *, #pad, .tools .row > *, #preview";
    const parts = [...document.querySelectorAll(selector)].map((element) => ({
      element,
      box: element.getBoundingClientRect(),
    }));
    const faulty = parts.filter(({ element, box }) => {
      // Of the preview, one line is enough.
      const bottom = element.id === "preview" ? box.top + 45 : box.bottom;
      const spills =
        element.scrollWidth > element.clientWidth + 1 &&
        getComputedStyle(element).overflowX === "visible";
      const covers = parts.some(
        ({ box: other }) =>
          other !== box &&
          Math.min(box.right, other.right) > Math.max(box.left, other.left) + 1 &&
          Math.min(box.bottom, other.bottom) > Math.max(box.top, other.top) + 1,
      );
      return (
        spills || covers || bottom > innerHeight || box.right > document.documentElement.clientWidth
      );
    });
    return faulty.map(({ element }) => element.id || element.tagName);
  });
}

scenario(
  "the pad and the preview fit a phone either way up, in every language",
  async (page) => {
    await draw(page, "H", letters.H);
    for (const language of ["ko", "zh", "ja", "en"]) {
      await Promise.all([page.waitForEvent("load"), page.selectOption("#language", language)]);
      await settled(page);
      for (const [width = 0, height = 0] of [
        [390, 664],
        [360, 640],
        [844, 390],
        [667, 375],
        [768, 1024],
      ]) {
        await page.setViewportSize({ width, height });
        assert.deepEqual(await misplaced(page), [], `${language} at ${width} by ${height}`);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      }
    }
  },
  phone,
);
