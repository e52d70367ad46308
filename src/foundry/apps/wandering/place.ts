import type { Area } from "../../../rooms/area.js";
import { contains, distance } from "../../../rooms/geometry.js";
import { send } from "../../commands/send.js";
import { listInWords, t } from "../../common/i18n.js";
import { type KeyedLevel, readLevel, requireKey, sceneOf } from "../../world/key/keys.js";
import { labelOf, titleOf } from "../../world/key/room-names.js";
import { encounterOn, unplacedOn } from "../../world/wandering/encounter.js";
import { chooseOne } from "../dialogs.js";
import { revealTokens } from "../key/actions.js";
import { tellNews } from "../news.js";

/** Resolves to whether the GM chose a place. */
export async function askWhereToPlace(cardId: string): Promise<boolean> {
  const { key, scene, encounter, unplaced } = unplacedOn(cardId);
  const level = readLevel(key);
  // Of corridors that go by one name, the nearest stands for all.
  const places = new Map<string, Area>();
  for (const area of nearestTheParty(level.areas, scene, unplaced.length)) {
    const name = nameOf(area, level);
    places.set(name, places.get(name) ?? area);
  }
  const [, area] = (await chooseOne(encounter.title, t("Wandering.PlaceIn"), [...places], ([name]) => name)) ?? [];
  if (area) tellNews(await send("placeWanderers", { cardId, areaId: area.id }));
  return !!area;
}

/** Where none of them is on the map yet, asks for their place first. */
export async function addToCombat(cardId: string): Promise<void> {
  const encounter = encounterOn(cardId);
  const key = requireKey(encounter.key.id);
  const isPlaced = encounter.tokens.some(({ id }) => sceneOf(key)?.tokens.has(id));
  if (isPlaced || (await askWhereToPlace(cardId))) await revealTokens(key, encounter.tokens, true);
}

/** Wanderers come from next door, so the party's own area goes last, after those too small for them. */
function nearestTheParty(areas: Area[], scene: Scene.Stored, count: number): Area[] {
  const open = areas.filter(({ dropped }) => !dropped);
  const token = scene.tokens.find(({ actor }) => !!actor?.hasPlayerOwner);
  const isCramped = ({ size }: Area) => Number(size.floor < 2 * count * scene.grid.distance ** 2);
  if (!token) return open.sort((a, b) => isCramped(a) - isCramped(b));
  const half = scene.grid.size / 2;
  const party = { x: token.x + half, y: token.y + half };
  const rank = (area: Area) => (contains(area, party) ? 2 : isCramped(area));
  return open.sort((a, b) => rank(a) - rank(b) || distance(a.center, party) - distance(b.center, party));
}

function nameOf({ id, neighbours }: Area, { key, rooms }: KeyedLevel): string {
  const room = rooms.find((keyed) => keyed.id === id);
  if (room) return titleOf(room, key);
  const beside = rooms.filter((keyed) => neighbours.some((neighbour) => neighbour.id === keyed.id));
  const labels = listInWords(beside.map((keyed) => labelOf(keyed, key)));
  return labels ? t("Wandering.CorridorBy", { rooms: labels }) : t("Wandering.Corridor");
}
