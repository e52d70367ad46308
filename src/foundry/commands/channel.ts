// What tabs say to each other over the module's socket, and how one waits for another that may have crashed.
import * as v from "valibot";
import { MODULE_ID } from "../common/identity.js";

const CHANNEL = `module.${MODULE_ID}`;

/** Milliseconds. A live tab says at once that it has heard, but one that is working can be deaf for a while. */
export const PATIENCE = { brief: 1500, long: 15_000 };

const [ticket, tab] = [v.string(), v.string()];

const messageSchema = v.variant("type", [
  v.object({ type: v.literal("claim"), ticket, tab, term: v.number() }),
  v.object({ type: v.literal("leaving") }),
  v.object({ type: v.literal("call"), ticket, anyTab: v.boolean() }),
  v.object({ type: v.literal("request"), ticket, tab, name: v.string(), input: v.optional(v.unknown()) }),
  v.object({ type: v.literal("ping"), ticket }),
  v.object({ type: v.literal("working"), ticket }),
  v.object({ type: v.literal("answer"), ticket, result: v.optional(v.unknown()), refusal: v.optional(v.string()) }),
]);

export type Message = v.InferOutput<typeof messageSchema>;
type Reply = Extract<Message, { type: "working" | "answer" }>;
type Answer = { result?: unknown; refusal?: string };

const awaited = new Map<string, (reply: Reply) => void>();
const owed = new Set<string>();

export function emit(message: Message): void {
  game.socket.emit(CHANNEL, message);
}

/** The server adds the sender. Anything inside a message is only the sender's word. */
export function listen(listener: (message: Message, sender: User.Stored) => unknown): void {
  game.socket.on(CHANNEL, (message: unknown, senderId: string = "") => {
    const sender = game.users.get(senderId);
    if (!sender || !v.is(messageSchema, message)) return;
    if (message.type === "working" || message.type === "answer") {
      if (sender.isGM) awaited.get(message.ticket)?.(message);
    } else if (message.type === "ping") {
      if (owed.has(message.ticket)) emit({ type: "working", ticket: message.ticket });
    } else listener(message, sender);
  });
}

/** Waits for as long as another tab says that it is working on the answer. Undefined when none does. */
export function askTabs(message: Message & { ticket: string }, patience: number): Promise<Answer | undefined> {
  const { ticket } = message;
  return new Promise((resolve) => {
    let timer = setTimeout(finish, patience);
    function finish(answer?: Answer) {
      clearTimeout(timer);
      awaited.delete(ticket);
      resolve(answer);
    }
    function ping() {
      emit({ type: "ping", ticket });
      timer = setTimeout(finish, PATIENCE.long);
    }
    awaited.set(ticket, (reply) => {
      if (reply.type === "answer") return finish(reply);
      clearTimeout(timer);
      timer = setTimeout(ping, PATIENCE.long / 3);
    });
    emit(message);
  });
}

export async function answerWhenDone(ticket: string, work: Promise<Answer>): Promise<void> {
  owed.add(ticket);
  emit({ type: "working", ticket });
  emit({ type: "answer", ticket, ...(await work.finally(() => owed.delete(ticket))) });
}
