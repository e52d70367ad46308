import type { Coinage } from "../money/coinage.js";
import { readRow } from "./reading/read-row.js";
import { paragraphsOf, writeRow } from "./results.js";
import type { Row, RowKind } from "./rows.js";

/** A row that began as one of ours: it keeps all that the GM's words have not changed. */
export function withEdits(original: Row, edited: Row, kind: RowKind, coinage: Coinage): Row {
  const { name, lines } = writeRow(original);
  const unedited: Record<string, unknown> = { ...readRow({ name, description: paragraphsOf(lines) }, kind, coinage) };
  const now: Record<string, unknown> = { ...edited };
  const changed = Object.keys({ ...unedited, ...now }).filter(
    (field) => String(now[field]) !== String(unedited[field]),
  );
  const row: Row = { ...original, ...Object.fromEntries(changed.map((field) => [field, now[field]])) };
  return changed.includes("name") ? { ...row, pattern: undefined } : row;
}
