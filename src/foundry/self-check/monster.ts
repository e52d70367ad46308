import type { Monster } from "../../monsters/monster.js";
import { documentAt, gmOnly, written } from "../common/documents.js";
import { defaultMonsterSource, loadMonsters } from "../world/monsters/sources.js";
import type { Scratch } from "./scratch.js";

/** The weakest in the compendium that stocking would start with, as its index and as its sheet have it. */
export async function findMonster() {
  const monsters = (await loadMonsters(await defaultMonsterSource())).filter(({ uuid, size }) => uuid && size === 1);
  const [listed] = monsters.sort((a, b) => a.hd - b.hd);
  const actor = listed?.uuid && (await documentAt(listed.uuid));
  return listed && actor instanceof Actor ? { listed, actor } : undefined;
}

/** A copy, so that nothing is imported that the GM might come to use. */
export async function copyMonster(scratch: Scratch): Promise<{ listed: Monster; actor: Actor.Stored } | undefined> {
  const found = await scratch.shared(findMonster);
  if (!found) return undefined;
  const { name } = scratch;
  const { _stats, ...source } = found.actor.toObject();
  const prototypeToken = { ...source.prototypeToken, name };
  const data = { ...source, name, folder: null, ownership: gmOnly(), prototypeToken };
  const actor = written(await Actor.implementation.create(data));
  return { listed: { ...found.listed, name, uuid: actor.uuid }, actor };
}
