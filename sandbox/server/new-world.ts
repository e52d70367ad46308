import { cleanSource } from "../common/clean.js";
import { type Data, randomID } from "../common/objects.js";
import { FIELDS, type Manifest, sourcesIn, type Version, WORLD_DOCUMENTS } from "../common/protocol.js";
import { samplePacks, sampleWorld, USERS } from "../samples/world.js";
import { makePack, type PackData } from "./packs.js";
import { World } from "./world.js";

export interface WorldOptions {
  version?: Version;
  system?: string;
  /** Without samples a world holds only its users and the module's own compendia. */
  samples?: boolean;
  /** More documents, by collection: `{ actors: [...], scenes: [...] }`. */
  documents?: Data;
  /** World settings, by full key. */
  settings?: Data;
  packs?: PackData[];
}

export function newWorld(
  { version = 14, system = "ose", samples = true, documents = {}, settings = {}, packs = [] }: WorldOptions,
  manifest: Manifest,
): World {
  const basics = {
    users: USERS,
    settings: Object.entries(settings).map(([key, value]) => ({ key, value: JSON.stringify(value) })),
  };
  const holders: Data[] = [{ ...basics, ...(samples && sampleWorld(system)) }, { ...documents }];
  const data: Data = {};
  for (const type of WORLD_DOCUMENTS) {
    data[FIELDS[type]] = holders
      .flatMap((holder) => sourcesIn(holder, type))
      .map((source) => cleanSource(type, { ...source, _id: source._id ?? randomID() }, { version }));
  }
  const allPacks = [...(samples ? samplePacks(system) : []), ...packs].map((pack) => makePack(pack, version, system));
  return new World({ version, system, data, manifest, packs: allPacks });
}
