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
    // Firefox may never settle a request that is under way when a service worker takes the page over.
    const signal = AbortSignal.timeout(2000);
    const request = fetch("/remote", { method: "POST", body: JSON.stringify(answer), signal });
    const order = await request.then((response) => response.json()).catch(() => undefined);
    if (!order) continue;
    const run = async () => ({ value: await (0, eval)(order.code) });
    answer = { number: order.number, ...(await run().catch((error) => ({ error: String(error) }))) };
  }
}

export class Remote {
  #answers = new EventEmitter();
  #count = 0;
  /**
   * It is sent to every request until it is answered, since a browser may drop a request or load its page again.
   * @type {{ number: number, code: string } | undefined}
   */
  #order;
  /** @type {import("node:http").ServerResponse | undefined} */
  #waiting;

  /** @param {import("./server.js").Server} server */
  constructor(server) {
    server.routes.set("/remote", async (request, response) => {
      const answer = JSON.parse(await text(request));
      this.#waiting = response;
      if (this.#order?.number !== answer.number) return this.#send();
      this.#order = undefined;
      this.#answers.emit("answer", answer);
    });
  }

  /**
   * Waits for a page, if none is open yet.
   * @param {Function} code
   * @param {unknown} [argument]
   */
  async evaluate(code, argument) {
    this.#order = { number: ++this.#count, code: `(${code})(${JSON.stringify(argument)})` };
    this.#send();
    const answer = once(this.#answers, "answer", { signal: AbortSignal.timeout(PATIENCE_MS) });
    const [{ value, error }] = await answer.catch(() => [{ error: "the page does not answer" }]);
    if (error) throw new Error(error);
    return value;
  }

  #send() {
    if (!this.#order) return;
    this.#waiting?.end(JSON.stringify(this.#order));
    this.#waiting = undefined;
  }
}
