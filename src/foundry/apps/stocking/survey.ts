// How the GM has divided one level of a scene into rooms. It is kept with the scene.
import * as v from "valibot";
import { LIMITS, numberIn, wholeNumber } from "../../../input.js";
import { type Area, pointSchema } from "../../../rooms/area.js";
import { type RoomEdit, roomEditSchema } from "../../../rooms/edits.js";
import { findRooms } from "../../../rooms/find-rooms.js";
import { areasFromOutlines, areasFromPins } from "../../../rooms/given.js";
import type { SceneData } from "../../../rooms/scene.js";
import { roomRequestSchema } from "../../../stocking/plan.js";
import { isOnLevel, type LevelId } from "../../compat.js";
import { isOurs } from "../../world/key/stamps.js";
import { flagRecord } from "../../records/record.js";

export const ORIGINS = ["walls", "regions", "pins", "count"] as const;

/** What the GM has put in a room by hand. Like an edit, it finds its room by a point inside. */
const wishSchema = v.object({
  at: pointSchema,
  ...v.pick(roomRequestSchema, ["reserved", "lair", "guardian", "hoard", "note"]).entries,
});

const surveySchema = v.object({
  levelId: v.nullable(v.string()),
  from: v.picklist(ORIGINS),
  detail: numberIn(0, 1),
  count: wholeNumber(1, LIMITS.rooms),
  /** The Regions and pins that are no rooms. */
  unticked: v.array(v.string()),
  edits: v.array(roomEditSchema),
  wishes: v.array(wishSchema),
});

export type Survey = v.InferOutput<typeof surveySchema>;
export type Wish = v.InferOutput<typeof wishSchema>;

const surveys = flagRecord({ key: "surveys", version: 1, schema: v.array(surveySchema) });

export function readSurvey(scene: Scene | null, levelId: LevelId, hasWalls: boolean): Survey {
  const stored = (scene && surveys.read(scene)) ?? [];
  const marked = (["regions", "pins"] as const).find((from) => marksOn(scene, { levelId, from }).length > 0);
  const from = hasWalls ? "walls" : (marked ?? "count");
  // A survey made under v13 has no level, and still belongs to its scene after the upgrade.
  const own = stored.find((survey) => survey.levelId === levelId) ?? stored.find((survey) => survey.levelId === null);
  return { from, detail: 0.5, count: 12, unticked: [], edits: [], wishes: [], ...own, levelId };
}

export async function saveSurvey(scene: Scene, survey: Survey): Promise<void> {
  const others = (surveys.read(scene) ?? []).filter(({ levelId }) => levelId !== survey.levelId && levelId !== null);
  await surveys.write(scene, [...others, survey]);
}

/** The GM's own Regions or pins: those of our keys are left out. */
export function marksOn(scene: Scene | null, { levelId, from }: Pick<Survey, "levelId" | "from">) {
  if (!scene || from === "walls" || from === "count") return [];
  const isTheirs = (mark: { id: string | null; flags: object }) => isOnLevel(mark, levelId) && !isOurs(mark);
  const blank = { x: 0, y: 0, shapes: [] };
  return from === "pins"
    ? scene.notes.filter(isTheirs).map(({ id, x, y, label }) => ({ ...blank, id: id ?? "", name: label, x, y }))
    : scene.regions.filter(isTheirs).map((one) => ({ ...blank, ...one.toObject(), id: one.id ?? "" }));
}

/** The areas before any edit. */
export function areasIn(scene: Scene | null, data: SceneData | null, survey: Survey): Area[] {
  const { from, detail, count, unticked } = survey;
  if (!data || from === "count") return tiles(count);
  if (from === "walls") return findRooms(data, { detail, withDropped: true });
  const marks = marksOn(scene, survey).filter(({ id }) => !unticked.includes(id));
  return from === "pins" ? areasFromPins(marks, data) : areasFromOutlines(marks, data);
}

/** A pin or Region called "12. Kitchen" gives its room that number, and the rest as its name. */
export function ownNumbering(areas: Area[]): RoomEdit[] {
  return areas.flatMap(({ center: at, name = "" }) => {
    const [, number, rest = ""] = /^([1-9]\d{0,3})(?:$|[\s.:)–—-]+(?![\d\s.:)–—-])(.*))/.exec(name) ?? [];
    if (!number) return [];
    return [
      { type: "renumber", at, number: Number(number) },
      { type: "rename", at, name: rest },
    ];
  });
}

const TILES_ACROSS = 8;

/** Rooms with no map stand in rows, so that they can be picked out like any others. They lie off every scene. */
function tiles(count: number): Area[] {
  return Array.from({ length: count }, (_, index) => {
    const [x, y] = [(index % TILES_ACROSS) * 100 - 1e5, Math.floor(index / TILES_ACROSS) * 100];
    return {
      id: `${index + 1}`,
      kind: "room",
      outline: [x, y, x + 80, y, x + 80, y + 80, x, y + 80],
      holes: [],
      center: { x: x + 40, y: y + 40 },
      number: null,
      size: { length: 0, width: 0, floor: 0 },
      shape: [],
      neighbours: [],
      entrance: false,
    };
  });
}
