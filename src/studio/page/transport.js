// Carries requests to the fewfont program over HTTP. The site has site/transport.js in its place.

/**
 * @typedef {object} Sending
 * @property {AbortSignal | undefined} [signal] aborting also stops the work
 * @property {((done: number, total: number) => void) | undefined} [onProgress] of the glyphs
 *
 * @callback Send
 * @param {string} action
 * @param {(string | Blob)[]} parts of the body
 * @param {Sending} sending
 * @returns {Promise<{status: number, body: Uint8Array<ArrayBuffer>}>}
 */

const pollInterval = 200;

/** @type {boolean} */
export const isSite = false;

/** The program has all its data. @type {(listener: (done: number, total: number) => void) => void} */
export const onLoading = () => {};

/** @type {Send} */
export async function send(action, parts, { signal, onProgress }) {
  const poll = async () => {
    const { body } = await send("progress", ["{}"], { signal });
    const { done, total } = JSON.parse(new TextDecoder().decode(body));
    onProgress?.(done, total);
  };
  const timer = onProgress && setInterval(() => poll().catch(() => {}), pollInterval);
  try {
    const request = { method: "POST", body: new Blob(parts), signal };
    const response = await fetch(`api/${action}`, request);
    return { status: response.status, body: new Uint8Array(await response.arrayBuffer()) };
  } catch (cause) {
    throw signal?.aborted
      ? cause
      : new Error("the studio is not running; start it again with: fewfont studio");
  } finally {
    clearInterval(timer);
  }
}
