import type { Area } from "../../../rooms/area.js";
import { areasById } from "../../../rooms/areas-by-id.js";
import { contains } from "../../../rooms/geometry.js";
import type { KeyedRoom } from "../../records/key/room.js";
import { isDefeated } from "../loot/defeat.js";
import { isEdited } from "./stamps.js";

/** The tokens that a restock takes off the map, by room: the room's own that are still in it. */
export function oldTokensIn(scene: Scene.Stored, rooms: KeyedRoom[], areas: Area[]): Map<string, TokenDocument[]> {
  const byId = areasById(areas);
  const half = scene.grid.size / 2;
  return new Map(
    rooms.map(({ id, tokens }) => {
      const area = byId.get(id);
      const old = tokens.flatMap((planned) => {
        const token = scene.tokens.get(planned.id);
        if (!token || !area || isAdopted(token, planned.name)) return [];
        return contains(area, { x: token.x + token.width * half, y: token.y + token.height * half }) ? token : [];
      });
      return [id, old];
    }),
  );
}

/** A living monster that the GM has named, befriended or linked has a part of its own to play. */
function isAdopted(token: TokenDocument.Implementation, givenName?: string): boolean {
  if (!isEdited(token) || isDefeated(token)) return false;
  const usualName = givenName ?? token.baseActor?.prototypeToken.name ?? "";
  return token.actorLink || token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY || !token.name.includes(usualName);
}
