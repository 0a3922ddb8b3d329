// Decodes pictures for src/platform/browser/images.cpp, which describes the answer.

import { manifest } from "./data.js";

/** @import { Bytes } from "./protocol.js" */

const mostPages = 12;
const mostMegapixels = 120;

/** A refusal of the file, as opposed to a failure of the page. */
class Unreadable extends Error {}

/** @param {number} width @param {number} height */
function canvasOf(width, height) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is not enough memory");
  return context;
}

/** @param {CanvasRenderingContext2D} context @param {number} fileWidth in the file's own pixels */
function planesOf(context, fileWidth) {
  const { width, height } = context.canvas;
  const { data } = context.getImageData(0, 0, width, height);
  context.canvas.width = 0;
  const lightness = new Uint8ClampedArray(width * height);
  const opacity = new Uint8Array(width * height);
  let isOpaque = true;
  for (let i = 0, at = 0; i < lightness.length; ++i, at += 4) {
    lightness[i] = 0.3 * (data[at] ?? 0) + 0.5 * (data[at + 1] ?? 0) + 0.2 * (data[at + 2] ?? 0);
    opacity[i] = data[at + 3] ?? 0;
    isOpaque &&= opacity[i] === 255;
  }
  const measures = `${width} ${height} ${fileWidth / width} ${isOpaque ? 0 : 1}\n`;
  return new Blob(isOpaque ? [measures, lightness] : [measures, lightness, opacity]);
}

/** @param {string} start the file's first bytes */
function whyUnreadable(start) {
  if (/^....ftyp/s.test(start)) {
    return "this browser cannot read HEIC; export the photo as JPEG, or open this page in Safari";
  }
  if (/^(II\*\0|MM\0\*)/.test(start)) return "this browser cannot read TIFF; save it as PNG or PDF";
  if (start.includes("<")) return "the SVG is cut off or damaged, or is another kind of XML";
  return /^(.PNG|ÿØ|RIFF|BM)/s.test(start)
    ? "the picture is cut off or damaged"
    : "not a PNG, JPEG, HEIC, WebP, TIFF, BMP, PDF or SVG picture";
}

/** Only an image element draws an SVG. @param {Bytes} bytes */
async function svgImage(bytes) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** @param {Bytes} bytes @param {string} start @param {number} longestSide */
async function picture(bytes, start, longestSide) {
  const isSvg = /^(ï»¿)?\s*</.test(start);
  const image = await (isSvg ? svgImage(bytes) : createImageBitmap(new Blob([bytes]))).catch(() => {
    throw new Unreadable(whyUnreadable(start));
  });
  try {
    const { width, height } = image;
    if (width * height > mostMegapixels * 1e6) {
      throw new Unreadable(`larger than the limit of ${mostMegapixels} megapixels`);
    }
    const scale = Math.min(1, longestSide / Math.max(width, height));
    const context = canvasOf(width * scale, height * scale);
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
    return planesOf(context, width);
  } finally {
    if (image instanceof ImageBitmap) image.close();
  }
}

/** @param {Bytes} bytes @param {number} longestSide */
async function pdfPages(bytes, longestSide) {
  const folder = new URL(`${manifest.pdf}/`, location.href);
  /** @type {typeof import("pdfjs-dist")} */
  const pdfjs = await import(`${folder}pdf.js`).catch(() => {
    throw new Error("this needs data that is not on this device yet; connect to the internet");
  });
  // Only a worker that is made from a blob comes under the page's security policy.
  const script = await (await fetch(`${folder}pdf.worker.js`)).text();
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const port = new Worker(address, { type: "module" });
  pdfjs.GlobalWorkerOptions.workerPort = port;
  const task = pdfjs.getDocument({
    data: bytes,
    disableWorkerRendering: true,
    wasmUrl: folder.href,
    useWorkerFetch: false,
  });
  try {
    const file = await task.promise.catch(() => {
      throw new Unreadable("the PDF is cut off, damaged or locked with a password");
    });
    if (file.numPages > mostPages) {
      throw new Unreadable(`the PDF has more than the limit of ${mostPages} pages`);
    }
    const pages = [];
    for (let number = 1; number <= file.numPages; ++number) {
      const page = await file.getPage(number);
      const { width, height } = page.getViewport({ scale: 300 / 72 });
      const viewport = page.getViewport({
        scale: (300 / 72) * (longestSide / Math.max(width, height)),
      });
      const context = canvasOf(viewport.width, viewport.height);
      // For the screen it would wait for animation frames, which a hidden tab has none of.
      await page.render({ canvas: context.canvas, viewport, intent: "print" }).promise;
      pages.push(planesOf(context, width));
    }
    return new Blob(pages);
  } finally {
    await task.destroy();
    port.terminate();
    URL.revokeObjectURL(address);
  }
}

/** @type {Promise<unknown>} a photo takes tens of megabytes, so they go one at a time */
let turn = Promise.resolve();

/** @param {Bytes} bytes @param {number} longestSide @param {AbortSignal | null} signal */
export function decode(bytes, longestSide, signal) {
  const start = String.fromCharCode(...bytes.subarray(0, 64));
  const answer = turn
    .then(() => {
      signal?.throwIfAborted();
      return start.startsWith("%PDF")
        ? pdfPages(bytes, longestSide)
        : picture(bytes, start, longestSide);
    })
    .catch((error) => {
      if (error instanceof Unreadable) return new Blob([`!${error.message}`]);
      throw error;
    });
  turn = answer.catch(() => {});
  return answer;
}
