import * as v from "valibot";
import { areaSchema, pointSchema } from "../../../rooms/area.js";
import { levelRulesSchema, stockedRoomSchema } from "../../../stocking/plan.js";
import { currentLevel, type LevelId } from "../../compat.js";
import { written } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { oneAtATime } from "../../common/one-at-a-time.js";
import { flagRecord, settingRecord } from "../record.js";

/** In the order in which they are written. */
export const MADE_TYPES = [
  "Folder",
  "Actor",
  "RollTable",
  "JournalEntry",
  "JournalEntryPage",
  "Note",
  "Token",
  "Region",
] as const;

const id = v.string();
const placed = { id, ...pointSchema.entries };

const keyedRoomSchema = v.object({
  ...stockedRoomSchema.entries,
  pageId: id,
  /** Names this stocking of the room's treasure, so that it is handed out once. */
  stashId: id,
  cleared: v.boolean(),
  tokens: v.array(v.object({ ...placed, uuid: v.string() })),
  pin: v.optional(v.object(placed)),
  regionId: v.optional(id),
});

const madeSchema = v.object({
  type: v.picklist(MADE_TYPES),
  id,
  /** What a folder holds, or the UUID from which an actor is imported. */
  source: v.optional(v.string()),
  /** Its fingerprint as written. Without one, it counts as edited. */
  print: v.optional(v.number()),
  /** A page that was rewritten rather than created: its text before, and whether any of that was the GM's. */
  before: v.optional(v.object({ content: v.string(), edited: v.boolean() })),
});

/** One apply or restock. It is stored, with every id, before any document is written. */
const stepSchema = v.object({
  id,
  action: v.picklist(["apply", "restock"]),
  finished: v.boolean(),
  made: v.array(madeSchema),
  replaced: v.array(keyedRoomSchema),
});

const stockingSchema = v.object({
  id,
  sceneId: v.nullable(id),
  levelId: v.nullable(id),
  dungeon: v.string(),
  /** Rooms are keyed "3-12" rather than "12". */
  prefixed: v.boolean(),
  regions: v.boolean(),
  /** Where the monsters came from. */
  source: v.string(),
  seed: v.string(),
  rules: levelRulesSchema,
  /** Tells a second press of Apply from a new plan. */
  orderPrint: v.number(),
  areas: v.array(areaSchema),
  rooms: v.array(keyedRoomSchema),
  journalId: id,
  overviewId: id,
  /** The wandering table, and the level's list to which it points. */
  tableId: id,
  listId: id,
  steps: v.array(stepSchema),
});

export type Stocking = v.InferOutput<typeof stockingSchema>;
export type Step = v.InferOutput<typeof stepSchema>;
export type Made = v.InferOutput<typeof madeSchema>;
export type KeyedRoom = v.InferOutput<typeof keyedRoomSchema>;

/** Enough to find a stocking again. */
export type KeyAddress = Pick<Stocking, "id" | "sceneId">;

export const sceneKeys = flagRecord({ key: "keys", version: 1, schema: v.array(stockingSchema) });
const maplessKeys = settingRecord({ key: "keys", version: 1, schema: v.array(stockingSchema), initial: [] });

export function sceneOf({ sceneId }: Pick<Stocking, "sceneId">): Scene.Stored | undefined {
  return game.scenes.get(sceneId ?? "");
}

/** A duplicated scene carries a copy of the original's records, which are not its own. */
export function stockingsOn(scene: Scene | null): Stocking[] {
  return scene ? (sceneKeys.read(scene) ?? []).filter(({ sceneId }) => sceneId === scene.id) : maplessKeys.read();
}

export function listStockings(): Stocking[] {
  return [...game.scenes, null].flatMap(stockingsOn);
}

/** Without a scene, the latest key that has no map. */
export function readStocking(scene: Scene | null, level: LevelId = scene && currentLevel(scene)): Stocking | null {
  // A key written under v13 has no level, and still belongs to its scene after the upgrade.
  return stockingsOn(scene).findLast(({ levelId }) => levelId === level || levelId === null) ?? null;
}

export function findStocking(address: KeyAddress): Stocking | undefined {
  const scene = sceneOf(address);
  return address.sceneId && !scene ? undefined : stockingsOn(scene ?? null).find(({ id }) => id === address.id);
}

/** The stocking as it is stored now: the caller's copy may be older. */
export function reread(address: KeyAddress): Stocking {
  const stocking = findStocking(address);
  if (!stocking) throw new UserError(t("Key.Gone"));
  return stocking;
}

export function isUnfinished({ steps }: Stocking): boolean {
  return steps.some(({ finished }) => !finished);
}

/** A stocking that has no step left is forgotten. */
export async function saveStocking(stocking: Stocking): Promise<void> {
  const scene = stocking.sceneId ? written(sceneOf(stocking)) : null;
  const others = stockingsOn(scene).filter(({ id }) => id !== stocking.id);
  const all = stocking.steps.length > 0 ? [...others, stocking] : others;
  if (!scene) return maplessKeys.write(all);
  await (all.length > 0 ? sceneKeys.write(scene, all) : sceneKeys.erase(scene));
}

/** Records are read, changed and written whole, so changes wait for each other. */
export const inTurn = oneAtATime();
