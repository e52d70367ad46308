import * as v from "valibot";
import { newSeed } from "../../../dice/random.js";
import { rerollableKinds } from "../../../loot/offer.js";
import { type EncounterStash, isEncounter, REROLLED, type Stash } from "../../../loot/stash.js";
import { rerollLot } from "../../../treasure/edit.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { bodyOf, foeOf } from "../../world/loot/foes.js";
import { loadTables } from "../../world/tables/own-tables.js";
import { defineCommand } from "../command.js";
import { beforeWriting } from "../../world/treasure/write-hook.js";
import { withFoes } from "./encounter.js";
import { rollAfresh } from "./finds.js";
import { saveStash } from "./ledger.js";
import { seenFields, stashAsSeen } from "./request.js";

export const rerollLoot = defineCommand({
  from: "gm",
  input: v.object(seenFields),
  async run(seen) {
    const { stash, left } = stashAsSeen(seen);
    if (stash.gifts.length > 0) throw new UserError(t("Loot.Errors.HandedOut"));
    await saveStash(await (isEncounter(stash) ? rerollFoes(stash) : rerollThings(stash, left)));
  },
});

/** The foes are read afresh, so that a GM can put right a code or missing Hit Dice and roll again. */
function rerollFoes(stash: EncounterStash): Promise<Stash> {
  const foes = stash.foes.map((foe) => {
    const body = bodyOf(foe);
    return { ...foe, ...(body && foeOf(body)), provided: foe.provided };
  });
  return rollAfresh(withFoes({ ...stash, seed: newSeed() }, foes));
}

/** A hoard whose dice were rolled elsewhere keeps its kinds and values, and becomes other things. */
async function rerollThings(stash: Stash, left: Hoard): Promise<Stash> {
  const tables = await loadTables();
  const hoard = rerollableKinds(left).reduce((rerolled, kind) => rerollLot(rerolled, kind, { tables }), left);
  return { ...stash, finds: [{ id: REROLLED, hoard: beforeWriting(hoard, { to: "loot", name: stash.title }) }] };
}
