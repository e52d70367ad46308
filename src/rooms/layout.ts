import type { Via } from "./area.js";
import { Buckets } from "./buckets.js";
import { type Box, boxAround, clip, distance, type Segment } from "./geometry.js";
import { type CheckedScene, checkScene, type SceneData, WALL, type Wall } from "./scene.js";
import { eachInSteps, finishAtOnce, type Steps } from "./steps.js";

export interface Barrier extends Segment {
  /** The way through it, if there is one. */
  via: Via | null;
  oneWay: boolean;
  terrain: boolean;
  /** A window, bars or a railing. */
  window: boolean;
}

/** What the geometry needs of a scene, checked and indexed. */
export interface Layout {
  grid: CheckedScene["grid"];
  /** Five feet in pixels: the room that one person takes, and the measure of every length here. */
  pace: number;
  /** The picture, without its padding. */
  map: Box;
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
  return finishAtOnce(readLayoutInSteps(scene));
}

export function* readLayoutInSteps(scene: SceneData): Steps<Layout> {
  const { walls, grid, width, height, padding } = yield* checkScene(scene);
  const [left = 0, top = 0] = [width, height].map((side) => Math.ceil((side * padding) / grid.size) * grid.size);
  const map = { left, top, right: left + width, bottom: top + height };
  // Walls that overhang the canvas still close its rooms; those a whole map away are strays.
  const span = Math.max(map.right + left, map.bottom + top);
  const reach = boxAround([{ x: span / 2, y: span / 2 }], span * 1.5);
  const pace = paceOf(grid);
  const barriers: Barrier[] = [];
  const nearby = new Buckets<Barrier>(Math.max(2 * pace, span / MOST_BUCKETS));
  // Importing a map again and again stacks its walls.
  const seen = new Map<number, Wall>();
  yield* eachInSteps(walls, (wall) => {
    const hash = hashOf(wall);
    const twin = seen.get(hash);
    if (twin && areAlike(twin, wall)) return;
    seen.set(hash, wall);
    const barrier = barrierOf(wall, reach);
    if (!barrier) return;
    barriers.push(barrier);
    nearby.addAlong(barrier, barrier);
  });
  return { grid, pace, map, barriers, nearby };
}

const fieldsOf = ({ c, move, sight, door, ds, dir }: Wall) => c.concat(move, sight, door, ds, dir);

/** A number is a much quicker key than a string. */
const hashOf = (wall: Wall) => fieldsOf(wall).reduce((hash, field) => Math.imul(hash ^ field, 16_777_619) >> 1, 1);

function areAlike(a: Wall, b: Wall): boolean {
  const fields = fieldsOf(b);
  return fieldsOf(a).every((field, index) => field === fields[index]);
}

/** A token fills a square at any scale, so a pace stays near one; it is one where the scale is unknown or absurd. */
function paceOf({ size, distance, units }: CheckedScene["grid"]): number {
  const squares = (PACE_IN_UNITS.find(([name]) => name.test(units.trim()))?.[1] ?? distance) / distance;
  return size * (squares >= 1 / 3 && squares <= 3 ? Math.min(1.5, Math.max(0.5, squares)) : 1);
}

function barrierOf(wall: Wall, reach: Box): Barrier | null {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = wall.c;
  const segment = clip({ from: { x: x0, y: y0 }, to: { x: x1, y: y1 } }, reach);
  if (!segment || !distance(segment.from, segment.to) || !(wall.move || wall.door)) return null;
  const { from, to } = segment;
  const via = wayThrough(wall);
  const oneWay = !via && !!wall.dir;
  const terrain = !via && wall.sight === WALL.limited;
  return { from, to, via, oneWay, terrain, window: !via && !oneWay && !terrain && wall.sight !== WALL.normal };
}

function wayThrough({ door, ds }: Wall): Via | null {
  if (door === WALL.secret) return "secret";
  if (door) return ds === WALL.locked ? "locked" : "door";
  return null;
}
