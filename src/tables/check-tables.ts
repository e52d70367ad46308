import * as v from "valibot";
import { check, InputError, LIMITS, numberIn } from "../input.js";
import type { Row } from "./rows.js";
import { BUILT_IN, type Tables } from "./slots.js";

const text = v.optional(v.string());
const amount = numberIn(0, 1e12);
const inner = v.optional(v.array(v.unknown()));

export const rowSchema = v.object({
  name: text,
  pattern: text,
  odds: v.optional(amount),
  uuid: text,
  coin: text,
  price: v.optional(v.union([amount, v.tuple([amount, amount])], "a price, or a lowest and a highest price")),
  weight: v.optional(amount),
  quantity: text,
  most: v.optional(numberIn(1, 1e12)),
  looks: text,
  effect: text,
  trigger: text,
  clue: text,
  suits: v.optional(v.array(v.string())),
  hd: v.optional(numberIn(0, LIMITS.hd)),
});

const nestingSchema = v.object({ ...rowSchema.entries, table: inner, all: inner });

/** Refuses tables that could not be drawn from: unknown slots, empty tables, nameless rows, endless nesting. */
export function checkTables(input: unknown): Partial<Tables> {
  const tables = check(v.record(v.string(), v.unknown()), input, "tables");
  // One table may be nested in many rows; it is read once for each depth that it is met at.
  const deepestChecked = new Map<unknown, number>();

  function checkRows(rows: unknown, path: string, depth: number): asserts rows is Row[] {
    if (depth > LIMITS.nesting) throw new InputError(path, `takes tables nested ${LIMITS.nesting} deep at most`);
    if (!Array.isArray(rows) || rows.length === 0) throw new InputError(path, "takes a list of at least one row");
    if ((deepestChecked.get(rows) ?? 0) >= depth) return;
    rows.forEach((entry, index) => {
      const row = check(nestingSchema, entry, `${path}.${index}`, true);
      if (row.table) checkRows(row.table, `${path}.${index}.table`, depth + 1);
      // Overlapping rows belong to the table that they are in; only an overlap within one counts as nesting.
      else if (row.all) checkRows(row.all, `${path}.${index}.all`, path.endsWith(".all") ? depth + 1 : depth);
      else if (!(row.name ?? row.pattern)?.trim()) throw new InputError(`${path}.${index}.name`, "takes some text");
    });
    deepestChecked.set(rows, depth);
  }

  const checked: Record<string, Row[]> = {};
  for (const [slot, rows] of Object.entries(tables)) {
    if (!Object.hasOwn(BUILT_IN, slot)) throw new InputError(`tables.${slot}`, "is no slot; one is goods-art");
    if (rows === undefined) continue;
    checkRows(rows, `tables.${slot}`, 1);
    // What is worked out from a table is remembered, so it must not change under the caller's hands.
    checked[slot] = rows.map((row) => ({ ...row }));
  }
  return checked;
}
