import { ask } from "./connection.js";
import { isContrary, session } from "./session.js";
import { violation } from "./violation.js";

type Listener = (payload: unknown, senderId?: string) => void;

const listeners = new Map<string, Listener[]>();

export const socket = {
  on(channel: string, listener: Listener): void {
    listeners.set(channel, [...(listeners.get(channel) ?? []), listener]);
  },
  emit(channel: string, payload: unknown): void {
    const { id, socket: declared } = session.manifest;
    if (channel !== `module.${id}` || !declared)
      violation(`nothing is delivered on "${channel}": a module needs "socket": true and its own channel`);
    void ask({ kind: "emit", channel, payload });
  },
};

export function deliver(channel: string, payload: unknown, senderId: string): void {
  for (const listener of listeners.get(channel) ?? [])
    listener(payload, isContrary("socketHidesTheSender") ? undefined : senderId);
}
