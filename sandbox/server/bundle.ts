import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const SANDBOX = fileURLToPath(new URL("..", import.meta.url));

async function hashOfSources(): Promise<string> {
  const hash = createHash("sha1");
  const files = await readdir(SANDBOX, { recursive: true });
  for (const file of files.filter((name) => /^(host|common).*\.ts$/.test(name)).sort())
    hash.update(await readFile(join(SANDBOX, file)));
  return hash.digest("hex");
}

async function compile(): Promise<string> {
  const { build } = await import("vite");
  const result = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry: join(SANDBOX, "host/main.ts"), formats: ["es"] },
      // Render hooks are named after classes.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  const [bundle] = [result].flat();
  if (!bundle || !("output" in bundle)) throw new Error("Vite made no bundle of the sandbox.");
  return bundle.output[0].code;
}

/** The path of the host's bundle, which is made once for each state of its sources. */
export async function bundleHost(): Promise<string> {
  const cache = join(SANDBOX, "../node_modules/.cache/sandbox");
  const path = join(cache, `${await hashOfSources()}.js`);
  if (existsSync(path)) return path;
  // Test files run side by side: none may see a half-written bundle.
  const draft = `${path}.${process.pid}`;
  await mkdir(cache, { recursive: true });
  await writeFile(draft, await compile());
  await rename(draft, path);
  return path;
}
