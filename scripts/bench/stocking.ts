import { builtEngine, type Figure, medianTimes } from "./measure.js";

const { stockLevel } = builtEngine;

/** About the longest wait that feels instant. */
const INSTANT_MS = 50;

export function benchStocking(): Figure[] {
  return (["shares", "xp"] as const).flatMap((method) => {
    const planning = (length: number) => {
      const rooms = Array.from({ length }, (_, i) => ({ id: `room${i}` }));
      return () => stockLevel({ rooms, level: 3, table: "thirds", method }, { seed: "bench" });
    };
    const { small, large } = medianTimes({ small: planning(200), large: planning(2000) });
    return [
      { name: `Stocking 200 rooms (${method}), against ${INSTANT_MS} ms`, ratio: small / INSTANT_MS, target: 1 },
      { name: `Stocking 2,000 rooms (${method}), against 200`, ratio: large / small, target: 12 },
    ];
  });
}
