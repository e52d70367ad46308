import * as v from "valibot";
import { stashFor } from "../../world/loot/ledger.js";
import { defineCommand } from "../command.js";
import { finishHandOut } from "./transfer.js";

export const finishLoot = defineCommand({
  from: "gm",
  input: v.object({ id: v.string() }),
  run: ({ id }) => finishHandOut(stashFor({ id })),
});
