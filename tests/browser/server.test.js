// What the studio refuses.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, before, test } from "node:test";
import { program, Studio } from "./studio.js";

const studio = new Studio();
before(() => studio.start());
after(() => studio.discard());

const port = () => new URL(studio.address).port;
const bar = {
  character: "I",
  pen: 60,
  strokes: [
    [
      [0, 0],
      [0, 700],
    ],
  ],
};

/** @param {string} action @param {object | string} body @param {Record<string, string>} headers */
async function post(action, body, headers = {}) {
  const sent = request(`${studio.address}api/${action}`, { method: "POST", headers });
  sent.end(typeof body === "string" ? body : JSON.stringify(body));
  const [response] = await once(sent, "response");
  return { status: response.statusCode, ...JSON.parse(await text(response)) };
}

test("listens on the loopback address only", () => {
  const hex = Number(port()).toString(16).toUpperCase().padStart(4, "0");
  const listening = readFileSync(`/proc/${studio.process?.pid}/net/tcp`, "utf8")
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([, local, , state]) => local?.endsWith(`:${hex}`) && state === "0A");
  assert.deepEqual(
    listening.map(([, local]) => local),
    [`0100007F:${hex}`],
  );
});

test("refuses another Host or Origin, and changes nothing", async () => {
  for (const Host of [`studio.example:${port()}`, "127.0.0.1:1", `localhost.example:${port()}`]) {
    assert.equal((await post("draw", bar, { Host })).status, 403, Host);
  }
  for (const Origin of ["https://studio.example", "null", "http://127.0.0.1:1"]) {
    assert.equal((await post("draw", bar, { Origin })).status, 403, Origin);
  }
  const own = { Host: `localhost:${port()}`, Origin: `http://localhost:${port()}` };
  assert.equal((await post("project", {}, own)).sampleCount, 0);
});

test("refuses a large request by its stated length", async () => {
  assert.match((await post("upload", "x", { "Content-Length": "134217729" })).error, /128 MiB/);
  assert.match((await post("draw", "x", { "Content-Length": "1048577" })).error, /1 MiB/);
  assert.equal((await post("draw", bar, { "Transfer-Encoding": "chunked" })).status, 411);
});

test("names what is wrong with a bad request", async () => {
  assert.equal((await post("draw", '{"character":')).status, 400);
  assert.equal((await post("settings", { weight: "bold" })).status, 400);
  assert.equal((await post("print", {})).status, 404);
  assert.match((await post("draw", { ...bar, character: "ab" })).error, /one visible character/);
  assert.match((await post("draw", { ...bar, pen: 0 })).error, /pen/);
  assert.match((await post("draw", { ...bar, strokes: [[[1e9, 0]]] })).error, /drawing area/);
  assert.match((await post("settings", { text: "kept?", weight: 900 })).error, /weight/);
  assert.match((await post("settings", { charsets: ["klingon"] })).error, /klingon/);
  assert.match((await post("preview", { text: "a" })).error, /no samples/);
  assert.equal((await post("project", {})).settings.text, "");
});

test("does not share its port with a second studio", () => {
  const options = ["--no-browser", "--port", port(), "--project", join(studio.folder, "second")];
  const second = spawnSync(program, ["studio", ...options], { encoding: "utf8", timeout: 60_000 });
  assert.equal(second.status, 1);
  assert.match(second.stderr, /is in use/);
});
