import type { Monster } from "../../monsters/monster.js";
import { documentAt, gmOnly, written } from "../common/documents.js";
import { defaultMonsterSource, loadMonsters } from "../world/monsters/sources.js";
import type { Scratch } from "./scratch.js";

/** The weakest in the compendium that stocking would start with, as its index and as its sheet have it. */
export async function findWeakestMonster() {
  const monsters = (await loadMonsters(await defaultMonsterSource())).filter(({ uuid, size }) => uuid && size === 1);
  const [listed] = monsters.sort((a, b) => a.hd - b.hd);
  const actor = listed?.uuid && (await documentAt(listed.uuid));
  return listed && actor instanceof Actor ? { listed, actor } : undefined;
}

/** A copy of that monster, so that nothing is imported that the GM might come to use. Failing one, a blank actor. */
export async function makeMonster(scratch: Scratch): Promise<{ listed: Monster; actor: Actor.Stored }> {
  const found = await scratch.shared(findWeakestMonster);
  const { name } = scratch;
  const { _stats, ...source } = (found?.actor ?? blankActor(name)).toObject();
  const prototypeToken = { ...source.prototypeToken, name };
  const data = { ...source, name, folder: null, ownership: gmOnly(), prototypeToken };
  const actor = written(await Actor.implementation.create(data));
  return { listed: { hd: 1, ...found?.listed, name, uuid: actor.uuid }, actor };
}

function blankActor(name: string) {
  const type = game.documentTypes.Actor.find((known) => known !== "base") ?? "base";
  return new Actor.implementation({ name, type });
}
