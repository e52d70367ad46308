/** Work that pauses every few milliseconds, so that whoever runs it can let a window draw in between. */
export type Steps<Result = void> = Generator<void, Result, void>;

export function finishAtOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Works from 0 to `count`, `size` at a time. The loop stays in a plain function, which engines make far quicker. */
export function* inBatches(count: number, size: number, work: (first: number, end: number) => void): Steps {
  for (let first = 0; first < count; first += size) yield work(first, Math.min(count, first + size));
}

/** For a list of walls, zones or areas. */
export function eachInSteps<Item>(items: readonly Item[], visit: (item: Item) => void, size = 200): Steps {
  return inBatches(items.length, size, (first, end) => items.slice(first, end).forEach(visit));
}

/** How long steps run before the window gets its turn, in milliseconds. */
export const TURN = 25;

/** Runs the steps without blocking: `pause` gives the window its turn. */
export async function finishGently<Result>(steps: Steps<Result>, pause: () => Promise<unknown>): Promise<Result> {
  for (let since = Date.now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (Date.now() - since < TURN) continue;
    await pause();
    since = Date.now();
  }
}
