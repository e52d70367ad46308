import * as v from "valibot";
import { themeSchema } from "../../../story/theme.js";
import { settingRecord } from "../record.js";

/** The GM's own themes, and their additions to ours: one for each id. */
export const ownThemes = settingRecord({ key: "themes", version: 2, schema: v.array(themeSchema), initial: [] });
