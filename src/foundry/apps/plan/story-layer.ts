import type { Area, Point } from "../../../rooms/area.js";
import type { Story } from "../../../story/plan.js";
import { ENTRANCE, STAIRS } from "./marks.js";
import { svg } from "./svg.js";

export type PlanStory = Pick<Story, "entrances" | "stairs"> & Partial<Pick<Story, "factions" | "threads">>;

/** Each area's faction, counted from 1 as the style sheet's colours are. */
export function territoriesOf({ factions = [] }: PlanStory): Map<string, number> {
  return new Map(factions.flatMap(({ territory }, index) => territory.map((id) => [id, index + 1] as const)));
}

/** Threads as arcs from room to room, and a badge on each way in and each stair. `unit` is the size of a label. */
export function drawStory({ entrances, stairs, threads = [] }: PlanStory, areas: Area[], unit: number): SVGGElement {
  const centres = new Map(areas.map(({ id, center }) => [id, center]));
  const layer = svg("g", { class: "hoardwright-story-layer" });
  for (const { from, to } of threads) {
    const [start, end] = [centres.get(from), centres.get(to)];
    if (start && end) layer.append(svg("path", { class: "hoardwright-thread", d: arc(start, end) }));
  }
  const badges = [
    ...entrances.map((id) => ({ id, kind: "entrance", glyph: ENTRANCE, side: -1 })),
    ...stairs.map(({ area }) => ({ id: area, kind: "stairs", glyph: STAIRS, side: 1 })),
  ];
  for (const { id, kind, glyph, side } of badges) {
    const centre = centres.get(id);
    if (!centre) continue;
    const transform = `translate(${centre.x + side * unit * 1.1} ${centre.y - unit * 0.9}) scale(${unit / 12})`;
    const face = svg("text", { y: 2.5, class: "fa-solid" }, glyph);
    layer.append(svg("g", { transform, "data-badge": kind }, svg("circle", { r: 7 }), face));
  }
  return layer;
}

/** Bowed, so that a thread is not taken for a wall. */
function arc(start: Point, end: Point): string {
  const bow = { x: (start.x + end.x) / 2 + (end.y - start.y) / 6, y: (start.y + end.y) / 2 - (end.x - start.x) / 6 };
  return `M${start.x} ${start.y}Q${bow.x} ${bow.y} ${end.x} ${end.y}`;
}
