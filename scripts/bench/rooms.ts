import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import Coordinate from "jsts/org/locationtech/jts/geom/Coordinate.js";
import GeometryFactory from "jsts/org/locationtech/jts/geom/GeometryFactory.js";
import Polygonizer from "jsts/org/locationtech/jts/operation/polygonize/Polygonizer.js";
import UnaryUnionOp from "jsts/org/locationtech/jts/operation/union/UnaryUnionOp.js";
import { leastBy } from "../../src/least.js";
import { findRoomsInSteps } from "../../src/rooms/find-rooms.js";
import type { SceneData } from "../../src/rooms/scene.js";
import { TURN } from "../../src/rooms/steps.js";
import { makeCave } from "./cave.js";
import { builtEngine, cpuClock, type Figure } from "./measure.js";

const { findRooms } = builtEngine;

const ROUNDS = 7;

/** In milliseconds. */
const LONGEST_BLOCK = 100;

/** On generated caves, or on the scenes exported from Foundry in the files and folders that the arguments name. */
export function benchRooms(paths = process.argv.slice(2)): Figure[] {
  const cave = makeCave(7, 6).scene;
  const tenCaves = makeCave(21, 19).scene;
  const scenes = paths.length ? paths.flatMap(scenesAt) : [makeCave(2, 2).scene, makeCave(4, 3).scene, cave];
  const withStray = { ...cave, walls: [...cave.walls, { c: [1e6, 1e6, 1e6 + 100, 1e6] }] };
  const [stray = 0, once = 0] = quickestOf([() => findRooms(withStray), () => findRooms(cave)]);
  // Apart, or the next task would pay for collecting its garbage.
  const [tenfold = 0] = quickestOf([() => findRooms(tenCaves)]);
  const growth = tenCaves.walls.length / cave.walls.length;
  const grown = `for each wall, at ${tenCaves.walls.length} walls against ${cave.walls.length}`;
  const step = Math.max(...[...scenes, tenCaves].map(longestStep));
  return [
    againstJsts(scenes),
    {
      name: `The longest block of a window (a turn of ${TURN} ms and a step of ${step.toFixed(0)}), against ${LONGEST_BLOCK} ms`,
      ratio: (TURN + step) / LONGEST_BLOCK,
      target: 1,
    },
    { name: `Room-finding time ${grown}`, ratio: tenfold / once / growth, target: 1.25 },
    { name: `Room-finding memory ${grown}`, ratio: bytesFor(tenCaves) / bytesFor(cave) / growth, target: 1.25 },
    { name: "Finding rooms with a stray wall a million pixels away", ratio: stray / once, target: 1.25 },
  ];
}

function scenesAt(path: string): SceneData[] {
  if (statSync(path).isDirectory()) return readdirSync(path).flatMap((name) => scenesAt(join(path, name)));
  return path.endsWith(".json") ? [JSON.parse(readFileSync(path, "utf8"))] : [];
}

function againstJsts(scenes: SceneData[]): Figure {
  const times = quickestOf(scenes.flatMap((scene) => [() => findRooms(scene), () => polygonize(scene)]));
  const rows = scenes.map(({ walls }, index) => {
    const [ours = 0, theirs = 0] = times.slice(2 * index);
    return { ours, ratio: ours / theirs, about: `${walls.length} walls, ${ours.toFixed(0)} ms` };
  });
  const slowest = leastBy(rows, ({ ours }) => -ours);
  const worst = rows.sort((a, b) => a.ratio - b.ratio).at(-1);
  const middle = (rows.length - 1) / 2;
  const extremes = `worst ${worst?.ratio.toFixed(1)} at ${worst?.about}; slowest ${slowest?.ratio.toFixed(2)} at ${slowest?.about}`;
  return {
    name: `Finding rooms against JSTS polygonizing, the median of ${rows.length} maps (${extremes})`,
    ratio: ((rows[Math.floor(middle)]?.ratio ?? NaN) + (rows[Math.ceil(middle)]?.ratio ?? NaN)) / 2,
    target: 1.5,
  };
}

/** Each task's least processor time, in milliseconds. They take turns, so that a busy spell slows all alike. */
function quickestOf(tasks: (() => unknown)[]): number[] {
  const rounds = Array.from({ length: ROUNDS }, () => tasks.map(cpuTime));
  return tasks.map((_, index) => Math.min(...rounds.map((round) => round[index] ?? Infinity)));
}

/** Each step counts at its quickest of three runs, since the machine's own pauses fall anywhere. */
function longestStep(scene: SceneData): number {
  const quickest: number[] = [];
  for (let run = 0; run < 3; run++) {
    const steps = findRoomsInSteps(scene, { withDropped: true });
    for (let index = 0, done = false; !done; index++) {
      quickest[index] = Math.min(
        quickest[index] ?? Infinity,
        cpuTime(() => (done = !!steps.next().done)),
      );
    }
  }
  return Math.max(...quickest);
}

function cpuTime(task: () => unknown): number {
  const start = cpuClock();
  task();
  return cpuClock() - start;
}

function polygonize({ walls }: SceneData): unknown {
  const factory = new GeometryFactory();
  const lines = walls.map(({ c }) =>
    factory.createLineString([new Coordinate(c[0], c[1]), new Coordinate(c[2], c[3])]),
  );
  const polygonizer = new Polygonizer();
  polygonizer.add(UnaryUnionOp.union(factory.createMultiLineString(lines)));
  return polygonizer.getPolygons();
}

/** The sheet's layers are nearly all of the memory, and counting them does not depend on when garbage is collected. */
function bytesFor(scene: SceneData): number {
  const original = Int32Array;
  let bytes = 0;
  globalThis.Int32Array = new Proxy(original, {
    construct(target, [length]: [number]) {
      const layer = new target(length);
      bytes += layer.byteLength;
      return layer;
    },
  });
  const areas = findRooms(scene);
  globalThis.Int32Array = original;
  return bytes + JSON.stringify(areas).length;
}
