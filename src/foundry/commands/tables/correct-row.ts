import * as v from "valibot";
import { correctionSchema } from "../../../tables/corrections.js";
import { documentAt } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { tableCorrections } from "../../records/tables/corrections.js";
import { fingerprintOf } from "../../world/tables/read-result.js";
import { defineCommand } from "../command.js";

/** Adds to a row's correction, or with null takes it back. Corrections that have lapsed are cleared away. */
export const correctRow = defineCommand({
  from: "gm",
  input: v.object({ uuid: v.string(), id: v.string(), correction: v.nullable(correctionSchema) }),
  async run({ uuid, id, correction }) {
    const table = await documentAt(uuid);
    const result = table instanceof RollTable ? table.results.get(id) : undefined;
    if (!(table instanceof RollTable) || !result) throw new UserError(t("Tables.Reading.RowGone"));

    const { [table.uuid]: stored = {}, ...otherTables } = tableCorrections.read();
    const holding = Object.entries(stored).filter(([id, { was }]) => {
      const corrected = table.results.get(id);
      return corrected && fingerprintOf(corrected) === was;
    });
    const { [id]: earlier, ...others } = Object.fromEntries(holding);
    const rows = correction ? { ...others, [id]: { ...earlier, ...correction, was: fingerprintOf(result) } } : others;
    await tableCorrections.write(foundry.utils.isEmpty(rows) ? otherTables : { ...otherTables, [table.uuid]: rows });
  },
});
