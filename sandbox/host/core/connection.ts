import { randomID } from "../../common/objects.js";
import type { Request, ServerEvent, Welcome } from "../../common/protocol.js";
import { track } from "./activity.js";

type News = Exclude<ServerEvent, Welcome | { kind: "answer" }>;

export const connection = { tab: randomID(), eventsSeen: 0 };

const query = `${location.search || "?"}&tab=${connection.tab}`;
const waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
let events: EventSource | undefined;
let leaving = false;
let lastTicket = 0;
let lastSent: Promise<unknown> = Promise.resolve();

/** `hear` handles news in the server's order; what it returns for this tab's own write answers that request. */
export function connect(welcome: (event: Welcome) => void, hear: (event: News) => unknown): void {
  // What is sent as the tab closes must outlive it.
  window.addEventListener("pagehide", () => (leaving = true));
  events = new EventSource(`/events${query}`);
  events.onerror = () => events?.close();
  events.onmessage = ({ data }) => {
    const event: ServerEvent = JSON.parse(data);
    connection.eventsSeen++;
    if (event.kind === "welcome") return welcome(event);
    const result = event.kind === "answer" ? event.result : hear(event);
    if (!("ticket" in event) || event.ticket === undefined) return;
    if ("error" in event) waiting.get(event.ticket)?.reject(new Error(event.error));
    else waiting.get(event.ticket)?.resolve(result);
    waiting.delete(event.ticket);
  };
}

export function ask<T>(request: Request): Promise<T> {
  const ticket = ++lastTicket;
  const body = JSON.stringify({ ticket, request });
  return track(
    new Promise((resolve, reject) => {
      waiting.set(ticket, { resolve, reject });
      // One at a time, as over a socket.
      lastSent = lastSent
        .then(() => events && fetch(`/requests${query}`, { method: "POST", body, keepalive: leaving }))
        .catch(reject);
    }),
  );
}

/** Goes offline. A tab that crashes has no last words; one that closes runs its `pagehide` listeners first. */
export async function hangUp(crash: boolean): Promise<void> {
  if (!crash) window.dispatchEvent(new PageTransitionEvent("pagehide"));
  await lastSent;
  events?.close();
  events = undefined;
}
