import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { sumOf } from "../../src/sum.js";
import type { Figure } from "./measure.js";

const MOST_GZIPPED_BYTES = 100_000;

/** A script and all that it imports other than by `import()`. */
function loadedWith(script: string, loaded = new Set<string>()): Set<string> {
  if (loaded.has(script)) return loaded;
  loaded.add(script);
  for (const [, path = ""] of readFileSync(script, "utf8").matchAll(/(?:\bfrom|\bimport)\s*"(\.[^"]+\.js)"/g)) {
    loadedWith(join(dirname(script), path), loaded);
  }
  return loaded;
}

function gzippedBytes(files: Iterable<string>): number {
  return sumOf([...files], (file) => gzipSync(readFileSync(file), { level: 9 }).length);
}

export function benchSize(): Figure[] {
  const bytes = gzippedBytes(loadedWith("dist/module.js"));
  const name = `Code and content loaded at start-up (${(bytes / 1000).toFixed(1)} kB gzipped), against 100 kB`;
  return [{ name, ratio: bytes / MOST_GZIPPED_BYTES, target: 1 }];
}
