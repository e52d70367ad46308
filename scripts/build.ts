// Makes dist/, the installable module folder.
import { cp, readFile, writeFile } from "node:fs/promises";
import { build } from "vite";

const readJson = async (path: string): Promise<Record<string, unknown>> => JSON.parse(await readFile(path, "utf8"));

await build({
  configFile: false,
  logLevel: "warn",
  build: {
    target: "es2023",
    sourcemap: true,
    lib: { entry: { module: "src/module.ts", engine: "src/engine.ts" }, formats: ["es"] },
    // Foundry names a window's hooks after its class, so class names must survive.
    rolldownOptions: {
      output: {
        minify: {
          compress: { keepNames: { class: true, function: false } },
          mangle: { keepNames: { class: true, function: false } },
        },
        chunkFileNames: "shared.js",
      },
    },
  },
});

for (const path of ["lang", "styles", "templates", "LICENSE"]) await cp(path, `dist/${path}`, { recursive: true });

const { version } = await readJson("package.json");
await writeFile("dist/module.json", JSON.stringify({ ...(await readJson("module.json")), version }, null, 2));
