import { Random } from "../../src/dice/random.js";
import type { Area } from "../../src/rooms/area.js";
import { builtEngine, cpuClock, type Figure, medianTimes } from "./measure.js";

const { composeLevel } = builtEngine;

const LONGEST_MS = 100;
const [ACROSS, APART] = [20, 1000];

/** Rooms on a lattice, with loops and every kind of door. */
function latticeOf(length: number): Area[] {
  const random = new Random("lattice");
  const areas: Area[] = [];
  for (let i = 0; i < length; i++) {
    const [x, y] = [(i % ACROSS) * APART, Math.floor(i / ACROSS) * APART];
    const area: Area = {
      id: `${x}_${y}`,
      kind: "room",
      number: i + 1,
      outline: [x - 300, y - 300, x + 300, y - 300, x + 300, y + 300, x - 300, y + 300],
      holes: [],
      center: { x, y },
      size: { length: 30, width: 30, floor: random.between(400, 900) },
      shape: [random.chance(0.25) ? "cave" : "built", random.pick(["closet", "chamber", "chamber", "hall"] as const)],
      neighbours: [],
      entrance: i === 0,
    };
    const [west, north] = [x > 0 && areas[i - 1], (x === 0 || random.chance(0.4)) && areas[i - ACROSS]];
    for (const other of [west, north].filter((each) => !!each)) {
      const via = random.pick(["opening", "door", "door", "door", "locked", "secret"] as const);
      area.neighbours.push({ id: other.id, via });
      other.neighbours.push({ id: area.id, via });
    }
    areas.push(area);
  }
  return areas;
}

export function benchStory(): Figure[] {
  const composing = (length: number) => {
    const areas = latticeOf(length);
    let seed = 0;
    return () => composeLevel({ areas, level: 3, table: "thirds", method: "shares" }, { seed: `bench ${seed++}` });
  };
  const { small, large } = medianTimes({ small: composing(200), large: composing(2000) }, cpuClock);
  return [
    { name: `Composing 200 rooms, against ${LONGEST_MS} ms`, ratio: small / LONGEST_MS, target: 1 },
    { name: "Composing 2,000 rooms, against 200", ratio: large / small, target: 12 },
  ];
}
