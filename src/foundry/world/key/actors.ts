import { textAt } from "../../../systems/data.js";
import { documentAt } from "../../common/documents.js";
import { stampRecord } from "../../records/key/stamp.js";

/** The actor itself where it is in the world, or an earlier import of it. */
export function worldActorFor(uuid: string): Actor.Stored | undefined {
  const imports = game.actors.filter(({ _stats }) => _stats.compendiumSource === uuid);
  return (
    game.actors.find((actor) => actor.uuid === uuid) ??
    imports.find((actor) => stampRecord.peek(actor)?.id === actor.id && !isCompanion(actor)) ??
    imports.find((actor) => isPlainImport(actor, uuid))
  );
}

/** Its player would own each new hidden token too. Some GMs let everyone own the monsters, which makes no companion. */
function isCompanion({ hasPlayerOwner, ownership }: Actor.Stored): boolean {
  return hasPlayerOwner && ownership.default !== CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
}

/** Foundry remembers the source of a goblin that has since become a named villain, or a player's companion. */
function isPlainImport({ name, prototypeToken, hasPlayerOwner }: Actor.Stored, uuid: string): boolean {
  const original = textAt(fromUuidSync(uuid, { strict: false }), "name");
  return (!original || name === original) && !prototypeToken.actorLink && !hasPlayerOwner;
}

export type Actors = Map<string, Actor.Implementation>;

/** The actors that still exist, by UUID. Nothing is imported. */
export async function loadActors(monsters: { uuid?: string }[]): Promise<Actors> {
  const actors: Actors = new Map();
  const load = async (uuid: string) => {
    const actor = worldActorFor(uuid) ?? (await documentAt(uuid));
    if (actor instanceof Actor) actors.set(uuid, actor);
  };
  await Promise.all([...new Set(monsters.flatMap(({ uuid }) => uuid ?? []))].map(load));
  return actors;
}

/** Grid squares a side. */
export function squaresOf({ prototypeToken }: Actor.Implementation): number {
  return Math.max(prototypeToken.width ?? 1, prototypeToken.height ?? 1);
}
