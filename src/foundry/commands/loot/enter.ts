import { offerSchema, withOffer } from "../../../loot/offer.js";
import { readStash } from "../../world/loot/ledger.js";
import { defineCommand } from "../command.js";
import { saveStash } from "./ledger.js";

/** Puts a hoard in the ledger, or brings the ledger's copy up to date with the GM's edits. */
export const enterLoot = defineCommand({
  from: "gm",
  input: offerSchema,
  async run(offer) {
    await saveStash(withOffer(readStash(offer.id), offer));
  },
});
