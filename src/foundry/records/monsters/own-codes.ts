import * as v from "valibot";
import type { OwnCodes } from "../../../monsters/codes.js";
import { keptUntil } from "../../common/kept-until.js";
import { settingRecord } from "../record.js";

export const storedCodeSchema = v.pipe(v.string(), v.regex(/^[A-Z]{6}$/));

/** The GM's codes, by monster name. */
export const storedCodes = settingRecord({
  key: "monster-codes",
  version: 1,
  schema: v.record(v.string(), storedCodeSchema),
  initial: {},
});

/** The same object until the table changes, so that its names are indexed once. */
export const ownCodes: () => OwnCodes = keptUntil(storedCodes.watch, storedCodes.read);
