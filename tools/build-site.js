// Puts build/site together from the page, the WebAssembly build and the models. `make site` runs it.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** @import { Manifest } from "../src/studio/site/protocol.js" */

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const work = fs.mkdtempSync("build/site-");
/** @type {Map<string, Buffer | string>} */
const files = new Map();

/** @param {(Buffer | string)[]} parts */
function hashOf(parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

/** @param {string} folder @returns {string[]} */
function filesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => fs.statSync(join(folder, name)).isFile()).sort();
}

/** With its hash in its name, it can be kept for ever. @param {string} name @param {Buffer[]} parts */
function addData(name, ...parts) {
  const whole = Buffer.concat(parts);
  const bytes = gzipSync(whole, { level: 9 });
  // Under .gz, some servers would have the browser unpack it, and others not.
  const file = `data/${name}-${hashOf([bytes])}.bin`;
  files.set(file, bytes);
  return { file, size: bytes.length, unpacked: whole.length };
}

function addPage() {
  for (const name of filesIn("src/studio/page")) {
    files.set(name, fs.readFileSync(join("src/studio/page", name)));
  }
  for (const name of fs.readdirSync("src/studio/site").filter((name) => name.endsWith(".js"))) {
    files.set(`site/${name}`, fs.readFileSync(join("src/studio/site", name)));
  }
  files.set("transport.js", 'export * from "./site/transport.js";\n');
  files.set("manifest.json", fs.readFileSync("src/studio/site/manifest.json"));
  const link = '  <link rel="manifest" href="manifest.json">\n</head>';
  files.set("index.html", String(files.get("index.html")).replace("</head>", link));
}

/** Some servers do not know .mjs for a script. */
function addPdfReader() {
  /** @param {string} name */
  const read = (name) => fs.readFileSync(join("node_modules/pdfjs-dist", name));
  const parts = {
    "pdf.js": read("legacy/build/pdf.min.mjs"),
    "pdf.worker.js": read("legacy/build/pdf.worker.min.mjs"),
    // Scanners use these two codecs.
    "jbig2.wasm": read("wasm/jbig2.wasm"),
    "openjpeg.wasm": read("wasm/openjpeg.wasm"),
  };
  const folder = `data/pdf-${hashOf(Object.values(parts))}`;
  for (const [name, bytes] of Object.entries(parts)) files.set(`${folder}/${name}`, bytes);
  return folder;
}

function licences() {
  const emscripten = dirname(fs.realpathSync("build/emscripten/bin/emcc"));
  const names = [
    ...["NOTICE.md", "LICENSE", "licenses/OFL-1.1.txt", "models/library-credits.tsv"],
    "models/pixels-credits.tsv",
    "build/sources/freetype/docs/FTL.TXT",
    "build/sources/libharu/README",
    ...["LICENSE", "system/lib/libc/musl/COPYRIGHT"].map((name) => join(emscripten, name)),
    ...["build/sources", "node_modules/pdfjs-dist/wasm"].flatMap((folder) =>
      filesIn(folder)
        .filter((name) => /^([^/]*\/)?LICENSE/.test(name))
        .map((name) => join(folder, name)),
    ),
  ];
  const titled = names.map(
    (name) =>
      `==== ${name.replace(/^(build\/sources|node_modules)\//, "")}\n\n${fs.readFileSync(name)}`,
  );
  // The mark tells a browser that it is UTF-8, where the server does not.
  return `\uFEFF${titled.join("\n\n")}`;
}

try {
  const tool = "build/wasm/bin/fewfont-site-data.cjs";
  const inputs = ["models/model.safetensors", "models/library.pack"];
  execFileSync(process.execPath, [tool, ...inputs, work], { stdio: "inherit" });
  addPage();
  const page = [...files.keys(), "site.json"];
  const scripts = ["build/wasm/bin/fewfont-site.js", "src/studio/site/workers/core.js"];
  /** @type {Manifest} */
  const manifest = {
    about: fs.readFileSync(join(work, "about"), "utf8"),
    modelLicences: fs.readFileSync(join(work, "modelLicences"), "utf8"),
    worker: addData("worker", ...scripts.map((file) => fs.readFileSync(file))),
    wasm: addData("core", fs.readFileSync("build/wasm/bin/fewfont-site.wasm")),
    model: addData("model", fs.readFileSync(join(work, "model"))),
    library: filesIn(work)
      .filter((name) => name.startsWith("library"))
      .map((name) => addData(name, fs.readFileSync(join(work, name)))),
    pixels: addData("pixels", fs.readFileSync("models/pixels.pack")),
    segmenter: addData("segmenter", fs.readFileSync("models/segmenter.safetensors")),
    pdf: addPdfReader(),
    page,
    data: [...files.keys()].filter((name) => name.startsWith("data/")),
  };
  files.set("site.json", JSON.stringify(manifest));
  // A browser looks for a new release by comparing this file.
  const release = `// Release ${hashOf([...files.values()])}\n`;
  files.set("offline.js", release + fs.readFileSync("src/studio/site/workers/offline.js"));
  files.set("licences.txt", licences());

  for (const [name, bytes] of files) {
    fs.mkdirSync(dirname(join(work, "site", name)), { recursive: true });
    fs.writeFileSync(join(work, "site", name), bytes);
  }
  fs.rmSync("build/site", { recursive: true, force: true });
  fs.renameSync(join(work, "site"), "build/site");
  console.log("The site is in build/site. Any file server can serve it.");
} finally {
  fs.rmSync(work, { recursive: true });
}
