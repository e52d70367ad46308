import type { Area } from "./area.js";
import { along, inRing, pointsOf, type Segment } from "./geometry.js";
import type { Layout } from "./layout.js";
import { tightestBox } from "./new-area.js";

/** Walls within this many radians of the grid were meant to follow it. */
const ASKEW = 0.05;

/** A short line across the middle of an area, square to its longer side, and on a grid line where one is near. */
export function halvingLine(area: Area, { grid, pace }: Layout): Segment {
  const { center, outline } = area;
  const { bearing, middle, length, width } = tightestBox(pointsOf(outline));
  const onGrid = Math.abs(Math.sin(2 * bearing)) < 2 * ASKEW;
  const [cos, sin] = [Math.cos(bearing), Math.sin(bearing)];
  const ahead = onGrid ? { x: Math.round(cos), y: Math.round(sin) } : { x: cos, y: sin };
  let offset = middle - (center.x * cos + center.y * sin);
  if (onGrid && grid.type === 1 && length > 2.5 * grid.size) {
    const start = center.x * ahead.x + center.y * ahead.y;
    offset = Math.round((start + offset) / grid.size) * grid.size - start;
  }
  const lineAt = (forward: number, aside: number): Segment => {
    const [x, y] = [center.x + ahead.x * forward - ahead.y * aside, center.y + ahead.y * forward + ahead.x * aside];
    return { from: { x: x - ahead.y, y: y + ahead.x }, to: { x: x + ahead.y, y: y - ahead.x } };
  };
  // A bent room's floor may cross its middle to one side of the centre.
  for (let aside = 0; aside < 2 * width; aside += pace / 2) {
    const line = [lineAt(offset, aside), lineAt(offset, -aside)].find((one) => inRing(outline, along(one, 0.5)));
    if (line) return line;
  }
  return lineAt(0, 0);
}
