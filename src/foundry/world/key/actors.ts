import { documentAt } from "../../common/documents.js";

/** The actor itself where it is in the world, or an earlier import of it. */
export function worldActorFor(uuid: string): Actor.Stored | undefined {
  return game.actors.find((actor) => actor.uuid === uuid || actor._stats.compendiumSource === uuid);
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
