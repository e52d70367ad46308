import * as v from "valibot";
import { listOf, numberIn } from "../input.js";
import type { Point } from "./area.js";
import { pointsOf } from "./geometry.js";

const ELLIPSE_POINTS = 24;
const pixels = v.nullish(numberIn(-1e7, 1e7), 0);

/** The fields of a Region's polygons, rectangles, ellipses and circles, as a scene stores them. */
export const regionShapeSchema = v.object({
  type: v.string(),
  hole: v.optional(v.boolean(), false),
  points: v.optional(listOf(numberIn(-1e7, 1e7), 0, 20_000), []),
  x: pixels,
  y: pixels,
  width: pixels,
  height: pixels,
  radius: pixels,
  radiusX: pixels,
  radiusY: pixels,
  rotation: pixels,
  anchorX: v.optional(v.number()),
  anchorY: v.optional(v.number()),
});

/** No points for a kind of shape that outlines no room, such as a spell's cone. */
export function cornersOf(shape: v.InferOutput<typeof regionShapeSchema>): Point[] {
  const { type, x, y, width, height, anchorX, anchorY = 0 } = shape;
  const turn = (shape.rotation * Math.PI) / 180;
  const placed = (offsets: Point[], origin: Point) =>
    offsets.map((offset) => ({
      x: Math.round(origin.x + offset.x * Math.cos(turn) - offset.y * Math.sin(turn)),
      y: Math.round(origin.y + offset.x * Math.sin(turn) + offset.y * Math.cos(turn)),
    }));

  if (type === "polygon") return pointsOf(shape.points);
  if (type === "rectangle") {
    // Foundry 13 turns a rectangle about its middle; 14 about its anchor, which is where x and y then lie.
    const anchor = anchorX === undefined ? { x: 0.5, y: 0.5 } : { x: anchorX, y: anchorY };
    const origin = anchorX === undefined ? { x: x + width / 2, y: y + height / 2 } : { x, y };
    const corners = pointsOf([0, 0, 1, 0, 1, 1, 0, 1]);
    return placed(
      corners.map((corner) => ({ x: (corner.x - anchor.x) * width, y: (corner.y - anchor.y) * height })),
      origin,
    );
  }
  if (type !== "circle" && type !== "ellipse") return [];
  const [across, down] = type === "circle" ? [shape.radius, shape.radius] : [shape.radiusX, shape.radiusY];
  const angles = Array.from({ length: ELLIPSE_POINTS }, (_, index) => (2 * Math.PI * index) / ELLIPSE_POINTS);
  return placed(
    angles.map((angle) => ({ x: across * Math.cos(angle), y: down * Math.sin(angle) })),
    { x, y },
  );
}
