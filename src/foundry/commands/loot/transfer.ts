// A hand-out is recorded in the ledger, then written to the sheets, then marked as done. Whichever write fails,
// the record says what was meant, and the sheets' receipts say how far it got.
import { type HandOut, type Stash, withLastHandOut, withoutLastHandOut } from "../../../loot/stash.js";
import { formatCount } from "../../../money/format.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { findActor, planGift, type Portion } from "../../world/loot/gifts.js";
import { saveStash } from "./ledger.js";
import { amountHeld, bringSheetTo, hasReceived } from "./sheets.js";

export function requireFinished({ handOuts }: Stash): void {
  if (handOuts.some(({ state }) => state !== "given")) throw new UserError(t("Loot.Errors.Unfinished"));
}

/** `stash` is what the portions leave. */
export async function handOut(stash: Stash, portions: Portion[]): Promise<void> {
  requireFinished(stash);
  const gifts = await Promise.all(
    portions.map((portion, line) => planGift(portion, `${stash.id} ${stash.revision} ${line}`)),
  );
  const state = gifts.some(({ actor }) => actor) ? "giving" : "given";
  await finish(await saveStash({ ...stash, handOuts: [...stash.handOuts, { state, gifts }] }));
}

export async function finish(stash: Stash): Promise<void> {
  const last = stash.handOuts.at(-1);
  if (last?.state !== "giving") return;
  for (const gift of last.gifts.filter(({ actor }) => actor)) {
    const actor = await findActor(gift.actor ?? "");
    if (!actor) throw new UserError(t("Loot.Errors.NoActor"));
    await bringSheetTo(actor, gift, true);
  }
  const gifts = last.gifts.map((gift) => ({
    ...gift,
    gains: gift.gains.map((gain) => ({ ...gain, data: undefined })),
  }));
  await saveStash(withLastHandOut(stash, { state: "given", gifts }));
}

export async function undo(stash: Stash): Promise<void> {
  const last = stash.handOuts.at(-1);
  if (!last) return;
  const holders = await holdersOf(last);
  if (holders.length > 0) await saveStash(withLastHandOut(stash, { ...last, state: "undoing" }));
  for (const { actor, gift } of holders) await bringSheetTo(actor, gift, false);
  await saveStash(withoutLastHandOut(stash));
}

/** Refuses unless everyone still has all that they were given. */
async function holdersOf({ state, gifts }: HandOut) {
  const holders = [];
  for (const gift of gifts.filter(({ actor }) => actor)) {
    const actor = await findActor(gift.actor ?? "");
    if (!actor && state === "given") throw new UserError(t("Loot.Errors.ActorGone", { actor: gift.name }));
    if (!actor) continue;
    for (const gain of gift.gains) {
      const received = hasReceived(actor, gift, gain);
      const has = received ? amountHeld(actor, gain) : 0;
      if (received ? has < gain.amount : state === "given") {
        const words = {
          actor: gift.name,
          thing: gain.name,
          given: formatCount(gain.amount || 1),
          has: formatCount(has),
        };
        throw new UserError(t("Loot.Errors.Spent", words));
      }
    }
    holders.push({ actor, gift });
  }
  return holders;
}
