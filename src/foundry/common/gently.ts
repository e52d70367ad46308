import { finishGently, type Steps } from "../../rooms/steps.js";

/** Runs long work while the browser goes on drawing and taking input. */
export function gently<Result>(steps: Steps<Result>): Promise<Result> {
  return finishGently(steps, async () => {
    // A hidden tab has nothing to draw, and its timers wait a second or more.
    if (!document.hidden) await new Promise((resolve) => setTimeout(resolve));
  });
}
