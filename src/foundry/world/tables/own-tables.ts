import { kindOfSlot, type Row } from "../../../tables/rows.js";
import { isSlot, type Tables } from "../../../tables/slots.js";
import { documentAt } from "../../common/documents.js";
import { messageOf, UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { MODULE_ID } from "../../common/identity.js";
import { ownTables } from "../../records/tables/own-tables.js";
import { rowsOf, warnOnce } from "./readings.js";

export async function tableAt({ uuid, name }: { uuid: string; name: string }): Promise<RollTable.Implementation> {
  const table = await documentAt(uuid);
  if (!(table instanceof RollTable)) throw new UserError(t("Tables.Gone", { table: name }));
  return table;
}

/** The GM's own tables, for `chance.tables`. Ours stands in for any that cannot be used. */
export async function loadTables(): Promise<Partial<Tables>> {
  const tables: Record<string, Row[]> = {};
  for (const [slot, own] of Object.entries(ownTables.read())) {
    try {
      if (isSlot(slot)) tables[slot] = await rowsOf(await tableAt(own), kindOfSlot(slot));
    } catch (error) {
      warnOnce(t("Tables.OursMeanwhile", { problem: messageOf(error) }));
    }
  }
  return tables;
}

/** The world's tables by name, and then each compendium's. Ours are left out: they are in use already. */
export function listTables(): { uuid: string; label: string }[] {
  const byLabel = (tables: { uuid: string; label: string }[]) => tables.sort((a, b) => a.label.localeCompare(b.label));
  const packs = game.packs.filter(
    ({ documentName, metadata }) => documentName === "RollTable" && metadata.packageName !== MODULE_ID,
  );
  const packed = packs.flatMap(({ index, title }) =>
    index.contents.map(({ uuid, name }) => ({ uuid, label: t("Tables.InCompendium", { name: name ?? "", title }) })),
  );
  return [...byLabel(game.tables.map(({ uuid, name }) => ({ uuid, label: name }))), ...byLabel(packed)];
}
