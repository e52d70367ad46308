// Zips dist/ for Foundry's installer: npm run package -- <address of the folder that will hold both files> [out folder]
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import { fail } from "./fail.js";
import { manifestText, readJson } from "./manifest.js";

const [address, out = "release"] = process.argv.slice(2);
if (address && !/^https?:\/\/[^\s/]+\S*$/.test(address)) fail(`"${address}" is not an http or https address.`);

const folder = address?.replace(/\/(module\.json)?$/, "");
const addresses = folder && { manifest: `${folder}/module.json`, download: `${folder}/hoardwright.zip` };
const manifest = manifestText({ ...(await readJson("dist/module.json")), ...addresses });

const files: Record<string, Uint8Array> = {};
for (const entry of await readdir("dist", { recursive: true, withFileTypes: true })) {
  const path = join(entry.parentPath, entry.name);
  const name = relative("dist", path).replaceAll(sep, "/");
  if (entry.isFile() && !name.startsWith("types/")) files[name] = await readFile(path);
}

await mkdir(out, { recursive: true });
await writeFile(join(out, "hoardwright.zip"), zipSync({ ...files, "module.json": Buffer.from(manifest) }));
await writeFile(join(out, "module.json"), manifest);
console.log(`Wrote hoardwright.zip and module.json to ${out}.`);
if (!folder) console.log("To install by address, pass the folder that will hold them: npm run package -- <address>");
