import * as v from "valibot";
import { settingRecord } from "../record.js";

/** Whether a world that the first release wrote to has had that release's defaults put into its settings. */
export const defaultsKept = settingRecord({ key: "defaults-kept", version: 2, schema: v.boolean(), initial: false });
