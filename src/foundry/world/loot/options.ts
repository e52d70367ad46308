import * as v from "valibot";
import { choice, defineOptions } from "../../records/options.js";
import { flagRecord } from "../../records/record.js";

export const lootOptions = defineOptions("loot", {
  when: choice(["each", "end", "off"], "each"),
  where: choice(["card", "body", "pile"], "card"),
});

export const sceneOptOut = flagRecord({ key: "noLoot", version: 1, schema: v.literal(true) });
