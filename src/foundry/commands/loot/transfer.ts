// A hand-out is recorded in the ledger, then written to the sheets, then marked as done. Whichever write fails,
// the record says what was meant, and the sheets' receipts say how far it got.
import { type Gift, type Stash, unfinishedGifts } from "../../../loot/stash.js";
import { formatCount } from "../../../money/format.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { findActor, requireHolder } from "../../world/loot/holders.js";
import { gainsOf } from "../../world/loot/plan-gift.js";
import { amountHeld, gainsArrived, whereabouts } from "../../world/loot/receipts.js";
import { claimTally } from "../treasure/tally.js";
import { saveStash } from "./ledger.js";
import { bringSheetTo } from "./sheets.js";

/** Part of a stash, and who is to have it. Without an actor it is discarded. */
export interface Share extends Pick<Gift, "identified" | "finds" | "taken"> {
  actor?: Actor.Implementation;
  hoard: Hoard;
}

export function requireFinished({ unfinished }: Stash): void {
  if (unfinished) throw new UserError(t("Loot.Errors.Unfinished"));
}

/** A hoard that was rolled from the tally takes its points only when something is done with it. */
export async function paidFor(stash: Stash): Promise<Stash> {
  if (!stash.tallyPoints) return stash;
  // The hoard is in the ledger first, so that a crash cannot lose both it and the points.
  await claimTally((await saveStash(stash)).id, stash.tallyPoints);
  return saveStash({ ...stash, tallyPoints: undefined });
}

export async function handOut(stash: Stash, shares: Share[]): Promise<void> {
  requireFinished(stash);
  const handOut = foundry.utils.randomID();
  const planned: Gift[] = [];
  for (const { actor, ...share } of shares) {
    const gift = {
      ...share,
      id: foundry.utils.randomID(),
      handOut,
      showing: share.finds ? undefined : stash.showing?.id,
    };
    const gains = actor ? await gainsOf(requireHolder(actor).toObject(), gift) : [];
    planned.push({ ...gift, actor: actor?.uuid, name: actor?.name ?? "", gains });
  }
  const moving = planned.filter(({ actor }) => actor);
  const saved = await saveStash({
    ...(moving.length > 0 ? await paidFor(stash) : stash),
    gifts: [...stash.gifts, ...planned.map(withoutData)],
    unfinished: moving.length > 0 ? { state: "giving", gifts: moving.map(({ id }) => id) } : undefined,
  });
  await deliver(saved, moving);
}

export async function undoHandOut(stash: Stash, gifts: Gift[]): Promise<void> {
  const { unfinished } = stash;
  const isUnfinished = gifts.some(({ id }) => unfinished?.gifts.includes(id));
  if (!isUnfinished) requireFinished(stash);
  if (unfinished?.state === "undoing") return finishHandOut(stash);
  const checked = isUnfinished ? await noteStop(stash) : stash;
  await requireAllHeld(checked, gifts);
  const undoing = { state: "undoing" as const, gifts: gifts.map(({ id }) => id), wasGiven: !isUnfinished };
  const begun = { ...checked, unfinished: undoing };
  await takeBack(gifts.some(({ actor }) => actor) ? await saveStash(begun) : begun);
}

/** Completes whatever stopped part-way. */
export async function finishHandOut(stopped: Stash): Promise<void> {
  const stash = await noteStop(stopped);
  const gifts = unfinishedGifts(stash);
  if (stash.unfinished?.state !== "undoing") return deliver(stash, gifts);
  await requireAllHeld(stash, gifts).catch(async (refusal: unknown) => {
    // Something was spent meanwhile, so the gifts can only stand.
    await deliver(stash, gifts);
    throw refusal;
  });
  await takeBack(stash);
}

/** Records how far it got while the sheets still show that, because items get moved and sold. */
export async function noteStop(stash: Stash, crashed = true): Promise<Stash> {
  if (!stash.unfinished) return stash;
  return saveStash({ ...stash, unfinished: { ...stash.unfinished, arrived: await gainsArrived(stash, { crashed }) } });
}

function deliver(stash: Stash, gifts: Gift[]): Promise<void> {
  return notingFailure(stash, async () => {
    for (const gift of gifts) {
      const actor = await findActor(gift.actor ?? "");
      if (!actor) throw new UserError(t("Loot.Errors.TakerGone", { actor: gift.name }));
      await bringSheetTo(stash, actor, gift, true);
    }
    await saveStash({ ...stash, gifts: stash.gifts.map(withoutData), unfinished: undefined });
  });
}

function takeBack(stash: Stash): Promise<void> {
  const gifts = unfinishedGifts(stash);
  return notingFailure(stash, async () => {
    for (const gift of gifts) {
      const actor = gift.actor && (await findActor(gift.actor));
      if (actor) await bringSheetTo(stash, actor, gift, false);
    }
    await saveStash({ ...stash, gifts: stash.gifts.filter((gift) => !gifts.includes(gift)), unfinished: undefined });
  });
}

async function notingFailure(stash: Stash, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    await noteStop(stash, false).catch(console.error);
    throw error;
  }
}

/** Refuses unless everyone still has all that reached them. */
async function requireAllHeld(stash: Stash, gifts: Gift[]): Promise<void> {
  for (const gift of gifts.filter(({ actor }) => actor)) {
    const actor = await findActor(gift.actor ?? "");
    if (!actor && !stash.unfinished) throw new UserError(t("Loot.Errors.ActorGone", { actor: gift.name }));
    if (!actor) continue;
    const places = whereabouts(stash, actor, gift);
    for (const [line, gain] of gift.gains.entries()) {
      const has = places[line] === "held" ? amountHeld(actor, gain) : 0;
      if (places[line] === "absent" || (places[line] === "held" && has >= gain.amount)) continue;
      const words = { actor: gift.name, thing: gain.name, given: formatCount(gain.amount || 1), has: formatCount(has) };
      throw new UserError(t("Loot.Errors.Spent", words));
    }
  }
}

function withoutData(gift: Gift): Gift {
  return { ...gift, gains: gift.gains.map((gain) => ({ ...gain, data: undefined })) };
}
