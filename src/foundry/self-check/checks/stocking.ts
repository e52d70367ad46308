import * as v from "valibot";
import { BESTIARY } from "../../../monsters/bestiary.js";
import type { Monster } from "../../../monsters/monster.js";
import { findRooms } from "../../../rooms/find-rooms.js";
import { levelRulesSchema } from "../../../stocking/plan.js";
import { stockLevel } from "../../../stocking/stock-level.js";
import { openSheet } from "../../apps/window.js";
import { COMMANDS, runCommand } from "../../commands/list.js";
import { documentAt, gmOnly, written } from "../../common/documents.js";
import { currentLevel } from "../../compat.js";
import { sceneDataOf } from "../../world/key/floor.js";
import { journalOf, keyAt, roomsOf } from "../../world/key/keys.js";
import { levelRequest, roomRequests } from "../../world/key/level-request.js";
import { factsOf } from "../../world/monsters/facts.js";
import { defaultMonsterSource, loadMonsters } from "../../world/monsters/sources.js";
import { appears, type Checks, pause } from "../check.js";
import { makeScene, type Scratch } from "../scratch.js";

const GUARDIANS = 2;

/** Milliseconds for the game system and other modules to do what they do to new tokens. */
const REACTION_TIME = 1000;

/** The weakest in the compendium that stocking would start with, as its index and as its sheet have it. */
async function findMonster() {
  const monsters = (await loadMonsters(await defaultMonsterSource())).filter(({ uuid, size }) => uuid && size === 1);
  const [listed] = monsters.sort((a, b) => a.hd - b.hd);
  return listed?.uuid ? { listed, actor: await documentAt(listed.uuid) } : undefined;
}

/** A copy, so that nothing is imported that the GM might come to use. */
async function makeGuardian(scratch: Scratch): Promise<Monster | undefined> {
  const { listed, actor } = (await scratch.shared(findMonster)) ?? {};
  if (!listed || !(actor instanceof Actor)) return undefined;
  const { name } = scratch;
  const { _stats, ...source } = actor.toObject();
  const data = {
    ...source,
    name,
    folder: null,
    ownership: gmOnly(),
    prototypeToken: { ...source.prototypeToken, name },
  };
  return { ...listed, name, uuid: written(await Actor.implementation.create(data)).uuid };
}

async function stockScene(scratch: Scratch) {
  const [scene, monster] = [await scratch.shared(makeScene), await makeGuardian(scratch)];
  const levelId = currentLevel(scene);
  const floor = sceneDataOf(scene, levelId);
  const areas = findRooms(floor);
  const guardian = monster && { ...monster, count: GUARDIANS };
  const rooms = roomRequests(areas, floor).map((room, index) =>
    index === 0 ? { ...room, reserved: true, guardian } : { ...room, contents: "hidden-treasure" as const },
  );
  const rules = v.parse(levelRulesSchema, { level: 1, table: "d6", method: "shares", system: game.system.id });
  const plan = stockLevel(...levelRequest(rules, { monsters: BESTIARY }, rooms, "self-check"));
  const order = { sceneId: scene.id, levelId, prefixed: false, regions: false, source: "bestiary", areas, plan };
  await runCommand("applyKey", { ...order, dungeon: scratch.name }, game.user);
  return { scene, key: written(keyAt(scene, levelId)), tokens: guardian?.count ?? 0 };
}

async function undoUnasked(scratch: Scratch) {
  const { key } = await scratch.shared(stockScene);
  await pause(REACTION_TIME);
  return COMMANDS.undoKey.run({ keyId: key.id }, game.user);
}

export const STOCKING_CHECKS: Checks = {
  async Monster(scratch) {
    const found = await scratch.shared(findMonster);
    return found && found.actor instanceof Actor && factsOf(found.actor)?.hd === found.listed.hd;
  },

  async Stock(scratch) {
    const { scene, key, tokens } = await scratch.shared(stockScene);
    const hidden = scene.tokens.filter((token) => token.hidden && token.actor !== null);
    return roomsOf(key).length === 2 && scene.notes.size === 2 && hidden.length === tokens;
  },

  async Page(scratch) {
    const { key } = await scratch.shared(stockScene);
    const { sheet } = journalOf(key);
    if (!sheet) return undefined;
    await openSheet(sheet, { pageId: roomsOf(key)[0]?.pageId });
    return appears(`[data-marker][data-argument*="${key.id}"] :is(button, input)`).finally(() => sheet.close());
  },

  Untouched: async (scratch) => !("ask" in (await scratch.shared(undoUnasked))),

  async Undo(scratch) {
    const { scene, key } = await scratch.shared(stockScene);
    const outcome = await scratch.shared(undoUnasked);
    if ("ask" in outcome)
      await COMMANDS.undoKey.run({ keyId: key.id, discard: outcome.edited.map(({ id }) => id) }, game.user);
    return !game.journal.has(key.journalId) && scene.notes.size === 0 && scene.tokens.size === 0;
  },
};
