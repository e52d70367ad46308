import { guarded } from "../common/errors.js";

const TABLE_CHANGES = [
  "updateRollTable",
  "deleteRollTable",
  "createTableResult",
  "updateTableResult",
  "deleteTableResult",
] as const;

/** Milliseconds. A sheet saves all its rows at once. */
const PAUSE = 200;

/** The window names each table and its fault, so it follows the GM's mending. */
export function followTableChanges(): void {
  const redraw = foundry.utils.debounce(
    guarded(() => foundry.applications.instances.get("hoardwright-tables")?.render()),
    PAUSE,
  );
  for (const hook of TABLE_CHANGES) Hooks.on(hook, () => redraw());
}
