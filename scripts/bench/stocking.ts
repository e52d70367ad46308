import { Bench } from "tinybench";
import { stockLevel } from "../../src/stocking/stock-level.js";

/** About the longest wait that feels instant. */
const INSTANT_MS = 50;

export async function benchStocking(): Promise<{ name: string; ratio: number; target: number }[]> {
  const bench = new Bench({ time: 500, iterations: 7, warmupIterations: 3 });
  const methods = ["shares", "xp"] as const;
  for (const method of methods) {
    for (const length of [200, 2000]) {
      const rooms = Array.from({ length }, (_, i) => ({ id: `room${i}` }));
      const request = { rooms, level: 3, table: "thirds", method } as const;
      bench.add(`${method} ${length}`, () => void stockLevel(request, { seed: "bench" }));
    }
  }
  await bench.run();

  function medianOf(name: string): number {
    const result = bench.getTask(name)?.result;
    if (result?.state !== "completed") throw new Error(`The benchmark "${name}" did not complete.`);
    return result.latency.p50;
  }
  return methods.flatMap((method) => {
    const [small, large] = [medianOf(`${method} 200`), medianOf(`${method} 2000`)];
    return [
      { name: `Stocking 200 rooms (${method}), against ${INSTANT_MS} ms`, ratio: small / INSTANT_MS, target: 1 },
      { name: `Stocking 2,000 rooms (${method}), against 200`, ratio: large / small, target: 12 },
    ];
  });
}
