// What only the site does: fetching its data, and working without a network.

import assert from "node:assert/strict";
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { letters } from "./handwriting.js";
import { siteScenario } from "./scenario.js";
import {
  charactersIn,
  downloaded,
  draw,
  drawStrokes,
  labels,
  press,
  settled,
  strokeCount,
} from "./studio.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

siteScenario(
  "the pad works before the core has come, and a Latin preview takes under 15 MB",
  async (page, site) => {
    const { promise, resolve } = deferred();
    site.delay = (file) => (file.startsWith("data/") ? promise : undefined);
    await page.goto(site.address);
    await page.getByText(/^Loading 0 of/).waitFor();
    await drawStrokes(page, letters.A);
    await page.reload();
    await page.locator('#suggestions .given[name="A"]').waitFor();
    await page.fill("#character", "a");
    await drawStrokes(page, letters.a);
    assert.equal(await strokeCount(page), letters.a.length);
    resolve();
    assert.equal(await labels(page), "Aa");
    await page.locator("#preview:not(.unset)").waitFor();
    await installed(page);
    assert.ok(site.served.reduce((sum, { size }) => sum + size, 0) < 15e6);
    assert.deepEqual(
      site.served.filter(({ method, size }) => method !== "GET" || size === 0),
      [],
    );
  },
  { blank: true },
);

function deferred() {
  let resolve = () => {};
  /** @type {Promise<void>} */
  const promise = new Promise((resolver) => {
    resolve = resolver;
  });
  return { promise, resolve };
}

siteScenario(
  "it works offline for the scripts that were used, and can be installed",
  async (page, site) => {
    await draw(page, "H", letters.H);
    await installed(page);
    const device = await page.context().newCDPSession(page);
    const { installabilityErrors } = await device.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );

    await site.stop();
    await page.reload();
    await settled(page);
    await draw(page, "n", letters.n);
    assert.match(charactersIn((await downloaded(page, () => press(page, "Download"))).path), /Ž/);
    await page.fill("#preview", "한");
    await page.getByText(/connect to the internet/i).waitFor();
    await site.start();
    await page.locator("#preview-note:empty").waitFor({ state: "attached" });
  },
);

siteScenario("a new release takes over, and keeps the work", async (page, site) => {
  await draw(page, "H", letters.H);
  await installed(page);
  cpSync(site.files, join(site.folder, "next"), { recursive: true });
  site.files = join(site.folder, "next");
  appendFileSync(join(site.files, "offline.js"), "// another release");
  appendFileSync(join(site.files, "main.js"), 'document.title = "Next release";');
  await page.evaluate(async () => {
    const changed = new Promise((resolve) =>
      navigator.serviceWorker.addEventListener("controllerchange", resolve),
    );
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await site.stop();
  await page.reload();
  assert.equal(await labels(page), "H");
  assert.equal(await page.title(), "Next release");
  assert.equal(await page.locator("#preview.unset").count(), 0);
});

siteScenario(
  "it works where the page is not served securely",
  async (page, site) => {
    await page.addInitScript(() => {
      Reflect.deleteProperty(window, "caches");
      for (const name of ["serviceWorker", "storage", "locks"])
        Reflect.deleteProperty(Navigator.prototype, name);
    });
    await page.goto(site.address);
    await draw(page, "H", letters.H);
    await page.reload();
    assert.equal(await labels(page), "H");
  },
  { blank: true },
);

siteScenario("requests for rough and for final glyphs do not hold each other up", async (page) => {
  await draw(page, "H", letters.H);
  const sizes = await page.evaluate(async (api) => {
    const { call } = await import(api);
    const signal = AbortSignal.timeout(60_000);
    const fonts = [true, false].map((rough) =>
      call("preview", { text: "BCDEFGJKLMNPQ", rough }, { signal }),
    );
    return (await Promise.all(fonts)).map(({ bytes }) => bytes.length);
  }, new URL("api.js", page.url()).href);
  assert.ok(sizes.every((size) => size > 1000));
});
