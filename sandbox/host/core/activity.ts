// Counts the work in flight, so that a test can wait for quiet instead of sleeping.
const LONGEST_AWAITED_TIMER = 2000;

const work = new Set<Promise<unknown>>();
const timers = new Map<unknown, () => void>();
const startTimer = window.setTimeout.bind(window);
const stopTimer = window.clearTimeout.bind(window);

export function track<T>(promise: Promise<T>): Promise<T> {
  const settled: Promise<unknown> = Promise.allSettled([promise]).then(() => work.delete(settled));
  work.add(settled);
  // A fresh promise, so that a rejection nobody handles is still reported.
  return promise.then((value) => value);
}

export function trackTimers(): void {
  const finish = (timer: unknown) => {
    timers.get(timer)?.();
    timers.delete(timer);
  };
  Object.assign(window, {
    setTimeout(callback: (...args: unknown[]) => void, delay = 0, ...args: unknown[]) {
      const timer = startTimer(() => {
        finish(timer);
        callback(...args);
      }, delay);
      if (delay <= LONGEST_AWAITED_TIMER) void track(new Promise<void>((resolve) => timers.set(timer, resolve)));
      return timer;
    },
    clearTimeout(timer?: number) {
      finish(timer);
      stopTimer(timer);
    },
  });
}

/** What the module fetches for itself counts as work too. */
export function trackFetches(): void {
  const fetch = window.fetch.bind(window);
  window.fetch = (...args) => track(fetch(...args));
  for (const method of ["json", "text"] as const) {
    const read = Response.prototype[method];
    Response.prototype[method] = function () {
      return track(read.call(this));
    };
  }
}

export async function idle(): Promise<void> {
  do {
    await Promise.all(work);
    await new Promise((resolve) => startTimer(resolve));
  } while (work.size > 0);
}

export async function fetchText(path: string): Promise<string | undefined> {
  return track(fetch(path).then((response) => (response.ok ? response.text() : undefined)));
}
