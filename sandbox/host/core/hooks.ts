import { violation } from "./violation.js";

type Listener = (...args: never[]) => unknown;

const OUTDATED =
  /^(renderChatMessage|renderJournal(Text)?PageSheet|getJournalContextOptions|get\w*(Entry|Folder)Context|get\w*HeaderButtons)$/;

const listeners = new Map<string, { id: number; listener: Listener; once: boolean }[]>();
let lastId = 0;

function run(hook: string, args: unknown[], canCancel: boolean): boolean {
  for (const { id, listener, once } of listeners.get(hook) ?? []) {
    if (once) Hooks.off(hook, id);
    try {
      if (listener(...(args as never[])) === false && canCancel) return false;
    } catch (error) {
      // One listener's error stops no other.
      reportError(error);
    }
  }
  return true;
}

export const Hooks = {
  on<Args extends unknown[]>(hook: string, listener: (...args: Args) => unknown, { once = false } = {}): number {
    if (OUTDATED.test(hook)) violation(`the hook "${hook}" is deprecated or never fires`);
    listeners.set(hook, [
      ...(listeners.get(hook) ?? []),
      { id: ++lastId, listener: listener as unknown as Listener, once },
    ]);
    return lastId;
  },
  once: (hook: string, listener: Listener): number => Hooks.on(hook, listener, { once: true }),
  off(hook: string, which: number | Listener): void {
    listeners.set(
      hook,
      (listeners.get(hook) ?? []).filter(({ id, listener }) => id !== which && listener !== which),
    );
  },
  call: (hook: string, ...args: unknown[]): boolean => run(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => run(hook, args, false),
};
