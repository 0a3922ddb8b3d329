// A test with a studio and a window of its own. FEWFONT_STUDIO=site runs it on the site.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Site, Studio } from "./hosts.js";
import { launchChromium, newPage, visit } from "./studio.js";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

export const onSite = process.env.FEWFONT_STUDIO === "site";

/** @type {Browser | undefined} */
let chromium;
after(() => chromium?.close());

/**
 * Also fails on a script error, and on a request to anywhere but the host.
 * @template {Site | Studio} Host
 * @param {new () => Host} Kind
 * @param {boolean} runs
 * @returns {(name: string, steps: (page: Page, host: Host) => Promise<void>, options?: BrowserContextOptions & {blank?: boolean}) => void}
 */
function scenarios(Kind, runs) {
  return (name, steps, { blank = false, ...options } = {}) => {
    if (!runs) return;
    test(name, async (context) => {
      const host = new Kind();
      context.after(() => host.discard());
      await host.start();
      chromium ??= await launchChromium();
      const page = await newPage(chromium, options);
      context.after(() => page.context().close());
      /** @type {string[]} */
      const faults = [];
      page.context().on("weberror", (error) => faults.push(error.error().message));
      page.context().on("requestfinished", (request) => {
        const url = request.url();
        if (url.startsWith("http") && !url.startsWith(host.address)) faults.push(url);
      });
      if (!blank) await visit(page, host);
      await steps(page, host);
      assert.deepEqual(faults, []);
    });
  };
}

export const localScenario = scenarios(Studio, !onSite);
export const siteScenario = scenarios(Site, onSite);
export const scenario = onSite ? siteScenario : localScenario;
