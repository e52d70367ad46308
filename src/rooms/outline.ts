import simplify from "simplify-js";
import type { Point } from "./area.js";
import { bucketsOf, type Buckets } from "./buckets.js";
import { boxAround, contains, crosses, distance, edgesOf, least, nearestOn, ringOf, signedArea } from "./geometry.js";
import type { Segment, Shape } from "./geometry.js";

/**
 * Turns traced rings into a simple polygon of few points that holds `centre`, its corners moved onto the guides.
 * Where that would make a ring cross itself, it keeps more of the traced points.
 */
export function tidyShape(rings: Point[][], centre: Point, guides: Buckets<Segment>, cell: number): Shape | null {
  const tidy = (ring: Point[]) => {
    const attempts = [
      () =>
        thin(
          thin(ring, cell * 1.1).map((point) => snap(point, guides, cell)),
          cell / 2,
        ),
      () => thin(ring, cell * 1.1),
      () => thin(ring, cell / 2),
    ];
    const holdsCentre = (points: Point[]) => contains({ outline: ringOf(points), holes: [] }, centre);
    for (const attempt of attempts) {
      const points = attempt();
      if (isSimple(points, cell) && holdsCentre(points) === holdsCentre(ring)) return ringOf(points);
    }
    return ringOf(ring);
  };
  const outer = rings.find((ring) => signedArea(ring) > 0 && contains({ outline: ringOf(ring), holes: [] }, centre));
  if (!outer) return null;
  const filled = { outline: ringOf(outer), holes: [] };
  const holes = rings.filter((ring) => signedArea(ring) < 0 && ring[0] && contains(filled, ring[0]));
  return { outline: tidy(outer), holes: holes.map(tidy) };
}

function thin(ring: Point[], tolerance: number): Point[] {
  // The first point always survives, so it had better be a corner.
  const corner = least(ring, ({ x, y }) => x + y * 1.001);
  const start = corner ? ring.indexOf(corner) : 0;
  const points = simplify([...ring.slice(start), ...ring.slice(0, start + 1)], tolerance, true).slice(0, -1);
  return points.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
}

function snap(point: Point, guides: Buckets<Segment>, cell: number): Point {
  const near = guides.near(boxAround([point], 2.2 * cell));
  const nearest = (spots: Point[], reach: number) =>
    least(spots, (spot) => (distance(spot, point) <= reach ? distance(spot, point) : Infinity));
  const corner = nearest(
    near.flatMap(({ from, to }) => [from, to]),
    2.2 * cell,
  );
  return (
    corner ??
    nearest(
      near.map((guide) => nearestOn(guide, point)),
      1.2 * cell,
    ) ??
    point
  );
}

export function isSimple(ring: Point[], cell: number): boolean {
  if (ring.length < 3 || !signedArea(ring)) return false;
  const edges = edgesOf(ring);
  const buckets = bucketsOf(edges, cell * 12);
  return edges.every(
    (edge) =>
      distance(edge.from, edge.to) &&
      !buckets
        .near(boxAround([edge.from, edge.to]))
        .some((other) => other !== edge && other.from !== edge.to && other.to !== edge.from && crosses(edge, other)),
  );
}
