// The two ways in which the page is served: by the program, and as static files.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = process.env.FEWFONT_PROGRAM ?? join(root, "build/bin/fewfont");

class Host {
  /** For the test's own files. */
  folder = mkdtempSync(join(tmpdir(), "fewfont-studio-"));
  address = "";

  /** The same again after a stop. */
  get port() {
    return this.address ? Number(new URL(this.address).port) : 0;
  }

  async stop() {}

  async discard() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}

export class Studio extends Host {
  /** @type {import("node:child_process").ChildProcess | null} */
  process = null;

  async start(project = "project") {
    const options = [
      "--no-browser",
      "--port",
      `${this.port}`,
      "--project",
      join(this.folder, project),
    ];
    const child = spawn(program, ["studio", ...options], { stdio: ["ignore", "pipe", "inherit"] });
    this.process = child;
    for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
      this.address = /http:\S+/.exec(String(chunk))?.[0] ?? "";
      if (this.address) return this;
    }
    throw new Error("the studio did not start");
  }

  /** Without warning, as a power cut would. */
  async stop() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    this.process = null;
  }
}

/** @type {Record<string, string>} */
const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const sitePath = "/some/where/";

/** The plainest of file servers: no compression, no ranges, no caching and no other headers. */
export class Site extends Host {
  files = join(root, "build/site");
  /** @type {{method: string | undefined, file: string, size: number}[]} */
  served = [];
  /** Holds back a file until it resolves. @type {(file: string) => Promise<unknown> | undefined} */
  delay = () => undefined;

  #server = createServer(async ({ method, url = "" }, response) => {
    const file = url.slice(sitePath.length) || "index.html";
    await this.delay(file);
    const bytes =
      url.startsWith(sitePath) && (await readFile(join(this.files, file)).catch(() => null));
    this.served.push({ method, file, size: bytes ? bytes.length : 0 });
    response.writeHead(bytes ? 200 : 404, {
      "Content-Type": types[extname(file)] ?? "application/octet-stream",
    });
    response.end(bytes || "");
  });

  async start() {
    await once(this.#server.listen(this.port, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.address = `http://127.0.0.1:${port}${sitePath}`;
    return this;
  }

  async stop() {
    if (!this.#server.listening) return;
    const closed = once(this.#server.close(), "close");
    this.#server.closeAllConnections();
    await closed;
  }
}
