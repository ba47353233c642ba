// Lets a test run code in a page of any browser. A driver would not do: WebKit's keeps nothing across a restart.

import { EventEmitter, once } from "node:events";
import { text } from "node:stream/consumers";
import { PATIENCE_MS } from "./tab.js";

/** Runs in the page. Each request brings the answer to the order before, and waits for the next. */
export async function obey() {
  /** @type {string[]} */
  const errors = (window.calls = []);
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  console.error = (...words) => errors.push(words.join(" "));
  for (let answer = {}; ; ) {
    const order = await (await fetch("/remote", { method: "POST", body: JSON.stringify(answer) })).text();
    const run = async () => ({ value: await (0, eval)(order) });
    answer = await run().catch((error) => ({ error: String(error) }));
  }
}

export class Remote {
  #events = new EventEmitter();
  /** @type {import("node:http").ServerResponse | undefined} */
  #waiting;

  /** @param {import("./server.js").Server} server */
  constructor(server) {
    server.routes.set("/remote", async (request, response) => {
      const answer = JSON.parse(await text(request));
      this.#waiting = response;
      this.#events.emit("answer", answer);
    });
  }

  /** Waits for the page to report, as a new one does by itself. */
  async answer() {
    const answer = once(this.#events, "answer", { signal: AbortSignal.timeout(PATIENCE_MS) });
    const [{ value, error }] = await answer.catch(() => [{ error: "the page does not answer" }]);
    if (error) throw new Error(error);
    return value;
  }

  /**
   * @param {Function} code
   * @param {unknown} [argument]
   */
  evaluate(code, argument) {
    this.#waiting?.end(`(${code})(${JSON.stringify(argument)})`);
    return this.answer();
  }
}
