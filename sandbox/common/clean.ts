import * as v from "valibot";
import { type Data, getProperty, isData, randomID } from "./objects.js";
import { childrenOf, type DocumentName, FIELDS, type Source, sourcesIn, type Version } from "./protocol.js";
import { DEFAULT_LEVEL } from "./scene-schemas.js";
import { schemaOf } from "./schemas.js";

function droppedField(given: unknown, kept: unknown): string | undefined {
  if (given === kept || typeof given !== "object" || typeof kept !== "object" || !given || !kept) return undefined;
  for (const [key, value] of Object.entries(given)) {
    if (!(key in kept) && value !== undefined) return key;
    const inner = droppedField(value, (kept as Data)[key]);
    if (inner) return `${key}.${inner}`;
  }
  return undefined;
}

export interface Cleaning {
  version: Version;
  /** Foundry drops an unknown field in silence, which hides mistakes: only imported files get that treatment. */
  dropUnknown?: boolean;
}

/** Validates a document's own fields and fills in their defaults. */
export function cleanFields(type: DocumentName, data: Data, { version, dropUnknown }: Cleaning): Source {
  const children: string[] = childrenOf(type, version).map((child) => FIELDS[child]);
  const own = Object.fromEntries(Object.entries(data).filter(([key]) => !children.includes(key)));
  const result = v.safeParse(schemaOf(type, version), own);
  if (!result.success)
    throw new Error(`${type} validation error: ${v.getDotPath(result.issues[0])}: ${result.issues[0].message}`);
  const unknown = dropUnknown ? undefined : droppedField(own, result.output);
  if (unknown) throw new Error(`${type} has no field "${unknown}" in v${version}`);
  return result.output as Source;
}

export function cleanSource(type: DocumentName, data: Data, cleaning: Cleaning): Source {
  const source = cleanFields(type, data, cleaning);
  for (const child of childrenOf(type, cleaning.version)) {
    const sources = sourcesIn({ ...data }, child).map((entry) => cleanSource(child, entry, cleaning));
    for (const entry of sources) entry._id ??= randomID();
    if (new Set(sources.map(({ _id }) => _id)).size < sources.length)
      throw new Error(`${type} has two ${FIELDS[child]} with one _id`);
    source[FIELDS[child]] = sources;
  }
  if (type === "Scene" && cleaning.version >= 14 && sourcesIn(source, "Level").length === 0) {
    source.levels = [cleanSource("Level", { _id: DEFAULT_LEVEL, name: "Level" }, cleaning)];
  }
  if (isData(source.prototypeToken) && !getProperty(source, "prototypeToken.name"))
    source.prototypeToken.name = source.name;
  return source;
}
