import type { Area, Point } from "./area.js";

export type Shape = Pick<Area, "outline" | "holes">;

export interface Segment {
  from: Point;
  to: Point;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function lengthOf({ from, to }: Segment): number {
  return distance(from, to);
}

export function along({ from, to }: Segment, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function lengthened(segment: Segment, atEachEnd: number): Segment {
  const share = atEachEnd / lengthOf(segment);
  return { from: along(segment, -share), to: along(segment, 1 + share) };
}

/** The point at a distance square to a segment, on the side that the distance's sign picks. */
export function beside({ from, to }: Segment, point: Point, offset: number): Point {
  const scale = offset / distance(from, to);
  return { x: point.x + (to.y - from.y) * scale, y: point.y - (to.x - from.x) * scale };
}

export function nearestOn(segment: Segment, { x, y }: Point): Point {
  const { from, to } = segment;
  const share = ((x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y)) / distance(from, to) ** 2;
  return along(segment, Math.min(1, Math.max(0, share || 0)));
}

/** Positive on one side of the segment's line, negative on the other. */
function sideOf({ from, to }: Segment, { x, y }: Point): number {
  return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

const straddles = (line: Segment, { from, to }: Segment) => sideOf(line, from) * sideOf(line, to) <= 0;

/** Touching counts. */
export function crosses(a: Segment, b: Segment): boolean {
  return straddles(a, b) && straddles(b, a) && overlaps(boxAround([a.from, a.to]), boxAround([b.from, b.to]));
}

function overlaps(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function inBox({ left, top, right, bottom }: Box, { x, y }: Point): boolean {
  return x > left && x < right && y > top && y < bottom;
}

/** Given a box, it stretches that one. */
export function boxAround(
  points: readonly Point[],
  margin = 0,
  box: Box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity },
): Box {
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x - margin);
    box.top = Math.min(box.top, y - margin);
    box.right = Math.max(box.right, x + margin);
    box.bottom = Math.max(box.bottom, y + margin);
  }
  return box;
}

/** The part of a segment inside a box. */
export function clip(segment: Segment, box: Box): Segment | null {
  const { from, to } = segment;
  if (inBox(box, from) && inBox(box, to)) return segment;
  const span = (start: number, end: number, least: number, most: number) => {
    if (start === end) return start < least || start > most ? [1, 0] : [0, 1];
    return [(least - start) / (end - start), (most - start) / (end - start)].sort((a, b) => a - b);
  };
  const [enterX = 0, leaveX = 0] = span(from.x, to.x, box.left, box.right);
  const [enterY = 0, leaveY = 0] = span(from.y, to.y, box.top, box.bottom);
  const [enter, leave] = [Math.max(0, enterX, enterY), Math.min(1, leaveX, leaveY)];
  return enter < leave ? { from: along(segment, enter), to: along(segment, leave) } : null;
}

export function pointsOf(ring: readonly number[]): Point[] {
  const points = [];
  for (let i = 1; i < ring.length; i += 2) points.push({ x: ring[i - 1] ?? 0, y: ring[i] ?? 0 });
  return points;
}

export function ringOf(points: readonly Point[]): number[] {
  const ring = [];
  for (const { x, y } of points) ring.push(x, y);
  return ring;
}

export function edgesOf(points: readonly Point[]): Segment[] {
  return points.map((from, index) => ({ from, to: points[index + 1] ?? points[0] ?? from }));
}

export function bordersOf({ outline, holes }: Shape): Segment[] {
  return [outline, ...holes].flatMap((ring) => edgesOf(pointsOf(ring)));
}

/** Positive for a ring that runs clockwise on the screen. */
export function signedArea(points: readonly Point[]): number {
  let from = points.at(-1) ?? { x: 0, y: 0 };
  let sum = 0;
  for (const to of points) {
    sum += from.x * to.y - to.x * from.y;
    from = to;
  }
  return sum / 2;
}

export function contains({ outline, holes }: Shape, point: Point): boolean {
  return inRing(outline, point) && !holes.some((hole) => inRing(hole, point));
}

export function inRing(ring: readonly number[], { x, y }: Point): boolean {
  let inside = false;
  for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
    const ay = ring[i + 1] ?? 0;
    const by = ring[j + 1] ?? 0;
    if (ay > y === by > y) continue;
    const ax = ring[i] ?? 0;
    if (x < (((ring[j] ?? 0) - ax) * (y - ay)) / (by - ay) + ax) inside = !inside;
  }
  return inside;
}
