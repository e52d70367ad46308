import * as v from "valibot";
import { DATA_PATHS } from "../../../systems/generic.js";
import { settingRecord } from "../record.js";

export const dataPathsSchema = v.record(v.picklist(DATA_PATHS), v.string());

/** Where a game system that we do not know keeps its statistics. */
export const dataPaths = settingRecord({ key: "data-paths", version: 1, schema: dataPathsSchema, initial: {} });
