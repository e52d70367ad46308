import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { tableSources } from "./documents.js";
import { GUIDE } from "./guide.js";
import { packOf } from "./ids.js";
import { MACROS } from "./macros.js";
import { SHEETS } from "./sheets/index.js";
import { TABLES } from "./tables/index.js";
import { faultsIn, type Pack } from "./validate.js";

const tablePack = (name: string, label: string) => {
  return { name, label, type: "RollTable", sources: tableSources(TABLES.filter(({ key }) => packOf(key) === name)) };
};

export const COMPENDIA = [
  tablePack("treasure-tables", "Treasure Tables"),
  tablePack("dungeon-tables", "Dungeon Tables"),
  { name: "guide", label: "Guide and Reference Sheets", type: "JournalEntry", sources: [GUIDE, SHEETS] },
  { name: "macros", label: "Hoardwright Macros", type: "Macro", sources: MACROS },
];

/** For the manifest. Players could browse a pack that did not say otherwise. */
export const PACKS = COMPENDIA.map(({ name, label, type }) => {
  return { name, label, type, path: `packs/${name}`, ownership: { PLAYER: "NONE", ASSISTANT: "OWNER" } };
});

export const PACK_FOLDERS = [{ name: "Hoardwright", sorting: "m", packs: PACKS.map(({ name }) => name) }];

/** Compiles each compendium into `packs/` in the module's folder, or none if any has a fault. */
export async function buildPacks(outDir: string, packs: Pack[] = COMPENDIA): Promise<void> {
  const faults = faultsIn(packs);
  if (faults.length > 0) throw new Error(`The compendia have faults:\n${faults.join("\n")}`);
  await Promise.all(packs.map((pack) => compile(pack, join(outDir, "packs", pack.name))));
}

async function compile({ sources }: Pack, destination: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "hoardwright-pack-"));
  try {
    await Promise.all(sources.map((source) => writeFile(join(folder, `${source._id}.json`), JSON.stringify(source))));
    await compilePack(folder, destination);
  } finally {
    await rm(folder, { recursive: true });
  }
}
