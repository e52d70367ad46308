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

const [WARM_UP_ROUNDS, ROUNDS, TURN_MS] = [2, 7, 200];

/** Milliseconds of this process's own work, which other programs on the machine do not add to. */
export function cpuClock(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The median time of one call of each task, in milliseconds. Tasks take turns, so that a busy spell slows all alike. */
export function medianTimes<Name extends string>(
  tasks: Record<Name, () => unknown>,
  now = () => performance.now(),
): Record<Name, number> {
  const entries = Object.entries<() => unknown>(tasks);
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => entries.map(([, task]) => timeOf(task, now)));
  const medians = entries.map(([name], i) => {
    const times = rounds.slice(WARM_UP_ROUNDS).map((round) => round[i] ?? 0);
    return [name, times.sort((a, b) => a - b)[ROUNDS >> 1]];
  });
  return Object.fromEntries(medians);
}

function timeOf(task: () => unknown, now: () => number): number {
  const start = now();
  let calls = 0;
  for (; now() - start < TURN_MS; calls++) task();
  return (now() - start) / calls;
}

export async function cpuTimeOf(task: () => Promise<unknown>): Promise<number> {
  const start = cpuClock();
  await task();
  return cpuClock() - start;
}

/** A helper of the tests, which are plain JavaScript and have no types. */
export const fromTests = (path: string) => import(new URL(`../../test/${path}.js`, import.meta.url).href);
