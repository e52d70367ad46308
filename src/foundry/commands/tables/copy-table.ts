import * as v from "valibot";
import { resultsFor } from "../../../tables/results.js";
import { BUILT_IN, type Slot, SLOTS } from "../../../tables/slots.js";
import { derivedId, written } from "../../common/documents.js";
import { t } from "../../common/i18n.js";
import { originalRow } from "../../records/tables/original-row.js";
import { ownTables } from "../../records/tables/own-tables.js";
import { defineCommand } from "../command.js";
import { fillSlot } from "./use-table.js";

/** Uses the world's copy of our table, which is made if there is none, and gives its UUID. */
export const copyTable = defineCommand({
  from: "gm",
  input: v.object({ slot: v.picklist(SLOTS) }),
  async run({ slot }) {
    // A damaged setting would refuse the copy after it was made.
    ownTables.read();
    const copy = await copyOf(slot);
    await fillSlot(slot, copy);
    return copy.uuid;
  },
});

async function copyOf(slot: Slot): Promise<RollTable.Stored> {
  const _id = derivedId(`copy of ${slot}`);
  const name = t("Tables.CopyName", { title: t(`Tables.Slots.${slot}`) });
  // A copy made by version 0.1 has any id.
  const earlier =
    game.tables.get(_id) ?? game.tables.find((table) => table.name === name && table.results.some(originalRow.isOn));
  const data = { _id, name, description: `<p>${t("Tables.CopyDescription")}</p>`, ...resultsFor(BUILT_IN[slot]) };
  return earlier ?? written(await RollTable.implementation.create(data, { keepId: true }));
}
