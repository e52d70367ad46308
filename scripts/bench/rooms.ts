import { readFileSync } from "node:fs";
import Coordinate from "jsts/org/locationtech/jts/geom/Coordinate.js";
import GeometryFactory from "jsts/org/locationtech/jts/geom/GeometryFactory.js";
import Polygonizer from "jsts/org/locationtech/jts/operation/polygonize/Polygonizer.js";
import UnaryUnionOp from "jsts/org/locationtech/jts/operation/union/UnaryUnionOp.js";
import type { SceneData } from "../../src/rooms/scene.js";
import { makeCave } from "./cave.js";
import { builtEngine, medianTimes, type Figure } from "./measure.js";

const { findRooms } = builtEngine;

/** Against a cave of about 4,000 walls, or the scene exported from Foundry that the first argument names. */
export function benchRooms(file = process.argv[2]): Figure[] {
  const cave = makeCave(7, 6).scene;
  const tenCaves = makeCave(21, 19).scene;
  const scene: SceneData = file ? JSON.parse(readFileSync(file, "utf8")) : cave;
  const withStray = { ...scene, walls: [...scene.walls, { c: [1e6, 1e6, 1e6 + 100, 1e6] }] };
  const time = medianTimes({
    scene: () => findRooms(scene),
    jsts: () => polygonize(scene),
    stray: () => findRooms(withStray),
    cave: () => findRooms(cave),
    tenCaves: () => findRooms(tenCaves),
  });
  const growth = tenCaves.walls.length / cave.walls.length;
  const grown = `for each wall, at ${tenCaves.walls.length} walls against ${cave.walls.length}`;
  return [
    {
      name: `Finding rooms in ${scene.walls.length} walls (${time.scene.toFixed(0)} ms) against JSTS polygonizing them`,
      ratio: time.scene / time.jsts,
      target: 1,
    },
    { name: `Room-finding time ${grown}`, ratio: time.tenCaves / time.cave / growth, target: 1.25 },
    { name: `Room-finding memory ${grown}`, ratio: bytesFor(tenCaves) / bytesFor(cave) / growth, target: 1.25 },
    { name: "Finding rooms with a stray wall a million pixels away", ratio: time.stray / time.scene, target: 1.25 },
  ];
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
