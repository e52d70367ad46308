import * as v from "valibot";
import { monsterSchema } from "../../../monsters/monster.js";
import { flagRecord } from "../record.js";
import { storedCodeSchema } from "./own-codes.js";

export const overridesSchema = v.partial(
  v.object({
    ...v.pick(monsterSchema, ["hd", "cv", "style", "number", "lairNumber", "treasureType"]).entries,
    code: storedCodeSchema,
    noLoot: v.boolean(),
  }),
);

/** What the GM has set on one actor. */
export type Overrides = v.InferOutput<typeof overridesSchema>;

export const overridesFlag = flagRecord({ key: "facts", version: 1, schema: overridesSchema });
