// Makes dist/, the installable module folder.
import { cp, mkdir, writeFile } from "node:fs/promises";
import { build } from "vite";
import { manifestText, readJson } from "./manifest.js";
import { buildPacks, PACK_FOLDERS, PACKS } from "./packs/index.js";
import { writePins } from "./pins.js";
import { styleSheet } from "./style-sheet.js";
import { writeTemplates } from "./templates.js";
import { translation } from "./translation.js";

// Foundry names a window's hooks after its class, so class names must survive.
const keepNames = { class: true, function: false };

async function bundle(name: string, output: object, emptyOutDir: boolean): Promise<void> {
  const minify = { compress: { keepNames }, mangle: { keepNames }, codegen: { removeWhitespace: true } };
  await build({
    configFile: false,
    logLevel: "warn",
    build: {
      target: "es2023",
      sourcemap: true,
      emptyOutDir,
      lib: { entry: { [name]: `src/${name}.ts` }, formats: ["es"] },
      rolldownOptions: { output: { minify, comments: false, ...output } },
    },
  });
}

// The library is one file. The module is built apart from it, so that start-up is one chunk and holds no story.
await bundle("engine", {}, true);
const codeSplitting = { groups: [{ name: "start-up", tags: ["$initial"] }] };
await bundle("module", { chunkFileNames: "chunks/[name]-[hash].js", codeSplitting }, false);

await cp("LICENSE", "dist/LICENSE");
await writeTemplates("dist");
await mkdir("dist/lang");
await writeFile("dist/lang/en.json", JSON.stringify({ HOARDWRIGHT: translation("en") }));
await writeFile("dist/styles.css", await styleSheet());
await writePins("dist");
await buildPacks("dist");

const { version } = await readJson("package.json");
const manifest = { ...(await readJson("module.json")), version, packs: PACKS, packFolders: PACK_FOLDERS };
await writeFile("dist/module.json", manifestText(manifest));
