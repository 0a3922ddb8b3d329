// Files that are dropped or chosen.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./hosts.js";
import { scenario, siteScenario } from "./scenario.js";
import { downloaded, examples, labels, press, settled, upload } from "./studio.js";

/** @param {string} name @param {Buffer | string} contents */
const file = (name, contents) => ({ name, mimeType: "", buffer: Buffer.from(contents) });
/** @param {string} path */
const bytesOf = (path) => readFileSync(join(root, path));
const template = bytesOf("tests/fixtures/version-1/template.jpg");
const writtenPage = bytesOf("tests/fixtures/version-1/project/uploads/2/page.png");

scenario("names and texts stay text, and a wrong label is corrected", async (page) => {
  const markup = `<img src=x onerror="document.title='run'">`;
  const picture = bytesOf("examples/latin/g.png");
  await upload(page, file(`${markup}.png`, picture));
  await page.getByRole("textbox", { name: markup }).fill("<");
  await press(page, "Read");
  await page.locator('#sample-tiles [name="<"]').click();
  await page.getByLabel("This is the character").fill("g");
  await page.keyboard.press("Enter");
  await page.locator('#sample-tiles [name="g"]:only-child').waitFor();

  await upload(page, file(`${markup}.ttf`, picture));
  await page.getByRole("alert").getByText(markup).waitFor();
  await page.locator("#preview").fill(`</textarea>${markup}ก`);
  await settled(page);
  await page.reload();
  await page.getByText("Cannot be made: ก").waitFor();
  assert.equal(await page.inputValue("#preview"), `</textarea>${markup}ก`);
  assert.equal(await page.locator('img[src="x"]').count(), 0);
});

scenario(
  "a dropped folder gives its font and all its pictures, and names the rest",
  async (page, host) => {
    const folder = join(host.folder, "hand");
    cpSync(join(root, "examples/latin"), join(folder, "letters/small"), { recursive: true });
    cpSync("/usr/share/fonts/opentype/urw-base35/Z003-MediumItalic.otf", join(folder, "draft.otf"));
    for (const stray of [".DS_Store", "._a.png", "notes.doc"])
      writeFileSync(join(folder, stray), "x");
    const device = await page.context().newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
      await device.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
    await page.getByText(/^Not used: hand\/notes.doc$/).waitFor();
    assert.deepEqual(await page.locator("#uploads .title").allTextContents(), [
      "draft.otf",
      "hand/letters/small",
    ]);
    await press(page, "Remove draft.otf");
    assert.equal(await labels(page), "AHORaegn");
  },
);

scenario(
  "a page among other files is asked about alone, with its picture and the reason",
  async (page) => {
    const named = file("g.png", bytesOf("examples/latin/g.png"));
    await upload(page, [file("a template.jpg", template), file("my page.png", writtenPage), named]);
    const text = page.locator("#questions").getByRole("textbox");
    await text.fill("XYZ");
    assert.equal(await page.locator("#questions canvas").count(), 1);
    await press(page, "Read");
    await page.locator("#questions .cause").getByText("3").waitFor();
    const button = await page.getByRole("button", { name: "Read" }).boundingBox();
    assert.ok(button && button.y + button.height < 390);
    await text.fill("ERTS");
    await press(page, "Read");
    await page.getByText("Added to your font").waitFor();
    assert.equal(await labels(page), "AERSTag가한");
  },
  { viewport: { width: 844, height: 390 } },
);

scenario("a template comes as a PDF, and a scan of one is read", async (page) => {
  const { path } = await downloaded(page, () => press(page, "Letter"));
  await upload(page, file("blank.pdf", readFileSync(path)));
  await page
    .getByRole("alert")
    .getByText(/^blank.pdf: nothing is written/i)
    .waitFor();

  const scanner = await page.context().newPage();
  await scanner.setContent(
    `<img width=600 src="data:image/jpeg;base64,${template.toString("base64")}">`,
  );
  const scan = await scanner.pdf();
  await scanner.close();
  await upload(page, file("scan.pdf", scan));
  assert.equal(await labels(page), "ARa가한");
});

scenario("hundreds of SVGs come at once, at their own sizes", async (page) => {
  /** @param {number} side */
  const corner = (side) =>
    `<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${side} ${side}">
     <style>path { fill: none; stroke: #000; stroke-width: 8 }</style><path d="M10 10V${side - 10}H${side - 10}"/></svg>`;
  const syllables = Array.from({ length: 342 }, (_, i) => String.fromCodePoint(0xac00 + i));
  await upload(
    page,
    syllables.map((syllable, i) => file(`${syllable}.svg`, corner(i === 1 ? 60 : 100))),
  );
  assert.equal(await labels(page), syllables.join(""));
  const [large = 0, small = 0] = await page
    .locator("#sample-tiles path")
    .evaluateAll((paths) =>
      paths.slice(0, 2).map((path) => /** @type {SVGPathElement} */ (path).getBBox().height),
    );
  assert.ok(Math.abs(small / large - 44 / 84) < 0.02, `${small} of ${large}`);
});

scenario(
  "damaged files are named, in the page's language, and cost only themselves",
  async (page) => {
    const good = examples("hangul")
      .slice(0, 2)
      .map((path) => file(path.replace(/.*\//, ""), readFileSync(path)));
    const half = (/** @type {Buffer} */ bytes) => bytes.subarray(0, bytes.length / 2);
    const bad = [
      file("A.png", half(writtenPage)),
      file("photo.jpg", half(template)),
      file("B.svg", "<svg"),
      file("scan.pdf", "%PDF-1.4"),
    ];
    await upload(page, [...good, ...bad]);
    assert.equal(await labels(page), "가노");
    for (const { name } of bad) {
      assert.match(await page.getByRole("alert").getByText(`${name}: `).innerText(), /손상/);
    }
  },
  { locale: "ko-KR" },
);

siteScenario("a picture that the browser cannot decode says what to do", async (page) => {
  await upload(page, join(root, "tests/fixtures/L.heic"));
  await page
    .getByRole("alert")
    .getByText(/^L.heic: .*JPEG/)
    .waitFor();
});
