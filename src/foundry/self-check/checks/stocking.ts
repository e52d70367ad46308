import * as v from "valibot";
import { BESTIARY } from "../../../monsters/bestiary.js";
import { findRooms } from "../../../rooms/find-rooms.js";
import { levelRulesSchema } from "../../../stocking/plan.js";
import { openSheet } from "../../apps/show-window.js";
import { COMMANDS, runCommand } from "../../commands/list.js";
import { written } from "../../common/documents.js";
import { currentLevel } from "../../compat.js";
import type { Key } from "../../records/key/key.js";
import { encounterRecord } from "../../records/wandering/wanderers.js";
import { sceneDataOf } from "../../world/key/floor.js";
import { journalOf, keyAt, requireKey, roomsOf } from "../../world/key/keys.js";
import { levelRequest, roomRequests } from "../../world/key/level-request.js";
import { appears, pause, type SelfChecks } from "../check.js";
import { makeMonster } from "../monster.js";
import { makeScene, type Scratch } from "../scratch.js";

const GUARDIANS = 2;

/** Milliseconds for the game system and other modules to do what they do to new tokens. */
const REACTION_TIME = 1000;

/** Our bestiary has no actors, so the guardian's are the only tokens, and nothing is imported. */
async function stockScene(scratch: Scratch) {
  const [scene, monster] = [await scratch.shared(makeScene), await scratch.shared(makeMonster)];
  const levelId = currentLevel(scene);
  const floor = sceneDataOf(scene, levelId);
  const areas = findRooms(floor);
  const guardian = { ...monster.listed, count: GUARDIANS };
  const rooms = roomRequests(areas, floor).map((room, index) =>
    index === 0 ? { ...room, reserved: true, guardian } : { ...room, contents: "hidden-treasure" as const },
  );
  const rules = v.parse(levelRulesSchema, { level: 1, table: "d6", method: "shares", system: game.system.id });
  const [request, chance] = levelRequest(rules, { monsters: BESTIARY }, rooms, "self-check");
  const { composeLevel } = await import("../../../story/compose-level.js");
  const plan = composeLevel({ ...request, areas }, chance);
  const order = { sceneId: scene.id, levelId, prefixed: false, regions: false, source: "bestiary", areas, plan };
  await runCommand("applyKey", { ...order, dungeon: scratch.name }, game.user);
  return { scene, key: written(keyAt(scene, levelId)) };
}

const lastRoomOf = (key: Key) => written(roomsOf(key).at(-1));

function undo({ id }: Key, discard?: string[]) {
  return COMMANDS.undoKey.run({ keyId: id, restock: requireKey(id).restocks.at(-1), discard }, game.user);
}

async function undoUnasked(scratch: Scratch) {
  const { key } = await scratch.shared(stockScene);
  await pause(REACTION_TIME);
  return undo(key);
}

export const STOCKING_CHECKS: SelfChecks = {
  async Stock(scratch) {
    const { scene, key } = await scratch.shared(stockScene);
    const hidden = scene.tokens.filter((token) => token.hidden && token.actor !== null);
    return roomsOf(key).length === 2 && scene.notes.size === 2 && hidden.length === GUARDIANS;
  },

  async Page(scratch) {
    const { key } = await scratch.shared(stockScene);
    const { sheet } = journalOf(key);
    if (!sheet) return undefined;
    await openSheet(sheet, { pageId: lastRoomOf(key).pageId });
    return appears(`[data-marker][data-argument*="${key.id}"] :is(button, input)`).finally(() => sheet.close());
  },

  async Wandering(scratch) {
    const { key } = await scratch.shared(stockScene);
    const { warnings } = await COMMANDS.sendWanderers.run({ keyId: key.id }, game.user);
    const card = game.messages.find((message) => encounterRecord.read(message)?.key.id === key.id);
    return warnings.length === 0 && !!card?.whisper.length;
  },

  async Restock(scratch) {
    const { key } = await scratch.shared(stockScene);
    const { pageId } = lastRoomOf(key);
    await COMMANDS.markCleared.run({ keyId: key.id, pageId, cleared: true }, game.user);
    const restocked = await COMMANDS.restockKey
      .run({ keyId: key.id }, game.user)
      .then(() => lastRoomOf(key))
      .finally(() => requireKey(key.id).restocks.length > 0 && undo(key, [pageId]));
    return !!restocked.restock && !restocked.cleared && !lastRoomOf(key).restock && lastRoomOf(key).cleared;
  },

  Untouched: async (scratch) => !("ask" in (await scratch.shared(undoUnasked))),

  async Undo(scratch) {
    const { scene, key } = await scratch.shared(stockScene);
    const outcome = await scratch.shared(undoUnasked);
    if ("ask" in outcome)
      await undo(
        key,
        outcome.edited.map(({ id }) => id),
      );
    return !game.journal.has(key.journalId) && scene.notes.size === 0 && scene.tokens.size === 0;
  },
};
