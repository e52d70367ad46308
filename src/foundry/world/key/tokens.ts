import type { Point } from "../../../rooms/area.js";
import { type LevelId, tokenOnLevel } from "../../compat.js";
import { documentAt, written } from "../../common/documents.js";

/** The actor itself where it is in the world, or an earlier import of it. */
export function worldActorFor(uuid: string): Actor.Stored | undefined {
  return game.actors.find((actor) => actor.uuid === uuid || actor._stats.compendiumSource === uuid);
}

/** The actors that still exist, by UUID. Nothing is imported. */
export async function loadActors(uuids: string[]): Promise<Map<string, Actor.Implementation>> {
  const actors = new Map<string, Actor.Implementation>();
  const load = async (uuid: string) => {
    const actor = worldActorFor(uuid) ?? (await documentAt(uuid));
    if (actor instanceof Actor) actors.set(uuid, actor);
  };
  await Promise.all([...new Set(uuids)].map(load));
  return actors;
}

/** A world actor for each UUID that has one. Those not imported before are imported in one write. */
export async function importActors(
  uuids: string[],
  folder: string | null = null,
  idFor: (uuid: string) => string | undefined = () => undefined,
): Promise<Map<string, Actor.Stored>> {
  const imports = [...(await loadActors(uuids))]
    .filter(([, actor]) => actor.pack)
    .map(([uuid, actor]) => {
      const data = game.actors.fromCompendium(actor);
      const _id = idFor(uuid) ?? foundry.utils.randomID();
      return { ...data, _id, folder, _stats: { ...data._stats, compendiumSource: uuid } };
    });
  if (imports.length > 0) await Actor.implementation.createDocuments(imports, { keepId: true });
  for (const { _id } of imports) written(game.actors.get(_id));
  return new Map(uuids.flatMap((uuid) => [worldActorFor(uuid) ?? []].flat().map((actor) => [uuid, actor])));
}

/** Grid squares a side. */
export function tokenSize({ prototypeToken }: Actor.Implementation): number {
  return Math.max(prototypeToken.width ?? 1, prototypeToken.height ?? 1);
}

/** Makes the data of one batch of hidden, unlinked tokens, each with its top left corner at its point. */
export function tokenMaker(scene: Scene, level: LevelId) {
  const actorIds = scene.tokens.map(({ actorId }) => actorId);
  return async (actor: Actor.Implementation, { x, y }: Point) => {
    const place = { x: Math.round(x), y: Math.round(y), ...tokenOnLevel(scene, level) };
    const data = (await actor.getTokenDocument({ ...place, hidden: true, actorLink: false })).toObject();
    if (!actor.prototypeToken.appendNumber) return data;
    actorIds.push(actor.id);
    // Foundry counts only tokens that exist already, and so would give a whole batch one number.
    const number = actorIds.filter((id) => id === actor.id).length;
    return { ...data, name: data.name.replace(/\(\d+\)$/, `(${number})`) };
  };
}
