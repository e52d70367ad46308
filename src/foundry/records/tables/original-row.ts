import { rowSchema } from "../../../tables/check-tables.js";
import { flagRecord } from "../record.js";

/** On each result of our tables and their copies: the row that it was written from. */
export const originalRow = flagRecord({ key: "row", version: 1, schema: rowSchema });
