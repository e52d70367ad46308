import simplify from "simplify-js";
import { leastBy } from "../least.js";
import type { Point } from "./area.js";
import { type Buckets, bucketsOf } from "./buckets.js";
import {
  boxAround,
  crosses,
  distance,
  edgesOf,
  inBox,
  inRing,
  lengthOf,
  nearestOn,
  ringOf,
  type Segment,
  type Shape,
  signedArea,
} from "./geometry.js";

/** In cells: how far a traced ring strays from the wall it follows, and so half how far from that wall's corners. */
const STRAY = 1.1;

/** Up to this many, trying every pair of edges is quicker than filing them. */
const FEW_EDGES = 30;

/**
 * Turns traced rings into a simple polygon of few points that holds `centre`, its corners moved onto the guides.
 * Where that would make a ring cross itself, or pass any area's centre, it keeps more of the traced points.
 */
export function tidyShape(
  rings: Point[][],
  centre: Point,
  centres: readonly Point[],
  guides: Buckets<Segment>,
  cell: number,
): Shape | null {
  function tidy(ring: Point[]) {
    const box = boxAround(ring, 3 * cell);
    const near = centres.filter((point) => inBox(box, point));
    const traced = ringOf(ring);
    const holdsTheSame = (flat: number[]) => near.every((point) => inRing(flat, point) === inRing(traced, point));
    const isSound = (points: Point[]) => isSimple(points, cell) && holdsTheSame(ringOf(points));
    // Snapping comes before most of the thinning, which would otherwise keep a step beside a corner and lose the corner.
    const close = thin(ring, cell * 0.6);
    const snapped = thin(
      close.map((point) => snap(point, guides, STRAY * cell)),
      cell * 0.7,
    );
    return ringOf(isSound(snapped) ? snapped : ([thin(close, cell), close].find(isSound) ?? ring));
  }
  const outer = rings.find((ring) => signedArea(ring) > 0 && inRing(ringOf(ring), centre));
  if (!outer) return null;
  const holes = rings.filter((ring) => ring !== outer && signedArea(ring) < 0);
  return { outline: tidy(outer), holes: holes.map(tidy) };
}

function thin(ring: Point[], tolerance: number): Point[] {
  // The first point always survives, so it had better be a corner.
  const corner = leastBy(ring, ({ x, y }) => x + y * 1.001);
  const start = corner ? ring.indexOf(corner) : 0;
  const points = simplify(ring.slice(start).concat(ring.slice(0, start + 1)), tolerance, true).slice(0, -1);
  return points.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
}

/** The nearest end of a guide, or failing that the nearest point along one. */
function snap(point: Point, guides: Buckets<Segment>, stray: number): Point {
  const near = guides.near(boxAround([point], 2 * stray));
  const nearest = (spotOn: (guide: Segment) => Point, reach: number) => {
    const spot = leastBy(near.map(spotOn), (spot) => distance(spot, point));
    return spot && distance(spot, point) <= reach ? spot : null;
  };
  const nearerEnd = ({ from, to }: Segment) => (distance(from, point) < distance(to, point) ? from : to);
  return nearest(nearerEnd, 2 * stray) ?? nearest((guide) => nearestOn(guide, point), stray) ?? point;
}

export function isSimple(ring: Point[], cell: number): boolean {
  if (!signedArea(ring)) return false;
  const edges = edgesOf(ring);
  const buckets = edges.length > FEW_EDGES ? bucketsOf(edges, cell * 12) : null;
  const meets = (a: Segment, b: Segment) => a !== b && a.from !== b.to && a.to !== b.from && crosses(a, b);
  return edges.every((edge, index) => {
    const others = buckets?.near(boxAround([edge.from, edge.to])) ?? edges.slice(index + 1);
    return lengthOf(edge) && !others.some((other) => meets(edge, other));
  });
}
