// Serves the built site on loopback, from a sub-path, as itch.io and GitHub Pages do.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

export const DIST = path.resolve(import.meta.dirname, "../../../dist");

/** What a game shows its first frame without. */
export const LATE = /(_music\.pack|_medals\.pack|launcher\.pack|later\.wasm\.xz)$/;

const SITE = process.env.SITE ?? path.join(DIST, "web");
const MOUNT = "/games/arcade/";
const BLANK = "/blank";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/** @typedef {(response: import("node:http").ServerResponse, body: Buffer) => void} Answer */

export class Server {
  /** The site, by path. A test may change it. @type {Map<string, Buffer>} */
  files = new Map();
  /** Answers that replace the usual one, by the end of a path. @type {Map<string, Answer>} */
  faults = new Map();
  /** What answers a path outside the site. @type {Map<string, import("node:http").RequestListener>} */
  routes = new Map();
  /** @type {string[]} */
  served = [];
  /** @type {string[]} */
  missing = [];
  /** Drops every connection. */
  down = false;
  url = "";
  /** @type {{ paths: RegExp, released: Promise<unknown> } | undefined} */
  #held;
  #http = createServer(async (request, response) => {
    if (this.#held?.paths.test(request.url ?? "")) await this.#held.released;
    this.#answer(request, response);
  });

  static async start(site = SITE) {
    const server = new Server();
    for (const name of readdirSync(site, { recursive: true, encoding: "utf8" })) {
      const file = path.join(site, name);
      if (statSync(file).isFile()) server.files.set(name.replaceAll(path.sep, "/"), readFileSync(file));
    }
    await once(server.#http.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.#http.address());
    server.url = `http://127.0.0.1:${port}${MOUNT}`;
    return server;
  }

  /** An empty page of the same origin, outside the site. */
  get blank() {
    return new URL(BLANK, this.url).href;
  }

  /** The name of the build's folder. */
  get build() {
    return path.dirname([...this.files.keys()].find((name) => name.endsWith("/build.json")) ?? "");
  }

  /**
   * Replaces the site with one whose build has another name, as an upload would.
   * @param {string} build
   */
  publish(build) {
    const old = this.build;
    const renamed = new Map();
    for (const [name, body] of this.files) {
      const isText = /\.(html|js|json|webmanifest)$/.test(name);
      renamed.set(name.replace(old, build), isText ? Buffer.from(String(body).replaceAll(old, build)) : body);
    }
    this.files = renamed;
  }

  /**
   * Keeps some requests waiting, as a slow network would, until the function that it returns is called.
   * @param {RegExp} paths
   */
  hold(paths) {
    let release = () => {};
    this.#held = { paths, released: new Promise((resolve) => (release = () => resolve(undefined))) };
    return release;
  }

  /**
   * The bytes that these files take from a host that compresses nothing.
   * @param {Iterable<string>} names
   */
  size(names) {
    return [...new Set(names)].reduce((sum, name) => sum + (this.files.get(name)?.length ?? 0), 0);
  }

  /** The bytes that the whole site takes from a host that gzips. */
  get gzipped() {
    return [...this.files.values()].reduce((sum, body) => sum + Math.min(body.length, gzipSync(body).length), 0);
  }

  stop() {
    this.#http.close();
    this.#http.closeAllConnections();
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   */
  #answer(request, response) {
    if (this.down) return void response.destroy();
    const { pathname } = new URL(request.url ?? "", this.url);
    if (pathname === BLANK) return void response.end('<!doctype html><link rel="icon" href="data:,">');
    const route = this.routes.get(pathname);
    if (route) return route(request, response);
    const name = pathname.slice(MOUNT.length) || "index.html";
    const body = pathname.startsWith(MOUNT) && this.files.get(name);
    if (!body) {
      this.missing.push(pathname);
      return void response.writeHead(404).end();
    }
    this.served.push(name);
    response.setHeader("content-type", TYPES[path.extname(name)] ?? "application/octet-stream");
    // The browser's own cache must not be what makes offline play work.
    response.setHeader("cache-control", "no-store");
    // A sandboxed frame has no origin, so it can load modules only from a host that allows any.
    response.setHeader("access-control-allow-origin", "*");
    const fault = [...this.faults].find(([ending]) => name.endsWith(ending));
    if (fault) fault[1](response, body);
    else response.end(body);
  }
}
