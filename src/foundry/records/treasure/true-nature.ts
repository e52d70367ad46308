import * as v from "valibot";
import { flagRecord } from "../record.js";

/** A drawn row is posted to everyone, so a magic item's row shows its looks and keeps what it is here. */
export const trueNature = flagRecord({ key: "nature", version: 1, schema: v.string() });
