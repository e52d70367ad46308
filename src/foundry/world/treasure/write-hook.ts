import { check } from "../../../input.js";
import { withLots } from "../../../treasure/edit.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { lotOf } from "../../../treasure/lots.js";
import { hoardSchema } from "../../../treasure/schema.js";

interface WriteContext {
  /** Where the hoard is going: `journal`, `table`, `chat`, `hand-out`, `cache`, `key` or `loot`. */
  to: string;
  /** The title that it goes under. */
  name: string;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Foundry's types are extended through this namespace.
  namespace Hooks {
    interface HookConfig {
      "hoardwright.preWriteHoard": (hoard: Hoard, context: WriteContext) => void;
    }
  }
}

/** Lets other modules see or change a copy of the hoard. What they leave is checked and added up again. */
export function beforeWriting(hoard: Hoard, context: WriteContext): Hoard {
  const copy = check(hoardSchema, structuredClone(hoard), "hoard");
  Hooks.callAll("hoardwright.preWriteHoard", copy, context);
  const changed = check(hoardSchema, copy, "hoard");
  return withLots(
    changed,
    changed.lots.map(({ kind, items }) => lotOf(kind, items)),
  );
}
