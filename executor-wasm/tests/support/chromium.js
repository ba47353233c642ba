import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

export const PHONE = { width: 390, height: 844 };

const FLAGS = [
  // Software GL, so that every machine draws the same.
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--autoplay-policy=document-user-activation-required",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

function findChromium() {
  const candidates = (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error("Put chromium on PATH, or set CHROMIUM to the browser's program.");
  return found;
}

/** @param {string[]} flags */
export function launch(flags = []) {
  return chromium.launch({ executablePath: findChromium(), args: [...FLAGS, ...flags] });
}
