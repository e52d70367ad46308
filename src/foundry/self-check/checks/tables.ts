import { gmOnly, written } from "../../common/documents.js";
import { parsed, type SelfChecks } from "../check.js";

/** As deep as our own compendia go. */
const DEEPEST = 5;

async function makeTable(name: string, row: Omit<TableResult.CreateData, "range">) {
  const results: TableResult.CreateData[] = [{ ...row, range: [1, 1] }];
  return written(await RollTable.implementation.create({ name, formula: "1d1", ownership: gmOnly(), results }));
}

export const TABLE_CHECKS: SelfChecks = {
  async Nesting({ name }) {
    let table = await makeTable(name, { type: "text", name });
    for (let depth = 1; depth < DEEPEST; depth++)
      table = await makeTable(name, { type: "document", documentUuid: table.uuid });
    const { results } = await table.roll();
    return results.some(({ type }) => type === "text");
  },

  async RowName({ name }) {
    const [row] = (await makeTable(name, { type: "text", name: "<mark>1</mark>" })).results;
    return !!row && !parsed(await row.getHTML()).querySelector("mark");
  },
};
