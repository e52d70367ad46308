// A scene's areas, from wherever the GM's survey says that they come.
import { LIMITS } from "../../../input.js";
import type { Area } from "../../../rooms/area.js";
import type { RoomEdit } from "../../../rooms/edits.js";
import { findRoomsInSteps } from "../../../rooms/find-rooms.js";
import { outlinedAreas, pinnedAreas } from "../../../rooms/given.js";
import { readRoomLabel } from "../../../rooms/room-number.js";
import type { SceneData } from "../../../rooms/scene.js";
import { gently } from "../../common/gently.js";
import { isOnLevel, type LevelId } from "../../compat.js";
import type { Survey } from "../../records/stocking/survey.js";
import { isOurs } from "../key/stamps.js";

export const hasWalls = (floor: SceneData | null) => !!floor?.walls.some(({ move }) => move);

/** For a level that the GM has not changed yet. */
export function firstSurvey(scene: Scene | null, levelId: LevelId, floor: SceneData | null): Survey {
  const marked = (["regions", "pins"] as const).find((from) => marksOn(scene, { levelId, from }).length > 0);
  const from = hasWalls(floor) ? "walls" : (marked ?? "count");
  return { levelId, from, detail: 0.5, count: 12, unticked: [], edits: {}, placements: [] };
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

/** The GM's own pins, where they guide a search of the walls. */
export function hintsOn(scene: Scene | null, { levelId, from }: Survey) {
  const pins = from === "walls" ? marksOn(scene, { levelId, from: "pins" }) : [];
  return pins.slice(0, LIMITS.rooms).map(({ x, y }) => ({ x, y }));
}

/** The areas before any edit. The window goes on drawing while they are found. */
export async function areasIn(scene: Scene | null, data: SceneData | null, survey: Survey): Promise<Area[]> {
  const { from, detail, count, unticked } = survey;
  if (!data || from === "count") return tiles(count);
  if (from === "walls")
    return gently(findRoomsInSteps(data, { detail, withDropped: true, hints: hintsOn(scene, survey) }));
  const marks = marksOn(scene, survey).filter(({ id }) => !unticked.includes(id));
  return gently(from === "pins" ? pinnedAreas(marks, data) : outlinedAreas(marks, data));
}

/** A pin or Region called "12. Kitchen" gives its room that number, and the rest as its name. */
export function ownNumbering(areas: Area[]): RoomEdit[] {
  return areas.flatMap(({ center: at, name = "" }) => {
    const [, label = "", rest = ""] = /^(\d{1,4}[a-z]?)(?:$|[\s.:)–—-]+(?![\d\s.:)–—-])(.*))/i.exec(name) ?? [];
    const number = readRoomLabel(label);
    if (!number) return [];
    return [
      { type: "renumber", at, number },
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
