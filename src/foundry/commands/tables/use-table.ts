import * as v from "valibot";
import { type Slot, SLOTS } from "../../../tables/slots.js";
import { documentAt } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { ownTables } from "../../records/tables/own-tables.js";
import { defineCommand } from "../command.js";

/** Without a table, the slot goes back to ours. No table is ever deleted. */
export const useTable = defineCommand({
  from: "gm",
  input: v.object({ slot: v.picklist(SLOTS), uuid: v.nullable(v.string()) }),
  async run({ slot, uuid }) {
    const table = uuid === null ? undefined : await documentAt(uuid);
    if (table !== undefined && !(table instanceof RollTable)) throw new UserError(t("Tables.NotATable"));
    await fillSlot(slot, table);
  },
});

export async function fillSlot(slot: Slot, table?: RollTable.Implementation): Promise<void> {
  const { [slot]: _previous, ...others } = ownTables.read();
  await ownTables.write(table ? { ...others, [slot]: { uuid: table.uuid, name: table.name } } : others);
}
