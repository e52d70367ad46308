import type { Random } from "../dice/random.js";
import type { Area, Point } from "./area.js";
import { bucketsOf } from "./buckets.js";
import {
  bordersOf,
  boxAround,
  clip,
  contains,
  crosses,
  distance,
  nearestOn,
  pointsOf,
  type Segment,
} from "./geometry.js";
import { readLayout, type Layout } from "./layout.js";
import { PACES } from "./measures.js";
import type { SceneData } from "./scene.js";
import { onHexes, placesIn, tokenSize } from "./token-grid.js";

/** As a scene stores a token: its top left corner in pixels, its size in grid spaces. */
export interface TokenPlace extends Point {
  width: number;
  height: number;
}

/** Walls drawn freehand stray a little into the squares beside them, which are still good to stand in. */
const WALL_SLACK = 0.02;

const layouts = new WeakMap<SceneData, Layout>();

function layoutOf(scene: SceneData): Layout {
  const layout = layouts.get(scene) ?? readLayout(scene);
  layouts.set(scene, layout);
  return layout;
}

/** How many tokens of one grid space fit on an area's floor. */
export function capacityOf(area: Area, scene: SceneData): number {
  const layout = layoutOf(scene);
  return freePlaces(area, 1, layout, 1).length || Math.min(1, freePlaces(area, 1, layout, 4).length);
}

/**
 * Top left corners for tokens of the given sizes, in grid spaces a side, or null for one that finds no room.
 * They stand in a loose group, on the grid where they can, and off the room's pin while there is other floor.
 */
export function placeTokens(
  area: Area,
  sizes: readonly number[],
  scene: SceneData,
  occupied: readonly TokenPlace[],
  random: Random,
): (Point | null)[] {
  const layout = layoutOf(scene);
  const { grid } = layout;
  const standing = occupied.map(({ x, y, width, height }) => {
    const size = tokenSize(width, height, grid);
    return { x: x + size.x / 2, y: y + size.y / 2, width, height };
  });
  const collide = (a: TokenPlace, b: TokenPlace) => {
    const [across, down] = [((a.width + b.width) * grid.size) / 2 - 1, ((a.height + b.height) * grid.size) / 2 - 1];
    return onHexes(grid)
      ? distance(a, b) < Math.max(across, down)
      : Math.abs(a.x - b.x) < across && Math.abs(a.y - b.y) < down;
  };

  const corners: (Point | null)[] = sizes.map(() => null);
  for (const squares of [...new Set(sizes)].sort((a, b) => b - a)) {
    const size = tokenSize(squares, squares, grid);
    const waiting = [...sizes.keys()].filter((index) => sizes[index] === squares);
    for (const fineness of [1, 4]) {
      if (!waiting.length) break;
      const ranked = freePlaces(area, squares, layout, fineness).map((place) => {
        const fromPin = distance(place, area.center) / grid.size;
        return {
          ...place,
          width: squares,
          height: squares,
          rank: fromPin < 0.75 && squares <= 1 ? Infinity : fromPin + 3 * random.fraction(),
        };
      });
      for (const place of ranked.sort((a, b) => a.rank - b.rank || 0)) {
        if (standing.some((other) => collide(place, other))) continue;
        const index = waiting.shift();
        if (index === undefined) break;
        standing.push(place);
        corners[index] = { x: Math.round(place.x - size.x / 2), y: Math.round(place.y - size.y / 2) };
      }
    }
  }
  return corners;
}

/** The middles of the places where a token would stand inside the area, touching no wall and inside no pillar. */
function freePlaces(area: Area, squares: number, { grid, nearby, pace }: Layout, fineness: number): Point[] {
  const borders = bucketsOf(bordersOf(area), 4 * grid.size);
  const reach = (squares / 2 - WALL_SLACK) * grid.size;
  const bounds = boxAround(pointsOf(area.outline));
  const isWalledIn = (from: Point) => {
    const walls = nearby.near(boxAround([from], PACES.pillar * pace));
    const sights = pointsOf([1, 0, -1, 0, 0, 1, 0, -1]).map(({ x, y }) => ({
      from,
      to: { x: from.x + x * PACES.pillar * pace, y: from.y + y * PACES.pillar * pace },
    }));
    const blocked = (sight: Segment) => walls.some((wall) => crosses(wall, sight));
    return sights.every(blocked) && blocked({ from, to: area.center });
  };
  return placesIn(bounds, squares, grid, fineness).filter((place) => {
    const box = boxAround([place], reach);
    const touches = (wall: Segment) =>
      onHexes(grid) ? distance(nearestOn(wall, place), place) < reach : clip(wall, box);
    return (
      contains(area, place) && !nearby.near(box).some(touches) && !borders.near(box).some(touches) && !isWalledIn(place)
    );
  });
}
