import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { buildPacks, PACKS } from "../../scripts/packs/index.js";

/** Compiles the compendia and reads them back with the official tool: every document but the folders, by its UUID. */
export async function readBack() {
  const folder = await mkdtemp(join(tmpdir(), "hoardwright-test-"));
  const documents = new Map();
  const folders = new Map();
  try {
    await buildPacks(folder);
    for (const { name, path, type } of PACKS) {
      await extractPack(join(folder, path), join(folder, name));
      for (const file of await readdir(join(folder, name))) {
        const source = JSON.parse(await readFile(join(folder, name, file), "utf8"));
        const shelf = source._key.startsWith("!folders!") ? folders : documents;
        shelf.set(`Compendium.hoardwright.${name}.${type}.${source._id}`, source);
      }
    }
  } finally {
    await rm(folder, { recursive: true });
  }
  return { documents, folders };
}
