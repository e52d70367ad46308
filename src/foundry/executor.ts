// Hooks and socket messages reach every open tab, but only one may act on them. Foundry names one active GM;
// among that user's tabs, the one last opened or used is in charge.
import * as v from "valibot";
import { guarded, messageOf, notify, report, requireGM, UserError } from "./errors.js";
import { t } from "./i18n.js";
import { MODULE_ID } from "./identity.js";
import { oneAtATime } from "./one-at-a-time.js";

const CHANNEL = `module.${MODULE_ID}`;

/** Milliseconds to wait for the tab that was in charge to finish its work. One that has crashed never answers. */
const PATIENCE = 1500;

const messageSchema = v.variant("type", [
  v.object({ type: v.literal("claim"), term: v.number(), tab: v.string() }),
  v.object({ type: v.literal("handover"), tab: v.string() }),
  v.object({ type: v.literal("leaving") }),
  v.object({ type: v.literal("request"), name: v.string(), data: v.unknown() }),
  v.object({ type: v.literal("refusal"), to: v.string(), reason: v.string() }),
]);

const handlers = new Map<string, (data: unknown, sender: User.Stored) => Promise<void>>();
const successors: (() => unknown)[] = [];
const tab = foundry.utils.randomID();
/** The latest claim among this user's tabs. */
let claim = { term: 0, tab: "" };
let onHandover: (() => void) | undefined;

/** The work of the tab in charge. Each task sees what the one before wrote, even if another tab did that one. */
export const inTurn = oneAtATime();

export function isExecutor(): boolean {
  return game.user.isActiveGM && claim.tab === tab;
}

/** Runs whenever this tab takes charge, to pick up what happened while it was not. */
export function onTakingCharge(listener: () => unknown): void {
  successors.push(guarded(listener));
}

/**
 * Declares work that the tab in charge does, one request at a time, and returns the function that asks for it.
 * Elsewhere that function resolves once the request is sent, and a failure comes back as a notification.
 */
export function defineRequest<Schema extends v.GenericSchema>(
  name: string,
  { schema, from }: { schema: Schema; from: "gm" | "anyone" },
  handle: (data: v.InferOutput<Schema>, sender: User.Stored) => Promise<unknown>,
): (data: v.InferInput<Schema>) => Promise<void> {
  async function serve(data: unknown, sender: User.Stored): Promise<void> {
    if (from === "gm" && !sender.isGM) throw new UserError(t("Errors.OnlyGM"));
    const request = v.safeParse(schema, data);
    if (!request.success) throw new UserError(t("Executor.Unreadable"));
    await inTurn(() => handle(request.output, sender));
  }
  handlers.set(name, serve);

  return async (data) => {
    if (from === "gm") requireGM();
    if (!game.users.activeGM) throw new UserError(t("Executor.NoGM"));
    takeCharge();
    if (isExecutor()) await serve(data, game.user);
    else emit({ type: "request", name, data });
  };
}

export function registerExecutor(): void {
  Hooks.once("ready", () => {
    game.socket.on(CHANNEL, guarded(receive));
    takeCharge();
    // A tab that crashed says no goodbye, so using another one is enough to move the work there.
    for (const event of ["pointerdown", "keydown"]) window.addEventListener(event, takeCharge, { capture: true });
    window.addEventListener("pagehide", () => claim.tab === tab && emit({ type: "leaving" }));
    Hooks.on("userConnected", (user, connected) => user.isGM && !connected && announceCharge());
  });
}

function takeCharge(): void {
  if (!game.user.isGM || claim.tab === tab) return;
  if (claim.tab && game.user.isActiveGM) awaitHandover();
  claim = { term: Math.max(Date.now(), claim.term + 1), tab };
  emit({ type: "claim", ...claim });
  announceCharge();
}

function awaitHandover(): void {
  const handover = new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, PATIENCE);
    onHandover = () => {
      clearTimeout(timer);
      resolve();
    };
  });
  void inTurn(() => handover);
}

function announceCharge(): void {
  if (isExecutor()) for (const listener of successors) listener();
}

function emit(message: v.InferOutput<typeof messageSchema>): void {
  game.socket.emit(CHANNEL, message);
}

/** The server adds `senderId`. Anything inside the message is only the sender's word. */
async function receive(message: unknown, senderId = ""): Promise<void> {
  const sender = game.users.get(senderId);
  if (!sender || !v.is(messageSchema, message)) return;
  if (message.type === "request") {
    if (isExecutor()) await answer(message.name, message.data, sender);
  } else if (message.type === "refusal") {
    if (sender.isGM && message.to === game.user.id) notify("warn", message.reason);
  } else if (sender.id === game.user.id) {
    if (message.type === "claim") await weigh(message);
    else if (message.type === "leaving") {
      if (claim.tab !== tab) claim.tab = "";
      takeCharge();
    } else if (message.tab === tab) onHandover?.();
  }
}

/** The later claim wins, and the tab that loses charge says when it has finished. */
async function weigh(rival: typeof claim): Promise<void> {
  const wasMine = claim.tab === tab;
  if (rival.term > claim.term || (rival.term === claim.term && rival.tab > claim.tab)) {
    claim = rival;
    if (wasMine) await inTurn(async () => emit({ type: "handover", tab: rival.tab }));
  } else if (wasMine) emit({ type: "claim", ...claim });
}

async function answer(name: string, data: unknown, sender: User.Stored): Promise<void> {
  try {
    await handlers.get(name)?.(data, sender);
  } catch (error) {
    if (!(error instanceof UserError)) report(error);
    emit({ type: "refusal", to: sender.id, reason: messageOf(error) });
  }
}
