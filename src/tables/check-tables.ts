import * as v from "valibot";
import { meanOfFormula } from "../dice/formula.js";
import { check, InputError, LIMITS, numberIn, plainObject, wholeNumber } from "../input.js";
import { followInstructions, oddsOf } from "./draw.js";
import { kindOfSlot, type Row, type RowKind } from "./rows.js";
import { isSlot, type Tables } from "./slots.js";

const text = v.optional(v.string());
const amount = numberIn(0, 1e12);
const inner = v.optional(v.unknown());

const DICE = "a number or dice, such as 2d6";
const quantity = v.pipe(
  v.union([v.string(), v.number()], DICE),
  v.transform(String),
  v.check((dice) => (meanOfFormula(dice) ?? Infinity) <= 1e9, DICE),
);

export const rowSchema = v.object({
  name: text,
  pattern: text,
  odds: v.optional(amount),
  nothing: v.optional(v.literal(true)),
  again: v.optional(wholeNumber(1, 100)),
  uuid: text,
  coin: text,
  price: v.optional(v.union([amount, v.tuple([amount, amount])], "a price, or a lowest and a highest price")),
  weight: v.optional(amount),
  quantity: v.optional(quantity),
  most: v.optional(wholeNumber(1, 1e12)),
  looks: text,
  effect: text,
  trigger: text,
  clue: text,
  errand: text,
  suits: v.optional(v.array(v.string())),
  keptBy: v.optional(v.array(v.string())),
  hd: v.optional(numberIn(0, LIMITS.hd)),
});

const nestingSchema = v.object({ ...rowSchema.entries, table: inner, all: inner });

/**
 * Refuses tables that could not be drawn from: unknown slots, empty tables, nameless rows, endless nesting. Gives
 * copies, because what is worked out from a table is remembered and must not change under the caller's hands.
 */
export function checkTables(input: unknown): Partial<Tables> {
  const checked: Record<string, Row[]> = {};
  for (const [slot, rows] of Object.entries(check(plainObject("lists of rows, by slot"), input, "tables"))) {
    if (!isSlot(slot)) throw new InputError(`tables.${slot}`, "is no slot; one is goods-art");
    if (rows !== undefined) checked[slot] = checkTable(rows, `tables.${slot}`, kindOfSlot(slot));
  }
  return checked;
}

export function checkTable(input: unknown, slotPath: string, kind: RowKind): Row[] {
  // One table may be nested in many rows; it is read again only where it is met deeper.
  const known = new Map<unknown, { rows: Row[]; depth: number }>();

  function checkRows(list: unknown, path: string, depth: number): Row[] {
    if (depth > LIMITS.nesting) throw new InputError(path, `takes tables nested ${LIMITS.nesting} deep at most`);
    if (!Array.isArray(list) || list.length === 0) throw new InputError(path, "takes a list of at least one row");
    const earlier = known.get(list);
    if (earlier && earlier.depth >= depth) return earlier.rows;
    const given = Array.from(list, (entry, index): Row => {
      const at = `${path}.${index}`;
      const { table, all, ...row } = check(nestingSchema, entry, at, true);
      if (table !== undefined) return { ...row, table: checkRows(table, `${at}.table`, depth + 1) };
      // Overlapping rows belong to the table that they are in; only an overlap within one counts as nesting.
      if (all !== undefined) return { ...row, all: checkRows(all, `${at}.all`, depth + Number(path.endsWith(".all"))) };
      if (row.nothing ?? row.again) return row;
      const words = row.pattern === undefined ? "name" : "pattern";
      if (!row[words]?.trim()) throw new InputError(`${at}.${words}`, "takes some text");
      return row;
    });
    const rows = followInstructions(given, kind);
    if (!rows.some(oddsOf)) throw new InputError(path, "takes a row whose odds are above 0");
    known.set(list, { rows, depth });
    return rows;
  }

  return checkRows(input, slotPath, 1);
}
