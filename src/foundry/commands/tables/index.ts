import { copyTable } from "./copy-table.js";
import { correctRow } from "./correct-row.js";
import { useTable } from "./use-table.js";

export const TABLE_COMMANDS = { copyTable, correctRow, useTable };
