// What the studio refuses.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, before, test } from "node:test";
import { program, Studio } from "./hosts.js";

const studio = new Studio();
let project = "";
before(async () => {
  await studio.start();
  project = (await post("fonts", {})).fonts[0].id;
});
after(() => studio.discard());

const port = () => new URL(studio.address).port;
const bar = {
  kind: "stroke",
  id: "",
  character: "I",
  pen: 60,
  stroke: [
    [0, 0],
    [0, 700],
  ],
};
/** @param {object} settings */
const set = (settings) => post("edit", { kind: "settings", id: "", settings });

/** @param {string} action @param {object | string} body @param {Record<string, string>} headers */
async function post(action, body, headers = {}) {
  const sent = request(`${studio.address}api/${action}`, { method: "POST", headers });
  sent.end(typeof body === "string" ? body : JSON.stringify({ ...body, project }));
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
    assert.equal((await post("edit", bar, { Host })).status, 403, Host);
  }
  for (const Origin of ["https://studio.example", "null", "http://127.0.0.1:1"]) {
    assert.equal((await post("edit", bar, { Origin })).status, 403, Origin);
  }
  const own = { Host: `localhost:${port()}`, Origin: `http://localhost:${port()}` };
  assert.equal((await post("state", {}, own)).revision, 0);
});

test("refuses a large request by its stated length", async () => {
  assert.match((await post("upload", "x", { "Content-Length": "268435457" })).error, /256 MiB/);
  assert.match((await post("edit", "x", { "Content-Length": "1048577" })).error, /1 MiB/);
  assert.equal((await post("edit", bar, { "Transfer-Encoding": "chunked" })).status, 411);
});

test("names what is wrong with a bad request", async () => {
  assert.equal((await post("edit", '{"character":')).status, 400);
  assert.equal((await set({ weight: "bold" })).status, 400);
  assert.equal((await post("print", {})).status, 404);
  assert.match((await post("edit", { ...bar, character: "ab" })).error, /one visible character/);
  assert.match((await post("edit", { ...bar, pen: 0 })).error, /pen/);
  assert.match((await post("edit", { ...bar, stroke: [[1e9, 0]] })).error, /drawing area/);
  assert.match((await set({ text: "kept?", weight: 900 })).error, /weight/);
  assert.match((await set({ charsets: ["klingon"] })).error, /klingon/);
  assert.match((await post("preview", { text: "a" })).error, /no samples/);
  assert.equal((await post("state", {})).settings.text, "");
});

test("does not share its port with a second studio", () => {
  const options = ["--no-browser", "--port", port(), "--project", join(studio.folder, "second")];
  const second = spawnSync(program, ["studio", ...options], { encoding: "utf8", timeout: 60_000 });
  assert.equal(second.status, 1);
  assert.match(second.stderr, /is in use/);
});
