import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Figure } from "./measure.js";

const MOST_GZIPPED_BYTES = 100_000;

export function benchSize(): Figure[] {
  const scripts = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".js"));
  const bytes = scripts.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length, 0);
  const name = `All shipped JavaScript (${Math.round(bytes / 1000)} kB gzipped), against 100 kB`;
  return [{ name, ratio: bytes / MOST_GZIPPED_BYTES, target: 1 }];
}
