import * as v from "valibot";
import { resultsFor } from "../../../tables/results.js";
import type { Row } from "../../../tables/rows.js";
import { BUILT_IN, type Slot, type Tables } from "../../../tables/slots.js";
import { documentAt, written } from "../../common/documents.js";
import { messageOf, notify, UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { settingRecord } from "../../records/record.js";
import { readRollTable } from "./read-table.js";

/** By slot. The name is kept so that a deleted table can still be named. */
export const ownTables = settingRecord({
  key: "tables",
  version: 1,
  schema: v.record(v.string(), v.object({ uuid: v.string(), name: v.string() })),
  initial: {},
});

export function isSlot(name: string): name is Slot {
  return Object.hasOwn(BUILT_IN, name);
}

const holdsProse = (slot: Slot) => !/^(goods|magic|monsters|artefacts)/.test(slot);

/** The GM's rows for a slot, or why they cannot be used. */
export async function readOwnTable(slot: Slot, { uuid, name }: { uuid: string; name: string }) {
  const table = await documentAt(uuid);
  if (!(table instanceof RollTable)) return { name, problem: t("Tables.Gone", { table: name }) };
  try {
    return { name: table.name, rows: await readRollTable(table, holdsProse(slot)) };
  } catch (error) {
    return { name: table.name, problem: messageOf(error) };
  }
}

/** Each problem is told once, until it is mended: a fight would otherwise repeat it for every foe. */
const told = new Map<Slot, string | undefined>();

/** The GM's own tables, for `chance.tables`. Ours stands in for any that cannot be used. */
export async function loadTables(): Promise<Partial<Tables>> {
  const tables: Record<string, Row[]> = {};
  for (const [slot, own] of Object.entries(ownTables.read())) {
    if (!isSlot(slot)) continue;
    const { rows, problem } = await readOwnTable(slot, own);
    if (rows) tables[slot] = rows;
    else if (told.get(slot) !== problem) notify("warn", t("Tables.OursMeanwhile", { problem }));
    told.set(slot, problem);
  }
  return tables;
}

/** Without a table, the slot goes back to ours. No table is ever deleted. */
export async function useTable(slot: Slot, table: unknown): Promise<void> {
  const { [slot]: _previous, ...others } = ownTables.read();
  if (table === null) return ownTables.write(others);
  if (!(table instanceof RollTable)) throw new UserError(t("Tables.NotATable"));
  await ownTables.write({ ...others, [slot]: { uuid: table.uuid, name: table.name } });
}

export async function copyIntoWorld(slot: Slot): Promise<RollTable.Stored> {
  // A damaged setting would refuse the copy after it was made.
  ownTables.read();
  const copy = await RollTable.implementation.create({
    name: t("Tables.CopyName", { title: t(`Tables.Slots.${slot}`) }),
    description: `<p>${t("Tables.CopyDescription")}</p>`,
    ...resultsFor(BUILT_IN[slot]),
  });
  await useTable(slot, written(copy));
  return written(copy);
}
