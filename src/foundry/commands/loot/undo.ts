import * as v from "valibot";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { stashFor } from "../../world/loot/ledger.js";
import { defineCommand } from "../command.js";
import { undoHandOut } from "./transfer.js";

/** It names its hand-out, so that two GMs who both press Undo undo one. */
export const undoLoot = defineCommand({
  from: "gm",
  input: v.object({ id: v.string(), handOut: v.string() }),
  async run({ id, handOut }) {
    const stash = stashFor({ id });
    const gifts = stash.gifts.filter((gift) => gift.handOut === handOut);
    if (gifts.length === 0) throw new UserError(t("Loot.Errors.Changed"));
    await undoHandOut(stash, gifts);
  },
});
