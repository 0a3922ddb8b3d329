// The page's phrases and the core's messages, in each language. No browser is needed.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { wordings as en } from "../../src/studio/page/messages/en.js";
import { wordings as ja } from "../../src/studio/page/messages/ja.js";
import { wordings as ko } from "../../src/studio/page/messages/ko.js";
import { placeholder, reworded } from "../../src/studio/page/messages/matching.js";
import { templates } from "../../src/studio/page/messages/templates.js";
import { wordings as zh } from "../../src/studio/page/messages/zh.js";
import { words as english } from "../../src/studio/page/words/en.js";

/** @import { Topic } from "../../src/studio/page/messages/templates.js" */

const translations = { ko, zh, ja };
const allTemplates = Object.entries(templates).flatMap(([topic, list]) =>
  list.map((template) => ({ topic: /** @type {Topic} */ (topic), template })),
);

/** @param {Record<string, string>} words */
const valueCounts = (words) =>
  Object.entries(words).map(([phrase, text]) => [phrase, text.split("{}").length - 1]);

for (const [language, wordings] of Object.entries(translations)) {
  test(`${language} has every phrase, in order and with the same values`, async () => {
    const { words } = await import(`../../src/studio/page/words/${language}.js`);
    assert.deepEqual(valueCounts(words), valueCounts(english));
    assert.ok(Object.values(words).every(Boolean));
  });

  test(`${language} has every message`, () => {
    assert.deepEqual(Object.keys(wordings), ["unknown", ...Object.keys(templates)]);
    assert.ok(Object.values(wordings).every(Boolean));
  });
}

test("each wording has the values of its templates", () => {
  for (const { topic, template } of allTemplates) {
    const values = (template.match(placeholder) ?? []).filter((kind) => kind !== "{skip}");
    const places = values.map((_, i) => `{${i + 1}}`);
    for (const wording of [en, ko, zh, ja].flatMap((wordings) => wordings[topic] ?? [])) {
      assert.deepEqual((wording.match(/\{.*?\}/g) ?? []).sort(), places, wording);
    }
  }
});

test("no template takes another's messages", () => {
  /** @type {Record<string, string>} */
  const examples = { number: "12", character: "':' (U+003A)" };
  const topics = Object.fromEntries(
    ["unknown", ...Object.keys(templates)].map((key) => [key, key]),
  );
  for (const { topic, template } of allTemplates) {
    if (["page", "more", "learnedFont"].includes(topic)) continue;
    const message = template.replace(placeholder, (_, kind) => examples[kind] ?? "x");
    assert.equal(reworded(message, topics), topic, message);
  }
});

test("the sources still say what the templates do", () => {
  const folder = new URL("../../src/", import.meta.url);
  const sources = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(cpp|h|js)$/.test(name) && !/^studio\/page\/(messages|words)/.test(name))
    .map((name) => readFileSync(new URL(name, folder), "utf8"))
    .join("\n")
    .replace(/"\s*\n\s*"/g, "")
    .replaceAll('\\"', '"');
  const lost = allTemplates
    // Those with a capital are the operating system's.
    .filter(({ template }) => !/^[A-Z]/.test(template))
    .flatMap(({ template }) => template.split(/\{[a-z]*\}/))
    .filter((part) => !sources.includes(part));
  assert.deepEqual(lost, []);
});

test("composed messages are translated throughout", () => {
  for (const [wordings, message, expected] of /** @type {const} */ ([
    [
      ko,
      "scan.pdf, page 2: found 1 character on the page, but the text has 26",
      "scan.pdf, 2쪽: 이 쪽에서 찾은 글자는 1자인데, 입력한 글자는 26자입니다.",
    ],
    [
      zh,
      "a.ttf: a symbol font cannot be extended; a new font is built from its glyphs",
      "a.ttf: 符号字体无法补字。将改用它的字形生成一套新字体。",
    ],
    [
      ja,
      "a.fewfont: not a usable studio project: a later version of fewfont wrote it",
      `a.fewfont: フォントの作業ファイルとして開けません。${ja.laterVersion}`,
    ],
    [
      ko,
      "1.json: cannot be written: No space left on device",
      "1.json: 저장할 수 없습니다. 저장 공간이 부족합니다.",
    ],
    [
      zh,
      "these new glyphs are flattened to fit the font's line: 'Å' (U+00C5) and 3 more",
      "以下新字形已压扁，以适应字体的行高：'Å' (U+00C5)，另有 3 个",
    ],
    [
      ja,
      "A.png: shows '𠮷' (U+20BB7), and so does b: {1}$&.png; keep one of them",
      "A.png: b: {1}$&.png と同じ文字 '𠮷' (U+20BB7) です。どちらか一方だけにしてください。",
    ],
    [ko, "a.png: something $& new", "안내(영어): a.png: something $& new"],
  ])) {
    assert.equal(reworded(message, wordings), expected);
  }
});

test("English is a sentence, with advice that works in the studio", () => {
  for (const [message, expected] of Object.entries({
    "the picture has no ink": "The picture has no ink.",
    "photo.jpg: the picture has no ink": "photo.jpg: the picture has no ink.",
    "these boxes are empty: ab": "These boxes are empty: ab",
    "a.ttf: a variable font would stop varying as an .otf, so write a .ttf or a .woff2":
      "a.ttf: a variable font would stop varying as OTF; download it as TTF or WOFF2.",
    "a.ttf says in its fsType that it may be embedded only whole, and so does the result":
      "a.ttf says that it may be embedded only whole, and your font says the same.",
    "something new": "Something new",
    "a.png: something new": "a.png: something new",
  })) {
    assert.equal(reworded(message, en), expected);
  }
});

test("a file's name stays as it is, whatever it holds", () => {
  for (const name of [
    "a: b: c.png",
    "the file is empty: x.png",
    "these boxes are empty: x.png",
    "cannot be read: x.png",
    "a; a new font is built from its glyphs.png",
    "$& $1 $` {} {1} {cause}.png",
    "<img src=x onerror=alert(1)>.png",
    "notes, page 2",
    "a and 3 more",
    "two\nlines.png",
    "constructor",
    ": ".repeat(1000),
  ]) {
    const message = `${name}: the picture has no ink`;
    assert.equal(reworded(message, en), `${message}.`);
    for (const wordings of Object.values(translations)) {
      assert.equal(reworded(message, wordings), `${name}: ${wordings.noInk}`);
    }
  }
});
