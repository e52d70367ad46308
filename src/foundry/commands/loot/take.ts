// What players may ask for. Nothing that they send is trusted, and no refusal names what they have not been shown.
import * as v from "valibot";
import { wholeNumber } from "../../../input.js";
import { linesIn, takeFrom } from "../../../loot/portions.js";
import { leftOnShow, type Stash } from "../../../loot/stash.js";
import { UserError } from "../../common/errors.js";
import { t, tCount } from "../../common/i18n.js";
import { lootOptions } from "../../records/loot/options.js";
import { canHold, charactersOf } from "../../world/loot/holders.js";
import { readStash } from "../../world/loot/ledger.js";
import { partyMembers } from "../../world/monsters/party.js";
import { defineCommand } from "../command.js";
import { evenShares } from "./request.js";
import { handOut } from "./transfer.js";

export const takeLoot = defineCommand({
  from: "anyone",
  input: v.object({
    id: v.string(),
    to: v.string(),
    thing: v.string(),
    count: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  }),
  async run({ id, to, thing, count }, sender) {
    const stash = stashOnOffer(id);
    const actor = charactersOf(sender).find(({ uuid }) => uuid === to);
    if (!actor) throw new UserError(t("Loot.Take.Errors.NotYours"));
    const left = leftOnShow(stash);
    const there = linesIn(left).find(({ key }) => key === thing)?.thing.quantity ?? 0;
    if (there === 0) throw new UserError(t("Loot.Take.Errors.Gone"));
    if (there < count) throw new UserError(tCount("Loot.Take.Errors.Fewer", there));
    await handOut(stash, [{ actor, hoard: takeFrom(left, { [thing]: count }).taken, taken: true }]);
  },
});

export const askForSplit = defineCommand({
  from: "anyone",
  input: v.object({ id: v.string() }),
  async run({ id }, sender) {
    const stash = stashOnOffer(id);
    if (charactersOf(sender).length === 0) throw new UserError(t("Loot.Take.NoCharacter"));
    const shares = evenShares(leftOnShow(stash), partyMembers().filter(canHold));
    await handOut(
      stash,
      shares.map((share) => ({ ...share, taken: true })),
    );
  },
});

function stashOnOffer(id: string): Stash {
  const stash = readStash(id);
  if (!stash?.onOffer || !lootOptions.read().takes) throw new UserError(t("Loot.Take.Closed"));
  if (stash.unfinished) throw new UserError(t("Loot.Take.Errors.Unfinished"));
  return stash;
}
