import { Random } from "../../../dice/random.js";
import type { Area } from "../../../rooms/area.js";
import { contains, distance } from "../../../rooms/geometry.js";
import { written } from "../../common/documents.js";
import { notify, UserError } from "../../common/errors.js";
import { listInWords, t } from "../../common/i18n.js";
import { floorOf, spotsFor } from "../../world/key/floor.js";
import { reread, sceneOf, type Stocking } from "../../records/key/record.js";
import { titleOf } from "../../world/key/room-view.js";
import { importActors, tokenMaker, tokenSize } from "../../world/key/tokens.js";
import { chooseOne } from "../window.js";
import { type Encounter, pocketsRolled } from "../../records/wandering/wanderers.js";

export async function placeWanderers({ key, title, tokens, pockets }: Encounter): Promise<void> {
  const stocking = reread(key);
  const scene = written(sceneOf(stocking));
  const unplaced = () => tokens.filter(({ id }) => !scene.tokens.has(id));
  if (unplaced().length === 0) throw new UserError(t("Wandering.AlreadyPlaced"));

  // Of corridors that go by one name, the nearest stands for all.
  const named = nearestTheParty(stocking.areas, scene, tokens.length).map((area) => ({
    area,
    name: nameOf(area, stocking),
  }));
  const places = named.filter(({ name }, i) => named.findIndex((other) => other.name === name) === i);
  const { area } = (await chooseOne(title, t("Wandering.PlaceIn"), places, ({ name }) => name)) ?? {};
  if (!area) return;

  const actors = await importActors(tokens.map(({ uuid }) => uuid));
  const wanted = unplaced().flatMap(({ id, uuid }) => {
    const actor = actors.get(uuid);
    return actor ? { id, actor, size: tokenSize(actor) } : [];
  });
  const spots = spotsFor(area, wanted, floorOf(scene, stocking), new Random(tokens[0]?.id ?? ""));
  const tokenData = tokenMaker(scene, stocking.levelId);
  const created = [];
  for (const [index, { id, actor }] of wanted.entries()) {
    const spot = spots[index];
    if (!spot) continue;
    const token = await tokenData(actor, spot);
    created.push({ ...token, _id: id, flags: { ...token.flags, ...(pockets && pocketsRolled.flags(true)) } });
  }
  if (created.length > 0) await scene.createEmbeddedDocuments("Token", created, { keepId: true });
  const left = unplaced();
  const placed = t("Wandering.Placed", { placed: tokens.length - left.length, wanted: tokens.length });
  const cause = left.some(({ uuid }) => actors.has(uuid)) ? "NoFloor" : "NoActor";
  if (left.length > 0) notify("warn", `${placed} ${t(`Wandering.${cause}`)}`);
  else notify("info", placed);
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

function nameOf({ id, neighbours }: Area, stocking: Stocking): string {
  const room = stocking.rooms.find((keyed) => keyed.id === id);
  if (room) return titleOf(room, stocking);
  const beside = stocking.rooms.filter((keyed) => neighbours.some((neighbour) => neighbour.id === keyed.id));
  const rooms = listInWords(beside.map(({ number }) => String(number)));
  return rooms ? t("Wandering.CorridorBy", { rooms }) : t("Wandering.Corridor");
}
