// Writes src/core/text/han_components.inc from the CJK Decomposition Data:
//   node tools/make-han-components.js cjk-decomp.txt
import { readFileSync, writeFileSync } from "node:fs";

const folder = new URL("../src/core/text/", import.meta.url);
const sets = ["gb_2312", "big5", "jis_x_0208", "ks_x_1001_hanja"];
const known = new Set(
  sets.flatMap((set) => [...readFileSync(new URL(`${set}.inc`, folder), "utf8")]),
);

/** The sides of the first and the last part, by the arrangement's first letter. */
const sides = new Map([
  ["a", ["L", "R"]],
  ["d", ["T", "B"]],
  ["s", ["O", "I"]],
]);

/** @type {Map<string, string[]>} */
const families = new Map();
for (const line of readFileSync(process.argv[2] ?? "cjk-decomp.txt", "utf8").split("\n")) {
  const [, character = "", arrangement = "", parts = ""] =
    /^(.):(.).*\((.+,.+)\)/u.exec(line) ?? [];
  if (!known.has(character)) continue;
  const ends = [parts.split(",").at(0), parts.split(",").at(-1)];
  for (const [i, side] of (sides.get(arrangement) ?? []).entries())
    families.set(side + ends[i], [...(families.get(side + ends[i]) ?? []), character]);
}

const text = [...families]
  .filter(([, members]) => members.length >= 3)
  .map(([key, members]) => key.charAt(0) + members.sort().join(""))
  .sort()
  .join("");
const lines = (text.match(/.{1,46}/gu) ?? []).map((line) => `U"${line}"\n`);
writeFileSync(
  new URL("han_components.inc", folder),
  `// Made by tools/make-han-components.js from Gavin Grover's CJK Decomposition Data (Apache-2.0).
// A letter for a ComponentSide, then the characters that have one same component there.
${lines.join("")}`,
);
