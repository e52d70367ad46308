// A key's pins and Regions. Each function creates those that are missing, in one write.
import { pinPicture } from "../../../stocking/pins.js";
import { MODULE_ID } from "../../common/identity.js";
import { noteOnLevel, regionOnLevel } from "../../compat.js";
import type { Key } from "../../records/key/key.js";
import type { KeyedRoom } from "../../records/key/room.js";
import { areasOf } from "../../world/key/keys.js";
import { titleOf } from "../../world/key/room-names.js";
import { confirmWritten, KEEP_IDS, stamped } from "./documents.js";
import { onceDrawn } from "./once-drawn.js";

export async function createPins(key: Key, scene: Scene.Stored, rooms: KeyedRoom[]): Promise<void> {
  const pins = rooms.flatMap((room) => {
    if (!room.pin || scene.notes.has(room.pin.id)) return [];
    const { id: _id, x, y } = room.pin;
    const picture = pinPicture(room.number);
    const pin = {
      _id,
      x,
      y,
      text: titleOf(room, key),
      texture: { src: picture ? `modules/${MODULE_ID}/${picture}` : "icons/svg/book.svg" },
      iconSize: Math.max(32, Math.round(scene.grid.size * 0.6)),
      // A note has no `hidden` field: players cannot see it because they cannot see its page.
      entryId: key.journalId,
      pageId: room.pageId,
      ...noteOnLevel(scene, key.levelId),
    };
    return stamped("Note", pin, { owner: key.id });
  });
  await onceDrawn(scene);
  if (pins.length > 0) await scene.createEmbeddedDocuments("Note", pins, KEEP_IDS);
  await confirmWritten({ scene }, "Note", pins);
}

export async function createRegions(key: Key, scene: Scene.Stored, rooms: KeyedRoom[]): Promise<void> {
  const areas = new Map(areasOf(key).map((area) => [area.id, area]));
  const regions = rooms.flatMap((room) => {
    const area = areas.get(room.id);
    if (!area || !room.regionId || scene.regions.has(room.regionId)) return [];
    const region = {
      _id: room.regionId,
      name: titleOf(room, key),
      shapes: [area.outline, ...area.holes].map((points, i) => ({ type: "polygon", points, hole: i > 0 }) as const),
      visibility: CONST.REGION_VISIBILITY.LAYER,
      ...regionOnLevel(key.levelId),
    };
    return stamped("Region", region, { owner: key.id });
  });
  await onceDrawn(scene);
  if (regions.length > 0) await scene.createEmbeddedDocuments("Region", regions, KEEP_IDS);
  await confirmWritten({ scene }, "Region", regions);
}
