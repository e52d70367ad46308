import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const SANDBOX = fileURLToPath(new URL("..", import.meta.url));

const ROOT = join(SANDBOX, "..");
const CACHE = join(ROOT, "node_modules/.cache/sandbox");

async function hashOf(entry: string, folders: string[]): Promise<string> {
  const hash = createHash("sha1").update(await readFile(join(ROOT, entry)));
  const paths = ["package-lock.json", "sandbox/server/bundle.ts"];
  for (const folder of folders)
    paths.push(...(await readdir(join(ROOT, folder), { recursive: true })).map((file) => join(folder, file)));
  for (const path of paths.filter((name) => /\.\w+$/.test(name)).sort())
    hash.update(path).update(await readFile(join(ROOT, path)));
  return hash.digest("hex");
}

async function compile(entry: string) {
  const { build } = await import("vite");
  const result = await build({
    root: ROOT,
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      sourcemap: "hidden",
      target: "es2023",
      lib: { entry, name: "bundle", formats: ["iife"] },
      // Render hooks are named after classes.
      rolldownOptions: { output: { keepNames: true, strict: true, sourcemapExcludeSources: true } },
    },
  });
  const [bundle] = [result].flat();
  if (!bundle || !("output" in bundle)) throw new Error(`Vite made no bundle of ${entry}.`);
  return bundle.output[0];
}

/** The path of one script that holds all of `entry`, made once for each state of `folders`. Its map lies beside it. */
export async function bundle(entry: string, folders: string[]): Promise<string> {
  const path = join(CACHE, `${await hashOf(entry, folders)}.js`);
  if (existsSync(path)) return path;
  const { code, map } = await compile(entry);
  // Test files run side by side: none may see a half-written bundle.
  const draft = `${path}.${process.pid}`;
  await mkdir(CACHE, { recursive: true });
  await writeFile(`${path}.map`, JSON.stringify(map));
  await writeFile(draft, code);
  await rename(draft, path);
  return path;
}

export const bundleHost = (entry: "main" | "headless"): Promise<string> =>
  bundle(`sandbox/host/${entry}.ts`, ["sandbox/host", "sandbox/common", "sandbox/samples"]);
