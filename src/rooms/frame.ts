import { sumOf } from "../sum.js";
import type { Point } from "./area.js";
import { type Box, boxAround, crosses, distance, lengthOf, nearestOn } from "./geometry.js";
import type { Barrier, Layout } from "./layout.js";
import { PACES } from "./measures.js";

/** More walls than this meeting a long wall part-way make it the side of a building. */
const MOST_JOINS = 4;

/** Nobody draws a frame in more pieces than this. */
const MOST_SIDES = 500;

/** A frame lies within this share of the picture's size from its edge. */
const MARGIN = 0.12;

/**
 * The box that GMs draw around a whole map to keep tokens on it, and the lines that part its storeys.
 * What they enclose is still outdoors. Such walls are long and square to the sheet, with little built against them.
 */
export function frameOf({ barriers, nearby, pace, map }: Layout, extent: Box): Set<Barrier> {
  const touches = (wall: Barrier, end: Point) => distance(nearestOn(wall, end), end) < pace / 2;
  const near = (wall: Barrier) => [...new Set(nearby.near(boxAround([wall.from, wall.to], pace)))];
  const meeting = (wall: Barrier, counts: (end: Point) => boolean) =>
    near(wall).filter(({ from, to }) => [from, to].some((end) => touches(wall, end) && counts(end)));
  const isRuled = (wall: Barrier) => {
    const { from, to } = wall;
    const square = Math.min(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) < pace;
    if (wall.via || !square || lengthOf(wall) < PACES.frame * pace) return false;
    return meeting(wall, (end) => distance(end, from) > pace && distance(end, to) > pace).length <= MOST_JOINS;
  };
  const margin = MARGIN * Math.max(map.right - map.left, map.bottom - map.top);
  const overshoot = 2 * pace;
  const isOutermost = ({ from, to }: Barrier) =>
    Math.max(from.x, to.x) < Math.min(extent.left + overshoot, map.left + margin) ||
    Math.max(from.y, to.y) < Math.min(extent.top + overshoot, map.top + margin) ||
    Math.min(from.x, to.x) > Math.max(extent.right - overshoot, map.right - margin) ||
    Math.min(from.y, to.y) > Math.max(extent.bottom - overshoot, map.bottom - margin);

  const sides = barriers.filter((wall) => isOutermost(wall) && lengthOf(wall) >= PACES.frame * pace);
  if (sides.length > MOST_SIDES) return new Set();
  const frame = new Set(sides.filter(isRuled));
  const around = 2 * (extent.right - extent.left + extent.bottom - extent.top);
  if (sumOf(frame, lengthOf) < 0.6 * around) return new Set();
  for (const wall of frame) {
    // A line between storeys is often drawn past the frame.
    const joined = [...meeting(wall, () => true), ...near(wall).filter((other) => crosses(wall, other))];
    for (const next of joined) if (!frame.has(next) && isRuled(next)) frame.add(next);
  }
  const rest = barriers.filter((wall) => !frame.has(wall) && !isOutermost(wall));
  // With little inside it, or a door in it, the box is the building.
  const hasDoor = barriers.some((wall) => wall.via && isOutermost(wall));
  return hasDoor || sumOf(rest, lengthOf) < around / 2 ? new Set() : frame;
}
