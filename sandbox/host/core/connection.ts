import { randomID } from "../../common/objects.js";
import type { Request, ServerEvent, Welcome } from "../../common/protocol.js";
import { track } from "./activity.js";

type News = Exclude<ServerEvent, Welcome | { kind: "answer" }>;

export interface Line {
  send(json: string): void;
  close(): void;
}

/** Opens a line to the server: a WebSocket in a browser, a queue in Node. */
export type Dial = (tab: string, receive: (json: string) => void) => Line;

export const connection = { tab: randomID(), eventsSeen: 0 };

const waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
let line: Line | undefined;
let lastTicket = 0;

/** `hear` handles news in the server's order; what it returns for this tab's own write answers that request. */
export function connect(dial: Dial, welcome: (event: Welcome) => void, hear: (event: News) => unknown): void {
  line = dial(connection.tab, (json) => {
    const event: ServerEvent = JSON.parse(json);
    connection.eventsSeen++;
    if (event.kind === "welcome") return welcome(event);
    const result = event.kind === "answer" ? event.result : hear(event);
    if (!("ticket" in event) || event.ticket === undefined) return;
    if ("error" in event) waiting.get(event.ticket)?.reject(new Error(event.error));
    else waiting.get(event.ticket)?.resolve(result);
    waiting.delete(event.ticket);
  });
}

export function ask<T>(request: Request): Promise<T> {
  const ticket = ++lastTicket;
  line?.send(JSON.stringify({ ticket, request }));
  return track(new Promise((resolve, reject) => waiting.set(ticket, { resolve, reject })));
}

/** Goes offline. A tab that crashes has no last words; one that closes runs its `pagehide` listeners first. */
export function hangUp(crash: boolean): void {
  if (!crash) window.dispatchEvent(new PageTransitionEvent("pagehide"));
  line?.close();
  line = undefined;
}
