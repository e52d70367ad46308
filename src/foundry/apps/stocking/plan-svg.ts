import type { Area } from "../../../rooms/area.js";
import { boxAround, pointsOf, signedArea } from "../../../rooms/geometry.js";
import { type SceneData, WALL } from "../../../rooms/scene.js";
import type { StockedRoom } from "../../../stocking/plan.js";
import { t } from "../../common/i18n.js";

export type Mark = StockedRoom["contents"] | "cleared";

// Font Awesome's glyphs, by code point because SVG text has no ::before.
const [SKULL, COINS, WARNING, CLOSED_EYE, FLASK, STAR, TICK] = "\uf54c\uf51e\uf071\uf070\uf0c3\uf005\uf00c";

export const SYMBOLS: Record<Mark, string | undefined> = {
  "monster-treasure": `${SKULL}${COINS}`,
  monster: SKULL,
  "hidden-treasure": `${CLOSED_EYE}${COINS}`,
  "trapped-treasure": `${WARNING}${COINS}`,
  trap: WARNING,
  hiding: CLOSED_EYE,
  empty: "",
  special: FLASK,
  reserved: STAR,
  cleared: TICK,
};

export interface PlanRoom extends Pick<StockedRoom, "id" | "contents"> {
  name?: string;
  cleared?: boolean;
}

export interface Plan {
  areas: Area[];
  /** Those whose contents are known. */
  rooms: PlanRoom[];
  walls?: SceneData["walls"];
}

function markOf({ cleared, contents }: PlanRoom): Mark {
  return cleared ? "cleared" : contents;
}

export function markInWords(mark: Mark): string {
  return t(mark === "cleared" ? "Key.Buttons.Cleared" : `Key.Contents.${mark}`);
}

export function svg<Name extends keyof SVGElementTagNameMap>(
  name: Name,
  attributes: Record<string, string | number | undefined>,
  ...children: (Node | string)[]
): SVGElementTagNameMap[Name] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) if (value !== undefined) element.setAttribute(key, `${value}`);
  element.append(...children);
  return element;
}

/** A level in the scene's own coordinates, each room with its number and the colour and symbol of its contents. */
export function drawPlan({ areas, rooms, walls = [] }: Plan): SVGSVGElement {
  const kept = areas.filter(({ dropped }) => !dropped);
  const corners = (kept.length > 0 ? kept : areas).flatMap(({ outline }) => pointsOf(outline));
  const { left, top, right, bottom } = boxAround(corners.length > 0 ? corners : [{ x: 0, y: 0 }], 1);
  const span = Math.max(right - left, bottom - top);
  const margin = span / 30;
  const viewBox = [left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin].join(" ");

  const byId = new Map(rooms.map((room) => [room.id, room]));
  const floors = svg("g", {});
  const labels = svg("g", { class: "hoardwright-labels" });
  for (const area of areas) {
    const room = byId.get(area.id);
    floors.append(floorOf(area, room));
    if (area.number) labels.append(labelOf(area, room && SYMBOLS[markOf(room)], span));
  }
  const lines = [WALL.none, WALL.door, WALL.secret].map((door) => {
    const drawn = walls.filter((wall) => (wall.door ?? WALL.none) === door && wall.move !== WALL.none);
    return svg("path", { "data-door": door, d: drawn.map(({ c }) => `M${c}`).join("") });
  });
  const attributes = { class: "hoardwright-plan", viewBox, role: "img", "aria-label": t("Key.Plan") };
  return svg("svg", attributes, floors, ...lines, labels);
}

function floorOf({ id, kind, dropped, number, name, outline, holes }: Area, room?: PlanRoom) {
  const use = dropped ? "dropped" : kind;
  const words = [number, room?.name ?? name, room ? markInWords(markOf(room)) : t(`Stocking.Uses.${use}`)];
  const attributes = {
    d: [outline, ...holes].map((ring) => `M${ring}Z`).join(""),
    "data-area-id": id,
    "data-room-id": number ? id : undefined,
    "data-mark": room ? markOf(room) : use,
  };
  return svg("path", attributes, svg("title", {}, words.filter(Boolean).join(" · ")));
}

function labelOf({ center: { x, y }, number, outline }: Area, symbol: string | undefined, span: number) {
  const side = Math.sqrt(Math.abs(signedArea(pointsOf(outline))));
  const size = Math.min(span / 32, side / (symbol ? 2.3 : 1.6));
  const label = svg("g", { transform: `translate(${x} ${y}) scale(${size / 10})` });
  label.append(svg("text", { y: symbol ? -1 : 3.5 }, `${number}`));
  if (symbol) label.append(svg("text", { y: 8, class: "fa-solid" }, symbol));
  return label;
}
