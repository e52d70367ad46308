import { cleanSource } from "../../common/clean.js";
import { isData } from "../../common/objects.js";
import { session } from "../core/session.js";
import type { BaseDocument } from "../documents/document.js";
import { classOf } from "../documents/registry.js";
import { typesOf } from "../documents/rules.js";
import { Scene } from "../documents/scene.js";

/** Adds an actor or scene from Foundry's "Export Data" to the world, and shows it. Only its shape tells which it is. */
export async function importExported(data: unknown): Promise<BaseDocument> {
  if (!isData(data) || !("walls" in data || "system" in data))
    throw new Error("That file is not an actor or a scene exported from Foundry.");
  const type = "walls" in data ? "Scene" : "Actor";
  if (typesOf(type)?.includes(String(data.type)) === false)
    throw new Error(`That actor is not one of ${session.system}'s: choose its game system first.`);
  const source = cleanSource(
    type,
    { ...data, folder: null, _stats: {} },
    { version: session.version, dropUnknown: true },
  );
  const document = (await classOf(type).create(source)) as BaseDocument;
  await (document instanceof Scene ? document.view() : document.sheet?.render({ force: true }));
  return document;
}
