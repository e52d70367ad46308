import { Bench } from "tinybench";

/** What users run. The source, as tsx compiles it, is several times slower. */
export const builtEngine: typeof import("../../src/engine.js") = await import(
  new URL("../../dist/engine.js", import.meta.url).href
);

/** A measurement as a ratio to another from the same run, so that it holds on any machine. */
export interface Figure {
  name: string;
  ratio: number;
  /** The most that the ratio may be. */
  target: number;
}

/** The median time of one call of each task, in milliseconds. */
export function medianTimes<Name extends string>(tasks: Record<Name, () => unknown>): Record<Name, number> {
  const bench = new Bench({ time: 1000, iterations: 7, warmupIterations: 3, throws: true });
  for (const [name, task] of Object.entries<() => unknown>(tasks)) bench.add(name, task);
  const medians = bench.runSync().map(({ name, result }) => [name, result.state === "completed" && result.latency.p50]);
  return Object.fromEntries(medians);
}
