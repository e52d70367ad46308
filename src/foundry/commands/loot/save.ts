import * as v from "valibot";
import { COPY_PREFIX } from "../../../loot/offer.js";
import { leftIn } from "../../../loot/stash.js";
import { stashFor } from "../../world/loot/ledger.js";
import { beforeWriting } from "../../world/treasure/write-hook.js";
import { defineCommand } from "../command.js";
import { writeHoard } from "../treasure/save.js";
import { stashFields } from "./request.js";
import { paidFor } from "./transfer.js";

/** Saves what is left as a journal entry whose button leads back to the same stash. */
export const saveLoot = defineCommand({
  from: "gm",
  input: v.object(stashFields),
  async run(request) {
    const stash = await paidFor(stashFor(request));
    const hoard = beforeWriting(leftIn(stash), { to: "journal", name: stash.title });
    await writeHoard({ id: COPY_PREFIX + stash.id, title: stash.title, hoard }, { to: "journal" });
  },
});
