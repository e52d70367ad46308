import type { Coinage } from "../money/coinage.js";
import { writeRow } from "./results.js";
import { readRowText } from "./row-text.js";
import type { Row } from "./rows.js";

/** A row that began as one of ours: it keeps all that the GM's words have not changed. */
export function withEdits(original: Row, edited: Row, coinage: Coinage, prose: boolean): Row {
  const { name, lines } = writeRow(original);
  const unedited: Record<string, unknown> = { ...readRowText([name, ...lines], coinage, prose) };
  const now: Record<string, unknown> = { ...edited };
  const changed = Object.keys({ ...unedited, ...now }).filter(
    (field) => String(now[field]) !== String(unedited[field]),
  );
  const row: Row = { ...original, ...Object.fromEntries(changed.map((field) => [field, now[field]])) };
  return changed.includes("name") ? { ...row, pattern: undefined } : row;
}
