// The codes that are kept as fixtures.

import { readFileSync } from "node:fs";

export const CODES = new URL("../../../game/tests/fixtures/codes_v1/", import.meta.url);

/** @param {string} file */
export function storedCode(file) {
  return readFileSync(new URL(file, CODES), "utf8").trim();
}
