import type { Area } from "../../../rooms/area.js";
import { boxAround, pointsOf, signedArea } from "../../../rooms/geometry.js";
import { roomLabel } from "../../../rooms/room-number.js";
import { type SceneData, WALL } from "../../../rooms/scene.js";
import type { StockedRoom } from "../../../stocking/plan.js";
import { t } from "../../common/i18n.js";
import type { ScenePicture } from "../../world/scene-picture.js";
import { DOUBT, markInWords, markOf, symbolOf } from "./marks.js";
import { drawStory, type PlanStory, territoriesOf } from "./story-layer.js";
import { svg } from "./svg.js";

interface PlanRoom extends Pick<StockedRoom, "id" | "contents"> {
  name?: string;
  cleared?: boolean;
}

export interface Plan {
  areas: Area[];
  /** Those whose contents are known. */
  rooms: PlanRoom[];
  walls?: SceneData["walls"];
  picture?: ScenePicture;
  story?: PlanStory;
  /** What fills a room: its contents, unless this says otherwise. Where factions share a level, their colours border their rooms. */
  colouring?: "contents" | "factions";
  /** The ids of the areas that the GM should look at first. */
  doubtful?: Set<string>;
}

const pathAround = ({ outline, holes }: Area) => [outline, ...holes].map((ring) => `M${ring}Z`).join("");

/** A level in the scene's own coordinates, each room with its number and the colour and symbol of its contents. */
export function drawPlan({ areas, rooms, walls = [], picture, story, colouring, doubtful }: Plan): SVGSVGElement {
  const kept = areas.filter(({ dropped }) => !dropped);
  const corners = (kept.length > 0 ? kept : areas).flatMap(({ outline }) => pointsOf(outline));
  const { left, top, right, bottom } = boxAround(corners.length > 0 ? corners : [{ x: 0, y: 0 }], 1);
  const span = Math.max(right - left, bottom - top);
  const [margin, unit] = [span / 30, span / 32];

  const byId = new Map(rooms.map((room) => [room.id, room]));
  const factions = story ? territoriesOf(story) : new Map<string, number>();
  const isContested = new Set(factions.values()).size > 1;
  const floors = svg("g", { class: "hoardwright-floors" });
  const borders = svg("g", { class: "hoardwright-territories" });
  const labels = svg("g", { class: "hoardwright-labels" });
  for (const area of areas) {
    const [room, faction, isDoubtful] = [byId.get(area.id), factions.get(area.id), doubtful?.has(area.id)];
    floors.append(drawFloor(area, room, { "data-faction": faction, "data-doubtful": isDoubtful ? "" : undefined }));
    if (faction && isContested && area.number)
      borders.append(svg("path", { d: pathAround(area), "data-faction": faction }));
    const symbol = room ? symbolOf(markOf(room)) : isDoubtful ? DOUBT : "";
    if (area.number) labels.append(drawLabel(area, roomLabel(area.number), symbol, unit));
  }

  const attributes = {
    class: "hoardwright-plan",
    viewBox: [left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin].join(" "),
    role: "img",
    "aria-label": t("Key.Plan"),
    "data-colouring": colouring,
  };
  const beneath = picture ? [svg("image", { ...picture, preserveAspectRatio: "none" })] : [];
  const above = story ? [drawStory(story, areas, unit)] : [];
  return svg("svg", attributes, ...beneath, floors, borders, ...drawWalls(walls), ...above, labels);
}

function drawWalls(walls: SceneData["walls"]): SVGPathElement[] {
  return [WALL.none, WALL.door, WALL.secret].map((door) => {
    const drawn = walls.filter((wall) => (wall.door ?? WALL.none) === door && wall.move !== WALL.none);
    return svg("path", { "data-door": door, d: drawn.map(({ c }) => `M${c}`).join("") });
  });
}

function drawFloor(area: Area, room: PlanRoom | undefined, more: Parameters<typeof svg>[1]) {
  const { id, kind, dropped, number, name } = area;
  const use = dropped ? "dropped" : kind;
  const holds = room ? markInWords(markOf(room)) : t(`Stocking.Uses.${use}`);
  const attributes = {
    d: pathAround(area),
    "data-area-id": id,
    "data-room-id": number ? id : undefined,
    "data-mark": room ? markOf(room) : use,
    ...more,
  };
  const words = [number && roomLabel(number), room?.name ?? name, holds].filter(Boolean);
  return svg("path", attributes, svg("title", {}, words.join(" · ")));
}

/** A small room gives up its symbol, and then lets its number overflow, before that becomes too small to read. */
function drawLabel({ center: { x, y }, outline }: Area, number: string, symbol: string, largest: number) {
  const side = Math.sqrt(Math.abs(signedArea(pointsOf(outline))));
  const smallest = 0.6 * largest;
  const hasSymbol = !!symbol && (side / 2.3 >= smallest || symbol === DOUBT);
  const size = Math.max(smallest, Math.min(largest, side / (hasSymbol ? 2.3 : 1.6)));
  const label = svg("g", { transform: `translate(${x} ${y}) scale(${size / 10})` });
  label.append(svg("text", { y: hasSymbol ? -1 : 3.5 }, number));
  if (hasSymbol) label.append(svg("text", { y: 8, class: "fa-solid" }, symbol));
  return label;
}
