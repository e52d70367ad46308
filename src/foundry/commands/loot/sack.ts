import * as v from "valibot";
import { withEncounter } from "../../../loot/stash.js";
import { defineCommand } from "../command.js";
import { rollLair } from "./finds.js";
import { saveStash } from "./ledger.js";
import { encounterFor } from "./request.js";

export const sackLair = defineCommand({
  from: "gm",
  input: v.object({ id: v.string() }),
  async run({ id }) {
    const stash = encounterFor(id);
    if (stash.encounter.sacked) return;
    await saveStash({ ...withEncounter(stash, { sacked: true }), finds: [...stash.finds, ...(await rollLair(stash))] });
  },
});
