import { downloadFailed } from "./curtain.js";

/**
 * Streams a file of this build. A short or long body is a failure too.
 * @param {{ file: string, bytes?: number }} entry
 * @param {(bytes: number) => void} [count] Hears the size of each piece as it arrives.
 * @param {() => void} [onFailure] By default the player is told.
 */
export async function download({ file, bytes }, count, onFailure = downloadFailed) {
  /** @type {(cause: unknown) => never} */
  const fail = (cause) => {
    onFailure();
    throw new Error(`${file} could not be downloaded: ${cause}`);
  };

  const response = await fetch(new URL(file, import.meta.url)).catch(fail);
  if (!response.ok || !response.body) fail(`status ${response.status}`);
  const reader = response.body.getReader();
  let received = 0;
  const body = new ReadableStream({
    async pull(stream) {
      const { done, value } = await reader.read().catch(fail);
      if (done) {
        // Content-Length cannot tell this, since it counts the bytes of whatever encoding the host chose.
        if (bytes !== undefined && received !== bytes) fail(`${received} bytes came, not ${bytes}`);
        return stream.close();
      }
      received += value.length;
      count?.(value.length);
      stream.enqueue(value);
    },
  });
  return new Response(body);
}
