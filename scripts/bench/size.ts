import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Figure } from "./measure.js";

export const MOST_GZIPPED_BYTES = 100_000;

export function gzippedScriptBytes(folder = "dist"): number {
  const scripts = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".js"));
  return scripts.reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name)), { level: 9 }).length, 0);
}

export function benchSize(): Figure[] {
  const ratio = gzippedScriptBytes() / MOST_GZIPPED_BYTES;
  return [{ name: "All shipped JavaScript, gzipped, against 100 kB", ratio, target: 1 }];
}
