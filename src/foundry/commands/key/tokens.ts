import { Random } from "../../../dice/random.js";
import type { Point } from "../../../rooms/area.js";
import { textAt, withValue } from "../../../systems/data.js";
import { rollHitPoints } from "../../../systems/tokens.js";
import { derivedId, written } from "../../common/documents.js";
import { tokenOnLevel } from "../../compat.js";
import type { Key } from "../../records/key/key.js";
import { loadActors, worldActorFor } from "../../world/key/actors.js";
import { folderOf } from "../../world/key/folders.js";
import { currentSystem } from "../../world/monsters/current-system.js";
import { confirmWritten, KEEP_IDS, stamped } from "./documents.js";
import { createFolders } from "./folders.js";
import { onceDrawn } from "./once-drawn.js";

interface PlannedToken extends Point {
  id: string;
  uuid: string;
  name?: string;
  pageId?: string;
  flags?: object;
}

/** Imports, in one write, those of the actors that are not yet in the world. */
async function importActors(key: Key, monsters: { uuid: string }[]): Promise<void> {
  const wanted = [...(await loadActors(monsters))].filter(([, actor]) => actor.pack);
  if (wanted.length === 0) return;
  await createFolders(key, ["Actor"]);
  const folder = folderOf(key, "Actor")?.id;
  const actors = wanted.map(([uuid, actor]) => {
    const data = game.actors.fromCompendium(actor);
    // The same id each time, so that tokens which Undo puts back find an actor that was removed meanwhile.
    const usual = derivedId(`actor ${uuid}`);
    const _id = game.actors.has(usual) ? foundry.utils.randomID() : usual;
    const _stats = { ...data._stats, compendiumSource: uuid };
    return stamped("Actor", { ...data, _id, folder, _stats }, { owner: key.id });
  });
  await Actor.implementation.createDocuments(actors, KEEP_IDS);
  await confirmWritten({}, "Actor", actors);
}

/** Creates those that are missing, hidden and unlinked, each with its top left corner at its point. */
export async function createTokens(key: Key, scene: Scene.Stored, planned: PlannedToken[]): Promise<void> {
  const missing = planned.filter(({ id }) => !scene.tokens.has(id));
  await importActors(key, missing);
  const actors = await loadActors(missing);
  const numbered = new Map<string | null, number>();
  for (const { actorId } of scene.tokens) numbered.set(actorId, (numbered.get(actorId) ?? 0) + 1);

  const tokens = [];
  for (const { id: _id, uuid, name, pageId, flags = {}, x, y } of missing) {
    const actor = actors.get(uuid);
    if (!actor) continue;
    const place = { x: Math.round(x), y: Math.round(y), ...tokenOnLevel(scene, key.levelId) };
    let data = (await actor.getTokenDocument({ ...place, hidden: true, actorLink: false })).toObject();
    const number = (numbered.get(actor.id) ?? 0) + 1;
    numbered.set(actor.id, number);
    // Foundry counts only tokens that exist already, and so would give a whole batch one number.
    if (actor.prototypeToken.appendNumber) data.name = data.name.replace(/\(\d+\)$/, `(${number})`);
    const hitPoints = rollHitPoints(currentSystem().tokens, actor.toObject().system, new Random(_id));
    if (hitPoints) data = withValue(data, "delta.system", hitPoints);
    const token = { ...data, _id, name: name ?? data.name, flags: foundry.utils.mergeObject(data.flags, flags) };
    tokens.push(stamped("Token", token, { owner: key.id, pageId }));
  }
  await onceDrawn(scene);
  if (tokens.length > 0) await scene.createEmbeddedDocuments("Token", tokens, creationOptions(false));
  await confirmWritten({ scene }, "Token", tokens);
}

/** Puts back tokens that a restock took off the map, just as they were. `planned` says whose they are. */
export async function restoreTokens(
  key: Key,
  scene: Scene.Stored,
  sources: { _id: string }[],
  planned: PlannedToken[],
) {
  const uuids = new Map(planned.map(({ id, uuid }) => [id, uuid]));
  const missing = sources
    .filter(({ _id }) => !scene.tokens.has(_id))
    .map((source) => ({ source, uuid: uuids.get(source._id) ?? "", own: game.actors.get(textAt(source, "actorId")) }));
  await importActors(
    key,
    missing.filter(({ own }) => !own),
  );
  const tokens = missing.flatMap(({ source, uuid, own }) => {
    const actor = own ?? worldActorFor(uuid);
    return actor ? { ...source, actorId: actor.id } : [];
  });
  await onceDrawn(scene);
  if (tokens.length > 0) await scene.createEmbeddedDocuments("Token", tokens, creationOptions(true));
  written(tokens.every(({ _id }) => scene.tokens.has(_id)));
}

export function creationOptions(restoring: boolean) {
  // Only dnd5e has such a setting, and the types want the namespace spelt out.
  const setting = (key: string) => game.settings.settings.has(`dnd5e.${key}`) && game.settings.get("dnd5e", key);
  return { ...currentSystem().tokens?.options?.(setting, restoring), ...KEEP_IDS };
}
