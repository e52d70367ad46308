import type { Via } from "./area.js";
import { bucketsOf, type Buckets } from "./buckets.js";
import { boxAround, clip, distance, type Box, type Segment } from "./geometry.js";
import { checkScene, WALL, type CheckedScene, type SceneData, type Wall } from "./scene.js";

export interface Barrier extends Segment {
  /** The way through it, if there is one. */
  via: Via | null;
  /** A window, railing, ledge or the like: it stops feet but not eyes. */
  seeThrough: boolean;
  terrain: boolean;
}

/** What the geometry needs of a scene, checked and indexed. */
export interface Layout {
  grid: CheckedScene["grid"];
  /** Five feet in pixels: the room that one person takes, and the measure of every length here. */
  pace: number;
  /** The map with its padding. */
  canvas: Box;
  barriers: Barrier[];
  nearby: Buckets<Barrier>;
}

const PACE_IN_UNITS: [RegExp, number][] = [
  [/^(f|'|pie|pé)/i, 5],
  [/^(m|m[eè]t.*|м)\.?$/i, 1.5],
  [/^y/i, 5 / 3],
];

/** However large a scene claims to be, its walls are filed in no more buckets than this to a side. */
const MOST_BUCKETS = 1_000;

export function readLayout(scene: SceneData): Layout {
  const { walls, grid, width, height, padding } = checkScene(scene);
  const padded = (side: number) => side + 2 * Math.ceil((side * padding) / grid.size) * grid.size;
  const canvas = { left: 0, top: 0, right: padded(width), bottom: padded(height) };
  // Walls that overhang the canvas still close its rooms; those a whole map away are strays.
  const span = Math.max(canvas.right, canvas.bottom);
  const reach = boxAround([{ x: span / 2, y: span / 2 }], span * 1.5);
  const barriers = walls.flatMap((wall) => barrierOf(wall, reach) ?? []);
  const pace = paceOf(grid);
  return { grid, pace, canvas, barriers, nearby: bucketsOf(barriers, Math.max(2 * pace, span / MOST_BUCKETS)) };
}

/** Where the units are unknown or the scale is not a battle map's, a square is a pace. */
function paceOf({ size, distance, units }: CheckedScene["grid"]): number {
  const squares = (PACE_IN_UNITS.find(([name]) => name.test(units.trim()))?.[1] ?? distance) / distance;
  return size * (squares >= 0.25 && squares <= 5 ? squares : 1);
}

function barrierOf(wall: Wall, reach: Box): Barrier | null {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = wall.c;
  const segment = clip({ from: { x: x0, y: y0 }, to: { x: x1, y: y1 } }, reach);
  if (!segment || !distance(segment.from, segment.to) || !(wall.move || wall.door)) return null;
  const { from, to } = segment;
  return {
    from,
    to,
    via: wayThrough(wall),
    seeThrough: !wall.sight || !!wall.dir,
    terrain: wall.sight === WALL.limited,
  };
}

function wayThrough({ door, ds }: Wall): Via | null {
  if (door === WALL.secret) return "secret";
  if (door) return ds === WALL.locked ? "locked" : "door";
  return null;
}
