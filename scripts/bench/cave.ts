import simplify from "simplify-js";
import { Random } from "../../src/dice/random.js";
import type { Point } from "../../src/rooms/area.js";
import { along, distance, edgesOf } from "../../src/rooms/geometry.js";
import { Sheet } from "../../src/rooms/sheet.js";
import { finishAtOnce } from "../../src/rooms/steps.js";
import { traceRings } from "../../src/rooms/trace.js";

const SQUARE = 100;
const SPACING = 14 * SQUARE;

/** A doorless cave of rough chambers, joined by tunnels, with the middle of each chamber. */
export function makeCave(columns: number, rows: number, seed = "cave") {
  const random = new Random(seed);
  const [width, height] = [columns * SPACING, rows * SPACING];
  const sheet = new Sheet({ left: 0, top: 0, right: width, bottom: height }, SQUARE);
  const floor = sheet.layer();
  const dig = (middle: Point, radius: number) => {
    for (let y = -radius; y <= radius; y += sheet.cell) {
      for (let x = -radius; x <= radius; x += sheet.cell) {
        if (Math.hypot(x, y) <= radius) floor[sheet.indexOf({ x: middle.x + x, y: middle.y + y })] = 1;
      }
    }
  };
  const near = ({ x, y }: Point, reach: number) => ({
    x: x + random.between(-reach, reach),
    y: y + random.between(-reach, reach),
  });

  const chambers = Array.from({ length: columns * rows }, (_, index) =>
    near({ x: ((index % columns) + 0.5) * SPACING, y: (Math.floor(index / columns) + 0.5) * SPACING }, SQUARE),
  );
  chambers.forEach((from, index) => {
    dig(from, 3.3 * SQUARE);
    for (let lobe = 0; lobe < 40; lobe++) dig(near(from, 2.6 * SQUARE), random.between(80, 130));
    for (const to of [index % columns ? chambers[index - 1] : undefined, chambers[index - columns]]) {
      const steps = to ? distance(from, to) / 60 : 0;
      for (let step = 0; to && step < steps; step++)
        dig(near(along({ from, to }, step / steps), 20), random.between(65, 90));
    }
  });

  const rings = finishAtOnce(traceRings(floor, sheet)).get(1) ?? [];
  const walls = rings
    .flatMap((ring) =>
      edgesOf(simplify(ring, 6, true).map((point) => near({ x: Math.round(point.x), y: Math.round(point.y) }, 3))),
    )
    .map(({ from, to }) => ({ c: [from.x, from.y, to.x, to.y] }));
  return {
    scene: { walls, grid: { type: 1, size: SQUARE, distance: 5, units: "ft" }, width, height, padding: 0 },
    chambers,
  };
}
