// One file of this build on its way. A try that fails or stalls is made again, for as long as it takes.

import { lookForUpdate } from "./update.js";

const STALL_MS = 15_000;
const RETRY_MS = 3000;

/** @typedef {{ file: string, bytes?: number }} Entry */

/** @template T */
export class Download {
  /** Bytes of the current try. */
  received = 0;
  /** The latest try has failed, and nothing has come since. */
  waiting = false;
  done = false;
  #entry;
  #onChange;

  /**
   * @param {Entry} entry A body of another length is a failure.
   * @param {(response: Response) => Promise<T>} use Takes the body as it streams. Its own errors are final.
   * @param {() => void} [onChange]
   */
  constructor(entry, use, onChange = () => {}) {
    this.#entry = entry;
    this.#onChange = onChange;
    this.result = this.#keepTrying(use).finally(() => (this.done = true));
  }

  /** @param {(response: Response) => Promise<T>} use */
  async #keepTrying(use) {
    for (;;) {
      const abort = new AbortController();
      try {
        return await use(await this.#stream(abort));
      } catch (error) {
        if (!abort.signal.aborted) throw error;
        console.warn(`${this.#entry.file} could not be downloaded: ${abort.signal.reason}`);
      }
      this.#note(0, true);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /** @param {AbortController} abort Is told of any failure. */
  async #stream(abort) {
    const { file, bytes } = this.#entry;
    /** @type {(cause: unknown) => never} */
    const fail = (cause) => {
      abort.abort(cause);
      throw cause;
    };
    /** @type {<V>(step: Promise<V>) => Promise<V>} */
    const inTime = (step) => {
      const timer = setTimeout(() => abort.abort("it has stalled"), STALL_MS);
      return step.catch(fail).finally(() => clearTimeout(timer));
    };

    const response = await inTime(fetch(new URL(file, import.meta.url), { signal: abort.signal }));
    if (response.status === 404) await inTime(lookForUpdate());
    if (!response.ok || !response.body) fail(`status ${response.status}`);
    const reader = response.body.getReader();
    const body = new ReadableStream({
      pull: async (stream) => {
        const { done, value } = await inTime(reader.read());
        if (done) {
          // Content-Length cannot tell this, since it counts the bytes of whatever encoding the host chose.
          if (bytes !== undefined && this.received !== bytes) fail(`${this.received} bytes came, not ${bytes}`);
          return stream.close();
        }
        this.#note(this.received + value.length, false);
        stream.enqueue(value);
      },
    });
    return new Response(body);
  }

  /**
   * @param {number} received
   * @param {boolean} waiting
   */
  #note(received, waiting) {
    Object.assign(this, { received, waiting });
    this.#onChange();
  }
}
