// Word of changes to the world's documents, for what is cached and for open windows. `hooks/changes.ts` gives it.

/** Calls `listener` after each change of something, until the returned function is called. */
export type Watch = (listener: () => void) => () => void;

/** Besides a document's UUID, a change may be to these: which actors there are and whose, and what the GM has set on one. */
export const ROSTER = "roster";
export const FACTS = "facts";

const listeners = new Set<(what: string) => void>();

export function announceChange(what: string): void {
  for (const listener of listeners) listener(what);
}

export function watchChanges(listener: (what: string) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function changesTo(matters: (what: string) => boolean): Watch {
  return (listener) => watchChanges((what) => matters(what) && listener());
}

export const watchFacts = changesTo((what) => what === FACTS);

/** Listens to some of Foundry's own hooks, until the returned function is called. */
export function watchHooks<Name extends Hooks.HookName>(
  hooks: readonly Name[],
  heed: Hooks.Function<Name>,
): () => void {
  for (const hook of hooks) Hooks.on(hook, heed);
  return () => hooks.forEach((hook) => Hooks.off(hook, heed));
}
