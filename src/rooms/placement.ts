import type { Random } from "../dice/random.js";
import { rememberedFor } from "../remembered.js";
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
import { type Layout, readLayout } from "./layout.js";
import { PACES } from "./measures.js";
import type { SceneData } from "./scene.js";
import { finishAtOnce, type Steps } from "./steps.js";
import { onHexes, placesIn, tokenSize } from "./token-grid.js";

/** As a scene stores a token: its top left corner in pixels, its size in grid spaces. */
interface TokenPlace extends Point {
  width: number;
  height: number;
}

/** Walls drawn freehand stray a little into the squares beside them, which are still good to stand in. */
const WALL_SLACK = 0.02;

/** Off the grid, tokens are tried at this many places to a square's side. */
const OFF_GRID = 4;

/** A way to fill a floor: which places are tried in turn, and which of them are taken first. */
interface Arrangement {
  finenesses: number[];
  rankOf(place: TokenPlace): number;
}

/** Row by row and column by column from each corner, first on the grid and then off it. */
const PACKINGS: Arrangement[] = [[1], [OFF_GRID]].flatMap((finenesses) =>
  pointsOf([1, 1e4, -1, 1e4, 1, -1e4, -1, -1e4, 1e4, 1, -1e4, 1, 1e4, -1, -1e4, -1]).map((weight) => ({
    finenesses,
    rankOf: ({ x, y }: Point) => x * weight.x + y * weight.y,
  })),
);

const layoutOf = rememberedFor(readLayout);

/** The largest token, in grid spaces a side, that `capacitiesOf` counts. */
const LARGEST_TOKEN = 6;

/** Once this many fit on the grid, the search for a tighter packing off it is not worth its time. */
const PLENTY = 8;

/** How many tokens of one size, in grid spaces a side, `placeTokens` finds room for on an area's empty floor. */
export function capacityOf(area: Area, scene: SceneData, squares = 1): number {
  const floor = floorOf(area, layoutOf(scene));
  const onGrid = floor.places(squares, 1).length;
  if (squares <= 1) return onGrid || Math.min(1, floor.places(squares, OFF_GRID).length);
  let most = 0;
  for (const packing of PACKINGS) {
    const sizes = Array<number>(Math.max(onGrid, 2 * PLENTY)).fill(squares);
    most = Math.max(most, countPlaced(floor.arrange(sizes, [], packing)));
    if (most >= PLENTY) break;
  }
  return most;
}

/** The capacity for tokens of 1, 2, 3… grid spaces a side. The list ends before the first size that does not fit. */
export function capacitiesOf(area: Area, scene: SceneData): number[] {
  return finishAtOnce(capacitiesInSteps(area, scene));
}

export function* capacitiesInSteps(area: Area, scene: SceneData): Steps<number[]> {
  const capacities = [];
  for (let squares = 1; squares <= LARGEST_TOKEN; squares++) {
    const capacity = capacityOf(area, scene, squares);
    if (!capacity) break;
    capacities.push(capacity);
    yield;
  }
  return capacities;
}

/**
 * Top left corners for tokens of the given sizes, in grid spaces a side, or null for one that finds no room.
 * They stand in a loose group, on the grid where they can, and off the room's pin while there is other floor.
 * Where that leaves one out, they are packed in from a corner instead.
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
  const floor = floorOf(area, layout);
  const standing = occupied.map(({ x, y, width, height }) => {
    const size = tokenSize(width, height, grid);
    return { x: x + size.x / 2, y: y + size.y / 2, width, height };
  });
  const rankOf = (place: TokenPlace) => {
    const fromPin = distance(place, area.center) / grid.size;
    return fromPin < 0.75 && place.width <= 1 ? Infinity : fromPin + 3 * random.fraction();
  };
  let best = floor.arrange(sizes, standing, { finenesses: [1, OFF_GRID], rankOf });
  for (const packing of PACKINGS) {
    if (best.every(Boolean)) break;
    const packed = floor.arrange(sizes, standing, packing);
    if (countPlaced(packed) > countPlaced(best)) best = packed;
  }
  return best.map((place) => {
    if (!place) return null;
    const size = tokenSize(place.width, place.height, grid);
    return { x: Math.round(place.x - size.x / 2), y: Math.round(place.y - size.y / 2) };
  });
}

const countPlaced = (places: unknown[]) => places.filter(Boolean).length;

/** Here a token's x and y are its middle. */
function floorOf(area: Area, layout: Layout) {
  const { grid } = layout;
  const known = new Map<string, TokenPlace[]>();

  function places(squares: number, fineness: number): TokenPlace[] {
    const key = `${squares} ${fineness}`;
    const found =
      known.get(key) ??
      freePlaces(area, squares, layout, fineness).map((place) => ({ ...place, width: squares, height: squares }));
    known.set(key, found);
    return found;
  }

  function collide(a: TokenPlace, b: TokenPlace) {
    const across = ((a.width + b.width) * grid.size) / 2 - 1;
    const down = ((a.height + b.height) * grid.size) / 2 - 1;
    return onHexes(grid)
      ? distance(a, b) < Math.max(across, down)
      : Math.abs(a.x - b.x) < across && Math.abs(a.y - b.y) < down;
  }

  /** The largest tokens choose first. */
  function arrange(sizes: readonly number[], occupied: TokenPlace[], { finenesses, rankOf }: Arrangement) {
    const standing = [...occupied];
    const chosen: (TokenPlace | null)[] = sizes.map(() => null);
    for (const squares of [...new Set(sizes)].sort((a, b) => b - a)) {
      const waiting = [...sizes.keys()].filter((index) => sizes[index] === squares);
      for (const fineness of finenesses) {
        if (!waiting.length) break;
        const ranked = places(squares, fineness).map((place) => ({ place, rank: rankOf(place) }));
        for (const { place } of ranked.sort((a, b) => a.rank - b.rank || 0)) {
          if (standing.some((other) => collide(place, other))) continue;
          const index = waiting.shift();
          if (index === undefined) break;
          standing.push((chosen[index] = place));
        }
      }
    }
    return chosen;
  }

  return { places, arrange };
}

/** The middles of the places where a token would stand inside the area, touching no wall and inside no pillar. */
function freePlaces(area: Area, squares: number, { grid, nearby, pace }: Layout, fineness: number): Point[] {
  const borders = bucketsOf(bordersOf(area), 4 * grid.size);
  const reach = (squares / 2 - WALL_SLACK) * grid.size;
  const bounds = boxAround(pointsOf(area.outline));
  const isWalledIn = (from: Point) => {
    const walls = nearby.near(boxAround([from], PACES.boulder * pace));
    const sights = pointsOf([1, 0, -1, 0, 0, 1, 0, -1]).map(({ x, y }) => ({
      from,
      to: { x: from.x + x * PACES.boulder * pace, y: from.y + y * PACES.boulder * pace },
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
