// Carries a command to the one tab that executes, and its result or refusal back.
import type * as v from "valibot";
import { messageOf, UserError } from "../common/errors.js";
import { t } from "../common/i18n.js";
import { answerWhenDone, askTabs, emit, type Message, PATIENCE } from "./channel.js";
import { inTurn, isExecutor, takeCharge, THIS_TAB } from "./executor.js";
import type { COMMANDS } from "./list.js";

type Commands = typeof COMMANDS;
type CommandName = keyof Commands;
export type InputOf<Name extends CommandName> = v.InferInput<Commands[Name]["input"]>;
type ResultOf<Name extends CommandName> = Awaited<ReturnType<Commands[Name]["run"]>>;

/** Never call this from a command, which would wait behind itself. */
export function send<Name extends CommandName>(name: Name, input: InputOf<Name>): Promise<ResultOf<Name>>;
export async function send(name: string, input: unknown): Promise<unknown> {
  if (!game.users.activeGM) throw new UserError(t("Executor.NoGM"));
  takeCharge();
  if (isExecutor()) return overTheWire(await execute(name, overTheWire(input), game.user));

  // A request names one tab, so that it runs once even if two believe that they are in charge.
  const tab = (await findTab(false, PATIENCE.brief)) ?? (await findTab(true, PATIENCE.long));
  if (!tab) throw new UserError(t("Executor.NoAnswer"));
  const answer = await askTabs({ type: "request", ticket: foundry.utils.randomID(), tab, name, input }, PATIENCE.long);
  if (!answer) throw new UserError(t("Executor.Lost"));
  if (answer.refusal !== undefined) throw new UserError(answer.refusal);
  return answer.result;
}

/** When the tab in charge has crashed, any other of the active GM's will do. */
export function answerCall({ ticket, anyTab }: Extract<Message, { type: "call" }>): void {
  if (anyTab ? game.user.isActiveGM : isExecutor()) emit({ type: "answer", ticket, result: THIS_TAB });
}

export function serveRequest({ ticket, tab, name, input }: Extract<Message, { type: "request" }>, sender: User.Stored) {
  if (tab !== THIS_TAB || !game.user.isActiveGM) return;
  takeCharge();
  void answerWhenDone(
    ticket,
    execute(name, input, sender).then((result) => ({ result }), refusalOf),
  );
}

async function findTab(anyTab: boolean, patience: number): Promise<string | undefined> {
  const answer = await askTabs({ type: "call", ticket: foundry.utils.randomID(), anyTab }, patience);
  return answer && String(answer.result);
}

function execute(name: string, input: unknown, sender: User.Stored): Promise<unknown> {
  return inTurn(async () => (await import("./list.js")).runCommand(name, input, sender));
}

function refusalOf(error: unknown) {
  if (!(error instanceof UserError)) console.error(error);
  return { refusal: messageOf(error) };
}

/** So that a command behaves the same for the executing GM as for anyone else. */
function overTheWire(value: unknown): unknown {
  return JSON.parse(JSON.stringify({ value })).value;
}
