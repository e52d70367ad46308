import * as v from "valibot";
import { magicSchema } from "../../../treasure/schema.js";
import { flagRecord } from "../record.js";

/** What a plain stand-in really is. No sheet shows a flag, and it goes wherever the item goes. */
export const natureFlag = flagRecord({ key: "magic", version: 1, schema: v.omit(magicSchema, ["quantity"]) });
