import { cleanSource } from "../common/clean.js";
import { BROKEN, CONTRARY, type Reading } from "../common/contrary.js";
import { type Data, randomID } from "../common/objects.js";
import { FIELDS, type Manifest, sourcesIn, type Version, WORLD_DOCUMENTS } from "../common/protocol.js";
import { samplePacks, sampleWorld, USERS } from "../samples/world.js";
import { makePack, type PackData } from "./packs.js";
import { World } from "./world.js";

export interface WorldOptions {
  version?: Version;
  system?: string;
  /** Takes the other reading of every unsettled fact, or of those named. */
  contrary?: boolean | Reading[];
  /** A stored world, in place of the sample one. */
  saved?: { version: Version; system: string; data: Data };
  /** Without samples a world holds only its users and the module's own compendia. */
  samples?: boolean;
  /** More documents, by collection: `{ actors: [...], scenes: [...] }`. */
  documents?: Data;
  /** World settings, by full key. */
  settings?: Data;
  /** What each browser has stored already, as JSON by full key. */
  clientSettings?: Record<string, string>;
  packs?: PackData[];
}

export function newWorld({ saved, ...options }: WorldOptions, manifest: Manifest): World {
  const { version = saved?.version ?? 14, system = saved?.system ?? "ose", samples = true } = options;
  const { contrary = [], documents = {}, settings = {}, clientSettings = {}, packs = [] } = options;
  const holders: Data[] = [
    { users: USERS, ...(saved?.data ?? (samples && sampleWorld(system, version))) },
    { ...documents },
    { settings: Object.entries(settings).map(([key, value]) => ({ key, value: JSON.stringify(value) })) },
  ];
  const data: Data = {};
  for (const type of WORLD_DOCUMENTS) {
    data[FIELDS[type]] = holders
      .flatMap((holder) => sourcesIn(holder, type))
      .map((source) => cleanSource(type, { ...structuredClone(source), _id: source._id ?? randomID() }, { version }));
  }
  const readings = contrary === true ? (Object.keys(CONTRARY) as Reading[]) : contrary || [];
  const unknown = readings.find((name) => !(name in CONTRARY || name in BROKEN));
  if (unknown) throw new Error(`There is no contrary reading called "${unknown}".`);
  const asLoaded = (pack: PackData) =>
    readings.includes("packsAreEmpty") && pack.id.startsWith(`${manifest.id}.`) ? { ...pack, documents: [] } : pack;
  return new World({
    version,
    system,
    contrary: readings,
    clientSettings,
    data,
    manifest,
    packs: [...(samples ? samplePacks(system) : []), ...packs].map((pack) => makePack(asLoaded(pack), version, system)),
  });
}
