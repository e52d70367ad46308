// Reads a RollTable into plain rows. It is never drawn from, so the GM's table is never changed.
import { InputError, LIMITS } from "../../../input.js";
import { rowSchema } from "../../../tables/check-tables.js";
import { withEdits } from "../../../tables/edited-row.js";
import { rowsByOdds } from "../../../tables/ranges.js";
import { readRow } from "../../../tables/reading/read-row.js";
import type { Row } from "../../../tables/rows.js";
import { documentAt } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { factsOf } from "../monsters/facts.js";
import { flagRecord } from "../../records/record.js";
import { houseCoinage } from "../treasure/options.js";

const originalRow = flagRecord({ key: "row", version: 1, schema: rowSchema });

/** In a table of `prose`, such as dressing, numbers are just words. A table that cannot be used is named in the error. */
export async function readRollTable(root: RollTable.Implementation, prose = false): Promise<Row[]> {
  const coinage = houseCoinage();
  const finished = new Map<string, { rows: Row[]; height: number }>();

  async function readTable(table: RollTable.Implementation, outer: string[]): Promise<{ rows: Row[]; height: number }> {
    const refuse = (problem: string, data = {}) =>
      new UserError(t(`Tables.${problem}`, { table: table.name, ...data }));
    const known = finished.get(table.uuid);
    if (outer.includes(table.uuid)) throw refuse("Cyclic");
    if (outer.length + (known?.height ?? 1) > LIMITS.nesting) throw refuse("TooDeep", { limit: LIMITS.nesting });
    if (known) return known;

    const read = await Promise.all(table.results.map(readResult)).catch((error: unknown) => {
      throw error instanceof InputError ? refuse("Unclear", { cause: error.message }) : error;
    });
    const ranged = [];
    let height = 1;
    for (const { result, row, target } of read) {
      if (!row) continue;
      const inner = target instanceof RollTable ? await readTable(target, [...outer, table.uuid]) : undefined;
      if (!target && row.uuid?.includes("RollTable.")) throw refuse("InnerGone", { inner: row.name ?? "" });
      height = Math.max(height, 1 + (inner?.height ?? 0));
      // The types nest the pair inside another.
      const [low = 0, high = 0] = result.range.map(Number);
      const content = inner ? { table: inner.rows } : linkedTo(target, row);
      if (content.table ?? content.name ?? content.pattern) {
        ranged.push({ row: content, range: [low, high] as const, weight: result.weight ?? 1 });
      }
    }

    const { rows } = rowsByOdds(ranged, table.formula ?? "");
    if (rows.length === 0) throw refuse("Empty");
    finished.set(table.uuid, { rows, height });
    return { rows, height };
  }

  async function readResult(result: TableResult.Implementation) {
    const uuid = result.type === "document" && result.documentUuid;
    const typed = readRow({ ...result.toObject(), documentUuid: uuid || null }, prose ? "prose" : "monsters", coinage);
    const original = originalRow.read(result);
    const row = typed && original ? withEdits(original, typed, prose ? "prose" : "monsters", coinage) : typed;
    return { result, row, target: row?.uuid ? await documentAt(row.uuid) : null };
  }

  return (await readTable(root, [])).rows;
}

/** A row whose Item or Actor has gone is still good as text. */
function linkedTo(target: unknown, { uuid: _uuid, ...row }: Row): Row {
  if (!(target instanceof Item || target instanceof Actor)) return { ...row, name: row.name || undefined };
  const hd = row.hd ?? (target instanceof Actor ? factsOf(target)?.hd : null) ?? undefined;
  return { ...row, name: target.name, pattern: undefined, uuid: target.uuid, hd };
}
