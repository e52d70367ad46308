import { leastBy } from "../least.js";
import { sumOf } from "../sum.js";
import type { Area, Point, ShapeWord } from "./area.js";
import { bordersOf, edgesOf, lengthOf, pointsOf, type Segment, type Shape, signedArea } from "./geometry.js";
import type { Layout } from "./layout.js";
import { RATIOS } from "./measures.js";

/** In square paces: up to 10 by 15 feet is a closet, and from 40 by 40 a hall. */
const LARGEST_CLOSET = 6.5;
const SMALLEST_HALL = 60;

/** A room of this shape, not yet numbered or linked to its neighbours. Its id says where it lies. */
export function newArea(shape: Shape, center: Point, { pace, grid }: Layout): Area {
  const points = pointsOf(shape.outline);
  const floor = shape.holes.reduce(
    (left, hole) => left - Math.abs(signedArea(pointsOf(hole))),
    Math.abs(signedArea(points)),
  );
  const { length, width } = tightestBox(points);
  const round = isRound(points, length, width);
  const paces = floor / pace ** 2;
  const words: ShapeWord[] = [
    round || isBuilt(bordersOf(shape), pace) ? "built" : "cave",
    paces <= LARGEST_CLOSET ? "closet" : paces < SMALLEST_HALL ? "chamber" : "hall",
  ];
  if (round) words.push("round");
  if (length >= 2.5 * width) words.push("long");

  const unit = (grid.distance || 1) / grid.size;
  // A key says 30 × 20 ft, not 31 × 19.
  const inUnits = (side: number) => Number((Math.max(1, Math.round(side / pace)) * pace * unit).toPrecision(4));
  const size = { length: inUnits(length), width: inUnits(width), floor: Number((floor * unit ** 2).toPrecision(4)) };
  const id = `${center.x}_${center.y}`;
  return { id, kind: "room", ...shape, center, number: null, size, shape: words, neighbours: [], entrance: false };
}

const bearingOf = ({ from, to }: Segment) => Math.atan2(to.y - from.y, to.x - from.x);

/**
 * The smallest box that is square to the map or to one of the longest edges.
 * Its length runs along `bearing`, and its middle lies `middle` from the scene's corner in that direction.
 */
export function tightestBox(points: Point[]) {
  const edges = edgesOf(signedArea(points) > 0 ? points : points.toReversed());
  edges.sort((a, b) => lengthOf(b) - lengthOf(a));
  const sideAlong = (bearing: number) => {
    const [ahead, behind] = [reachOf(edges, bearing), reachOf(edges, bearing + Math.PI)];
    return { bearing, length: ahead + behind, middle: (ahead - behind) / 2 };
  };
  const boxAlong = (bearing: number) => {
    const [a, b] = [sideAlong(bearing), sideAlong(bearing + Math.PI / 2)];
    return b.length > a.length + 0.01 ? { ...b, width: a.length } : { ...a, width: b.length };
  };
  const square = boxAlong(0);
  const askew = edges.slice(0, 3).filter(({ from, to }) => from.x !== to.x && from.y !== to.y);
  const turned = askew.map((edge) => boxAlong(bearingOf(edge)));
  return leastBy([square, ...turned], ({ length, width }) => length * width) ?? square;
}

/** How far a ring reaches in a direction, leaving out doorways and niches. The ring runs clockwise. */
function reachOf(edges: Segment[], angle: number): number {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const faces = [];
  for (const { from, to } of edges) {
    const breadth = (to.y - from.y) * cos - (to.x - from.x) * sin;
    // A side that runs this way has a breadth of next to nothing, by rounding.
    if (breadth > 1e-6) faces.push({ breadth, reach: Math.max(from.x * cos + from.y * sin, to.x * cos + to.y * sin) });
  }
  let left = sumOf(faces, ({ breadth }) => breadth) * RATIOS.niche;
  return faces.sort((a, b) => b.reach - a.reach).find(({ breadth }) => (left -= breadth) < 0)?.reach ?? 0;
}

/** An octagon passes, and a hexagon does not. */
function isRound(points: Point[], length: number, width: number): boolean {
  const perimeter = sumOf(edgesOf(points), lengthOf);
  return length < 1.2 * width && (4 * Math.PI * Math.abs(signedArea(points))) / perimeter ** 2 > 0.91;
}

/** Masons build long straight walls, or short ones at right angles to each other. */
function isBuilt(edges: Segment[], pace: number): boolean {
  const share = (weigh: (edge: Segment) => number) =>
    sumOf(edges, (edge) => weigh(edge) * lengthOf(edge)) / sumOf(edges, lengthOf);
  const squareness = Math.hypot(
    share((edge) => Math.cos(4 * bearingOf(edge))),
    share((edge) => Math.sin(4 * bearingOf(edge))),
  );
  return squareness > 0.55 || share((edge) => Number(lengthOf(edge) > 3 * pace)) > 0.6;
}
