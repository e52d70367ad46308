import * as v from "valibot";
import { hashText } from "../../../dice/random.js";
import { LIMITS } from "../../../input.js";
import { areaSchema } from "../../../rooms/area.js";
import { storySchema } from "../../../story/plan.js";
import { written } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { type Key, keySchema } from "../../records/key/key.js";
import { plannedRoomSchema } from "../../records/key/room.js";
import { loadActors } from "../../world/key/actors.js";
import { dungeonNamed } from "../../world/key/dungeons.js";
import { occupiedFloor } from "../../world/key/floor.js";
import { findKey, homesOf, keyAt, keyName, listKeys, sceneOf } from "../../world/key/keys.js";
import { holdsOwnWork, isEdited, type KeyDocument, placedOn, stampOn } from "../../world/key/stamps.js";
import { defineCommand } from "../command.js";
import { finishWriting, type WriteReport } from "./finish.js";
import { createJournal } from "./journal.js";
import { layOutRooms } from "./lay-out.js";
import {
  askAbout,
  discardSchema,
  documentsOf,
  type EditedQuestion,
  keptOf,
  removeKey,
  withoutNeeded,
} from "./remove.js";
import { rollTablesOf } from "./roll-tables.js";
import { upgradeKeysOf } from "./upgrade.js";

const orderSchema = v.object({
  ...v.pick(keySchema, ["sceneId", "levelId", "prefixed", "regions", "source"]).entries,
  /** Its name. The level joins the dungeon that is called so, if there is one. */
  dungeon: v.string(),
  /** Corridors too; none for rooms with no map. */
  areas: v.array(areaSchema),
  /** What `stockLevel` or `composeLevel` gave. */
  plan: v.looseObject({
    ...v.pick(keySchema, ["seed", "rules"]).entries,
    rooms: v.pipe(v.array(plannedRoomSchema), v.maxLength(LIMITS.rooms)),
  }),
});

export type KeyOrder = v.InferInput<typeof orderSchema>;

interface ReplaceQuestion {
  ask: "replace";
  /** Sent back with a yes, which holds for this key alone. */
  replacing: string;
  /** Absent where only the pins and tokens of some key are there. */
  name?: string;
}

/** Writes a level's key. */
export const applyKey = defineCommand({
  from: "gm",
  input: v.object({ ...orderSchema.entries, replacing: v.optional(v.string()), discard: discardSchema }),
  async run({ replacing, discard, ...order }): Promise<WriteReport | ReplaceQuestion | EditedQuestion> {
    const scene = sceneOf(order);
    await upgradeKeysOf(scene);
    if (order.sceneId && !scene) throw new UserError(t("Key.SceneGone"));
    const key = newKey(order, scene);
    const earlier = scene ? keyAt(scene, key.levelId) : listKeys().find((other) => isSameMaplessLevel(other, key));
    if (earlier?.orderHash === key.orderHash && earlier.restocks.length === 0) {
      const repeat = { keyId: earlier.id, news: [t("Key.AlreadyWritten")], warnings: [] };
      return earlier.unfinished ? finishWriting(earlier) : repeat;
    }

    const { areas, plan } = order;
    const story = "theme" in plan ? v.parse(storySchema, plan) : undefined;
    // Whatever can refuse the new key does so before the old one goes.
    const tables = await rollTablesOf(key, story);

    const leftovers = scene ? leftoversOn(scene, key) : [];
    if (earlier || !leftovers.every(isEdited)) {
      const question = { ask: "replace", replacing: earlier?.id ?? "leftovers" } as const;
      if (replacing !== question.replacing) return { ...question, name: earlier && keyName(earlier) };
      const homes = earlier ? homesOf(earlier) : { scene };
      const documents = [...(earlier ? documentsOf(earlier) : []), ...leftovers];
      const edited = withoutNeeded(homes, documents).filter(holdsOwnWork);
      if (edited.length > 0 && !discard) return askAbout(edited);
      await removeKey(homes, documents, keptOf(edited, discard));
    }

    const actors = await loadActors(plan.rooms.flatMap(({ monsters }) => monsters));
    const rooms = layOutRooms(key, plan.rooms, { areas, actors, floor: scene && occupiedFloor(scene, key.levelId) });
    await createJournal({ key, areas, story, rooms }, tables);
    return finishWriting(written(findKey(key.id)));
  },
});

function newKey(order: v.InferOutput<typeof orderSchema>, scene?: Scene): Key {
  const { sceneId, levelId, prefixed, regions, source, plan } = order;
  const newId = () => foundry.utils.randomID();
  const typed = order.dungeon.trim() || (scene?.name ?? t("Key.Unnamed"));
  const { id = newId(), name = typed } = dungeonNamed(typed) ?? {};
  return {
    id: newId(),
    journalId: newId(),
    dungeon: { id, name },
    sceneId,
    levelId,
    prefixed,
    regions,
    source,
    seed: plan.seed,
    rules: plan.rules,
    orderHash: hashText(JSON.stringify(order)),
    overviewId: newId(),
    tableId: newId(),
    listId: newId(),
    rumoursId: "theme" in plan ? newId() : undefined,
    restocks: [],
    unfinished: "apply",
  };
}

function isSameMaplessLevel(other: Key, { dungeon, rules }: Key): boolean {
  return other.sceneId === null && other.dungeon.id === dungeon.id && other.rules.level === rules.level;
}

/** What is left of a key whose journal was deleted, or came with a copy of another scene. */
function leftoversOn(scene: Scene.Stored, { levelId }: Key): KeyDocument[] {
  const keys = listKeys();
  const ownerOf = (document: KeyDocument) => stampOn(document)?.owner;
  const attached = new Set<unknown>(keys.filter(({ sceneId }) => sceneId === scene.id).map(({ id }) => id));
  const placed = placedOn(scene, levelId).filter((document) => !attached.has(ownerOf(document)));
  const gone = new Set(placed.map(ownerOf).filter((owner) => !keys.some(({ id }) => id === owner)));
  return [...placed, ...game.tables.filter((table) => gone.has(ownerOf(table)))];
}
