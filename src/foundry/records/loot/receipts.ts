import * as v from "valibot";
import { flagRecord } from "../record.js";

/** On a purse's actor or an item: the gifts that have changed it, each written with the change itself. */
export const receipts = flagRecord({ key: "receipts", version: 1, schema: v.array(v.string()) });

/** Begins the receipt for a gift that has been taken back. */
export const RETURNED = "-";
