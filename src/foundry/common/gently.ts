import { finishGently, type Steps } from "../../rooms/steps.js";

/** Runs long work while the browser goes on drawing and taking input. */
export function gently<Result>(steps: Steps<Result>): Promise<Result> {
  return finishGently(steps, nextTask);
}

/** A timer would wait a second or more in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
