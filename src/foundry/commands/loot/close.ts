import * as v from "valibot";
import { defineCommand } from "../command.js";
import { rollWaiting, settle } from "./encounter.js";
import { encounterFor } from "./request.js";

/** The next foe to fall there starts a new card. */
export const closeEncounter = defineCommand({
  from: "gm",
  input: v.object({ id: v.string() }),
  async run({ id }) {
    const stash = encounterFor(id);
    if (stash.encounter.open) await rollWaiting(stash, true);
    await settle(encounterFor(id));
  },
});
